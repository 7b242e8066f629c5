"""The HTTP interface of a real `youju serve`."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from unittest.mock import patch

import httpx
import jwt
import pytest
from operation.site import Site
from support.processes import serving, write_config

from youju.config import Config
from youju.pack.source import built_in_packs
from youju.runtime import Runtime
from youju.tokens import Tokens

STREAM = {"Accept": "text/event-stream"}
PAY = {"text": "我2026年2月工资多少"}


@pytest.fixture(scope="module")
def worker(served):
    with served.client("worker") as client:
        yield client


@pytest.fixture(scope="module")
def manager(served):
    with served.client("manager") as client:
        yield client


def problem(response):
    assert response.headers["content-type"] == "application/problem+json"
    assert "Traceback" not in response.text
    return response.status_code, response.json()["code"]


def events(response):
    assert response.headers["content-type"].startswith("text/event-stream")
    lines = [line.split(": ", 1)[1] for line in response.iter_lines() if line]
    return list(zip(lines[::2], map(json.loads, lines[1::2]), strict=True))


def test_a_reply_has_the_published_shape(worker):
    reply = worker.post("/v1/turns", json=PAY | {"context": {"page": "payslip"}}).json()
    (evidence,) = reply.pop("evidence")
    assert reply.pop("conversation") and reply.pop("turn")
    assert reply.pop("text").startswith("您2026年2月的工资实发 4,070.00 元")
    assert reply == {
        **{"outcome": "answered", "agent": "pay", "skill": "payslip", "options": [], "notices": []},
        **{"explanation": None, "chart": None, "action": None, "usage": {"model_calls": 0, "tokens": 0, "yuan": 0}},
        **{"code": None, "handover": None},
    }
    assert (evidence["tool"], evidence["rows"][0]["net"], evidence["as_of"][-6:]) == ("payslip", 4070, "+08:00")


def test_an_option_is_picked_by_its_id(manager):
    question = manager.post("/v1/turns", json={"text": "张伟2026年2月工资多少"}).json()
    choice = {"conversation": question["conversation"], "choice": question["options"][1]["id"]}
    assert "2,937.20" in manager.post("/v1/turns", json=choice).json()["text"]


def test_a_stream_ends_with_the_same_reply(worker):
    body = PAY | {"message_id": "streamed"}
    streamed = events(worker.post("/v1/turns", json=body, headers=STREAM))
    assert [name for name, _ in streamed] == ["understood", "text", "reply"]
    assert streamed[-1][1] == worker.post("/v1/turns", json=body).json()
    assert streamed[1][1] == {"delta": streamed[-1][1]["text"]}
    assert events(worker.post("/v1/turns", json=body, headers=STREAM))[-1] == streamed[-1]


@pytest.mark.parametrize("headers", [{}, STREAM])
@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ({"text": ""}, (422, "empty_message")),
        ({"text": " \u200b\n"}, (422, "empty_message")),
        ({}, (422, "empty_message")),
        ({"text": "工" * 4001}, (422, "message_too_long")),
        ({"text": "工" * 400_000}, (413, "request_too_large")),
        ({"text": 5}, (422, "request_invalid")),
        (PAY | {"role": "operator"}, (422, "request_invalid")),
        (PAY | {"conversation": "nothing\0"}, (404, "conversation_not_found")),
    ],
)
def test_bad_input_is_named(worker, body, expected, headers):
    assert problem(worker.post("/v1/turns", json=body, headers=headers)) == expected


@pytest.mark.parametrize("content", [b"{", b"\xff\xfe", b"[]", b'{"context": ' + b"[" * 50_000])
def test_a_body_that_is_no_json_object_is_named(worker, content):
    status, _ = problem(worker.post("/v1/turns", content=content, headers={"Content-Type": "application/json"}))
    assert status in (400, 422)


@pytest.mark.parametrize(
    "content",
    [
        json.dumps({"text": "工资" * 2000}),
        json.dumps({"text": "2月30号" * 800}),
        json.dumps({"text": "我的工资\ud83d\0", "message_id": "\0", "context": {"a\0": "b\0"}}),
        json.dumps({"text": "我的工资", "context": {"a": "\ud83d"}}),
        '{"text": "我的工资", "context": {"a": NaN}}',
        json.dumps({"text": "'; DROP TABLE workers; -- %s :name {{ 7*7 }}"}),
    ],
)
def test_odd_input_is_no_failure_of_the_server(worker, content):
    response = worker.post("/v1/turns", content=content, headers={"Content-Type": "application/json"})
    assert response.status_code in (200, 422)


def test_only_this_servers_tokens_are_taken(served, tmp_path):
    own, other = Tokens(served.config.parent / "state"), Tokens(tmp_path)
    unsigned = jwt.encode({"app": "gig", "sub": "operator", "exp": 2**32}, None, "none")
    for token, expected in {
        None: (401, "token_missing"),
        "nonsense": (401, "token_invalid"),
        unsigned: (401, "token_invalid"),
        other.issue("gig", "worker"): (401, "token_invalid"),
        own.issue("shop", "worker"): (401, "token_invalid"),
        own.issue("gig", "worker", timedelta(seconds=-1)): (401, "token_expired"),
        own.issue("gig", "manager-disabled"): (403, "account_unknown"),
    }.items():
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        assert problem(httpx.post(f"{served.url}/v1/turns", json=PAY, headers=headers)) == expected
        assert problem(httpx.get(f"{served.url}/v1/me", headers=headers)) == expected


def test_another_persons_conversation_and_turn_are_not_found(worker, manager):
    reply = worker.post("/v1/turns", json=PAY).json()
    for path in (f"/v1/turns/{reply['turn']}", f"/v1/conversations/{reply['conversation']}"):
        assert '"checks"' in worker.get(path).text and '"key"' not in worker.get(path).text
        assert problem(manager.get(path))[0] == 404
    assert problem(manager.post("/v1/turns", json=PAY | {"conversation": reply["conversation"]}))[0] == 404


def test_openapi_describes_the_turn_and_serve_has_no_personas(served):
    document = httpx.get(f"{served.url}/openapi.json").json()
    operation = document["paths"]["/v1/turns"]["post"]
    assert operation["security"] == [{"token": []}]
    assert operation["responses"]["200"]["content"].keys() == {"application/json", "text/event-stream"}
    assert {"Reply", "Problem"} <= document["components"]["schemas"].keys()
    assert "`too_late` (409)" in document["components"]["schemas"]["Problem"]["properties"]["code"]["description"]
    assert problem(httpx.get(f"{served.url}/demo/personas")) == (404, "not_found")


def test_the_demo_gives_its_tokens_only_under_its_own_name(models, tmp_path):
    (tmp_path / "cache").symlink_to(models)
    with serving("demo", "--home", tmp_path, config=tmp_path / "demo.toml") as demo:
        apps = [persona["app"] for persona in httpx.get(f"{demo.url}/demo/personas").json()["personas"]]
        assert httpx.get(f"{demo.url}/demo/personas", headers={"Host": "elsewhere.example"}).status_code == 400
    assert apps[0] == "gig" and set(apps) == set(built_in_packs()) >= {"apartments", "retail", "shop", "tickets"}


def test_an_error_after_the_stream_began_is_its_last_event(business, models, learnt, tmp_path):
    with Site(tmp_path, business.address, models) as site:
        business.change("ALTER TABLE payslips DROP COLUMN net_fen")
        assert problem(asyncio.run(site.ask("worker", PAY))) == (503, "database_mismatch")
        response = asyncio.run(site.ask("worker", PAY, **STREAM))
        last = events(response)[-1][1] if response.status_code == 200 else response.json()
        assert last["code"] == "database_mismatch" and "net_fen" not in response.text


def test_a_fault_of_the_servers_own_is_not_told_to_an_mcp_client(sample_file, models, learnt, tmp_path, caplog):
    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "ask", "arguments": PAY}}
    with (
        Site(tmp_path, f"sqlite:///{sample_file}", models) as site,
        patch.object(Runtime, "turn", side_effect=RuntimeError("/srv/private")),
    ):
        result = asyncio.run(site.client("worker").post("/mcp", json=call)).json()["result"]
    assert result["isError"] and result["content"][0]["text"].startswith("internal_error")
    assert "/srv/private" not in str(result) and "/srv/private" in caplog.text


def test_two_processes_keep_order_and_a_kill_loses_no_acknowledged_turn(sample_file, models, tmp_path):
    config = write_config(tmp_path, f"sqlite:///{sample_file}", models)
    with (
        serving("serve", "--config", config, "--workers", 2, config=config) as served,
        served.client("worker") as client,
    ):
        first = client.post("/v1/turns", json={"text": "我2026年3月19日的打卡记录"}).json()
        step = {"text": "前一天呢", "conversation": first["conversation"]}
        with ThreadPoolExecutor(12) as pool:
            list(pool.map(lambda _: client.post("/v1/turns", json=step).raise_for_status(), range(12)))
    with serving("serve", "--config", config, config=config) as served, served.client("worker") as client:
        client.post("/v1/turns", json=step).raise_for_status()
        served.process.kill()
    with Site(Config.load(config).home, f"sqlite:///{sample_file}", models) as site:
        turns = asyncio.run(site.client("worker").get(f"/v1/conversations/{first['conversation']}")).json()["turns"]
    assert [turn["reply"]["text"].split("日")[0] for turn in turns] == [f"您2026年3月{day}" for day in range(19, 5, -1)]


def test_a_conversation_is_read_in_parts(served):
    with served.client("worker") as client, served.client("worker2") as stranger:
        id, texts = None, [f"我2026年3月{day}日的打卡记录" for day in range(1, 6)]
        for text in texts:
            id = client.post("/v1/turns", json={"text": text, "conversation": id}).json()["conversation"]

        def read(**part):
            found = client.get(f"/v1/conversations/{id}", params=part).json()
            return [turn["text"] for turn in found["turns"]], found["earlier"]

        assert read() == read(last=5) == read(last=10**30, before=10**30) == (texts, None)
        assert read(last=2) == (texts[3:], 3)
        assert read(last=2, before=3) == (texts[1:3], 1)
        assert read(last=2, before=1) == (texts[:1], None)
        assert client.get(f"/v1/conversations/{id}?last=0").status_code == 422
        assert stranger.get(f"/v1/conversations/{id}?last=2").status_code == 404
