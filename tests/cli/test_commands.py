"""The commands. Those that depend on standard input or on what an earlier run left get a process of their own."""

import json
import tomllib
from importlib.metadata import version
from pathlib import Path
from unittest.mock import patch

import httpx
import jsonschema
import openpyxl
import pytest
import yaml
from support import processes
from support.business import GIG, write
from support.commands import youju

from youju.cli.demo_home import demo_config
from youju.config import AppConfig, Config
from youju.runtime import Runtime
from youju.turn.message import Message

ROOT = Path(__file__).parents[2]


def failure(result):
    assert result.returncode == 1 and "Traceback" not in result.stderr
    return result.stdout + result.stderr


def test_the_gig_cases_pass(gig):
    result = youju("eval", "gig")
    assert result.returncode == 0, result.stdout
    assert "scope.yaml" not in result.stdout
    assert sum(map(len, gig.content.cases.values())) >= 400


def test_a_new_pack_passes_and_a_wrong_case_or_a_fault_fails(tmp_path):
    pack = tmp_path / "library"
    youju("pack", "new", pack, check=True)
    assert "no faults" in youju("pack", "check", pack, check=True).stdout
    said = youju("eval", pack, check=True).stdout
    assert said.startswith("3 of 3 cases passed") and "10 scenarios" in said
    assert "exists already" in failure(youju("pack", "new", pack))

    write(pack, {"cases/wrong.yaml": "- as: reader\n  turns:\n    - {say: 我借了哪些书啊, has: [西游记]}"})
    assert "wrong.yaml:3: `西游记` is missing" in failure(youju("eval", pack, "--scenarios", 0))
    write(pack, {"terms.yaml": "\nothres: []"})
    assert "terms.yaml:2: unknown key `othres`" in failure(youju("pack", "check", pack))


def test_a_new_overlay_is_its_base(tmp_path, gig):
    youju("pack", "new", tmp_path / "ours", "--extends", "gig", check=True)
    assert f"{len(gig.skills)} skills" in youju("pack", "check", tmp_path / "ours", check=True).stdout


def test_the_published_schemas_are_current_and_fit_the_gig_pack(tmp_path):
    youju("pack", "schema", tmp_path, check=True)
    schemas = {file.stem: json.loads(file.read_text()) for file in tmp_path.iterdir()}
    assert schemas == {file.stem: json.loads(file.read_text()) for file in (ROOT / "schema").iterdir()}

    def as_json(text):
        return json.loads(json.dumps(yaml.load(text, yaml.CSafeLoader), default=str))

    for name in ("pack", "ontology", "terms"):
        jsonschema.validate(as_json((GIG / f"{name}.yaml").read_text()), schemas[name])
    skill = jsonschema.validators.validator_for(schemas["skill"])(schemas["skill"])
    for file in GIG.glob("skills/*/SKILL.md"):
        skill.validate(as_json(file.read_text().split("---\n")[1]))
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate({"tittle": "x"}, schemas["skill"])


def test_understand_writes_one_line_for_each_line():
    lines = [
        "我上個月的工資條",
        "",
        "周三我上什么班",
        "周三我打卡了吗",
        "讲个冷笑话吧",
        "查２月３０号的打卡记录",
        "工" * 4001,
    ]
    result = processes.youju(
        "understand", "gig", "--now", "2026-03-19T20:00:00Z", input="\r\n".join(lines) + "\r\n", check=True
    )
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [(answer["skill"], answer["period"] and answer["period"]["end"]) for answer in answers] == [
        ("payslip", "2026-02-28"),
        (None, None),
        ("schedule", "2026-03-25"),
        ("punch_records", "2026-03-18"),
        (None, None),
        ("punch_records", None),
        (None, None),
    ]
    assert all(0 <= answer["confidence"] <= 1 and answer["candidates"] == [] for answer in answers)
    assert "--now" in failure(youju("understand", "gig", "--now", "yesterday", input=""))


@pytest.mark.parametrize("encoding", ["gb18030", "utf-16", "utf-8-sig"])
def test_understand_reads_a_file_as_it_was_saved(learnt, encoding):
    saved = "我上个月工资多少\r\n明天我几点上班".encode(encoding)
    output = youju("understand", "gig", input=saved, check=True).stdout
    assert [json.loads(line)["skill"] for line in output.splitlines()] == ["payslip", "schedule"]


def test_ask_needs_nothing_set_up(models, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "youju").mkdir()
    (tmp_path / "youju" / "cache").symlink_to(models)
    assert "的工资实发" in youju("ask", "--app", "gig", "--as", "worker", "我上个月工资多少", check=True).stdout
    question = json.loads(youju("ask", "--app", "gig", "--as", "manager", "--json", "张伟的档案", check=True).stdout)
    further = ["--conversation", question["conversation"], "--xlsx", tmp_path / "档案.xlsx"]
    assert "0041" in processes.youju("ask", "--app", "gig", "--as", "manager", *further, "第二个", check=True).stdout
    assert "张伟" in list(openpyxl.load_workbook(tmp_path / "档案.xlsx").worksheets[1].values)[1]
    assert [file.name for file in (tmp_path / "youju").glob("demo-*.db")] == ["demo-gig.db"]
    unknown = failure(youju("ask", "--app", "gig", "--as", "nobody", "你好"))
    assert "--as nobody" in unknown and "The demo has: worker, manager" in unknown
    assert "no app `gigs`" in failure(youju("ask", "--app", "gigs", "--as", "worker", "你好"))


def test_a_demo_whose_build_was_cut_off_is_built_again(models, tmp_path):
    (tmp_path / "cache").symlink_to(models)
    with patch("youju.identity.registrar.Registrar.resolve", side_effect=[KeyboardInterrupt, []]) as resolve:
        with pytest.raises(KeyboardInterrupt):
            demo_config(tmp_path, only="retail")
        for _ in range(2):
            demo_config(tmp_path, only="retail")
    assert resolve.call_count == 2


def test_an_app_that_is_left_for_later_learns_at_its_first_turn(sample_file, models, learnt, tmp_path):
    config = Config(home=tmp_path, apps={"gig": AppConfig(pack="gig", database=f"sqlite:///{sample_file}")})
    with Runtime(config, cache=models, background=False, later=["gig"]) as runtime:
        assert not runtime.apps["gig"].understanders
        assert runtime.apps["gig"].turn("worker", Message("我的工资条")).skill == "payslip"


def test_the_version_is_the_changelogs_newest():
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert (ROOT / "CHANGELOG.md").read_text().startswith(f"# Changelog\n\n## {declared}\n")
    assert youju("--version").stdout == f"youju {version('youju')}\n"


def test_ctrl_c_says_so():
    with patch("youju.pack.schema.write_schemas", side_effect=KeyboardInterrupt):
        result = youju("pack", "schema")
    assert (result.returncode, result.stderr) == (130, "Stopped by Ctrl-C.\n")


def test_a_path_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert f"{tmp_path}/file/schema: Not a directory" in failure(youju("pack", "schema", tmp_path / "file" / "schema"))


def test_token_prints_one_line_for_each_account(served):
    tokens = youju("token", "--config", served.config, "--app", "gig", "worker", "nobody", check=True).stdout.split()
    headers = [{"Authorization": f"Bearer {token}"} for token in tokens]
    assert [httpx.get(f"{served.url}/v1/tasks", headers=each).is_success for each in headers] == [True, False]
    assert (served.config.parent / "state" / "signing.key").stat().st_mode & 0o077 == 0


def test_a_port_in_use_is_named(served):
    assert "cannot listen" in failure(
        processes.youju("serve", "--config", served.config, "--port", served.url.split(":")[-1])
    )
