"""Both roles against each vendor's dialect, and the strictness of the mock that speaks it."""

import httpx
import pytest
from models.rig import ADVICE, OVERTIME, PRINTED, UNSURE, calls, substance
from support.vendors import DEEPSEEK, FAILURES, KEY, KEY_VARIABLE, OLLAMA, PROFILES, QWEN, THOUGHT, VLLM, StrictModel

from youju.models.scripted import Say, ScriptedModel, call, pick

pytestmark = pytest.mark.usefixtures("key")
TWO_CALLS = calls(call("schedule", about=["P1"], period="明天"), call("attendance_summary", about=["P2"]))
LOOP = (TWO_CALLS, call("schedule", about=["P2"], period="后天"), ADVICE)


@pytest.fixture(scope="module")
def expected(rig):
    with ScriptedModel(*LOOP) as model:
        reply = rig.chat("manager", model).say(OVERTIME)
    assert reply.text.count("\n\n") == 3 and reply.explanation == PRINTED
    return substance(reply)


@pytest.mark.parametrize("thinking", [False, True], ids=["plain", "thinking"])
@pytest.mark.parametrize("profile", PROFILES.values(), ids=PROFILES)
def test_every_vendor_takes_both_roles_requests_and_gives_the_same_reply(rig, expected, profile, thinking):
    with StrictModel(profile, *LOOP, Say("  "), pick("payslip")) as model:
        config = model.config(thinking=thinking)
        reply = rig.chat("manager", config).say(OVERTIME)
        assert (substance(reply), reply.usage.tokens) == (expected, 3 * 960)
        assert rig.chat("worker", config).say(UNSURE).skill == "payslip"
    assert {model.thinks(body) for body in model.requests} == {thinking or profile.vendor == "ollama"}
    assert [body["max_tokens"] > 4000 for body in model.requests] == [thinking] * 5


def test_deepseek_takes_over_a_loop_that_another_vendor_began(rig, expected):
    with (
        StrictModel(QWEN, TWO_CALLS, FAILURES["qwen's arrears"][0]) as qwen,
        StrictModel(DEEPSEEK, *LOOP[1:]) as deepseek,
    ):
        chat = rig.chat("manager", qwen.config(), deepseek.config(name="deepseek", thinking=True))
        assert substance(chat.say(OVERTIME)) == expected
    replayed = [one["reasoning_content"] for one in deepseek.requests[1]["messages"] if one["role"] == "assistant"]
    assert replayed == ["", THOUGHT]


def test_a_local_server_is_given_the_schema_with_the_skills_offered(rig):
    with StrictModel(VLLM, pick("payslip")) as model:
        rig.chat("worker", model.config(extra={"seed": 7})).say(UNSURE)
    (request,) = model.requests
    schema = request["response_format"]["json_schema"]["schema"]
    assert "payslip" in schema["properties"]["requests"]["items"]["properties"]["skill"]["enum"]
    assert request["seed"] == 7


def test_a_wrong_key_is_tried_once_and_is_written_nowhere(rig, monkeypatch, caplog):
    monkeypatch.setenv(KEY_VARIABLE, "sk-stale-0a1b2c3d")
    with pytest.raises(AssertionError, match="Incorrect API key"), StrictModel(QWEN) as model:
        chat = rig.chat("manager", model)
        replies = [chat.say(OVERTIME), chat.say(OVERTIME)]
    assert len(model.requests) == 1 and "401" in caplog.text
    assert "sk-stale" not in caplog.text + repr([replies, rig.rows("model_calls", conversation=chat.last.conversation)])


USER = {"role": "user", "content": "你好"}
CALL = {"role": "assistant", "content": "", "tool_calls": [{"id": "a", "function": {"name": "f", "arguments": "{}"}}]}
RESULT = {"role": "tool", "tool_call_id": "a", "content": "{}"}
TOOLS = [{"function": {"name": "f"}}]


@pytest.mark.parametrize(
    ("profile", "body", "fault"),
    [
        (QWEN, {"messages": [{"role": "system", "content": "你好"}]}, "no user message"),
        (QWEN, {"messages": [USER, CALL]}, "no result"),
        (QWEN, {"messages": [USER, CALL, USER, RESULT]}, "no result"),
        (QWEN, {"messages": [USER, RESULT]}, "follows no call"),
        (QWEN, {"messages": [USER, CALL | {"tool_calls": CALL["tool_calls"] * 2}, RESULT, RESULT]}, "id of its own"),
        (VLLM, {"tools": [{"function": {"name": "erp.read"}}]}, "name is invalid"),
        (QWEN, {"response_format": {"type": "json_object"}}, "the word JSON"),
        (DEEPSEEK, {"response_format": {"type": "json_schema"}}, "not offered"),
        (DEEPSEEK, {"tools": TOOLS, "tool_choice": "required"}, "cannot be forced"),
        (DEEPSEEK, {"tools": TOOLS, "messages": [USER, CALL, RESULT]}, "must be sent back"),
        (OLLAMA, {"messages": [USER] * 6001}, "cut in silence"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_mock_rejects_what_its_vendor_does(http, profile, body, fault):
    with pytest.raises(AssertionError, match=fault), StrictModel(profile, otherwise="OK") as model:
        response = http.post(model.base_url, json={"messages": [USER]} | body)
    assert response.status_code == 400


@pytest.fixture(scope="module")
def http():
    with httpx.Client(headers={"Authorization": f"Bearer {KEY}"}) as client:
        yield client
