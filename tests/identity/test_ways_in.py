"""The command line and the HTTP API."""

import json

import pytest
from fastapi.testclient import TestClient
from identity.library import id_number, reader
from openpyxl import Workbook
from support.console import serving, told, words_of
from typer.testing import CliRunner

from youju.cli import app
from youju.config import Config
from youju.errors import SetupError
from youju.runtime import Runtime
from youju.server.app import create_app

READERS = [reader(id, "张伟", library=1 + id // 3, union_id="oA") for id in (1, 2, 3, 4)]
TABLE = [
    ["编号", "姓名", "身份证号", "Phone", "真人"],
    [1, "张伟", id_number(1), 13912345678, "甲"],
    [2, "张 伟", id_number(1).upper(), "", "甲"],
    [3, "张伟", "无", "+86 13912345678", "甲"],
    [4, "张小明", id_number(1), 13912345678, "乙"],
]
COLUMNS = "--id 编号 --key 身份证号=resident_id --evidence 姓名=name --evidence Phone=phone"


def run(words, *more):
    result = CliRunner().invoke(app, ["identity", *words.split(), *map(str, more)], catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def test_resolve_show_undo_and_report_from_the_shell(library, tmp_path):
    own = "--app", "library", "--config", library(READERS).config
    assert run("resolve --tenant 1", *own) == (
        "reader of tenant 1: 2 records are 1 people; 1 merged, 0 lapsed, 0 proposed; 0 reviews open, 0 waiting\n"
    )
    assert "merged 1 and 2 by youju, rules v3: same union_id" in run("show 2", *own)
    assert "no entry names this id" in run("show 3", *own)
    assert json.loads(run("show 2 --json --at 2001-01-01", *own))["sources"] == ["2"]
    assert "same union_id; undone" in run("undo 1 --note 不是", *own)
    assert run("report", *own).splitlines()[3].split() == ["keys", "alone", "0", "1", "0"]
    (truth := tmp_path / "truth.csv").write_text("id,who\n1,a\n2,b\n3,c\n4,c\n")
    scored = json.loads(run("report --json --truth who", truth, *own))
    assert (scored["automatic_merges"], scored["keys_alone"]["false_merges"]) == (2, 1)


def test_a_file_is_reported_on_however_it_was_saved(tmp_path):
    (saved := tmp_path / "a.csv").write_bytes("\r\n".join(",".join(map(str, row)) for row in TABLE).encode("gb18030"))
    book = Workbook()
    for row in [["名单"], *TABLE]:
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    table = run(f"report {COLUMNS} --truth 真人", saved)
    assert table == run(f"report {COLUMNS} --truth 真人", tmp_path / "a.xlsx")
    lines = {line.split()[0]: line.split()[1:] for line in table.splitlines()}
    assert lines["keys"] == ["alone", "0", "0", "2", "0.5000"]
    assert lines["0.1"] == ["2", "0", "0", "1.0000", "3", "0", "0.6667"]
    assert run(f"report {COLUMNS}", saved).splitlines()[-1].split()[0] == "0.99"


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ("--key b=phone", "a phone is only evidence"),
        ("--evidence b=nickname", "one of name, date"),
        ("--evidence b", "write COLUMN=KIND"),
        ("", "name the columns"),
        ("--evidence b=name --truth B", "is the truth"),
        ("--evidence c=name", "no header row"),
        ("--evidence b=name", "line 3: each record needs its own `id`"),
    ],
)
def test_a_report_on_a_file_says_what_is_wrong(tmp_path, options, problem):
    (file := tmp_path / "a.csv").write_text("id,b\n1,x\n1,y\n")
    with pytest.raises(SetupError, match=problem):
        run(f"report {options}", file)


def test_the_api_is_for_admins_and_keeps_each_to_their_tenant(library):
    runtime = Runtime(Config.load(library(READERS).config), chat=False, background=False)
    with TestClient(create_app(runtime)) as client:

        def call(subject, method, path):
            headers = {"Authorization": f"Bearer {runtime.tokens.issue('library', subject)}"}
            answer = client.request(method, f"/v1/identity/{path}", headers=headers)
            return answer.json() if answer.is_success else (answer.status_code, answer.json()["code"])

        for request in [("POST", "runs"), ("GET", "person?record=1"), ("POST", "entries/1/undo"), ("GET", "report")]:
            assert call("east", *request) == (403, "not_an_admin")
        assert [one["tenant"] for one in call("director", "POST", "runs")["outcomes"]] == ["1"]
        assert [one["merged"] for one in call("operator", "POST", "runs")["outcomes"]] == [0, 1]
        assert call("director", "GET", "person?record=2")["sources"] == ["1", "2"]
        assert call("other", "GET", "person?record=2")["sources"] == ["2"]
        assert call("other", "GET", "person?record=%00")["history"] == []
        assert call("other", "GET", "report")["automatic_merges"] == 1
        assert call("other", "GET", "report?object=loan") == (422, "request_invalid")
        for entry in (1, 10**30):
            assert call("other", "POST", f"entries/{entry}/undo") == (404, "entry_not_found")
        assert [one["sources"] for one in call("director", "POST", "entries/1/undo")["people"]] == [["1"], ["2"]]


def test_an_admin_sees_and_splits_their_own_tenants_merges_in_the_console(library):
    with serving(Runtime(Config.load(library(READERS).config), chat=False, background=False)) as site:
        director, other = site.client("director"), site.client("other")
        assert "新合并 1 对" in told(director.submit("/console/identity", "/console/identity/runs", of="reader"))
        assert "主编号 1 全部编号 1、2" in words_of(director.get("/console/identity?words=2"), "person")
        assert "还没有合并过" in words_of(other.get("/console/identity?tenant=1"))
        assert "没有参与过合并" in words_of(other.get("/console/identity?words=2"))
        assert other.post("/console/identity/entries/1/undo", headers=other.proof()).status_code == 404
        assert site.client("east").get("/console/identity").status_code == 403

        after = director.submit("/console/identity?words=2", "/console/identity/entries/1/undo", note="是两兄弟")
        assert "是两兄弟" in words_of(after) and "entries/1/undo" not in after.text and "entries/2/undo" in after.text
