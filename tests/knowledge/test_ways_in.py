"""The API, the shell and a pack's folder."""

import json

import pytest
from fastapi.testclient import TestClient
from knowledge.office import quoted
from support.business import write
from support.processes import write_config
from typer.testing import CliRunner

from youju.cli import app
from youju.errors import YoujuError
from youju.knowledge.reading import MOST_BYTES
from youju.knowledge.shipped import check_shipped, shipped_stacks
from youju.pack.faults import PackError
from youju.pack.loader import load_pack
from youju.pack.source import STARTER
from youju.server.app import create_app

RULE = "迟到一次扣20元。"


@pytest.fixture(scope="module")
def call(shared_office):
    client = TestClient(create_app(shared_office.runtime))

    def call(subject, method, path="", headers=(), **options):
        token = {"Authorization": f"Bearer {shared_office.runtime.tokens.issue('gig', subject)}"}
        return client.request(method, f"/v1/knowledge{path}", headers=token | dict(headers), **options)

    return call


@pytest.mark.parametrize(
    "name",
    ["考勤.txt".encode("gbk"), b"=?utf-8?B?6ICD5YukLnR4dA==?=", b"%E8%80%83%E5%8B%A4.txt"],
    ids=["curl", ".NET", "aiohttp"],
)
def test_a_chinese_file_name_as_each_client_sends_it(office, call, name):
    body = b'--b\r\nContent-Disposition: form-data; name="file"; filename="%b"\r\n\r\n%b\r\n--b--' % (
        name,
        RULE.encode(),
    )
    headers = {"Content-Type": "multipart/form-data; boundary=b"}
    assert call("executive", "POST", headers=headers, content=body).json()["name"] == "考勤.txt"


def test_a_document_over_http(office, call):
    form = {
        "files": {"file": ("目录/考勤 规定.txt", RULE.encode("gbk"))},
        "data": {"about": json.dumps({"roles": "worker"})},
    }
    added = call("executive", "POST", **form).json()
    assert (added["name"], added["state"]) == ("考勤 规定.txt", "in_review")

    def readers():
        subjects = "executive", "hr", "worker", "manager", "worker2", "hr2"
        return [one for one in subjects if call(one, "GET", f"/{added['id']}/original").status_code == 200]

    assert readers() == ["executive", "hr"]
    office.desk.decide("hr", added["task"], "approve")
    assert readers() == ["executive", "hr", "worker"]
    original = call("worker", "GET", f"/{office.ask('迟到怎么罚').evidence[0].rows[0]['original']}/original")
    assert original.content == RULE.encode("gbk")
    assert original.headers["content-disposition"].startswith("attachment; filename*=UTF-8''%E8%80%83")
    assert [one["uses"] for one in call("executive", "GET").json()["revisions"] if one["id"] == added["id"]] == [1]
    assert call("hr2", "POST", "/retire", json={"name": added["name"]}).json()["code"] == "document_not_found"
    call("operator", "POST", "/retire?tenant=1", json={"name": added["name"]}).raise_for_status()
    assert readers() == ["executive", "hr"]
    call("executive", "POST", "/rollback", json={"name": added["name"]}).raise_for_status()
    assert quoted(office.ask("迟到怎么罚")) == [RULE]


FILE = {"files": {"file": ("a.txt", RULE.encode())}}


@pytest.mark.parametrize(
    ("subject", "path", "options", "status", "code"),
    [
        ("worker", "", FILE, 403, "not_an_admin"),
        ("hr2", "?tenant=1", FILE, 403, "not_an_admin"),
        ("hr2", "?tenant=*", FILE, 403, "not_an_admin"),
        ("operator", "", FILE, 422, "request_invalid"),
        ("operator", "?tenant=9", FILE, 422, "request_invalid"),
        ("executive", "", {"json": {}}, 422, "request_invalid"),
        ("executive", "", FILE | {"data": {"about": '{"role": "hr"}'}}, 422, "request_invalid"),
        ("executive", "", FILE | {"data": {"roles": "hr"}}, 422, "request_invalid"),
        ("executive", "", {"files": {"file": ("a.doc", b"x")}}, 415, "file_unsupported"),
        ("executive", "", FILE | {"headers": {"Content-Length": str(2 * MOST_BYTES)}}, 413, "file_too_large"),
    ],
)
def test_what_the_api_refuses(call, subject, path, options, status, code):
    response = call(subject, "POST", path, **options)
    assert (response.status_code, response.json()["code"]) == (status, code)


def test_the_shell_publishes_and_a_running_server_follows(office, sample_file, models, tmp_path):
    config = write_config(tmp_path, f"sqlite:///{sample_file}", models, f'store = "{office.runtime.store.engine.url}"')
    write(tmp_path, {"shell.txt": RULE, "documents.yaml": "shell.txt: {title: 考勤制度}"})

    def youju(*arguments):
        options = "--config", str(config), "--app", "gig", "--tenant", "1"
        return CliRunner().invoke(app, ["knowledge", *map(str, arguments), *options], catch_exceptions=False).output

    assert not office.ask("迟到怎么罚").evidence
    assert "revision 1 is published" in youju("add", tmp_path / "shell.txt", "--role", "worker")
    assert "revision 1 is unchanged" in youju("add", tmp_path / "shell.txt")
    assert "《考勤制度》" in office.ask("迟到怎么罚").text
    assert "shell.txt  revision 1  published  1 passage(s)  1 use(s)" in youju("list")
    write(tmp_path, {"documents.yaml": "shel.txt: {roles: hr}"})
    with pytest.raises(YoujuError, match=r"there is no file `shel\.txt`"):
        youju("add", tmp_path / "shell.txt")


def test_the_gig_packs_own_documents_pass_their_tests(gig):
    check_shipped(gig)


def test_an_overlay_adds_and_removes_documents(tmp_path):
    first = write(tmp_path / "first", {"knowledge/a.md": "周一闭馆。", "knowledge/b.md": "周二闭馆。"})
    second = write(tmp_path / "second", {"knowledge/c.md": "周三闭馆。", "knowledge/documents.yaml": "a.md: null"})
    bundle = load_pack(STARTER, [first, second])
    assert [one.file for one in shipped_stacks(bundle).editions[0].revisions] == ["b.md", "c.md"]
    write(second, {"knowledge/c.md": "周四闭馆。"})
    assert load_pack(STARTER, [first, second]).hash != bundle.hash


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ({"documents.yaml": "a.md: {}\nb.md: {title: 乙}"}, "documents.yaml:2: there is no file `b.md`"),
        ({"documents.yaml": "a.md:\n  roles: [raeder]"}, "documents.yaml:2: unknown role `raeder`"),
        ({"documents.yaml": "a.md:\n  questions:\n    哪天闭馆: 周五"}, "documents.yaml:3: `哪天闭馆` must find"),
        ({"b.pdf": "%PDF-1.7 and no more"}, "b.pdf:1: b.pdf: is a damaged"),
    ],
)
def test_a_packs_documents_are_checked(tmp_path, files, fault):
    write(tmp_path / "knowledge", {"a.md": "周一闭馆。"} | files)
    with pytest.raises(PackError, match=fault):
        check_shipped(load_pack(STARTER, [tmp_path]))
