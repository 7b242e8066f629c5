"""The command line and the HTTP API, on an installation of their own."""

import json
import re
from contextlib import ExitStack
from datetime import datetime

import pytest
from actions.club import eventually
from fastapi.testclient import TestClient
from openpyxl import Workbook, load_workbook
from support.business import NOW, Business
from support.console import serving, words_of
from triage.conftest import PACK
from typer.testing import CliRunner

from youju.actions.backend import Answer
from youju.cli import app
from youju.config import AppConfig, Config
from youju.demo.backend import SampleBackend
from youju.demo.data import build_demo_database, demo_rows
from youju.runtime import Runtime
from youju.server.app import create_app
from youju.store.tables.triage import triage_syllabi
from youju.triage.clerk import Clerk
from youju.triage.weaknesses import Mistake

FILE = "三月的请求\n编号;客户;描述;备注\nN-1;青禾食品;皮带断了;\nN-2;青禾食品;多;了;一格\n=1+1;北辰纺织;发票开错了;\n"


@pytest.fixture
def installed(tmp_path, models):
    """Gives the configuration file, and the backend."""
    build_demo_database(PACK / "demo", database := tmp_path / "business.db", NOW)
    (tmp_path / "cache").symlink_to(models)
    backend = SampleBackend(PACK / "demo", database, datetime.now)
    with backend.serving() as url:
        settings = f'pack = "{PACK}"\ndatabase = "sqlite:///business.db"\nbackend = "{url}"\nautonomy = "act"'
        (tmp_path / "youju.toml").write_text(f'home = "."\n[apps.own]\n{settings}')
        yield tmp_path / "youju.toml", backend


def triage(config, command, *more):
    arguments = ["triage", command, "--app", "own", "--as", "dispatcher", "--config", *map(str, [config, *more])]
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def test_a_run_that_is_interrupted_is_finished_by_the_next(installed, tmp_path, monkeypatch):
    config, backend = installed
    (file := tmp_path / "march.csv").write_bytes(FILE.encode("gb18030"))
    with monkeypatch.context() as patch:
        step = Clerk.step
        patch.setattr(Clerk, "step", lambda clerk: step(clerk) and 1 / 0)
        with pytest.raises(ZeroDivisionError):
            triage(config, "run", file)
    assert len(backend.applied()) == 2
    result = triage(config, "run", file)
    assert (result.exit_code, "line 4: N-2 refused: more cells" in result.output) == (1, True)
    assert [call.tool for call in backend.applied()] == ["submit_request"] * 2 + ["dispatch_request"]
    rows = list(load_workbook(tmp_path / "march-triaged.xlsx").active.iter_rows(min_row=2))
    assert [[cell.value for cell in row[:4]] for row in rows] == [
        ["line 3", "N-1", "dispatched", "机械组"],
        ["line 4", "N-2", "refused", None],
        ["line 5", "=1+1", "review", None],
    ]
    assert rows[2][1].data_type == "s"


def test_a_dry_run_reports_by_group_and_writes_nothing(sandbox, sorter):
    sandbox.change("UPDATE requests SET team_id = 1 WHERE number = 'R-1120'")  # the latest, and a software fault
    database = sandbox.database.read_bytes()
    report = sorter.dry_run("dispatcher", share=0.1)
    assert (report.learnt, report.whole.accuracy, report.whole.human_share) == (108, 11 / 12, 0)
    assert {one.group: one.completion for one in report.groups} == {"冷干机": 5 / 6, "空压机": 1}
    assert (report.whole.minutes_before, report.whole.minutes_after) == (30, pytest.approx(2.5, abs=0.1))
    assert report.weaknesses.mistakes == [Mistake("软件组", "电气组", 1, ["R-1120"])]
    assert database == sandbox.database.read_bytes()
    assert not sorter.office.store.select(triage_syllabi.select())


def test_a_dry_run_takes_a_file(installed, tmp_path):
    book = Workbook()
    for row in ["描述", "班组"], ["皮带断了", "机械组"], ["发票开错了", "软件组"], ["漏油", "财务部"]:
        book.active.append(row)
    book.save(file := tmp_path / "known.xlsx")
    result = triage(installed[0], "dry-run", file, "--least-accuracy", 1, "--most-human-share", 0.4)
    assert result.exit_code == 1 and re.search(r"unsure +1", output := result.output)
    assert re.search(r"all +2 +100.0% +50.0% +100.0%", output)
    assert re.search(r"0.00 +50.0% +0.0%", output)
    assert "row 4: `财务部` is no label" in output


def test_a_file_is_handed_in_and_followed_in_the_console(installed):
    with serving(Runtime(Config.load(installed[0]), chat=False, background=False)) as site:
        own, other = site.client("dispatcher"), site.client("other")

        def upload(client, content):
            files = {"records": ("march.csv", content.encode("gb18030"))}
            return client.post("/console/triage/batches", files=files, headers=client.proof())

        batch = upload(own, FILE)
        assert "N-1 第 3 行 已分派 机械组" in words_of(batch) and "等人决定" in words_of(batch)
        assert "最近的记录 2" in words_of(own.get("/console/triage"))
        assert other.get(batch.url).status_code == 404 and "最近的记录 0" in words_of(other.get("/console/triage"))
        assert "没有找到含" in words_of(upload(own, "a,b\n1,2"))
        assert upload(site.client("customer"), FILE).status_code == 403
    assert "2 records since" in triage(installed[0], "status").output


def test_over_http_a_batch_goes_on_in_the_background(installed):
    runtime = Runtime(Config.load(installed[0]), chat=False)
    headers = {"Authorization": f"Bearer {runtime.tokens.issue('own', 'dispatcher')}"}
    with TestClient(create_app(runtime), headers=headers) as client:
        taken = client.post("/v1/triage/files", files={"file": ("march.csv", FILE.encode("utf-16"))})
        address = f"/v1/triage/batches/{taken.json()['id']}"
        stream = client.get(address, headers={"Accept": "text/event-stream"}).text
        last = json.loads(stream.rpartition("data: ")[2])
        assert (taken.status_code, last["counts"]) == (202, {"dispatched": 1, "refused": 1, "review": 1})
        assert [one["id"] for one in client.get(f"{address}?offset=1").json()["records"]] == ["N-2", "=1+1"]

        action = client.post("/v1/triage/records/N-1/send-back", json={"label": "电气组"}).json()
        eventually(lambda: client.get(f"/v1/actions/{action['id']}?wait=10").json()["state"] == "done")
        record = {"id": "2026/7", "customer": "青禾食品", "description": "皮带断了"}
        assert client.post("/v1/triage/records?wait=10", json=record).json()["records"][0]["name"] == "电气组"
        assert client.get("/v1/triage/records/2026/7").json()["basis"] == "corrected"

        wrong = client.post("/v1/triage/files", files={"file": ("notes.csv", b"a,b\n1,2")})
        assert (wrong.status_code, wrong.json()["detail"][:24]) == (422, "notes.csv: no header row")
        assert client.get("/v1/triage/records/none").status_code == 404


@pytest.mark.parametrize("engine", ["postgresql", "mysql"])
def test_a_correction_holds_in_another_process_on_each_engine(request, engine, tmp_path, models):
    server = request.getfixturevalue(engine)
    business, store = Business(server.new_database()), server.new_database() if engine == "postgresql" else None
    schema = (PACK / "demo" / "schema.sql").read_text().replace("TIMESTAMP", "TIMESTAMP NULL")
    business.change(*filter(str.strip, schema.split(";")))
    history = demo_rows(PACK / "demo", NOW)["requests"]
    business.insert("requests", *({"id": at} | row for at, row in enumerate(history)))
    business.change("UPDATE requests SET status = 'dispatched' WHERE number = 'R-1003'")
    own = AppConfig(pack=str(PACK), database=business.address, autonomy="act")

    class Willing:
        def send(self, call, operation):
            return Answer("receipt", call.key)

    with ExitStack() as stack:
        config = Config(home=tmp_path, store=store, apps={"own": own})
        options = {"cache": models, "chat": False, "background": False}
        acting = stack.enter_context(Runtime(config, backends={"own": Willing()}, **options)).sorters["own"]
        advising = stack.enter_context(Runtime(config, **options)).sorters["own"]
        record = {"id": "N-1", "customer": "13900000001", "model": "ky 75a", "description": "电机不转"}
        (before,) = advising.results("dispatcher", advising.hand_in("dispatcher", [record]))
        acting.send_back("dispatcher", "R-1003", "软件组")
        (after,) = advising.results("dispatcher", advising.hand_in("dispatcher", [record]))
    assert (before.suggestions[0].name, after.suggestions[0].name) == ("电气组", "软件组")
    assert (before.state, before.found["product_id"], len(before.similar)) == ("suggested", "KY-75A", 3)
