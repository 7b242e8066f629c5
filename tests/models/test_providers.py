"""Which model is asked, and what follows when it fails. In the end the turn goes on as with none."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from models.rig import ADVICE, OVERTIME, PRINTED, TWO_QUESTIONS, UNSURE, substance
from support.vendors import FAILURES, KEY, KEY_VARIABLE, error

from youju.models.providers import Providers
from youju.models.scripted import Raw, call
from youju.models.settings import ModelConfig

pytestmark = pytest.mark.usefixtures("pauses")
SCOPES = {
    "shared": {},
    "shared too": {"use": ["reasoning"]},
    "app": {"app": "a"},
    "agent": {"app": "a", "agent": "pay"},
    "tenant": {"app": "a", "tenant": "1"},
    "tenant's agent": {"app": "a", "tenant": "1", "agent": "service"},
    "only intent": {"app": "a", "tenant": "2", "use": ["intent"]},
    "no key": {"app": "a", "tenant": "3", "api_key_env": "YOUJU_TEST_UNSET"},
}


@pytest.mark.parametrize(
    ("asking", "chosen"),
    [
        (("b", "1", "reasoning", "pay"), ["shared", "shared too"]),
        (("b", "1", "intent", None), ["shared"]),
        (("a", "9", "reasoning", "service"), ["app"]),
        (("a", "9", "reasoning", "pay"), ["agent"]),
        (("a", "9", "intent", None), ["app"]),
        (("a", "1", "reasoning", "pay"), ["tenant"]),
        (("a", "1", "reasoning", "service"), ["tenant's agent"]),
        (("a", "2", "intent", None), ["only intent"]),
        (("a", "2", "reasoning", "pay"), []),
        (("a", "3", "intent", None), []),
    ],
)
def test_only_the_narrowest_scope_is_used(refusing, asking, chosen):
    configs = [ModelConfig(name=name, base_url=refusing, model="m", **scope) for name, scope in SCOPES.items()]
    choice = Providers(configs).choose(*asking)
    assert [one.config.name for one in (choice.providers if choice else [])] == chosen


def test_a_tenant_whose_own_model_is_down_does_not_reach_the_shared_one(rig, model, spare):
    model.otherwise = error(503)
    configs = model.config(app="gig", tenant="1"), spare.config(name="shared")
    assert rig.chat("manager", *configs).say(OVERTIME).explanation is None
    assert model.requests and not spare.requests
    spare.then("OK")
    assert rig.chat("manager2", *configs).say(OVERTIME).usage.model_calls == 1


def test_nor_do_its_rows_when_someone_of_no_tenant_asks(rig, model, spare):
    model.otherwise = spare.otherwise = "OK"
    reply = rig.chat("operator", model.config(app="gig", tenant="1"), spare.config(name="shared")).say(OVERTIME)
    assert "杜金龙" in reply.text and not spare.requests


def test_an_agents_model_reasons_for_that_agents_skills(rig, model, spare):
    configs = spare.config(name="shared", use=["reasoning"]), model.config(app="gig", agent="compliance")
    model.then(ADVICE)
    spare.then("OK")
    assert rig.chat("manager", *configs).say(OVERTIME).explanation == PRINTED
    assert rig.chat("manager", *configs).say("李四这个月考勤有什么异常，怎么办").usage.model_calls == 1


@pytest.mark.parametrize(("failure", "then"), FAILURES.values(), ids=FAILURES)
def test_each_class_of_failure_has_its_remedy(rig, model, spare, caplog, failure, then):
    model.then(*[failure] * (2 if then == "retry" else 1))
    model.otherwise, spare.otherwise = "建议先看高峰时段的排班。", ADVICE
    chat = rig.chat("manager", model, spare.config(name="spare"))
    reply = chat.say(OVERTIME)
    tried = {"retry": (2, 1), "next": (1, 1), "rest": (1, 1), "stop": (1, 0)}[then]
    assert (len(model.requests), len(spare.requests)) == tried and reply.usage.model_calls == sum(tried)
    assert (reply.outcome, reply.explanation) == ("answered", None if then == "stop" else PRINTED)
    assert (chat.say(OVERTIME).explanation == PRINTED) == (then == "rest")
    assert KEY not in caplog.text + repr(rig.rows("model_calls", turn=reply.turn))


def test_a_retry_waits_as_long_as_it_is_told_to(rig, model, pauses):
    model.then(error(429, Retry_After=2), ADVICE)
    assert rig.chat("manager", model).say(OVERTIME).explanation == PRINTED
    assert pauses == [2] and model.requests[0] == model.requests[1]


def test_a_refused_connection_is_tried_again_and_costs_nothing(rig, model, refusing):
    model.then(ADVICE)
    reply = rig.chat("manager", model.config(name="down", base_url=refusing), model).say(OVERTIME)
    assert reply.explanation == PRINTED
    assert [row.input_tokens for row in rig.rows("model_calls", turn=reply.turn, model="down")] == [0, 0]


def test_a_model_that_never_answers_is_not_waited_for_twice(rig, model, spare):
    over = threading.Event()
    model.otherwise, spare.otherwise = lambda body: over.wait() and "OK", ADVICE
    reply = rig.chat("manager", model.config(timeout=0.05), spare.config(name="spare")).say(OVERTIME)
    over.set()
    assert (reply.explanation, reply.usage.model_calls) == (PRINTED, 2)


def test_an_answer_without_end_is_given_up(rig, model):
    model.otherwise = Raw(200, b": keep-alive\n\n" * 700_000)
    assert substance(rig.chat("manager", model).say(OVERTIME)) == substance(rig.chat("manager").say(OVERTIME))


def test_what_was_found_before_a_failure_stands(rig, model):
    model.then(call("schedule", about=["P1"], period="明天"), error(400))
    reply = rig.chat("manager", model).say(OVERTIME)
    assert reply.text.endswith(rig.chat("manager").say("杜金龙明天的排班").text) and reply.explanation is None


def test_after_three_failures_a_model_is_left_alone_and_then_tried_once(rig, model, skip_ahead):
    model.then(*[error(500)] * 4, ADVICE, error(500), ADVICE)
    chat = rig.chat("manager", model)
    made = []
    for seconds in (0, 0, 20, 11, 20, 11, 0):
        skip_ahead(seconds)
        made.append(chat.say(OVERTIME).usage.model_calls)
    assert made == [2, 1, 0, 1, 0, 1, 2]


def test_a_model_whose_key_is_refused_rests_for_five_minutes(rig, model, skip_ahead):
    model.then(error(401), ADVICE)
    chat = rig.chat("manager", model)
    made = []
    for seconds in (0, 240, 61):
        skip_ahead(seconds)
        made.append(chat.say(OVERTIME).usage.model_calls)
    assert made == [1, 0, 1]


def test_while_one_turn_tries_a_model_again_the_others_do_without(rig, model, skip_ahead):
    arrived, over = threading.Event(), threading.Event()
    model.then(error(401), lambda body: arrived.set() or (over.wait(60) and ADVICE))
    one, other = rig.chat("manager", model), rig.chat("manager")
    other.app = one.app
    one.say(OVERTIME)
    skip_ahead(301)
    with ThreadPoolExecutor(1) as thread:
        trial = thread.submit(one.say, OVERTIME)
        assert arrived.wait(60)
        meanwhile = other.say(OVERTIME)
        over.set()
    assert (meanwhile.usage.model_calls, trial.result().explanation) == (0, PRINTED)


@pytest.mark.parametrize("failure", ["400", "qwen's moderation"])
def test_what_one_asker_sends_cannot_shut_a_model_for_the_others(rig, model, failure):
    model.then(*[FAILURES[failure][0]] * 4, ADVICE)
    chat = rig.chat("manager", model)
    assert [chat.say(OVERTIME).explanation for _ in range(5)] == [None] * 4 + [PRINTED]


def test_a_tenant_with_no_budget_does_not_keep_a_recovered_model_shut(rig, model, skip_ahead):
    model.then(error(401))
    model.otherwise = ADVICE
    paying, spent = rig.chat("manager", model, tenants={"2": {"tokens": 0}}), rig.chat("manager2")
    spent.app = paying.app
    paying.say(OVERTIME)
    skip_ahead(301)
    assert spent.say(OVERTIME).usage.model_calls == 0
    assert paying.say(OVERTIME).explanation == PRINTED


@pytest.mark.parametrize("value", [None, "", "  ", "密钥", "sk-a\nX-Other: b"], ids=repr)
def test_a_model_with_no_usable_key_is_passed_over_with_a_warning(rig, model, spare, monkeypatch, caplog, value):
    monkeypatch.delenv(KEY_VARIABLE, raising=False) if value is None else monkeypatch.setenv(KEY_VARIABLE, value)
    spare.then(ADVICE)
    chat = rig.chat("manager", model.config(name="keyless", api_key_env=KEY_VARIABLE), spare)
    assert chat.say(OVERTIME).explanation == PRINTED
    assert model.requests == [] and "`keyless` is not used" in caplog.text


TALK = {
    "worker": [
        UNSURE,
        "第一个",
        TWO_QUESTIONS,
        "那上上个月呢",
        "李四的钱的事",
        "我昨天为什么打不了卡，怎么办",
        "班的事情",
    ],
    "manager": [OVERTIME, "第一个的排班呢", "张伟上个月工资多少，另外李四明天几点上班", "上个月的情况", "算了"],
    "w20": ["帮我请下周五的假，顺便补昨天的下班卡", "算了"],
}


def talk(rig, *models, **options):
    chats = {asker: rig.chat(asker, *models, **options) for asker in TALK}
    return [substance(chats[asker].say(text)) for asker, texts in TALK.items() for text in texts]


@pytest.fixture(scope="module")
def with_no_model(rig):
    return talk(rig)


@pytest.mark.parametrize("failure", ["400", "qwen's moderation", "a stream that stops"])
def test_with_a_model_that_fails_a_conversation_is_what_it_is_with_none(rig, model, with_no_model, failure):
    model.otherwise = FAILURES[failure][0]
    assert talk(rig, model, reasoning="always") == with_no_model
    assert {"tools" in body for body in model.requests} == {False, True}


@pytest.mark.parametrize(
    ("settings", "budget"),
    [
        ({"api_key_env": "YOUJU_TEST_UNSET"}, {}),
        ({"longest_prompt": 500}, {}),
        ({}, {"monthly": {"tokens": 0}}),
        ({}, {"tokens_a_conversation": 100}),
    ],
    ids=["no key", "no room", "no quota", "no budget"],
)
def test_and_so_it_is_with_one_that_cannot_be_asked(rig, model, with_no_model, settings, budget):
    assert talk(rig, model.config(**settings), reasoning="always", **budget) == with_no_model
    assert model.requests == []
