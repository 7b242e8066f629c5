import re
import shutil
import sqlite3
from contextlib import closing

import pytest
from onboarding.drafts import fill
from sqlalchemy import make_url
from support.commands import youju
from support.ports import free_port
from tools.mocks import Catalog, Mock, official

from youju.channels.vendors import VENDORS
from youju.engines import database_url
from youju.models.scripted import Raw, ScriptedModel
from youju.pack.source import STARTER
from youju.store.store import Store

SCHEMA = (STARTER / "demo" / "schema.sql").read_text().replace("id TEXT", "id VARCHAR(20)")


class Backend(Mock):
    def __init__(self, status, document=None):
        self.answers, self.asked = (status, document, {}), []

    def answer(self, request, body):
        self.asked.append(request.command)
        return self.answers


@pytest.fixture
def address(tmp_path):
    return fill(f"sqlite:///{tmp_path}/library.db", SCHEMA)


@pytest.fixture
def doctor(tmp_path, address):
    shutil.copytree(STARTER, tmp_path / "pack")

    def doctor(more="", database=address):
        (tmp_path / "youju.toml").write_text(f'[apps.a]\npack = "pack"\ndatabase = "{database}"\n{more}')
        result = youju("doctor", "--config", tmp_path / "youju.toml")
        assert result.returncode == ("\n  fault " in result.stdout), result.stdout + result.stderr
        return result.stdout

    return doctor


def test_money_that_is_not_in_hundredths_is_noticed(doctor, address, tmp_path):
    fill(address, "UPDATE loans SET fine = 5.5 WHERE id = 2")
    assert "`loan.fine` is read as hundredths" in doctor()
    ontology = tmp_path / "pack" / "ontology.yaml"
    ontology.write_text(ontology.read_text().replace("type: money", "type: money, scale: 1"))
    assert "hundredths" not in doctor()


def test_its_own_advice_cures_what_it_finds(engine, request, doctor, address, tmp_path):
    if engine != "sqlite":
        server = request.getfixturevalue(engine)
        server.execute("CREATE DATABASE examined")  # MariaDB lets everyone write to one that is named test_…
        address = fill(server.address("examined"), SCHEMA)
    said = doctor(database=address)
    indexes = re.findall("CREATE INDEX .*", said)
    assert [index.partition(" ON ")[2] for index in indexes] == ["readers (library_id);", "loans (reader_id);"]
    assert ("can write" in said) == (engine != "sqlite")
    fill(address, "\n".join(indexes).replace("CONCURRENTLY", ""))
    for grant in re.findall("only read: (.*)", said):
        # MariaDB's anonymous local user would be preferred to one from any host.
        user = "doctor_reader@localhost" if engine == "mysql" else "doctor_reader"
        fill(address, grant.replace("; ", ";\n").replace("…", "s3cret").replace("youju", user))
        address = make_url(address).set(username="doctor_reader", password="s3cret").render_as_string(False)
    said = doctor(database=address)
    assert "0 fault(s)" in said and not re.search("CREATE|s3cret", said), said
    assert not (tmp_path / "state").exists()


def test_it_goes_on_after_each_fault_and_shows_no_secret(doctor, address, tmp_path, monkeypatch):
    fill(address, "ALTER TABLE loans DROP fine;\nALTER TABLE accounts DROP reader_id")
    (tmp_path / "state").mkdir(0o700)
    (tmp_path / "state" / "youju.db").write_text("not a database, though long enough to be read as one")
    monkeypatch.setenv("KEY", "s3cret")
    with Backend(401, {"error": "s3cret is wrong"}) as backend, ScriptedModel(Raw(401, b"s3cret")) as model:
        said = doctor(
            f'backend = "{backend.url}"\nsecrets = {{token = "KEY"}}\n'
            f'[apps.b]\npack = "pack"\ndatabase = "postgresql://u:s3cret@127.0.0.1:{free_port()}/d?password=s3cret"\n'
            'secrets = {token = "s3cret"}\n'
            'sign_in.issuers = [{issuer = "erp", audience = "b", algorithm = "HS256", key_env = "KEY"}]\n'
            f'[[models]]\nname = "m"\nmodel = "m"\nbase_url = "{model.base_url}"\napi_key_env = "KEY"\nuse = ["intent"]'
        )
    faults = re.findall(r"  fault +(.*)\n {11}\S", said)
    causes = [
        "the store",
        "`loan.fine`",
        "account lookup",
        "credentials",
        "environment variable",
        "cannot reach",
        "`key_env` of `erp`",
        "HTTP 401",
    ]
    assert len(faults) == len(causes) and all(map(str.__contains__, faults, causes)), said
    assert "s3cret" not in said


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [((404,), "ok .*no receipt"), ((200, {"receipt": "R-1"}), "fault .*never sent"), ((502,), "fault .*HTTP 502")],
)
def test_the_backend_is_only_asked_for_a_receipt(doctor, answer, verdict):
    with Backend(*answer) as backend:
        assert re.search(verdict, doctor(f'backend = "{backend.url}"'))
    assert backend.asked == ["GET"]


def test_a_backend_that_is_down_is_a_fault(doctor):
    assert re.search("fault +backend: no answer", doctor(f'backend = "http://127.0.0.1:{free_port()}"'))


def test_a_tool_server_is_asked_what_it_offers_and_no_tool_is_called(doctor, tmp_path):
    with (tmp_path / "pack" / "backend.yaml").open("a") as file:
        for name in ("waive", "cancel"):
            file.write(f"  {name}: {{label: 减免, server: catalog, mcp: {{tool: fines.{name}}}}}\n")
    with official(catalog := Catalog()) as url:
        assert "catalog: it has no tool fines.cancel\n" in doctor(f'servers.catalog.url = "{url}"')
    assert catalog.calls == []


@pytest.mark.parametrize(
    ("document", "verdict"),
    [
        ({"code": 0, "tenant_access_token": "t", "expire": 7200}, "ok .*the channel chat"),
        ({"code": 10014, "msg": "app secret invalid"}, r"fault +\[channels.chat\]: cannot sign in"),
    ],
)
def test_a_channel_only_signs_in_at_its_vendor(doctor, monkeypatch, document, verdict):
    monkeypatch.setenv("KEY", "s3cret")
    secrets = ", ".join(f'{name} = "KEY"' for name in VENDORS["feishu-http"].needs)
    with Backend(200, document) as vendor:
        said = doctor(
            f'[channels.chat]\nkind = "feishu-http"\napp = "a"\ntenant = "1"\nid = "cli_1"\n'
            f'api = "{vendor.url}"\nsecrets = {{{secrets}}}'
        )
    assert re.search(verdict, said) and "s3cret" not in said and len(vendor.asked) == 1, said


def test_a_newer_store_and_a_misspelt_key_are_faults(doctor, tmp_path):
    (tmp_path / "state").mkdir(0o700)
    Store(database_url(f"sqlite:///{tmp_path}/state/youju.db")).close()
    with closing(sqlite3.connect(tmp_path / "state" / "youju.db")) as store, store:
        store.execute("UPDATE alembic_version SET version_num = '9999'")
    assert re.search("fault .*newer Youju", doctor())
    assert re.search("fault .*unknown key `autonomi`", doctor('autonomi = "act"'))
