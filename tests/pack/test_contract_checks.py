"""A contract that lacks a part, lacks a gate or conflicts with another is refused, and a sensible one is not."""

import shutil

import pytest
from support.business import write

from youju.pack.faults import PackError
from youju.pack.loader import load_pack
from youju.pack.report import report
from youju.pack.source import STARTER

CONTRACT, BACKEND, PEOPLE = "actions/waive_fine.yaml", "backend.yaml", "people.yaml"
SKILL = "skills/waive_fine/SKILL.md"
REASON = "  reason: {label: 理由, type: text, ask: 为什么要减免？}"
CAUSE = (
    REASON + "\n  cause: {label: 原因, type: choice, choices: {ill: 病, away: 差, shut: 闭}, optional: true, ask: 为何}"
)
STAGE = "  head: {label: 馆长审批, to: head, within: 24h}"
WAIVE = "  waive: {kind: write, label: 减免罚款, tool: waive_fine}"
DONE = "  done: 已减免，回执号 {{ receipt }}。"
UNDO = "  steps: {waive: restore_fine}"
TOOL = "  waive_fine: {label: 减免罚款, inputs: [loan_id, reason], touches: [money]"
TOOLS = "tools: [waive_fine, restore_fine]"


def after(line, added, words, file=CONTRACT):
    return file, line, f"{line}\n  {added}", added, words


def instead(old, new, words, file=CONTRACT, at=None):
    return file, old, new, at or new, words


# Each is a file, a text, what replaces it, a text on the line that is blamed, and part of the only message.
FAULTS = [
    instead("version: 1\n", "", "`version` is missing", at="# yaml"),
    instead(", ask: 为什么要减免？", "", "needs `ask`", at="  reason:"),
    instead("type: text", "type: choice", "needs `choices`"),
    instead("type: text", "type: choice, choices: {a: 甲, b: 甲}", "the same label"),
    instead("type: text", "type: text, many: true", "`many` is only for a record"),
    after(
        "slots:", "kind: {type: choice, choices: {late: [逾期]}, defaults: {late: {reason: true}}}", "no use for", SKILL
    ),
    after("of: loan", "  when: {reason: true}", "unknown earlier input `reason`"),
    after(REASON, "library_id: {label: 馆, type: number, optional: true}", "names the tenant"),
    after(REASON, "reader: {label: 读者, type: text, optional: true}", "taken by an owner"),
    after(REASON, "most_renewals: {label: 次数, type: number, optional: true}", "taken by a setting"),
    after(REASON, "message: {label: 留言, type: text, optional: true}", "taken by Youju itself"),
    instead("version: 1", "roles: [raeder]\nversion: 1", "did you mean `reader`?"),
    instead("version: 1", "same: [loan]\nversion: 1", "unknown input `loan`"),
    instead("version: 1", "when: {reason: long}\nversion: 1", "`reason` is no choice"),
    instead("version: 1", "when: {reason: false}\nversion: 1", "no request"),
    after("  fined:", "  until: wave", "unknown step `wave`"),
    instead("to: head,", "to: haed,", "unknown group `haed`"),
    instead("within: 24h", "escalate: mayor", "unknown group `mayor`"),
    instead("within: 24h", "before: wave", "unknown step `wave`"),
    instead("within: 24h", "with: {a: reason}", "`with` has no effect"),
    instead(", to: head,", ",", "either `to`", at="  head:"),
    instead("to: head,", "to: head, tool: waive_fine,", "either `to`"),
    instead("  head: {", "  waive: {", "taken by a stage", at=WAIVE),
    instead(WAIVE, WAIVE + "\n  fine: {kind: send, label: 告知, say: 好}", "taken by a step", at="  fined:"),
    after(WAIVE, "tell: {kind: send, label: 告知}", "needs `say`"),
    after(WAIVE, "tell: {kind: notify, label: 告知, say: 好}", "needs `to`"),
    after(WAIVE, "tell: {kind: send, label: 告知, say: 好, to: head}", "`to` has no effect"),
    after(WAIVE, "tell: {kind: notify, label: 告知, say: 好, to: head, within: 1h}", "`within` has no effect"),
    after(WAIVE, "tell: {kind: send, label: 告知, say: 好, tool: waive_fine}", "nobody would get this message"),
    after(WAIVE, "look: {kind: read, label: 核对}", "needs `sql`"),
    after(WAIVE, "look: {kind: read, label: 核对, sql: SELECT fine FROM loan}", "taken by a column of `fined`"),
    after(WAIVE, "ask: {kind: hand_back, label: 复核, to: head}", "needs `say`"),
    instead(", tool: waive_fine}", "}", "needs `tool`", at="  waive: {"),
    instead("tool: waive_fine}", "tool: waive_fine, with: {remark: reason}}", "unknown input of `waive_fine`"),
    instead("receipts: [waive]", "receipts: [head]", "unknown step `head`"),
    instead(
        "receipts: [waive]", "  tell: {kind: send, label: 告知, say: 好}\nreceipts: [tell]", "add `waive`", at="[tell]"
    ),
    instead("tool: waive_fine}", "tool: waive_fine, when: {reason: true}}", "not always taken", at="receipts:"),
    instead(TOOLS, "tools: [restore_fine]", "not among this contract's `tools`", at=WAIVE),
    instead(TOOLS, "tools: [waive_fine, restore_fine, burn]", "unknown tool `burn`"),
    instead("{waive: restore_fine}", "{wave: restore_fine}", "unknown `write` step `wave`"),
    instead("{waive: restore_fine}", "{waive: waive_fine}", "would do `waive` again"),
    instead(
        "receipts: [waive]", f"{WAIVE.replace('waive:', 'more:')}\nreceipts: [waive, more]", "takes `more`", at=UNDO
    ),
    instead(f"\n{DONE}", " {}", "add `done`", at="say:"),
    instead("，回执号 {{ receipt }}", "", "must show the proof", at="  done:"),
    instead("已减免，", "因{{ reason }}已减免，", "`reason` is Youju's own"),
    # Gates.
    instead("touches: [money]", "touches: []", "add `money` to `touches`: the tool"),
    after(UNDO, "gate: none", "undoing this touches money"),
    instead("within: 24h", "when: {reason: true}", "a person must approve first", at="gate:"),
    after(DONE, "awaiting_approval: 罚款已减免，请等待。", "「已减免」 says that it is done"),
    after(DONE, "unconfirmed: 已经为您办好了。", "says that it is done"),
    after(DONE, "running: 回执号 {{ receipt }}", "there is no `receipt`"),
    after("\nsteps:", "tell: {kind: send, label: 告知, say: 减免成功。}", "this is sent before `waive`"),
    # Tools and people.
    instead("path: /actions", "path: actions", "starts with `/`", BACKEND),
    instead("/actions/$tool", "/actions/$tool?a=1", "under `query`", BACKEND),
    instead("actor: $actor", "actor: $acter", "did you mean `actor`?", BACKEND),
    instead("Idempotency-Key: $key,", "Idempotency-Key: $key, Sign: $signature,", "`signature`", BACKEND),
    instead("Idempotency-Key: $key, ", "", "`idempotent` cannot be true", BACKEND, at="  request:"),
    instead("/receipts/$key", "/receipts", "lookup never sends `$key`", BACKEND),
    instead("[token]", "[token, key]", "rename the secret", BACKEND),
    instead("[token]", "[token, callback]", "rename the secret", BACKEND),
    after("  idempotent: true", "signing: {secret: seal, text: $body}", "add `seal` to `secrets`", BACKEND),
    instead(TOOL, TOOL + ", request: {path: /w/$loan_id/$key}", "never sends `$reason`", BACKEND),
    instead("SELECT id FROM accounts WHERE role = 'head' AND", "DELETE FROM accounts WHERE", "write a SELECT", PEOPLE),
    instead("role = 'head'", "role = = 'head'", "not understood", PEOPLE),
    instead("'head' AND library_id = :library", "'head' AND library_id = :libary", "unknown parameter", PEOPLE),
    instead("SELECT id FROM", "SELECT * FROM", "the accounts' ids", PEOPLE),
    instead("escalate: head", "escalate: mayor", "unknown group `mayor`", PEOPLE),
    instead("groups:", "groups: [", "not valid YAML", PEOPLE, at="    label: 馆长"),
]


@pytest.fixture
def pack(tmp_path):
    return shutil.copytree(STARTER, tmp_path / "pack")


def edit(pack, name, *changes, save_as=None):
    text = (pack / name).read_text()
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    write(pack, {save_as or name: text})


def faults_of(pack):
    try:
        load_pack(pack)
    except PackError as error:
        return error.faults
    return []


def says(pack, *words):
    messages = [fault.message for fault in faults_of(pack)]
    assert len(messages) == len(words) and all(any(one in text for text in messages) for one in words), messages


@pytest.mark.parametrize(("name", "old", "new", "at", "words"), FAULTS, ids=[fault[4] for fault in FAULTS])
def test_a_fault_is_named_once_at_its_line(pack, name, old, new, at, words):
    edit(pack, name, (old, new))
    text = (pack / name).read_text()
    (fault,) = faults_of(pack)
    assert words in fault.message
    assert (fault.place.file, fault.place.line) == (pack / name, text[: text.index(at)].count("\n") + 1)


def test_a_tool_and_its_contract_agree_on_the_inputs(pack):
    edit(pack, BACKEND, (TOOL, TOOL.replace("reason", "remark")))
    says(pack, "nothing gives `waive_fine` its input `remark`", "`reason` is asked for, and no tool is sent it")
    edit(pack, CONTRACT, ("tool: waive_fine}", "tool: waive_fine, with: {remark: raeson}}"))
    says(pack, "did you mean `reason`?", "no tool is sent it")
    edit(pack, CONTRACT, ("raeson", "reason"))
    says(pack)


def test_a_path_cannot_name_an_optional_input(pack):
    edit(pack, BACKEND, (TOOL, TOOL + ", request: {path: /w/$loan_id/$reason/$key}"))
    says(pack)
    edit(pack, CONTRACT, ("type: text,", "type: text, optional: true,"))
    says(pack, "`reason` may be absent")


def test_a_tool_needs_a_request(pack):
    write(pack, {BACKEND: "tools:" + (pack / BACKEND).read_text().partition("tools:")[2]})
    says(pack, "`waive_fine` needs a `request`", "`restore_fine` needs a `request`")


def test_some_record_must_lead_to_the_tenant(pack):
    edit(pack, CONTRACT, ("type: record\n    of: loan\n    show:", "type: number\n    # show:"))
    says(pack, "no input says whose matter this is")


def test_a_standard_phrase_claims_nothing_either(pack):
    says(write(pack, {"phrases.yaml": "state_running: 已办妥。"}), "says that it is done")


@pytest.mark.parametrize(
    "phrase",
    [
        "awaiting_approval: 申请已提交，馆长同意后才算减免成功。",
        "unconfirmed: 还不能确定是否已减免。",
        "failed: 没有办理成功：{{ reason }}",
        "failed: '{% if waive %}罚款已减免，{% endif %}后续没有办成。'",
        "undone: 已完成撤销。",
    ],
)
def test_honest_wording_passes(pack, phrase):
    edit(pack, CONTRACT, (DONE, f"{DONE}\n  {phrase}"))
    says(pack)


def test_the_askers_own_word_is_no_gate(pack):
    edit(pack, CONTRACT, ("within: 24h", "asker_counts: true"))
    says(pack, "a person must approve first", "L3 means")
    edit(pack, CONTRACT, ("risk: L3", "risk: L1"))
    says(pack, "a person must approve first")


def ungated(pack):
    edit(pack, BACKEND, (", touches: [money]", ""), (", touches: [money]", ""))
    edit(pack, CONTRACT, (f"\n{STAGE}", " none"), ("[money]", "[]"), ("L3", "L1"))


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (("L1", "L2"), ["L2 means"]),
        (("touches: []", "touches: [safety]"), ["`waive` touches safety"]),
        (("type: text", "type: money"), ["the input `reason` is an amount of money", "`waive` touches money"]),
    ],
)
def test_what_needs_a_gate(pack, change, words):
    ungated(pack)
    says(pack)
    edit(pack, CONTRACT, change)
    says(pack, *words)


def test_a_harmless_write_may_come_before_the_gate_and_the_one_concerned_may_not(pack):
    edit(pack, BACKEND, (TOOL, f"  lodge: {{label: 登记申请单, inputs: [loan_id]}}\n{TOOL}"))
    edit(pack, BACKEND, (TOOL, TOOL.replace("reason", "reason, ticket")))
    edit(
        pack,
        CONTRACT,
        (WAIVE, f"  ticket: {{kind: write, label: 登记申请单, tool: lodge}}\n{WAIVE}"),
        (TOOLS, "tools: [lodge, waive_fine]"),
        ("receipts: [waive]", "receipts: [waive, ticket]"),
        (f"\n{UNDO}", " none"),
        ("within: 24h", "before: waive"),
        (DONE, DONE + "\n  awaiting_approval: 申请单已登记，单号 {{ ticket }}。"),
    )
    assert "ticket is written before any approval" in report(load_pack(pack), "waive_fine")
    edit(pack, BACKEND, ("inputs: [loan_id]", "inputs: [loan_id], touches: [money]"))
    says(pack, "the step `ticket` touches money")


def twins(pack, *changes, first="{}", second="{}"):
    edit(pack, CONTRACT, (REASON, CAUSE))
    renamed = "title: 减免罚款", f"title: 快速减免\nwhen: {second}"
    edit(pack, CONTRACT, renamed, *changes, save_as="actions/quick.yaml")
    edit(pack, CONTRACT, ("version:", f"when: {first}\nversion:"))


STRICTER = STAGE, f"{STAGE}\n  clerk: {{label: 馆员审批, to: librarian}}"
OTHER_LOCK = "lock: fine", "lock: loan"


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (("{{ loan_id }}\nundo", "{{loan_id}}\nundo"), []),
        (OTHER_LOCK, ["calls `waive_fine`, under another lock", "calls `restore_fine`, under another lock"]),
        (STRICTER, ["`waive_fine` calls `waive_fine` with less approval", "the undoing of `waive_fine` calls"]),
        (("version:", "words: [减免罚款]\nversion:"), ["「减免罚款」 also names `quick`"]),
    ],
)
def test_two_contracts_for_one_tool(pack, change, words):
    twins(pack, change)
    says(pack, *words)


def test_contracts_that_never_cover_the_same_request_may_differ(pack):
    twins(pack, STRICTER, OTHER_LOCK, first="{cause: [ill, away]}", second="{cause: shut}")
    says(pack)
    edit(pack, "actions/quick.yaml", ("{cause: shut}", "{cause: [shut, ill]}"))
    assert len(faults_of(pack)) == 4


def test_roles_that_cannot_choose_may_have_different_gates(pack):
    twins(pack, STRICTER, ("version:", "roles: [reader]\nversion:"))
    edit(pack, CONTRACT, ("version:", "roles: [librarian]\nversion:"))
    says(pack)


def test_an_undoing_is_no_way_round_another_contracts_gate(pack):
    ungated(pack)
    changes = ("tool: waive_fine}", "tool: restore_fine}"), (f"\n{UNDO}", " none"), ("gate: none", f"gate:\n{STAGE}")
    twins(pack, *changes)
    says(pack, "the undoing of `waive_fine` calls `restore_fine` with less approval than `quick`")


@pytest.mark.parametrize(
    ("first", "second", "words"),
    [
        ("{cause: ill}", "{}", []),
        ("{cause: ill}", "{cause: away}", []),
        ("{}", "{cause: ill}", ["`quick` can never be chosen"]),
        ("{cause: [ill, away, shut]}", "{cause: true}", ["`quick` can never be chosen"]),
        ("{cause: [ill, away]}", "{cause: [away, shut]}", ["both cover a request where cause is away"]),
    ],
)
def test_a_skill_chooses_one_contract(pack, first, second, words):
    twins(pack, first=first, second=second)
    edit(pack, SKILL, ("contracts: waive_fine", "contracts: [waive_fine, quick]"))
    says(pack, *words)


def test_the_report_gives_the_terms_and_the_cautions(pack):
    bundle = load_pack(pack)
    assert report(bundle, "waive_fine").split("\n") == [
        f"waive_fine 减免罚款: version 1, {bundle.charters['waive_fine'].hash}, L3",
        "  for       every role",
        "  touches   money",
        "  inputs    loan_id 借阅: record of loan",
        "            reason 理由: text",
        "  checks    fined",
        "  gate      head 馆长审批: approve by head within 1d",
        "  steps     waive 减免罚款: write through waive_fine",
        "  receipts  waive",
        "  lock      fine of {{ loan_id }}",
        "  undo      restore_fine within 7d, with the same gate",
    ]
    edit(pack, BACKEND, (TOOL, TOOL + ", idempotent: false, lookup: none"))
    assert "caution   waive_fine is not idempotent and has no lookup" in report(load_pack(pack), "waive_fine")
