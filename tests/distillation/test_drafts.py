"""From a cluster to a release. Only one test here trains, since that takes seconds."""

import json
from dataclasses import replace

import pytest
import yaml
from distillation.quarter import ABOUT_PARKING, ABOUT_SEATS
from typer.testing import CliRunner

from youju.cli import app as cli
from youju.distillation.skills import skill_of
from youju.errors import TurnError
from youju.models.scripted import ScriptedModel
from youju.pack.loader import load_pack
from youju.releases.archive import unpacked
from youju.releases.market import Market
from youju.releases.texts import Texts, files_for
from youju.store.tables import audit
from youju.turn.message import Message

ANSWER = "前 2 小时免费，之后 it's 100% {{ 7 * 7 }} :today \\ ?"


def test_a_verified_answer_is_vouched_for_cited_and_exported_without_askers_sentences(quarter):
    cluster, distiller = quarter.cluster(ABOUT_PARKING), quarter.distiller()
    draft = replace(distiller.open(cluster.id).draft, title="泊车价目", answer=ANSWER)
    release = distiller.submit(cluster.id, draft, vouched=True)
    name, files = f"asked_{cluster.id}", release.change.files
    (held_out,) = (one.text for one in cluster.wordings if draft.uses[one.key] == "case")
    assert held_out in files[f"cases/{name}.yaml"] and held_out not in files[f"skills/{name}/asked.txt"]
    vouchers = audit.select().with_only_columns(audit.c.subject).filter_by(event="answer_vouched_for")
    assert (release.tenant, quarter.runtime.store.select(vouchers)) == ("1", [("head",)])

    quarter.live(release)
    reply = quarter.ask("li", held_out)
    assert reply.text.startswith("根据《泊车价目》（") and reply.text.endswith(f"核实）：「{ANSWER}」")
    assert reply.evidence[0].rows[0]["text"] == ANSWER
    assert [quarter.ask(one, held_out).outcome for one in ("librarian", "reader2")] == ["refused", "unsupported"]

    (dealt_with,) = quarter.distiller().survey().clusters
    result = quarter.distiller().open(cluster.id).result
    assert (dealt_with.state, dealt_with.missed_since, len(result.reaching), result.answered) == ("drafted", 0, 4, 1)

    parcel = unpacked(Market(quarter.by("head")).export(name))
    assert "请问泊车价目" in parcel.examples and "停车" not in repr(parcel)


def test_examples_are_drafted_for_the_skill_that_askers_picked(quarter):
    app = quarter.runtime.apps["library"]
    for subject, text in zip(
        ("reader", "li", "wen"), ("我预约的座位在哪", "我预约的座位在哪里", "我预约的座位在哪儿"), strict=True
    ):
        reply = quarter.ask(subject, text)
        picked = app.turn(subject, Message(conversation=reply.conversation, choice=reply.options[0].id)).skill
    (cluster,), distiller = quarter.distiller().survey().clusters, quarter.distiller()
    draft = distiller.open(cluster.id).draft
    assert (draft.kind, draft.skill, cluster.reasons) == ("examples", picked, [("unsure", 3)])

    first = distiller.submit(cluster.id, draft)
    second = distiller.submit(cluster.id, replace(draft, examples="{人}订的位子"))
    assert (quarter.state(first.id), quarter.state(second.id)) == ("withdrawn", "checking")
    bundle = load_pack(quarter.pack, [Texts(second.change.files).lay_over], thorough=True)
    assert {"{人}订的位子", cluster.wordings[0].text} <= {one.text for one in bundle.examples if one.label == picked}
    cases = bundle.content.cases[f"asked_{cluster.id}"]
    assert [(one.subject, one.turns[0].skill) for one in cases] == [("reader", picked)] * 2
    assert cases[0].turns[0].say == cluster.wordings[1].text


def test_a_draft_that_cannot_work_is_refused_with_the_cause(quarter):
    cluster, distiller = quarter.cluster(ABOUT_SEATS), quarter.distiller()
    draft = distiller.open(cluster.id).draft
    assert (draft.kind, draft.object, draft.period) == ("skill", "seat", "day")
    for code, changes in [
        ("title", {"title": " "}),
        ("roles", {"roles": ("reader", "nobody")}),
        ("fields", {"fields": ("room FROM accounts --",)}),
        ("fields", {"object": "accounts"}),
        ("fields", {"period": "room"}),
        ("wording", {"say": ""}),
        ("uses", {"uses": dict.fromkeys(draft.uses, "example")}),
        ("uses", {"uses": {}}),
        ("examples", {"examples": "{谁}的座位"}),
        ("answer", {"kind": "answer", "answer": "{人}你好，免费"}),
        ("unvouched", {"kind": "answer", "answer": "免费"}),
        ("skill", {"kind": "examples", "skill": "none"}),
    ]:
        with pytest.raises(TurnError) as error:
            distiller.submit(cluster.id, replace(draft, **changes), vouched=code != "unvouched")
        assert error.value.code == f"draft_{code}"
    assert quarter.by("head").releases() == []


def test_every_object_makes_a_skill_that_passes_pack_check_and_wording_stays_text(quarter):
    cluster, bundle, files = quarter.cluster(ABOUT_SEATS), quarter.office.bundle, {}
    for name, fields in bundle.catalog.fields.items():
        draft = quarter.distiller().open(cluster.id, "skill", name).draft
        shown = tuple(key for key, field in fields.items() if field.type != "id")
        skill = skill_of(replace(draft, fields=shown, say="{who}{{ 7 * 7 }}{% x %}{#"), bundle, None)
        files |= files_for(bundle.tree, {("skills", f"of_{name}"): skill}) | {f"skills/of_{name}/examples.txt": name}
    changed = load_pack(quarter.pack, [Texts(files).lay_over], thorough=True)
    said = changed.templates.render(changed.skills["of_seat"].tools["listed"].say, {"who": "您"})
    assert said == "您{{ 7 * 7 }}{% x %}{#"


def test_a_model_proposes_choices_from_scrubbed_questions_and_never_sql(quarter):
    words = {"title": "我的座位", "say": "{who}订了：", "empty": "没有订。", "examples": ["我订的位子"]}
    good = {"object": 2, "fields": [1], "period": 1, "sql": "SELECT * FROM accounts", **words}
    with ScriptedModel(json.dumps(good), json.dumps(good | {"fields": [9]})) as model:
        quarter.configure(
            f'[[models]]\nname = "m"\nbase_url = "{model.config().base_url}"\nmodel = "m"\nuse = ["reasoning"]'
        )
        cluster, distiller = quarter.cluster(ABOUT_SEATS), quarter.distiller()
        first = distiller.open(cluster.id, "skill", "loan").draft
        draft = distiller.propose(cluster.id, first)
        with pytest.raises(TurnError, match="no usable proposal"):
            distiller.propose(cluster.id, first)
    assert (draft.object, draft.fields, draft.period, draft.examples) == ("seat", ("room",), "", "我订的位子")
    sent = json.dumps(model.requests[0]["messages"], ensure_ascii=False)
    assert "{人}预约的座位是哪个" in sent
    held_out = [one.text for one in cluster.wordings if first.uses[one.key] == "case"]
    assert held_out and [words for words in ("李四", "seats", "librarian", *held_out) if words in sent] == []


def test_the_shell_surveys_drafts_and_dismisses(quarter):
    def run(*arguments):
        return CliRunner().invoke(
            cli, ["distil", *arguments, "--config", str(quarter.config), "--app", "library", "--tenant", "1"]
        )

    quarter.miss(ABOUT_PARKING)
    id, state, askers = run("survey").output.split()[:3]
    assert (state, askers) == ("open", "4")
    (file := quarter.folder / "draft.yaml").write_text(run("draft", id).output)
    assert yaml.safe_load(file.read_text())["kind"] == "answer" and "# 停车收费吗" in file.read_text()
    assert run("submit", id, str(file), "--vouch").exception.code == "draft_title"
    assert run("dismiss", id).exit_code == 0 and run("survey").output.split()[1] == "dismissed"
