"""A turn with all that passed between Youju and a model in it, as it went over the wire."""

import json
from dataclasses import dataclass, field
from typing import Any

from youju import flows, outgoing
from youju.models.protocol import Completion, ModelError, Reading
from youju.outgoing import NoAnswer, Received, Request
from youju.turn.app import App
from youju.turn.message import Message, Reply


@dataclass(frozen=True, slots=True)
class Exchange:
    request: dict[str, Any]
    answer: Completion | None
    failure: str | None = None

    @classmethod
    def of(cls, request: Request, answer: Received | NoAnswer) -> "Exchange":
        try:
            return cls(json.loads(request.body), Reading(answer).completion())
        except ModelError as error:
            return cls(json.loads(request.body), None, str(error))

    @property
    def told(self) -> str:
        """All of the prompt but the model's own earlier answers."""
        contents = [one["content"] for one in self.request["messages"] if one["role"] != "assistant"]
        return "\n".join([*contents, json.dumps(self.request.get("tools", []), ensure_ascii=False)])

    @property
    def written(self) -> str:
        if self.answer is None:
            return ""
        calls = [f"{call.name}\n{_unescaped(call.arguments)}" for call in self.answer.calls]
        return "\n".join([_unescaped(self.answer.text), self.answer.reasoning or "", *calls])


@dataclass
class Tap:
    """Takes turns as `App.turn` does, and keeps what happened in the latest."""

    app: App
    exchanges: list[Exchange] = field(default_factory=list[Exchange])
    served: list[str] = field(default_factory=list[str])
    """The skills that the turn was understood to ask for."""

    def turn(self, subject: str, message: Message) -> Reply:
        self.exchanges, self.served = [], []
        return flows.run(self.app.conduct(subject, message, self._hear), self._send)

    def _hear(self, event: str, data: dict[str, str]) -> None:
        if event == "understood":
            self.served.append(data["skill"])

    def _send(self, request: Request) -> Received:
        try:
            answer = outgoing.send(request)
        except NoAnswer as silence:
            self.exchanges.append(Exchange.of(request, silence))
            raise
        self.exchanges.append(Exchange.of(request, answer))
        return answer


def _unescaped(text: str) -> str:
    """JSON may spell any character as an escape."""
    try:
        return json.dumps(json.loads(text), ensure_ascii=False)
    except (ValueError, RecursionError):
        return text
