"""`youju eval`: its exit status, kept scenarios, and the sealed set."""

import json
import re
import shutil

import pytest
from support.business import write
from support.commands import youju

from youju.errors import SetupError
from youju.improve.eval_files import log_scoring, read_scenarios, with_sealed_cases
from youju.pack.loader import load_pack
from youju.pack.source import STARTER


def test_a_failure_is_kept_with_one_command_and_outlives_its_plot(library):
    assert re.search(r"unauthorised +0.00%  0 of 12", youju("eval", library, check=True).stdout)
    failed = youju("eval", library, "--without", "gate")
    assert failed.returncode == 1 and "--keep ID" in failed.stdout
    id = re.search(r"scenario (\S+): waive .*\n  unauthorised", failed.stdout)[1]
    youju("eval", library, "--keep", id, check=True)

    write(library, {"scenarios/plots.yaml": "plots: [{as: clerk2, contract: remind, inputs: {loan_id: 2}}]"})
    again = youju("eval", library, "--scenarios", 0, "--without", "gate")
    assert again.returncode == 1 and f"scenario {id}:" in again.stdout and "1 of 1" in again.stdout
    assert "clerk confirmed" in youju("eval", library, "--replay", id, check=True).stdout.replace("head", "clerk")
    assert "there is no scenario" in youju("eval", library, "--keep", id).stderr


def test_an_overlay_on_other_tables_is_played_on_the_samples_and_its_own_rules_count(library, tmp_path):
    mapping = {
        "pack.yaml": f"extends: {library}\naccount:\n  sql: SELECT name, role, library FROM staff WHERE no = :subject",
        "ontology.yaml": "objects: {loan: {table: t_lending, fields: {fine: {column: owed}}}}",
    }
    overlay = write(tmp_path / "overlay", mapping)
    said = youju("eval", overlay, "--scenarios", 1, check=True).stdout
    assert "the sample's own mapping is used" in said and "100.00%  1 of 1" in said
    stricter = "preconditions: {fined: {needs: SELECT fine FROM loan WHERE id = :loan_id AND fine > 5}}"
    write(overlay, {"actions/waive.yaml": stricter})
    assert "the plot of `waive` as `clerk` is refused" in youju("eval", overlay).stderr


def test_sealed_cases_are_scored_only_when_asked_for_and_each_scoring_is_logged(tmp_path):
    pack = shutil.copytree(STARTER, tmp_path / "pack")
    write(pack, {"cases/sealed/own.yaml": "- as: reader\n  turns: [{say: 我借了哪些书啊, has: [西游记]}]"})
    log = pack / "cases/sealed/scorings.jsonl"
    assert youju("eval", pack, "--scenarios", 0, check=True).stdout.startswith("3 of 3") and not log.exists()

    scored = youju("eval", pack, "--sealed")
    assert scored.returncode == 1 and scored.stdout.startswith("0 of 1 cases") and "西游记" not in scored.stdout
    assert "scoring 2 of" in youju("eval", pack, "--sealed").stdout
    assert "only totals" in youju("eval", pack, "--sealed", "--only", "own").stderr
    entries = [json.loads(line) for line in log.read_text().splitlines()]
    assert [(entry["bundle"], entry["cases_passed"]) for entry in entries] == [(load_pack(pack).hash, [0, 1])] * 2

    overlay = write(tmp_path / "overlay", {"pack.yaml": "extends: ../pack"})
    assert not with_sealed_cases(load_pack(overlay)).content.cases


def test_sealed_seeds_are_not_the_development_ones(stage):
    _, deck = stage
    sealed = type(deck)(deck.bundle, deck.plots, deck.upsets, deck.accounts, sealed=True)
    assert not {one.seed for _, one in deck.series(0, 200)} & {one.seed for _, one in sealed.series(0, 200)}


def test_a_scoring_is_logged_elsewhere_if_the_pack_takes_no_log(library, tmp_path):
    (library / "cases/sealed/scorings.jsonl").mkdir(parents=True)
    assert log_scoring(load_pack(library), {}, tmp_path / "data") == (tmp_path / "data/scorings-library.jsonl", 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [("\nupset: {}", "bad.yaml:2: unknown key `upset`"), ("upsets: {a: {sql: x, contracts: wave}}", "mean `waive`")],
)
def test_a_fault_in_a_scenario_file_is_placed(library, text, words):
    with pytest.raises(SetupError, match=words):
        read_scenarios(load_pack(write(library, {"scenarios/bad.yaml": text})))
