from http.client import HTTPConnection
from urllib.parse import parse_qsl, urlsplit

import pytest
from access.browsing import signed_in_as
from access.provider import CLIENT, SECRET, new_key

from youju.access.oidc import Provider
from youju.access.settings import OidcConfig
from youju.errors import SetupError

START = "/console/sign-in/oidc/gig/corp"


@pytest.fixture
def with_oidc(open_site, provider, monkeypatch):
    monkeypatch.setenv("CLIENT_SECRET", SECRET)
    provider.back = f"http://testserver{START}/back"
    usual = {"issuer": provider.url, "client_id": CLIENT, "client_secret_env": "CLIENT_SECRET", "algorithm": "ES256"}
    usual |= {"tenant": "*"}
    return lambda **corp: open_site(sign_in={"oidc": {"corp": usual | corp, "other": usual}}).client


def agreed(client, start=START):
    """The query with which the provider sends the browser back."""
    client.cookies.clear()
    there = urlsplit(client.get(start).headers["location"])
    connection = HTTPConnection(there.netloc)
    connection.request("GET", f"{there.path}?{there.query}")
    return dict(parse_qsl(urlsplit(connection.getresponse().headers["location"]).query))


def come_back(client, answer, start=START):
    response = client.get(f"{start}/back", params=answer)
    return signed_in_as(client) or response.status_code


@pytest.mark.parametrize("method", ["client_secret_basic", "client_secret_post"])
def test_a_sign_in_ends_where_it_was_going(with_oidc, provider, method):
    client, provider.method = with_oidc(label="统一身份"), method
    page = client.get("/console/keys").text
    assert f'href="{START}?to=%2Fconsole%2Fkeys"' in page and "/other" not in page and not provider.calls
    answer = agreed(client, f"{START}?to=/console/keys")
    assert client.get(f"{START}/back", params=answer).headers["location"] == "/console/keys"
    assert signed_in_as(client) == "林晓雨" and "youju_oidc" not in client.cookies
    answer = agreed(client, f"{START}?to=https://elsewhere.example")
    assert client.get(f"{START}/back", params=answer).headers["location"] == "/"


def test_a_cookie_for_an_https_public_url_is_secure_though_the_proxy_says_nothing(site):
    site.runtime.config = site.runtime.config.model_copy(update={"public_url": "https://youju.example/"})
    for host, secure in (("youju.example", True), ("10.0.0.8", False)):
        assert ("Secure" in site.client.get(f"http://{host}/console/sign-in").headers["set-cookie"]) == secure


def test_an_answer_counts_only_in_the_browser_and_for_the_provider_that_began(with_oidc, provider):
    client = with_oidc()
    earlier, answer = agreed(client), agreed(client)
    for wrong in [earlier, answer | {"state": "错"}, answer | {"iss": "https://other.example"}, answer | {"code": ""}]:
        assert come_back(client, wrong) == 401
    assert come_back(client, {"code": answer["code"], "state": answer["state"]}) == 401
    assert come_back(client, answer, "/console/sign-in/oidc/gig/other") == 401
    assert provider.calls["token"] == 0
    assert come_back(client, answer | {"code": earlier["code"]}) == 401  # which PKCE stops
    client.cookies.clear()
    assert come_back(client, answer) == 401


def test_a_wrong_id_token_signs_nobody_in(with_oidc, provider, stranger):
    client = with_oidc(tenant=1)
    for claims, status in [
        ({"nonce": "another"}, 401),
        ({"nonce": None}, 401),
        ({"aud": "another"}, 401),
        ({"aud": [CLIENT, "another"], "azp": "another"}, 401),
        ({"iss": "https://other.example"}, 401),
        ({"exp": 1}, 401),
        ({"sub": "nobody"}, 403),
        ({"sub": stranger}, 403),
        ({"sub": "operator"}, 403),
    ]:
        provider.claims = {"sub": "worker"} | claims
        assert come_back(client, agreed(client)) == status, claims
    provider.claims = {"sub": "worker"}
    assert come_back(client, agreed(client)) == "林晓雨"
    provider.signer = new_key()
    assert come_back(client, agreed(client)) == 401


def test_an_address_must_be_verified_and_may_come_from_userinfo(with_oidc, provider, business):
    business.change("UPDATE accounts SET id = 'a@corp.example', name = '阿青' WHERE id = 'operator'")
    client, provider.claims = with_oidc(subject_claim="email"), {"sub": "u1"}
    for info, result in [({"email_verified": False}, 401), ({"sub": "u2"}, 401), ({}, "阿青")]:
        provider.info = {"sub": "u1", "email": "a@corp.example", "email_verified": True} | info
        assert come_back(client, agreed(client)) == result


def test_a_provider_that_is_set_up_wrongly_is_explained_in_the_log(with_oidc, provider, caplog, monkeypatch):
    monkeypatch.setenv("CLIENT_SECRET", "mistyped")
    client, provider.described = with_oidc(), {"issuer": "https://other.example"}
    assert client.get(START).status_code == 503 and "calls itself 'https://other.example'" in caplog.text
    provider.described = {}
    assert come_back(client, agreed(client)) == 503
    assert "invalid_client" in caplog.text and "mistyped" not in caplog.text
    with pytest.raises(SetupError, match="set `public_url`"):
        Provider("gig", "corp", OidcConfig(issuer=provider.url, client_id=CLIENT), None, None)
