"""Rules in Chinese become contracts that pass the checks and run, or say exactly what is lacking."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from support.business import write
from support.commands import youju

from youju.actions.backend import Answer
from youju.actions.desk import Refused
from youju.config import AppConfig, Config
from youju.pack.faults import PackError
from youju.pack.loader import load_pack
from youju.pack.rules.compiler import compile_rules, save
from youju.pack.rules.layout import lay_out
from youju.pack.source import STARTER
from youju.pack.yaml_tree import YamlTree
from youju.runtime import Runtime

EXAMPLE = "租客报修渗漏且影响使用 → 登记紧急工单 → 通知值班责任人 → 向租客发出回执"
REFUND = "租客申请退押金 → 登记退款单 → 核对押金 → 财务24小时内审批，逾期转经理 → 发起退款 → 可撤销"
FILES = {
    "pack.yaml": """
name: flats
title: 公寓
timezone: Asia/Shanghai
tenant: company
domains: {home: 居住}
roles:
  resident: {label: 租客, scope: [company, resident]}
  staff: {label: 管家, scope: [company]}
account:
  sql: SELECT name, role, company_id AS company, resident_id AS resident FROM accounts WHERE id = :subject
""",
    "ontology.yaml": """
objects:
  room:
    label: 房间
    table: rooms
    owner: {company: company_id, resident: resident_id}
    fields: {name: {label: 房号}, deposit: {label: 押金, type: money}}
  meter: {label: 电表, table: meters, owner: {company: company_id}, fields: {code: {label: 表号}}}
""",
    "people.yaml": """
groups:
  duty: {label: 值班责任人, sql: "SELECT id FROM accounts WHERE id = 'duty' AND company_id = :company"}
  finance: {label: 财务, sql: "SELECT id FROM accounts WHERE id = 'finance' AND company_id = :company"}
  manager: {label: 经理, sql: SELECT id FROM accounts WHERE id = 'manager'}
""",
    "backend.yaml": """
defaults: {request: {path: /$tool/$key, body: $inputs}, idempotent: true}
tools:
  urgent_ticket: {label: 登记紧急工单, inputs: [room_id, problem, note]}
  ticket: {label: 登记普通工单, words: [派单], inputs: [room_id, problem, note]}
  cancel_ticket: {label: 撤销派单, inputs: [room_id]}
  lodge_refund: {label: 登记退款单, inputs: [room_id]}
  drop_refund: {label: 作废退款单, inputs: [request_no]}
  refund: {label: 发起退款, inputs: [request_no, amount], touches: [money]}
  recall_refund: {label: 追回退款, inputs: [refund], touches: [money]}
  read_meter: {label: 登记读数, inputs: [meter_id, reading]}
  text_manager: {label: 通知经理, inputs: [recipient, message]}
""",
    "terms.yaml": """
rules:
  requests: {repair: [报修], deposit: [退押金], metering: [抄表]}
  inputs:
    room_id: {label: 房间, type: record, of: room, show: "{{ name }}", ask: 是哪个房间？}
    problem: {label: 问题, type: choice, choices: {leak: 漏水, clog: 堵塞, other: 其他}, ask: 是什么问题？}
    impact: {label: 影响, type: choice, choices: {severe: 无法使用, mild: 还能用, other: 其他}, ask: 还能用吗？}
    note: {label: 说明, type: text, optional: true}
    amount: {label: 金额, type: money, ask: 退多少？}
  choices:
    problem: {leak: [渗漏]}
    impact: {severe: [影响使用], mild: [不影响使用]}
  groups: {duty: [值班人]}
  tools:
    lodge_refund: {step: request_no, undo: drop_refund}
    refund: {undo: recall_refund}
  reads:
    held: {label: 核对押金, sql: "SELECT deposit FROM room WHERE id = :room_id AND deposit >= :amount"}
""",
}
DATA = """
CREATE TABLE accounts (id, name, role, company_id, resident_id);
CREATE TABLE rooms (id, company_id, resident_id, name, deposit);
CREATE TABLE meters (id, company_id, code);
INSERT INTO accounts VALUES
    ('zhang', '张三', 'resident', 1, 1), ('duty', '李四', 'staff', 1, NULL), ('finance', '王五', 'staff', 1, NULL);
INSERT INTO rooms VALUES (1, 1, 1, '301', 200000);
"""


@pytest.fixture
def pack(tmp_path):
    return write(tmp_path / "flats", FILES)


def compiled(pack, text):
    return compile_rules(load_pack(pack), text, Path("rules.txt"))


def contract_of(pack, text):
    (draft,), gaps = compiled(pack, text)
    assert gaps == []
    return yaml.safe_load(draft.text)


class Recorder:
    def __init__(self):
        self.calls = []

    def send(self, call, operation):
        self.calls.append((call.tool, call.inputs))
        return Answer("receipt", f"R-{len(self.calls)}")

    def look_up(self, call, operation):
        return None


@pytest.fixture
def backend():
    return Recorder()


@pytest.fixture
def desk(pack, backend, tmp_path):
    save(compiled(pack, f"{EXAMPLE}\n{REFUND}")[0], pack)
    with closing(sqlite3.connect(tmp_path / "flats.db")) as database:
        database.executescript(DATA)
    app = AppConfig(pack=str(pack), database=f"sqlite:///{tmp_path}/flats.db", autonomy="act")
    config = Config(home=tmp_path / "home", apps={"flats": app})
    with Runtime(config, chat=False, background=False, backends={"flats": backend}) as runtime:
        yield runtime.desks["flats"]


def test_the_example_reads_as_if_written_by_hand(pack):
    (draft,), gaps = compiled(pack, EXAMPLE)
    assert gaps == []
    assert draft.text == (
        f"# repair_leak_severe: {EXAMPLE}"
        + """
title: 报修（渗漏且影响使用）
version: 1
risk: L1
touches: []
roles: [resident]
when: {problem: leak, impact: severe}

inputs:
  room_id: {label: 房间, type: record, of: room, show: "{{ name }}", ask: 是哪个房间？}
  problem: {label: 问题, type: choice, choices: {leak: 漏水, clog: 堵塞, other: 其他}, ask: 是什么问题？}
  note: {label: 说明, type: text, optional: true}
  impact: {label: 影响, type: choice, choices: {severe: 无法使用, mild: 还能用, other: 其他}, ask: 还能用吗？}

preconditions: {}

summary: |
  登记紧急工单，房间：{{ room_id }}，问题：{{ problem }}{% if note %}，说明：{{ note }}{% endif %}
  ，影响：{{ impact }}

gate: none

tools: [urgent_ticket]
steps:
  urgent_ticket: {kind: write, label: 登记紧急工单, tool: urgent_ticket}
  notify_duty:
    kind: notify
    label: 通知值班责任人
    to: duty
    say: "{{ summary }}。已登记紧急工单，回执号 {{ urgent_ticket }}。"
  send: {kind: send, label: 向租客发出回执, say: "{{ summary }}。已登记紧急工单，回执号 {{ urgent_ticket }}。"}
receipts: [urgent_ticket, notify_duty, send]
lock: room {{ room_id }}
undo: none

say:
  done: 已登记紧急工单，回执号 {{ receipt }}。
"""
    )


def test_the_example_runs(desk, backend):
    request = {"room_id": 1, "problem": "leak"}
    with pytest.raises(Refused, match="还能用吗"):
        desk.propose("zhang", "repair_leak_severe", request)
    for subject, impact in (("zhang", "mild"), ("duty", "severe")):
        with pytest.raises(Refused):
            desk.propose(subject, "repair_leak_severe", request | {"impact": impact})
    action = desk.propose("zhang", "repair_leak_severe", request | {"impact": "severe"})
    assert backend.calls == []
    desk.confirm("zhang", action.id)

    action = desk.action("zhang", action.id)
    assert (action.state, action.receipt, backend.calls) == ("done", "R-1", [("urgent_ticket", request)])
    message = "登记紧急工单，房间：301，问题：漏水，影响：无法使用。已登记紧急工单，回执号 R-1。"
    assert [notice.text for notice in desk.notices("duty")] == [message]
    assert message in [notice.text for notice in desk.notices("zhang")]


def test_a_gate_between_two_writes_holds_the_second_and_the_undoing(desk, backend):
    action = desk.propose("zhang", "deposit", {"room_id": 1, "amount": 150000})
    desk.confirm("zhang", action.id)
    assert (desk.action("zhang", action.id).owner, backend.calls) == ("王五", [("lodge_refund", {"room_id": 1})])
    desk.decide("finance", desk.tasks("finance").tasks[0].id, "approve")
    assert backend.calls[1:] == [("refund", {"request_no": "R-1", "amount": 150000})]

    desk.confirm("zhang", desk.undo("zhang", action.id).id)
    assert len(backend.calls) == 2
    desk.decide("finance", desk.tasks("finance").tasks[0].id, "approve")
    assert backend.calls[2:] == [("recall_refund", {"refund": "R-2"}), ("drop_refund", {"request_no": "R-1"})]


def test_risk_and_concerns_follow_from_the_tools(pack):
    contract = contract_of(pack, REFUND)
    assert (contract["risk"], contract["touches"]) == ("L3", ["money"])
    assert contract["gate"] == {
        "finance": {"label": "财务审批", "to": "finance", "within": "24h", "escalate": "manager", "before": "refund"}
    }
    assert contract_of(pack, "租客报修 → 经理批准 → 派单")["risk"] == "L2"


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE.replace("→", "->"),
        EXAMPLE.replace(" → ", "=>"),
        EXAMPLE.replace(" → ", "　－＞　") + "。",
        EXAMPLE.replace("→", "＝＞"),
        f"# 报修\n\n  1. {EXAMPLE}；  ＃ 紧急\n// 完\n",
        f"\ufeff- {EXAMPLE}\u200b",
    ],
)
def test_a_rule_is_the_same_however_it_is_typed(pack, text):
    assert compiled(pack, text) == compiled(pack, EXAMPLE)


@pytest.mark.parametrize(
    ("opening", "roles", "when"),
    [
        (
            "租客或管家报修渗漏或堵塞并且不影响使用",
            ["resident", "staff"],
            {"problem": ["leak", "clog"], "impact": "mild"},
        ),
        ("任何人提出报修（问题为其他）", None, {"problem": "other"}),
        ("管家报修：堵塞或其他和还能用", ["staff"], {"problem": ["clog", "other"], "impact": "mild"}),
    ],
)
def test_who_asks_and_when(pack, opening, roles, when):
    contract = contract_of(pack, f"{opening} → 派单")
    assert (contract.get("roles"), contract["when"]) == (roles, when)


@pytest.mark.parametrize(
    ("clause", "parts"),
    [
        ("通知值班人或财务", {"kind": "notify", "to": ["duty", "finance"]}),
        ("通知经理", {"kind": "notify", "to": "manager", "tool": "text_manager"}),
        ("向财务发送回执", {"kind": "notify", "to": "finance"}),
        ("通知申请人", {"kind": "send"}),
        ("交还值班人", {"kind": "hand_back", "to": "duty", "say": "请处理。"}),
        (
            "交给值班人两天内上门验收，逾期转财务再转经理",
            {"kind": "hand_back", "say": "请上门验收。", "within": "2d", "escalate": ["finance", "manager"]},
        ),
    ],
)
def test_each_kind_of_step(pack, clause, parts):
    *_, step = contract_of(pack, f"租客报修 → 派单 → {clause}")["steps"].values()
    assert parts.items() <= step.items()


@pytest.mark.parametrize("clause", ["财务审批（30分钟内，逾期转经理）", "三十分钟内由财务确认，超时转给经理"])
def test_a_stage_takes_its_deadline_anywhere(pack, clause):
    stage = contract_of(pack, f"租客报修 → {clause} → 派单")["gate"]["finance"]
    assert (stage["within"], stage["escalate"], stage.get("before")) == ("30m", "manager", None)


def test_undoing(pack):
    undo = contract_of(pack, "租客报修 → 派单，3天内可撤销")["undo"]
    assert undo == {"steps": {"ticket": "cancel_ticket"}, "within": "3d"}
    assert contract_of(pack, "租客报修 → 派单 → 不可撤销")["undo"] == "none"


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ("房客报修 → 派单", "「房客报修」 is no role of this pack; the nearest are 租客"),
        ("租客保修 → 派单", "is no request of this pack; the nearest are 报修"),
        ("租客报修渗水 → 派单", "in 「租客报修渗水」: 「渗水」 is no condition"),
        ("租客报修渗漏严重 → 派单", "「严重」 is no condition"),
        ("租客报修不渗漏 → 派单", "「不渗漏」 is no condition"),
        ("租客报修渗漏且 → 派单", "a condition is missing"),
        ("租客报修其他 → 派单", "could be `problem: other` or `impact: other`"),
        ("租客报修渗漏且堵塞 → 派单", "join its values with 或"),
        ("租客报修渗漏或影响使用 → 派单", "write two rules"),
        ("租客报修 → 登记加急工单", "is no tool of this pack; the nearest are 登记紧急工单"),
        ("租客报修 → 派单并退款", "「派单并退款」 is no tool"),
        ("租客报修 → 派单 → 通知值班经理", "「值班经理」 is no group"),
        ("租客报修 → 派单 → 通知财务和经理", "「财务和经理」 is no group"),
        ("租客报修 → 派单 → 交给财务主管处理", "「财务主管处理」 is no group"),
        ("租客报修 → 派单 → 交给财务处理一周内", "write a deadline as"),
        ("租客报修 → 派单 → 1小时内通知财务", "have a deadline"),
        ("租客报修 → 财务三个工作日内审批 → 派单", "is no group"),
        ("租客报修 → 财务400天内审批 → 派单", "no length of time"),
        ("租客报修 → 财务审批，逾期转老板 → 派单", "「老板」 is no group"),
        ("租客报修 → 租客确认 → 派单", "the asker confirms every action"),
        ("租客或管家报修 → 派单 → 向租客发出回执", "not always the one who asks"),
        ("租客报修 → 向租客发出回执 → 派单", "before any tool has given a receipt"),
        ("租客报修 → 派单 → 财务审批", "ends with a step"),
        ("租客报修 → 登记紧急工单 → 可撤销", "`rules.tools.urgent_ticket.undo`"),
        ("租客报修 → 派单 → 可撤销 → 不可撤销", "has said already"),
        ("租客报修 → 通知财务", "no input is defined"),
        ("租客报修 → 派单 →", "on each side"),
        ("租客报修，派单", "on each side"),
        (EXAMPLE, "line 1 has the same request"),
    ],
)
def test_what_cannot_be_placed_is_an_error_and_no_guess(pack, rule, words):
    with pytest.raises(PackError) as caught:
        compiled(pack, f"{EXAMPLE}\n\n{rule}")
    (fault,) = caught.value.faults
    assert str(fault.place) == "rules.txt:3" and words in fault.message


@pytest.mark.parametrize(
    ("rule", "gaps"),
    [
        ("管家抄表 → 登记读数", ["needs `ask`", "add `show`", "its input `reading`"]),
        ("租客退押金 → 登记退款单 → 发起退款", ["L3 means", "`refund` touches money"]),
        ("租客报修 → 核对保修期 → 派单 → 向租客发送维修须知", ["needs `sql`", "needs `say`"]),
        ("租客报修渗漏 → 派单\n租客报修影响使用 → 经理审批 → 派单", ["with less approval"]),
    ],
)
def test_a_drafts_gaps_are_listed_and_keep_the_pack_from_loading(pack, rule, gaps):
    drafts, found = compiled(pack, rule)
    assert len(found) == len(gaps) and all(any(words in gap.message for gap in found) for words in gaps)
    save(drafts, pack)
    with pytest.raises(PackError) as caught:
        load_pack(pack)
    assert [str(fault) for fault in caught.value.faults] == [f"{pack}/{gap}" for gap in found]


def test_a_draft_borrows_what_guards_its_tool():
    contract = contract_of(STARTER, "读者申请减免罚款 → 馆长审批 → 减免罚款 → 可撤销")
    written = yaml.safe_load((STARTER / "actions/waive_fine.yaml").read_text())
    for part in ("risk", "touches", "inputs", "preconditions", "tools", "steps", "lock", "undo"):
        assert contract[part] == written[part]


def test_a_message_goes_through_the_tool_that_another_contract_uses(pack):
    (draft,), _ = compiled(pack, "租客报修堵塞 → 派单 → 通知经理")
    write(pack, {draft.file: draft.text.replace("label: 通知经理", "label: 通知财务")})
    *_, step = contract_of(pack, "租客报修渗漏 → 派单 → 通知财务")["steps"].values()
    assert (step["to"], step["tool"]) == ("finance", "text_manager")


def test_a_draft_borrows_from_the_contract_that_covers_the_same_requests(pack):
    (clog, leak), _ = compiled(pack, "租客报修堵塞 → 派单\n租客报修渗漏 → 派单")
    guard = "preconditions: {there: {needs: SELECT id FROM room WHERE id = :room_id, otherwise: 没有}}"
    write(pack, {clog.file: clog.text, leak.file: leak.text.replace("preconditions: {}", guard)})
    assert list(contract_of(pack, "租客报修渗漏且影响使用 → 派单")["preconditions"]) == ["there"]
    assert contract_of(pack, "租客报修堵塞且影响使用 → 派单")["preconditions"] == {}


def test_any_contract_is_laid_out_without_loss(gig):
    odd = {"say": {"done": "a: b #c"}, "inputs": {"x": {"choices": {"yes": "no", "1": "1.50", "a,b": "[?]"}}}}
    for contract in (*gig.tree["actions"].values(), odd):
        assert YamlTree(lay_out(contract), Path(), ()).data == contract


def test_the_glossary_is_checked_with_the_pack(pack):
    write(pack, {"terms.yaml": FILES["terms.yaml"].replace("{leak: [", "{laek: [").replace("{duty:", "{dutty:")})
    with pytest.raises(PackError, match=r"(?s)did you mean `leak`.*did you mean `duty`"):
        load_pack(pack)


def test_the_command_prints_writes_once_and_leaves_built_in_packs_alone(pack, tmp_path):
    rules, saved = tmp_path / "rules.txt", pack / "actions/repair_leak_severe.yaml"
    rules.write_bytes(f"{EXAMPLE}\r\n".encode("gb18030"))
    printed = youju("pack", "compile", pack, input=EXAMPLE, check=True).stdout
    assert not saved.exists()
    youju("pack", "compile", pack, rules, "--write", check=True)
    assert saved.read_text() == printed

    saved.write_text(printed + "# mine\n")
    for target, words in ((pack, "nothing was written"), ("gig", "--extends gig")):
        refused = youju("pack", "compile", target, rules, "--write")
        assert refused.returncode and words in refused.stderr
    assert saved.read_text().endswith("# mine\n")
    lacking = youju("pack", "compile", pack, input="管家抄表 → 登记读数")
    assert lacking.returncode == 1 and "actions/metering.yaml:9: `meter_id` can be required" in lacking.stderr
