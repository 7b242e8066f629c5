"""Models as their vendors serve them: what each one rejects, and how each one streams."""

import json
import re
import time
from dataclasses import dataclass, replace
from itertools import chain, zip_longest

from youju.models.scripted import Raw, ScriptedModel

KEY, KEY_VARIABLE = "sk-mock-5e1f0c7a9b3d", "YOUJU_TEST_MODEL_KEY"
THOUGHT = "先核对门店范围"
_FRAGMENTS = 4


@dataclass(frozen=True)
class Profile:
    vendor: str
    thought_field: str = "reasoning_content"
    later_ids: str = "absent"
    """What a call's further fragments have for an id: `absent`, `empty` or `repeated`."""
    index: str = "counted"
    """Or `zero`, or `absent`."""
    interleaved: bool = False
    usage_apart: bool = True
    """In a chunk of its own with no choices, and not on the one that finishes."""
    keep_alive: bool = False
    newline: str = "\n"
    finish_after_calls: str = "tool_calls"
    context: int | None = None
    """Characters beyond which a prompt would be cut in silence."""


QWEN = Profile("qwen", later_ids="empty", interleaved=True)
DEEPSEEK = Profile("deepseek", usage_apart=False, keep_alive=True)
VLLM = Profile("vllm", thought_field="reasoning")
OLLAMA = Profile("ollama", thought_field="reasoning", index="zero", finish_after_calls="stop", context=12_000)
LLAMA_CPP = Profile("llama.cpp", usage_apart=False, newline="\r\n")
PROFILES = {
    "qwen": QWEN,
    "qwen, ids repeated": replace(QWEN, later_ids="repeated"),
    "deepseek": DEEPSEEK,
    "vllm": VLLM,
    "ollama": OLLAMA,
    "ollama, no index": replace(OLLAMA, index="absent"),
    "llama.cpp": LLAMA_CPP,
}


def error(status, message="", code=None, **headers):
    body = json.dumps({"error": {"message": message, "code": code}}).encode()
    return Raw(status, body, tuple((name.replace("_", "-"), str(value)) for name, value in headers.items()))


def delta(finish=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish}]}


def fragment(arguments, name=None, **fields):
    return delta(tool_calls=[fields | {"function": {"name": name, "arguments": arguments}}])


def stream(*chunks, done=True, newline="\n"):
    """A chunk is JSON, or a line as it stands."""
    lines = [one if isinstance(one, str) else f"data: {json.dumps(one, ensure_ascii=False)}" for one in chunks]
    body = "".join(line + newline * 2 for line in lines + ["data: [DONE]"] * done)
    return Raw(200, body.encode(), (("Content-Type", "text/event-stream"),))


_BEGUN = delta(content="建议先")
# Each way in which a call fails, and what docs/models.md says comes next.
FAILURES = {
    "408": (error(408), "retry"),
    "429": (error(429, "Requests rate limit exceeded"), "retry"),
    "429 for a second": (error(429, Retry_After=1), "retry"),
    "qwen's token rate": (error(429, code="insufficient_quota"), "retry"),
    "500": (error(500), "retry"),
    "a gateway's page": (Raw(502, b"<html>Bad Gateway</html>"), "retry"),
    "503": (error(503), "retry"),
    "a stream that stops": (stream(_BEGUN, done=False), "retry"),
    "a stream that stops inside a line": (Raw(200, stream(_BEGUN, _BEGUN, done=False).body[:-20]), "retry"),
    "nothing but keep-alive": (stream(": keep-alive", ": keep-alive", done=False), "retry"),
    "an error in mid-stream": (stream(_BEGUN, {"error": {"message": "internal"}}), "retry"),
    "deepseek's lack of resources": (stream(_BEGUN, delta("insufficient_system_resource")), "retry"),
    "deepseek's aborted": (stream(_BEGUN, delta("aborted")), "retry"),
    "vllm's abort": (stream(_BEGUN, delta("abort")), "retry"),
    "429 for a minute": (error(429, Retry_After=60), "next"),
    "400": (error(400, "context length exceeded"), "next"),
    "422": (error(422), "next"),
    "a redirect": (Raw(307, headers=(("Location", "/v2/chat/completions"),)), "next"),
    "no JSON": (stream("data: {oops}", delta("stop")), "next"),
    "another shape": (stream(delta("stop", content=[{"text": "好"}])), "next"),
    "401": (error(401, f"Incorrect API key provided: {KEY}"), "rest"),
    "deepseek's balance": (error(402, "Insufficient Balance"), "rest"),
    "403": (error(403), "rest"),
    "a retired model": (error(404, code="model_not_found"), "rest"),
    "qwen's arrears": (error(400, code="Arrearage"), "rest"),
    "moonshot's balance": (error(429, code="exceeded_current_quota_error"), "rest"),
    "zhipu's balance": (error(429, code="1113"), "rest"),
    "zhipu's moderation": (error(400, code="1301"), "stop"),
    "zhipu's filter": (stream(_BEGUN, delta("sensitive")), "stop"),
    "ark's moderation": (error(400, code="InputTextSensitiveContentDetected"), "stop"),
    "qwen's moderation": (error(400, code="DataInspectionFailed"), "stop"),
    "qwen's moderation in mid-stream": (stream(_BEGUN, {"error": {"code": "data_inspection_failed"}}), "stop"),
    "deepseek's moderation": (error(400, "Content Exists Risk"), "stop"),
    "deepseek's filter": (stream(_BEGUN, delta("content_filter")), "stop"),
}


class StrictModel(ScriptedModel):
    """A request that the vendor would reject is rejected, uses no step, and fails the `with` block."""

    def __init__(self, profile, *steps, otherwise=None):
        super().__init__(*steps, otherwise=otherwise)
        self.profile = profile

    def config(self, **settings):
        """The test sets `KEY_VARIABLE`."""
        return super().config(**{"vendor": self.profile.vendor, "api_key_env": KEY_VARIABLE} | settings)

    def answer(self, body, headers):
        if headers.get("Authorization") != f"Bearer {KEY}":
            status, fault = 401, f"Incorrect API key provided: {headers.get('Authorization')}"
        else:
            status, fault = 400, next(chain(_in_the_messages(body["messages"]), self._in_the_options(body)), None)
        if fault is None:
            return super().answer(body, headers)
        self.requests.append(body)
        self.faults.append(fault)
        return error(status, fault)

    def thinks(self, body):
        """With no switch, or another vendor's, it does."""
        match self.profile.vendor:
            case "qwen":
                return body.get("enable_thinking", True)
            case "deepseek":
                return body.get("thinking") != {"type": "disabled"}
            case "vllm" | "llama.cpp":
                return body.get("chat_template_kwargs", {}).get("enable_thinking", True)
        return True

    def _in_the_options(self, body):
        vendor, messages = self.profile.vendor, body["messages"]
        names = [tool["function"]["name"] for tool in body.get("tools", [])]
        wanted = body.get("response_format", {}).get("type")
        if body.get("tools") == []:
            yield "`tools` is empty"
        if len(set(names)) < len(names) or not all(re.fullmatch("[A-Za-z0-9_-]{1,64}", name) for name in names):
            yield "a tool's name is invalid"
        if "stream_options" in body and not body.get("stream"):
            yield "`stream_options` needs `stream`"
        if wanted == "json_object" and not any("json" in one["content"].lower() for one in messages):
            yield "`json_object` needs the word JSON in the prompt"
        if wanted == "json_schema" and vendor in ("qwen", "deepseek"):
            yield "`json_schema` is not offered"
        if vendor == "deepseek" and self.thinks(body):
            if body.get("tool_choice", "auto") not in ("auto", "none"):
                yield "`tool_choice` cannot be forced while thinking"
            if names and any(one["role"] == "assistant" and "reasoning_content" not in one for one in messages):
                yield "`reasoning_content` must be sent back"
        if self.profile.context and sum(len(one["content"]) for one in messages) > self.profile.context:
            yield "the prompt would be cut in silence"

    def streamed(self, say, body):
        time.sleep(say.after)
        profile, calls = self.profile, [self._fragments(at, *call) for at, call in enumerate(say.calls)]
        chunks = [": keep-alive", ""] * profile.keep_alive + [delta(role="assistant", content="")]
        chunks += [delta(content=None, **{profile.thought_field: part}) for part in _cut(THOUGHT) if self.thinks(body)]
        chunks += [delta(content=part) for part in _cut(say.text)]
        chunks += filter(None, chain(*(zip_longest(*calls) if profile.interleaved else calls)))
        chunks.append(delta(profile.finish_after_calls if calls else "stop"))
        if body.get("stream_options", {}).get("include_usage"):
            usage = {"usage": dict(zip(("prompt_tokens", "completion_tokens"), say.usage or (900, 60), strict=True))}
            chunks[-1:] = [chunks[-1], usage | {"choices": []}] if profile.usage_apart else [chunks[-1] | usage]
        return stream(*chunks, newline=profile.newline)

    def _fragments(self, at, name, arguments):
        id, profile = f"call_{len(self.requests)}_{at}", self.profile
        index = {"counted": {"index": at}, "zero": {"index": 0}, "absent": {}}[profile.index]
        later = index | {"absent": {}, "empty": {"id": ""}, "repeated": {"id": id}}[profile.later_ids]
        first, *rest = _cut(json.dumps(arguments, ensure_ascii=False))
        return [
            fragment(first, name, id=id, type="function", **index),
            *(fragment(part, **later) for part in [*rest, None]),
        ]


def _in_the_messages(messages):
    if not any(one["role"] == "user" for one in messages):
        yield "there is no user message"
    if any(one["role"] == "system" for one in messages[1:]):
        yield "a system message is not the first"
    unanswered = []
    for message in messages:
        if message["role"] != "tool" and unanswered:
            break
        if message["role"] != "tool":
            unanswered = [call["id"] for call in message.get("tool_calls", [])]
            if not all(unanswered) or len(set(unanswered)) < len(unanswered):
                yield "a call has no id of its own"
        elif message["tool_call_id"] in unanswered:
            unanswered.remove(message["tool_call_id"])
        else:
            yield "a result follows no call"
    if unanswered:
        yield "a call has no result"


def _cut(text):
    size = len(text) // _FRAGMENTS + 1
    return [text[at : at + size] for at in range(0, len(text), size)]
