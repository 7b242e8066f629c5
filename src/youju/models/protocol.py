"""The OpenAI-compatible chat protocol, as each vendor really speaks it."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from pydantic_core import from_json, to_json

from youju.errors import YoujuError
from youju.lazy import lazy
from youju.models.settings import ModelConfig
from youju.outgoing import NoAnswer, Received

Message = dict[str, Any]
Remedy = Literal[
    "retry",
    "another",  # try the next model
    "declined",  # the same, but it was only this request that the model would not take
    "rest",  # the same, and leave this one alone for a while
    "none",  # do without a model
]

_TOKENS_TO_THINK = 4000
# In the order of Qwen, DeepSeek, Moonshot, Volcengine Ark and Zhipu.
_MODERATION = re.compile(
    r'(?i)data_?inspection_?failed|content exists risk|content_filter|SensitiveContentDetected|"code": ?"1301"'
)
_NO_CREDIT = re.compile(r'(?i)arrearage|insufficient balance|exceeded_current_quota|AccountOverdue|"code": ?"1113"')
_FINISHED = ("stop", "tool_calls", "normal")  # the last is Qianfan's
_MODERATED = ("content_filter", "sensitive")  # the last is Zhipu's
_FENCE = re.compile(r"\s*```(?:json)?(.*)```\s*", re.DOTALL)


@dataclass(frozen=True)
class Prompt:
    messages: list[Message]
    most_tokens: int
    tools: list[dict[str, Any]] = field(default_factory=list[dict[str, Any]])
    schema: dict[str, Any] | None = None
    """Asks for JSON. The answer is checked by the caller, since not every vendor enforces it."""

    @lazy
    def characters(self) -> int:
        return len(to_json([self.messages, self.tools]).decode())


@dataclass(frozen=True, slots=True)
class ToolCall:
    id: str
    name: str
    arguments: str


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    calls: tuple[ToolCall, ...] = ()
    reasoning: str | None = None
    """Only ever sent back to the model."""
    cut: bool = False
    """It ran into the limit on tokens."""

    def as_message(self) -> Message:
        calls = [
            {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
            for call in self.calls
        ]
        message: Message = {"role": "assistant", "content": self.text}
        message |= {"tool_calls": calls} if calls else {}
        return message if self.reasoning is None else message | {"reasoning_content": self.reasoning}


class ModelError(YoujuError):
    """Its message holds none of the vendor's own text, which may quote the key or the prompt."""

    def __init__(self, cause: str, remedy: Remedy, *, billed: bool = False, wait: float | None = None) -> None:
        super().__init__(cause)
        self.remedy: Remedy = remedy
        self.billed, self.wait = billed, wait


def json_object(properties: dict[str, Any]) -> dict[str, Any]:
    """The schema of an object with exactly these."""
    return {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}


def unfenced(text: str) -> str:
    return fenced[1] if (fenced := _FENCE.fullmatch(text)) else text


def most_tokens(prompt: Prompt, model: ModelConfig) -> int:
    return prompt.most_tokens + _TOKENS_TO_THINK * model.thinking


def request_body(prompt: Prompt, model: ModelConfig) -> bytes:
    vendor, messages = model.speaks, prompt.messages
    if vendor == "deepseek":  # it wants the field even on a message that another model wrote
        messages = [{"reasoning_content": ""} | one if one["role"] == "assistant" else one for one in messages]
    body: dict[str, Any] = {"model": model.model, "messages": messages, "temperature": 0}
    body |= {"max_tokens": most_tokens(prompt, model), "stream": True, "stream_options": {"include_usage": True}}
    if prompt.tools:
        body["tools"] = prompt.tools
    if prompt.schema and vendor in ("vllm", "ollama", "llama.cpp"):
        body["response_format"] = {"type": "json_schema", "json_schema": {"name": "answer", "schema": prompt.schema}}
    elif prompt.schema and not (vendor == "qwen" and model.thinking):
        body["response_format"] = {"type": "json_object"}
    if vendor == "qwen":
        body["enable_thinking"] = model.thinking
    elif vendor == "deepseek":
        body["thinking"] = {"type": "enabled" if model.thinking else "disabled"}
    elif vendor in ("vllm", "llama.cpp"):
        body["chat_template_kwargs"] = {"enable_thinking": model.thinking}
    return to_json(body | model.extra)


class Reading:
    """One answer. `usage` is known, if it came, even where `completion` then raises ModelError."""

    def __init__(self, answer: Received | NoAnswer) -> None:
        self._answer = answer
        self.usage: tuple[int, int] | None = None
        self._text: list[str] = []
        self._reasoning: list[str] = []
        self._calls: list[dict[str, Any]] = []
        self._finish: str | None = None

    @property
    def characters(self) -> int:
        """Of what the model has written, whether or not it can be used."""
        return sum(map(len, (*self._text, *self._reasoning, *(call["arguments"] for call in self._calls))))

    def completion(self) -> Completion:
        answer = self._answer
        if isinstance(answer, NoAnswer):
            # One that has used up its time once is not given the same again.
            raise ModelError(str(answer), "another" if answer.timed_out else "retry", billed=answer.may_have_arrived)
        if answer.status != 200:
            raise _refusal(answer.status, answer.body.decode(errors="replace"), answer.headers.get("Retry-After", ""))
        try:
            for chunk in _chunks(answer.body):
                self._take(chunk)
        except (ValueError, TypeError, KeyError, AttributeError):
            raise ModelError("the answer is not in the protocol", "another", billed=True) from None
        if self._finish in _MODERATED:
            raise ModelError("moderated", "none", billed=True)
        # Half of a call must never run, whatever its arguments happen to parse as.
        if self._finish not in _FINISHED and (self._finish != "length" or self._calls):
            raise ModelError("the answer broke off", "declined" if self._finish == "length" else "retry", billed=True)
        ids = [call["id"] for call in self._calls]
        calls = tuple(
            ToolCall(
                call["id"] if call["id"] and ids.count(call["id"]) == 1 else f"call_{at}",
                call["name"],
                call["arguments"] or "{}",
            )
            for at, call in enumerate(self._calls)
        )
        reasoning = "".join(self._reasoning) if self._reasoning else None
        return Completion(_without_thinking("".join(self._text)), calls, reasoning, self._finish == "length")

    def _take(self, chunk: dict[str, Any]) -> None:
        if usage := chunk.get("usage"):
            counts = usage.get("prompt_tokens"), usage.get("completion_tokens")
            # Some servers fill in noughts, with which no quota would ever bind.
            known = all(type(count) is int and 0 <= count < 10**9 for count in counts) and counts[0]
            self.usage = counts if known else None
        if error := chunk.get("error"):
            moderated = _MODERATION.search(json.dumps(error))
            raise ModelError(
                "moderated" if moderated else "an error in the stream", "none" if moderated else "retry", billed=True
            )
        for choice in (chunk.get("choices") or [])[:1]:
            delta = choice.get("delta") or choice.get("message") or {}
            self._text.append("" + (delta.get("content") or ""))
            self._reasoning += [
                "" + delta[key] for key in ("reasoning_content", "reasoning") if delta.get(key) is not None
            ][:1]
            for fragment in delta.get("tool_calls") or []:
                self._take_call(fragment, whole="message" in choice)
            self._finish = choice.get("finish_reason") or self._finish

    def _take_call(self, fragment: dict[str, Any], whole: bool) -> None:
        """Fragments join by `index`. Some servers give none, or always 0, so a new id starts a new call too."""
        id, index, function = fragment.get("id") or "", fragment.get("index"), fragment.get("function") or {}
        alike = [call for call in self._calls if index is None or call["index"] == index]
        call = next((one for one in reversed(alike) if not id or one["id"] in ("", id)), None)
        arguments = function.get("arguments") or ""
        if call is None or whole:
            if not (id or function.get("name") or arguments):
                return
            self._calls.append(call := {"index": index, "id": "", "name": "", "arguments": ""})
        call["id"], call["name"] = call["id"] or "" + id, call["name"] or "" + (function.get("name") or "")
        call["arguments"] += arguments if isinstance(arguments, str) else json.dumps(arguments)


def _chunks(body: bytes) -> Iterator[Any]:
    """A server that does not stream gives the whole answer as one chunk."""
    if body.lstrip().startswith(b"{"):
        yield from_json(body)
        return
    for line in body.splitlines(keepends=True):
        # A last line with no end was cut off.
        if (
            line.startswith(b"data:")
            and line.endswith((b"\n", b"\r"))
            and (data := line[5:].strip()) not in (b"", b"[DONE]")
        ):
            yield from_json(data)


def _without_thinking(text: str) -> str:
    """A template may open the thinking itself, so that only the closing tag is in the text."""
    return text.rpartition("</think>")[2].partition("<think>")[0].strip()


def _refusal(status: int, body: str, retry_after: str) -> ModelError:
    if _MODERATION.search(body):
        return ModelError("moderated", "none")
    if status in (401, 402, 403, 404) or _NO_CREDIT.search(body):
        return ModelError(f"HTTP {status}: the key, its balance or the model's name is refused", "rest")
    if status in (408, 429) or status >= 500:
        wait = float(retry_after) if re.fullmatch("[0-9]{1,6}", retry_after) else None
        return ModelError(f"HTTP {status}", "retry", wait=wait)
    return ModelError(f"HTTP {status}", "declined")
