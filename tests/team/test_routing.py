"""Who takes a request and why, what they are told, and whom they may ask."""

import pytest

from youju.models.scripted import ScriptedModel, call

WAIVE = "申请减免李四的罚款，因为他住院了"


def test_priority_words_beat_the_page_and_the_classifier(talk):
    rule = {"words": ["红楼梦"], "unless": ["红楼梦学刊"], "agent": "fines", "otherwise": "waive_fine"}
    chat = talk(priority=[rule], pages={"shelf": "desk"})
    reply = chat.say("李四借了哪些书 有红楼梦吗", page="shelf")
    assert (reply.agent, reply.skill) == ("fines", "waive_fine")
    assert chat.route == {"agent": "fines", "reason": "priority", "detail": "红楼梦", "chain": []}
    chat.last = None
    assert chat.say("李四借了哪些书 有红楼梦学刊吗", page="shelf").agent == "desk"


def test_a_shared_skill_goes_by_page_then_conversation_then_the_table(talk):
    chat = talk(pages={"shelf": "desk"})
    assert (chat.say("李四借了哪些书").agent, chat.route["reason"]) == ("desk", "classifier")
    assert chat.say("李四为什么不能续借").agent == "rules"
    assert (chat.say("李四借了哪些书").agent, chat.route["reason"]) == ("rules", "conversation")
    assert (chat.say("李四借了哪些书", page="shelf").agent, chat.route["reason"]) == ("desk", "page")


def test_a_page_never_overrules_a_plain_request_and_the_duty_agent_takes_the_rest(talk):
    chat = talk(pages={"shelf": "desk"})
    assert chat.say("李四为什么不能续借", page="shelf").agent == "rules"
    reply = chat.say("今天天气怎么样", page="shelf")
    assert (reply.outcome, reply.agent, reply.handover, chat.route["reason"]) == ("unsupported", "duty", None, "duty")


def test_a_pages_record_is_looked_for_inside_the_scope(talk):
    chat = talk(pages={"reader": {"agent": "desk", "about": "reader"}})
    assert "西游记" in chat.say("借了哪些书", page="reader", reader=2).text
    assert "红楼梦" in chat.say("借了哪些书", page="reader", reader=1).text
    assert "西游记" in chat.say("李四借了哪些书", page="reader", reader=1).text
    for key in (3, 99, "1 OR 1=1"):  # another library's reader is like one who does not exist
        reply = chat.say("借了哪些书", page="reader", reader=key)
        assert (reply.outcome, reply.evidence) == ("clarify", [])


def test_rights_are_those_that_both_the_asker_and_the_agent_have(talk):
    only_staff = {"rules": {"roles": ["librarian"]}}
    assert talk("reader", agents=only_staff).say("我为什么不能续借").outcome == "refused"
    assert talk("reader").say("李四借了哪些书").outcome == "refused"


def test_the_next_agent_is_told_what_was_asked_and_of_whom(talk):
    chat = talk(handovers=[{"from": "desk", "to": "fines", "carries": "reader"}])
    chat.say("李四借了哪些书")
    reply = chat.say("申请减免罚款，因为住院了")
    assert (reply.handover.previous, reply.handover.agent) == ("desk", "fines")
    assert reply.handover.summary == "刚才问的是在借图书（李四）。"
    assert reply.text.startswith("（已转给罚款专员") and "李四借的《西游记》" in reply.text
    assert chat.say("确认").agent == "fines"


@pytest.mark.parametrize("carried", [True, False])
def test_a_record_crosses_to_another_domain_only_where_the_table_says(talk, carried):
    apart = {"skills/renewal_diagnosis/SKILL.md": "---\ndomain: renewing\n---"}
    chat = talk(files=apart, handovers=[{"from": "desk", "to": "rules", "carries": "reader"}] * carried)
    chat.say("李四借了哪些书")
    assert chat.say("为什么不能续借").outcome == ("answered" if carried else "clarify")


def test_someone_passed_from_agent_to_agent_reaches_a_person(talk):
    chat = talk(agents={"rules": {"escalates_to": "head"}})
    texts = ["周八借了哪些书", "周八为什么不能续借", "申请减免周八的罚款", "周八为什么不能续借"]
    assert [chat.say(text).outcome for text in texts] == ["clarify"] * 3 + ["handed_off"]
    assert "赵六" in chat.last.text


def test_a_consultation_is_checked_and_out_of_sight(talk):
    link = {"skill": "renewal_diagnosis", "ask": "续借", "say": "《{{ title }}》已经逾期。"}
    chat = talk(chains={"waive_fine": [link]})
    reply = chat.say(WAIVE)
    assert reply.outcome == "confirm" and reply.text.startswith("《西游记》已经逾期。")
    assert [item.rows for item in reply.evidence] == [[{"title": "西游记"}]]
    assert chat.route["chain"] == [{"skill": "renewal_diagnosis", "agent": "rules", "passed": True}]


@pytest.mark.parametrize(
    ("failing", "outcome", "said"),
    [
        ({"otherwise": "请先还《{{ title }}》。"}, "refused", "请先还《西游记》。"),
        ({"then": "loans"}, "answered", "李四有 1 本书没有还"),
        ({}, "handed_off", "赵六"),
    ],
)
def test_a_step_that_fails_proposes_nothing(talk, failing, outcome, said):
    chat = talk(chains={"waive_fine": [{"skill": "renewal_diagnosis", "expect": "none"} | failing]})
    reply = chat.say(WAIVE)
    assert (reply.outcome, reply.action) == (outcome, None) and said in reply.text
    assert chat.route["chain"][0]["passed"] is False
    assert chat.runtime.desks["library"].office.transact(lambda work: work.ledger.actions()) == []


@pytest.mark.parametrize("consults", [[], ["rules"]])
def test_a_model_is_given_only_what_the_agent_may_consult(talk, consults):
    def script(body):
        return "OK" if any(one["role"] == "tool" for one in body["messages"]) else call("renewal_diagnosis")

    with ScriptedModel(script, script) as model:
        desk = {"consults": consults, "tone": "Brisk."}
        reply = talk(with_models=[model.config()], reasoning="always", agents={"desk": desk}).say("李四借了哪些书")
    offered = [tool["function"]["name"] for tool in model.requests[0]["tools"]]
    assert ("renewal_diagnosis" in offered, "不能续借" in reply.text) == (bool(consults),) * 2
    assert "Your tone: Brisk." in model.requests[0]["messages"][0]["content"]


def test_a_pack_with_few_examples_takes_no_year_for_a_name(talk):
    assert "西游记" in talk().say("2026年3月10号到期的书有哪些").text
