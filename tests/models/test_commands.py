"""`youju models test` and `usage`."""

import re

import pytest
from models.rig import OVERTIME
from support.vendors import KEY, KEY_VARIABLE, PROFILES, QWEN, StrictModel, error
from typer.testing import CliRunner

from youju.cli import app
from youju.errors import SetupError
from youju.models.scripted import Say, call

pytestmark = pytest.mark.usefixtures("key")


def able(body):
    return call("ping") if "tools" in body else '{"ok": true}'


@pytest.fixture
def youju(tmp_path, sample_file):
    """Runs a command under a configuration with these models."""

    def youju(arguments, *configs):
        lines = ["[apps.gig]", 'pack = "gig"', f'database = "sqlite:///{sample_file}"']
        for config in configs:
            lines += [
                "[[models]]",
                *(f"{key} = {value!r}" for key, value in config.model_dump(exclude_unset=True).items()),
            ]
        (tmp_path / "youju.toml").write_text("\n".join(lines))
        command = ["models", *arguments.split(), "--config", str(tmp_path / "youju.toml")]
        result = CliRunner().invoke(app, command, catch_exceptions=False)
        return result.exit_code, result.output.splitlines()

    return youju


@pytest.mark.parametrize("profile", PROFILES.values(), ids=PROFILES)
def test_an_able_model_passes_in_each_role(youju, profile):
    with StrictModel(profile, able, able) as model:
        status, lines = youju("test --tries 1", model.config())
    shape = r"scripted (\w+): answered 1 of 1, median \d+ ms, slowest \d+ ms: ok"
    assert (status, [re.fullmatch(shape, line)[1] for line in lines]) == (0, ["intent", "reasoning"])


def test_json_in_a_fence_passes_as_it_does_in_a_turn(youju, model):
    model.then('```json\n{"ok": true}\n```')
    assert youju("test --tries 1", model.config(use=["intent"]))[0] == 0


def test_a_model_that_only_talks_is_told_what_it_lacks(youju, model):
    model.otherwise = "Pong!"
    status, (intent, reasoning) = youju("test --tries 1", model.config())
    assert status == 1 and intent.endswith("not in JSON") and "--enable-auto-tool-choice" in reasoning


def test_one_failure_in_three_is_counted_and_fails_the_command(youju, model):
    model.then(able, error(503), able)
    status, (line,) = youju("test", model.config(use=["intent"]))
    assert status == 1 and "answered 2 of 3" in line and line.endswith("HTTP 503")


def test_each_model_is_tried_whatever_became_of_the_last_and_no_key_is_printed(youju, refusing):
    with StrictModel(QWEN, error(401, f"Incorrect API key: {KEY}"), able) as model:
        changes = {
            "down": {"base_url": refusing},
            "keyless": {"api_key_env": f"{KEY_VARIABLE}_UNSET"},
            "stale": {},
            "good": {},
        }
        configs = [model.config(name=name, use=["intent"], **change) for name, change in changes.items()]
        status, (down, keyless, stale, good) = youju("test --tries 1", *configs)
    assert status == 1 and "answered 0 of 1" in down and "api_key_env" in keyless and good.endswith("ok")
    assert "HTTP 401" in stale and KEY not in stale


def test_only_the_models_named_are_tried(youju, model, spare):
    model.then(able, able)
    assert youju("test scripted --tries 1", spare.config(name="spare"), model.config())[0] == 0
    with pytest.raises(SetupError, match="no model `qwen`; the configuration has scripted"):
        youju("test qwen", model.config())
    with pytest.raises(SetupError, match=r"has no \[\[models\]\]"):
        youju("test")


def test_usage_is_summed_by_each_grouping_with_the_dearest_first(youju, new_rig, model, tmp_path):
    model.otherwise = Say("OK", usage=(900, 100))
    cheap, dear = (
        model.config(name="cheap", price={"input": 1, "output": 1}),
        model.config(name="dear", price={"input": 10}),
    )
    with new_rig(home=tmp_path / "state") as rig:
        chat = rig.chat("manager", cheap)
        turns = [chat.say(OVERTIME).turn, chat.say(OVERTIME).turn]
        for asker, config in [("hr", cheap), ("manager2", dear), ("operator", cheap)]:
            rig.chat(asker, config).say(OVERTIME)

    def usage(by, month="2026-03"):
        status, lines = youju(f"usage --by {by} --month {month}")
        assert status == 0
        return [line.split("\t") for line in lines]

    assert usage("tenant") == [
        ["app", "tenant", "calls", "tokens", "yuan"],
        ["gig", "2", "1", "1000", "0.0090"],
        ["gig", "1", "3", "3000", "0.0030"],
        ["gig", "", "1", "1000", "0.0010"],
    ]
    assert usage("model")[1:] == [["dear", "1", "1000", "0.0090"], ["cheap", "4", "4000", "0.0040"]]
    assert ["gig", "1", "manager", "2", "2000", "0.0020"] in usage("user")
    assert ["gig", "1", "manager", chat.last.conversation, "2", "2000", "0.0020"] in usage("conversation")
    assert sorted(row[4] for row in usage("turn") if row[2] == "manager") == turns
    assert usage("tenant", "2026-04")[1:] == []
