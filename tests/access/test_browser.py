"""In a real browser: the widget inside a customer's page on another origin, and a sign-in link."""

import time
from contextlib import closing

import jwt
import pytest
from access.provider import Mock
from console.chat_page import last_answer
from console.conftest import browser, visit  # noqa: F401
from playwright.sync_api import expect
from pydantic import ValidationError
from support.console import PHONE

from youju.access.links import sign_in_link
from youju.access.settings import SignIn

KEY = "k" * 32
OTHER_LISTED = "https://other.example"
PAY = "我2026年2月工资多少"


class Portal(Mock):
    """A customer's site, with a policy as strict as the docs allow."""

    youju, user, life = None, "worker", 600

    def home(self, *_):
        youju = self.youju
        policy = f"default-src 'self'; script-src {youju}; style-src {youju}; frame-src {youju}"
        page = f"""<!doctype html><meta name="viewport" content="width=device-width"><h1>员工门户</h1>
            <script src="{youju}/widget.js" data-app="gig" data-token-url="/token" defer></script>"""
        return 200, page, ("Content-Type", "text/html; charset=utf-8"), ("Content-Security-Policy", policy)

    def framing(self, query, _):
        page = f"""<script>heard = []; onmessage = ({{ data }}) => heard.push(data.youju)</script>
            <iframe src="{self.youju}{query["path"]}"></iframe>"""
        return 200, page, ("Content-Type", "text/html")

    def token(self, *_):
        claims = {"iss": "portal", "aud": "youju", "sub": self.user, "exp": time.time() + self.life}
        return (200, {"token": jwt.encode(claims, KEY)}) if self.user else (401, {})


@pytest.fixture
def portal(open_site, learnt, monkeypatch):
    monkeypatch.setenv("PORTAL_KEY", KEY)
    issuer = {"issuer": "portal", "audience": "youju", "algorithm": "HS256", "key_env": "PORTAL_KEY", "tenant": "*"}
    with closing(Portal()) as portal:
        portal.url = portal.url.replace("127.0.0.1", "localhost")  # another site, not only another port
        origins = [f"{portal.url}/", OTHER_LISTED]
        portal.site = open_site(chat=True, listens=True, sign_in={"issuers": [issuer], "widget_origins": origins})
        portal.youju = portal.site.url
        yield portal


def opened(page):
    page.get_by_role("button", name="在线助手").click()
    return page.frame_locator("iframe")


def ask(chat, text):
    chat.locator("#message").fill(text)
    chat.locator("#send").click()
    return last_answer(chat)


def test_the_widget_on_a_phone_with_a_token_that_runs_out(visit, portal, monkeypatch):  # noqa: F811
    page = visit(f"{portal.url}/home", **PHONE)
    assert portal.calls["token"] == 0
    chat = opened(page)
    expect(chat.locator("#greeting")).to_contain_text("林晓雨")
    assert page.locator("iframe").bounding_box() == {"x": 0, "y": 0, **PHONE["viewport"]}
    expect(ask(chat, PAY)).to_contain_text("4,070.00")
    page.evaluate("""postMessage({ youju: "token" }, "*", [new MessageChannel().port2])""")  # from no frame of Youju's
    assert not page.context.cookies()

    monkeypatch.setattr("youju.access.issuers.LEEWAY", -86_400 + 300)  # so the first token is now refused
    portal.life = 200
    expect(ask(chat, "1月呢")).to_contain_text("2026年1月")
    assert portal.calls["token"] == 2

    chat.get_by_role("button", name="关闭").click()
    expect(page.locator("iframe")).to_be_hidden()
    page.reload()
    expect(opened(page).locator(".answer")).to_have_count(2)

    portal.user = None
    page.reload()
    expect(opened(page).locator("#outage")).to_be_visible()
    portal.user = "manager"
    chat.get_by_role("button", name="重试").click()
    expect(chat.locator("#greeting")).to_contain_text("周明远")
    expect(chat.locator(".answer")).to_have_count(0)
    page.evaluate("Youju.reset()")
    expect(page.locator("iframe")).to_have_count(0)


def test_only_a_listed_origin_frames_the_widget_and_none_frames_the_rest(browser, portal):  # noqa: F811
    widget, unlisted = f"/widget?app=gig%26parent={portal.url}", portal.url.replace("localhost", "127.0.0.1")
    with browser.new_context() as context:
        page = context.new_page()
        for host, path, framed in [
            (portal.url, widget, True),
            (unlisted, widget, False),
            (unlisted, f"/widget?app=gig%26parent={unlisted}", False),
            (portal.url, "/", False),
            (portal.url, "/console/sign-in/link", False),
        ]:
            page.goto(f"{host}/framing?path={path}")
            assert page.frames[1].url.startswith(portal.youju) == framed, (host, path)
        # The frame speaks only to the origin that it was opened for.
        for parent, heard in [(portal.url, ["token"]), (OTHER_LISTED, [])]:
            page.goto(f"{portal.url}/framing?path=/widget?app=gig%26parent={parent}")
            page.frames[1].evaluate("""parent.postMessage({ youju: "last" }, "*")""")
            page.wait_for_function("heard.includes('last')")
            assert page.evaluate("heard") == [*heard, "last"]
    assert portal.site.client.get("/widget", params={"app": "other", "parent": portal.url}).status_code == 403


@pytest.mark.parametrize("origin", ["*", "https://*.example", "https://a.example/app", "https://a.example;x", "null"])
def test_an_origin_is_exact(origin):
    assert SignIn(widget_origins=["HTTPS://A.example:443/"]).widget_origins == ["https://a.example"]
    with pytest.raises(ValidationError, match="widget_origins"):
        SignIn(widget_origins=[origin])


def test_a_link_waits_for_its_button_through_a_change_of_language(visit, open_site):  # noqa: F811
    site = open_site(listens=True)
    link = sign_in_link(site.office, "worker", site.url, "/console/keys")
    visit(link).close()  # a preview that runs scripts
    page = visit(link)
    page.get_by_role("button", name="English").click()
    page.get_by_role("button", name="Continue").click()
    expect(page.locator("#who")).to_contain_text("林晓雨")
    assert page.url.endswith("/console/keys")
