"""Signing in from a WeChat mini-program, against a strict mock, and the example's logic with a stand-in for `wx`."""

import logging
import secrets
import time
from contextlib import closing
from pathlib import Path

import jwt
import pytest
from access.provider import Mock
from console.conftest import browser, visit  # noqa: F401

from youju.channels.admin import probe
from youju.channels.bindings import senders_for
from youju.channels.channel import open_channel
from youju.errors import SetupError

SECRETS = {"wx1": "first secret&", "wx2": "second-secret"}
ERP_KEY = "k" * 32
EXAMPLE = Path(__file__).parents[2] / "examples" / "mini-program"


class WeChat(Mock):
    def __init__(self):
        super().__init__()
        self.codes, self.trouble = {}, []

    def login(self, openid, app="wx1"):
        self.codes[code := f"{secrets.token_hex(8)}&=+"] = app, openid
        return code

    def jscode2session(self, query, request):
        def error(code):
            return 200, {"errcode": code, "errmsg": f"at {request.path}"}, ("Content-Type", "text/plain")

        if (request.command, query.get("grant_type"), len(query)) != ("GET", "authorization_code", 4):
            return error(40002)
        if SECRETS.get(query["appid"]) != query["secret"]:
            return error(40125)
        if self.trouble:
            return error(trouble) if isinstance(trouble := self.trouble.pop(), int) else (trouble[0], request.path)
        app, openid = self.codes.get(query["js_code"], (None, None))
        if app != query["appid"] or openid is None:
            return error(40163 if app == query["appid"] else 40029)
        self.codes[query["js_code"]] = app, None
        return 200, {"openid": openid, "session_key": "the-session-key"}


@pytest.fixture
def wechat():
    with closing(WeChat()) as wechat:
        yield wechat


@pytest.fixture
def site(open_site, wechat, learnt, monkeypatch):
    channels = {}
    for name, (tenant, id) in {"mini": (1, "wx1"), "other": (2, "wx2")}.items():
        monkeypatch.setenv(id, SECRETS[id])
        own = {"tenant": tenant, "id": id, "secrets": {"secret": id}, "api": wechat.url, "lookup": "account_id"}
        channels[name] = {"kind": "wechat-mini-program", "app": "gig"} | own
    monkeypatch.setenv("ERP_KEY", ERP_KEY)
    issuer = {"issuer": "erp", "audience": "youju", "algorithm": "HS256", "key_env": "ERP_KEY", "tenant": "*"}
    return open_site(chat=True, listens=True, channels=channels, sign_in={"issuers": [issuer]})


@pytest.fixture
def sign_in(site, wechat):
    def sign_in(openid, text="", channel="mini"):
        code = wechat.login(openid, {"mini": "wx1", "other": "wx2"}[channel])
        response = site.client.post(f"/channels/{channel}/sign-in", json={"code": code, "text": text})
        assert "the-session-key" not in response.text
        return response.json()

    return sign_in


def binding_code(site, subject):
    return site.as_(subject, "POST", "/v1/channels/codes").json()["code"]


def test_a_token_is_only_for_a_bound_openid_and_ends_with_its_binding(site, sign_in):
    help = sign_in("o-lin")
    assert help["token"] is None and "绑定码" in help["text"]
    first = sign_in("o-lin", binding_code(site, "worker"))["token"]
    assert site.call(first, "GET", "/v1/me").json()["name"] == "林晓雨"
    assert site.verdict(first, "POST", json={"name": "x"}) == (403, "credential_not_allowed")
    customers = jwt.encode({"iss": "erp", "aud": "youju", "sub": "worker", "exp": time.time() + 60}, ERP_KEY)
    weaker = first, site.key("manager")["secret"], customers
    assert {site.verdict(one, "POST", "/v1/channels/codes") for one in weaker} == {(403, "credential_not_allowed")}
    ways_in = site.runtime.door.settings
    ways_in["gig"] = ways_in["gig"].model_copy(update={"issuers_bind": True})
    assert [site.call(one, "POST", "/v1/channels/codes").status_code for one in weaker] == [403, 403, 201]
    channel = open_channel("mini", site.runtime.config, lambda: site.office, None)
    assert site.office.transact(lambda work: senders_for(work, channel, "worker")) == []  # so it takes nobody's pushes
    assert sign_in("o-other")["token"] is None and sign_in("o-lin", channel="other")["token"] is None

    site.later(hours=2)
    assert site.verdict(first) == (401, "token_expired")
    second = sign_in("o-lin")["token"]
    assert site.call(second).json() == {"keys": []}
    (binding,) = site.as_("hr", "GET", "/v1/channels/bindings").json()["bindings"]
    site.as_("hr", "DELETE", f"/v1/channels/bindings/{binding['id']}")
    assert site.verdict(second) == (401, "token_invalid") and sign_in("o-lin")["token"] is None


def test_one_tenants_mini_program_serves_no_other_and_guessing_is_locked_out(site, sign_in, stranger):
    assert [bool(sign_in(openid)["token"]) for openid in ("worker", stranger, "operator")] == [True, False, False]
    for subject in (stranger, "operator"):
        assert sign_in("o-x", binding_code(site, subject))["token"] is None
    for _ in range(3):
        sign_in("o-x", "22222-22222")
    locked = sign_in("o-x", binding_code(site, "worker"))
    assert locked["token"] is None and "次数太多" in locked["text"]
    assert sign_in("o-x", binding_code(site, stranger), "other")["token"]


def test_someone_with_no_account_reaches_a_person(site, sign_in):
    assert "已转给" in sign_in("o-x", "转人工")["text"]
    (task,) = site.office.transact(lambda work: work.ledger.tasks())
    assert task.tenant == "1"
    site.as_(task.owner, "POST", f"/v1/tasks/{task.id}/messages", json={"text": "请报工号"})
    assert "请报工号" in sign_in("o-x")["notices"][0] and sign_in("o-y")["notices"] == []


def test_wechats_refusals_are_told_apart_and_the_secret_is_never_logged(site, wechat, sign_in, caplog, monkeypatch):
    caplog.set_level(logging.DEBUG)
    used = wechat.login("o-x")
    codes = [used, used, wechat.login("o-x", "wx2"), "", "x" * 999]
    answers = [site.client.post("/channels/mini/sign-in", json={"code": code}) for code in codes]
    assert [one.status_code for one in answers] == [200, 401, 401, 422, 422]
    for trouble, code in [
        ([-1], None),
        ([-1, -1], "sign_in_unavailable"),
        ([45011], "sign_in_unavailable"),
        ([40226], "sign_in_failed"),
        ([(502,)], "sign_in_unavailable"),
        ([(200,)], "sign_in_unavailable"),
    ]:
        wechat.trouble = trouble
        assert sign_in("o-x").get("code") == code

    probe(site.runtime.config, "mini", site.office)
    monkeypatch.setenv("wx1", "mistyped")
    with pytest.raises(SetupError, match=r"errcode 40125$"):
        probe(site.runtime.config, "mini", site.office)
    wechat.close()
    assert sign_in("o-x")["code"] == "sign_in_unavailable"
    assert "errcode 45011" in caplog.text and "secret" not in caplog.text and "jscode2session" not in caplog.text


def test_the_example_binds_asks_and_signs_in_again(site, wechat, visit):  # noqa: F811
    page = visit(f"{site.url}/healthz")
    page.expose_function("newCode", lambda: wechat.login("o-lin"))
    modules = "".join(f"{{ {(EXAMPLE / name).read_text()} }}" for name in ("youju.js", "pages/chat/chat.js"))
    wx = Path(__file__).with_name("wx.js").read_text()
    page.evaluate(f"async (url) => {{ {wx} {modules} await chat.onLoad() }}", site.url)

    def send(value):
        data = page.evaluate("async (value) => (chat.type({ detail: { value } }), await chat.send(), chat.data)", value)
        return "\n".join(line["text"] for line in data["lines"])

    assert page.evaluate("chat.data.unbound") and "绑定码" in send("我上个月工资多少")
    assert "林晓雨，您好" in send(binding_code(site, "worker"))
    page.evaluate("chat.pick({ currentTarget: { dataset: { index: 0 } } })")  # it suggests last month's pay
    assert "4,070.00" in page.evaluate("chat.data.lines.at(-1).text")
    site.later(hours=3)
    assert "2026年1月" in send("我2026年1月工资多少")
    assert send("解除绑定") == "已解除绑定。" and page.evaluate("chat.data.unbound")
