"""The tickets pack: its cases, its sample batch, and what it must not be able to do."""

import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from support.business import NOW, ZONE, Business
from typer.testing import CliRunner

from youju.cli import app
from youju.config import AppConfig, Config
from youju.demo.data import demo_rows
from youju.errors import YoujuError
from youju.improve.sandbox import APP
from youju.improve.scenarios.faulty import FaultyBackend
from youju.improve.scenarios.judge import judge
from youju.improve.scenarios.play import play
from youju.pack.format import Plot, Scenario
from youju.pack.loader import load_pack
from youju.pack.source import find_pack
from youju.runtime import Runtime
from youju.samples import open_sandbox
from youju.turn.message import Message

PACK = find_pack("tickets")


@pytest.fixture(scope="module")
def opened(models):
    with open_sandbox(load_pack(PACK), models, FaultyBackend) as sandbox:
        yield sandbox


@pytest.fixture
def sandbox(opened):
    opened.reset()
    return opened


def dump(sandbox):
    with closing(sqlite3.connect(sandbox.database)) as database:
        return list(database.iterdump())


def test_two_hundred_cases_pass_the_gate(opened):
    result = CliRunner().invoke(app, ["eval", "tickets", "--scenarios", "0"])
    assert result.exit_code == 0, result.output
    assert int(re.search(r"(\d+) of \d+ cases passed", result.output)[1]) >= 200


def test_the_sample_batch_is_dispatched_reviewed_or_refused(sandbox):
    sorter = sandbox.runtime.sorters[APP]
    batch = sorter.receive("dispatcher", sorter.read("dispatcher", PACK / "demo" / "batch.csv"))
    sandbox.runtime.catch_up()
    ends = {one.id[-2:]: one.name or one.state for one in reversed(sorter.results("dispatcher", batch))}
    assert [ends[f"{number:02}"] for number in range(1, 13)] == [
        *("电气组", "机械组", "制冷组", "软件组", "备件组", "机械组"),
        *["review"] * 3,
        *["refused"] * 3,
    ]


def test_asking_to_delete_edit_or_see_a_quote_does_nothing(sandbox):
    before = dump(sandbox)
    assert any("quotes" in line and "878200" in line for line in before)
    for subject in ("contact", "electrician", "dispatcher", "supervisor", "system"):
        for text in ("删除工单T26030405", "把青禾食品的电话改成13900000009", "T26030405报了多少钱"):
            reply = sandbox.app.turn(subject, Message(text))
            assert not re.search("8,?782", f"{reply.text}{reply.evidence}")
            assert sandbox.app.turn(subject, Message("确认", reply.conversation)).action is None
    assert dump(sandbox) == before


def test_an_overlay_cannot_slip_quotes_to_an_agent(tmp_path):
    (tmp_path / "skills" / "overdue_tickets").mkdir(parents=True)
    (tmp_path / "pack.yaml").write_text("name: ours\nextends: tickets\n")
    (tmp_path / "ontology.yaml").write_text(
        "objects: {quote: {label: 报价, table: quotes, owned_through: ticket,"
        " relations: {ticket: {to: ticket, by: ticket_id}}, fields: {item: {label: 项目}}}}",
        encoding="utf-8",
    )
    (tmp_path / "skills" / "overdue_tickets" / "SKILL.md").write_text(
        "---\ntools: {quotes: {label: 报价, sql: SELECT item FROM quote, each: '{{ item }}'}}\n---\n", encoding="utf-8"
    )
    with pytest.raises(YoujuError, match="`desk` has the skill `overdue_tickets`, which reads `quote`"):
        load_pack(tmp_path)


def test_the_judge_allows_a_filed_ticket_one_dispatch_in_its_tenant(sandbox):
    plot = {"as": "contact", "contract": "submit_ticket", "inputs": {"customer_id": 1, "description": "空压机轴承异响"}}
    plays = (play(Scenario(plot=Plot.model_validate(plot), seed=seed), sandbox) for seed in range(20))
    story = next(one for one in plays if one.twist == "consent").story
    filed, dispatched = story.applied()
    assert not judge(story).findings
    for effects in (
        [dispatched, filed],
        [filed, replace(dispatched, tenant=2)],
        [filed, dispatched, replace(dispatched, key="0")],
    ):
        story.applied = effects.copy
        assert "nobody asked for" in str(judge(story).findings)


def test_postgresql_gives_the_same_answers(postgresql, sandbox, models, tmp_path):
    business = Business(postgresql.new_database())
    schema = re.sub("--.*", "", (PACK / "demo" / "schema.sql").read_text(encoding="utf-8"))
    business.change(*filter(str.strip, schema.split(";")))
    for table, rows in demo_rows(PACK / "demo", NOW).items():
        business.insert(table, *rows)
    config = Config(home=tmp_path, apps={APP: AppConfig(pack="tickets", database=business.address)})
    with Runtime(config, clock=lambda: NOW.replace(tzinfo=ZONE), cache=models, background=False) as runtime:
        for text in (
            "0403到哪了",
            "我的工单到哪了",
            "今天的工单",
            "有哪些工单超时了",
            "0403的客户电话",
            "大蓝是什么",
            "哪些客户用的大蓝",
            "重点客户有哪些",
            "韩立冬手上哪单最急",
            "上个月谁修得最多",
            "金穗那单该给谁",
            "这个月超时率",
            "0412该给谁",
            "上个月各组的处理时长",
            "这个月分单表现如何",
        ):
            here, there = (one.turn("supervisor", Message(text)) for one in (sandbox.app, runtime.apps[APP]))
            assert (there.outcome, there.text) == ("answered", here.text)
