"""Quotas and the use of models in the console, on the starter pack."""

from contextlib import closing

from releases.test_model_pages import UNCLEAR
from releases.town import Town
from support.console import serving, told, words_of

from youju.models.scripted import Raw, Say, ScriptedModel
from youju.oversight.quotas import warn_of_quotas

USAGE = "/console/usage"


def test_the_apps_admin_sets_a_quota_and_is_warned_of_it(tmp_path, models):
    answer = Say('{"requests": []}', usage=(85_000, 0))
    with ScriptedModel(otherwise=answer) as model, ScriptedModel(otherwise=Raw(400)) as down:
        town = Town(tmp_path, models)
        town.configure(
            "budget.tokens_a_conversation = 1_000_000\n"
            + "".join(
                f'[[models]]\nname = "{name}"\nbase_url = "{one.base_url}"\nmodel = "m"\nuse = ["intent"]\n'
                for name, one in (("first", down), ("second", model))
            )
        )
        with closing(town), serving(town.runtime) as site:
            ops, head, other = map(site.client, ("ops", "head", "head2"))

            def warnings(subject):
                town.count_turns()
                warn_of_quotas(town.office, town.runtime.config.apps["library"].budget)
                return [one.text for one in site.desk.notices(subject)]

            assert head.post(USAGE, data={"tokens": 10**9}, headers=head.proof()).status_code == 403
            assert "first" in told(ops.submit(f"{USAGE}?tenant=1", "set-quota", yuan="5"))
            assert ops.submit(f"{USAGE}?tenant=1", "set-quota", tokens="-1").status_code == 422
            ops.submit(f"{USAGE}?tenant=1", "set-quota", tokens="0")
            assert town.ask("librarian", UNCLEAR).usage.model_calls == 0
            ops.submit(f"{USAGE}?tenant=1", "set-quota", tokens="100000")
            assert town.ask("librarian", UNCLEAR).usage.tokens == 85_000

            assert ["85%" in text for text in warnings("head")] == [True]
            assert len(warnings("ops")) == 1 and warnings("head2") == warnings("librarian") == []
            assert "85,000 / 100,000" in words_of(head.get(USAGE), "quota")
            assert "librarian 2 1" in words_of(head.get(USAGE), "accounts")
            assert "HTTP 400" in words_of(head.get("/console/models"), "lately")
            assert "85,000" not in other.get(USAGE).text and "HTTP 400" not in other.get("/console/models").text

            reset = ops.post(f"{USAGE}/reset?tenant=1", headers=ops.proof())
            assert "85,000 / 20,000,000" in words_of(reset, "quota")
