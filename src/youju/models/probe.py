"""Whether a model can be reached, how soon it answers, and whether it can do each role's work."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass

from youju import outgoing
from youju.models.protocol import Completion, ModelError, Prompt, Reading, unfenced
from youju.models.providers import Provider
from youju.models.settings import Role

_SCHEMA = {"type": "object", "properties": {"ok": {"type": "boolean"}}, "required": ["ok"]}
_TOOL = {"name": "ping", "description": "Checks the line.", "parameters": {"type": "object", "properties": {}}}


def _is_json(completion: Completion) -> bool:
    try:
        return isinstance(json.loads(unfenced(completion.text)), dict)
    except ValueError:
        return False


_TRIALS: dict[Role, tuple[Prompt, Callable[[Completion], bool], str]] = {
    "intent": (
        Prompt(
            [{"role": "user", "content": 'Answer with this JSON and nothing else: {"ok": true}'}], 50, schema=_SCHEMA
        ),
        _is_json,
        "it answered, but not in JSON",
    ),
    "reasoning": (
        Prompt([{"role": "user", "content": "Call the tool `ping`."}], 100, [{"type": "function", "function": _TOOL}]),
        lambda completion: [call.name for call in completion.calls] == ["ping"],
        "it called no tool. Not every model can; vLLM also needs --enable-auto-tool-choice, and llama.cpp --jinja",
    ),
}


@dataclass(frozen=True, slots=True)
class Trial:
    seconds: float
    answered: bool
    problem: str | None


def try_out(provider: Provider, role: Role) -> Trial:
    """It sends no business data, and counts against no budget."""
    if provider.lacks_key:
        return Trial(0, False, "`api_key_env` names no variable with a key")
    prompt, passes, otherwise = _TRIALS[role]
    started = time.monotonic()
    try:
        answer = outgoing.send(provider.request(prompt, provider.config.timeout_as(role)))
    except outgoing.NoAnswer as error:
        answer = error
    seconds = time.monotonic() - started
    try:
        return Trial(seconds, True, None if passes(Reading(answer).completion()) else otherwise)
    except ModelError as error:
        return Trial(seconds, False, str(error))
