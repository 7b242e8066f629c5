"""The console's pages for models, with the gate, on the starter pack."""

import json
import logging
import re

import pytest
from releases.town import Town
from sqlalchemy import select
from support.console import serving, told, words_of

from youju.models.scripted import Raw, ScriptedModel, call, pick
from youju.store.schema import every_table
from youju.store.tables import model_calls
from youju.store.tables.stored_models import stored_models
from youju.vault import stored

MODELS = "/console/models"
KEY, NEW_KEY = "sk-first-71c4e9", "sk-second-9d02aa"
UNCLEAR = "张三为什么不能续借？另外李四借了哪些书 有红楼梦吗"


class Keyed(ScriptedModel):
    """It takes one key, and notes each that it is sent."""

    def __init__(self, key=KEY):
        super().__init__(otherwise=lambda body: call("ping") if body.get("tools") else pick())
        self.key, self.keys = key, []

    def answer(self, body, headers):
        self.keys.append(key := headers.get("Authorization", "").removeprefix("Bearer "))
        return super().answer(body, headers) if key == self.key else Raw(401, f"wrong key {key}".encode())


@pytest.fixture
def vendors(monkeypatch):
    monkeypatch.setattr(stored, "_FRESH_FOR", 0)
    with Keyed() as own, Keyed("") as other, Keyed("") as shared:
        yield own, other, shared


def with_models(town, own, other, shared):
    configured = f'[[models]]\nname = "shared"\nbase_url = "{shared.base_url}"\nmodel = "big"\n'
    town.configure(f"model_addresses = {[own.base_url, other.base_url]}\n{configured}")
    return town.enter_context(serving(town.runtime))


def add(client, vendor, page=f"{MODELS}/new", **fields):
    """Gives its page and its name."""
    added = client.submit(
        page, "model", **{"base_url": vendor.base_url, "model": "small", "use": "intent", "timeout": "120"} | fields
    )
    return added, re.search("<h1>(.*?)</h1>", added.text)[1]


def put_to_use(town, client, *names):
    id = client.submit(MODELS, "new-order", intent=list(names)).url.path.rpartition("/")[2]
    town.runtime.catch_up()
    return town.by("ops").show(id)


def asked(runtime, subject):
    """The models that a turn would ask, in order."""
    with runtime.apps["library"].visit(subject) as (context, _):
        choice = context.model_for("intent", None)
    return [one.config.name for one in choice.providers] if choice else []


def test_a_stored_model_serves_only_once_a_release_has_put_it_to_use(tmp_path, models, vendors, caplog):
    caplog.set_level(logging.DEBUG)
    own, _, shared = vendors
    with Town(tmp_path, models, apart=True) as town:
        site = with_models(town, *vendors)
        head, first = site.client("head"), town.runtime
        page, name = add(head, own, key=KEY)
        assert "正常" in told(head.submit(page, f"test-{name}", name=name)) and asked(first, "head") == ["shared"]

        shown = put_to_use(town, head, name)
        assert shown.release.state == "ready" and shown.report.models == [name]
        town.move("approve", shown.release.id, (), 5)
        assert "试用中" in words_of(head.get(MODELS), "stored")
        town.move("promote", shown.release.id)
        second = town.start()
        assert (asked(first, "head"), asked(second, "head"), asked(second, "head2")) == ([name], [name], ["shared"])

        own.key = NEW_KEY
        replaced = head.submit(str(page.url), "key", key=NEW_KEY)
        town.ask("librarian", UNCLEAR)
        assert own.keys[-1] == NEW_KEY and set(shared.keys) <= {""}

        stored_rows = [first.store.select(select(table)) for table in every_table()]
        everything = (
            json.dumps(stored_rows, default=lambda row: repr(tuple(row))) + caplog.text + page.text + replaced.text
        )
        assert name in everything and KEY not in everything and NEW_KEY not in everything

        head.submit(str(page.url), "remove")
        assert asked(second, "head") == [] and first.store.select(select(stored_models.c.sealed)) == [(None,)]


def test_a_key_goes_only_to_the_address_and_the_row_that_it_was_entered_with(town, vendors):
    own, other, shared = vendors
    site = with_models(town, *vendors)
    head, stranger = site.client("head"), site.client("head2")
    page, name = add(head, own, key=KEY)
    like = f"{MODELS}/new?like={name.partition('#')[2]}"
    for vendor in (own, other):
        copy, copied = add(head, vendor, like, model="other")
        assert "正常" in told(head.submit(copy, f"test-{copied}", name=copied))
    assert (own.keys, other.keys) == ([KEY], [""])

    for address in (shared.base_url, f"{own.base_url}/../x", f"{own.base_url}/"):
        refused, _ = add(head, own, base_url=address, key=NEW_KEY)
        assert told(refused) == "不允许使用这个地址。" and NEW_KEY not in refused.text
    assert shared.base_url not in head.get(MODELS).text and shared.base_url in site.client("ops").get(MODELS).text
    assert head.post(f"{MODELS}/test", data={"name": "shared"}, headers=head.proof()).status_code == 404

    assert name not in stranger.get(MODELS).text
    assert {stranger.get(path).status_code for path in (page.url, like)} == {404}
    assert stranger.post(f"{MODELS}/test", data={"name": name}, headers=stranger.proof()).status_code == 404
    assert "unknown model" in put_to_use(town, stranger, name).report.faults[0]

    with town.runtime.store.engine.begin() as store:
        store.execute(stored_models.update().filter_by(name=name).values(tenant="2"))
    assert "密钥无法读取" in words_of(stranger.get(MODELS), "stored")
    assert own.keys == [KEY] and shared.keys == []


def test_the_gate_stops_a_model_that_cannot_answer(town, vendors):
    own, *_ = vendors
    head = with_models(town, *vendors).client("head")
    page, name = add(head, own, key=NEW_KEY)
    tested = head.submit(page, f"test-{name}", name=name)
    assert "HTTP 401" in told(tested) and NEW_KEY not in tested.text
    assert "不能混用" in told(head.submit(MODELS, "new-order", intent=[name, "shared"]))
    shown = put_to_use(town, head, name)
    assert shown.release.state == "failed" and "HTTP 401" in shown.report.faults[0]


def test_a_change_for_the_app_plays_no_tenants_own_cases_to_a_model(town, vendors):
    *_, shared = vendors
    town.configure(f'[[models]]\nname = "shared"\nbase_url = "{shared.base_url}"\nmodel = "big"\n')
    town.drop_cases()
    town.released({"cases/own.yaml": f"- {{as: head, turns: [{{say: {UNCLEAR}, outcome: clarify}}]}}"}, "head")
    report = town.checked({"skills/loans/SKILL.md": "---\n---\nBooks on loan.\n"}, "ops").report
    assert report.comparisons[-1].changed.cases == 1 and shared.requests == []


def test_the_gate_spends_the_tenants_quota_and_stops_when_that_is_gone(town, vendors):
    *_, shared = vendors
    quota = "[apps.library.budget.tenants]\n2 = {tokens = 1}\n"
    town.configure(f'{quota}[[models]]\nname = "shared"\nbase_url = "{shared.base_url}"\nmodel = "big"\n')
    town.drop_cases()
    files = {
        "skills/loans/SKILL.md": "---\n---\nBooks on loan.\n",
        "cases/unclear.yaml": f"- {{as: librarian, turns: [{{say: {UNCLEAR}}}]}}",
    }
    reports = [town.checked(files, by).report for by in ("head", "head2")]
    charged = [tenant for (tenant,) in town.runtime.store.select(select(model_calls.c.tenant))]
    assert set(charged) == {"1", "2"} and len(charged) == len(shared.requests)
    assert [one.after for one in reports[0].differences] == ["Books on loan."]
    assert reports[0].faults == [] and "quota" in reports[1].faults[0]
