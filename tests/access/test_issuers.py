"""Tokens from a customer's own system."""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import jwt
import pytest
from access.provider import new_key
from cryptography.hazmat.primitives import serialization as pem
from cryptography.hazmat.primitives.asymmetric import rsa
from pydantic import ValidationError

from youju.access import signatures
from youju.access.issuers import Issuers
from youju.access.settings import SignIn
from youju.errors import SetupError

KEY, OLD_KEY, OTHER_KEY = "k" * 64, "o" * 64, "t" * 64
SHARED = {"issuer": "erp", "audience": "youju", "algorithm": "HS256", "key_env": "ERP_KEY", "tenant": "*"}
INVALID = 401, "token_invalid"


@pytest.fixture(autouse=True)
def keys(monkeypatch):
    for name, value in {"ERP_KEY": KEY, "OLD_KEY": OLD_KEY, "OTHER_KEY": OTHER_KEY, "SHORT": "short"}.items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def seconds(monkeypatch):
    """The clock by which published keys grow old."""
    clock = SimpleNamespace(now=0, monotonic=lambda: clock.now)
    monkeypatch.setattr(signatures, "time", clock)
    return clock


@pytest.fixture
def published(open_site, provider, seconds):
    issuer = {"issuer": provider.url, "audience": "youju", "algorithm": "ES256", "jwks_url": f"{provider.url}/jwks"}
    return open_site(sign_in={"issuers": [issuer | {"tenant": "*"}]})


def signed(key=KEY, algorithm="HS256", **claims):
    claims = {"iss": "erp", "aud": "youju", "sub": "worker", "exp": time.time() + 300} | claims
    return jwt.encode({name: value for name, value in claims.items() if value is not None}, key, algorithm)


def test_the_issuer_audience_expiry_algorithm_and_key_are_pinned(open_site):
    site = open_site(sign_in={"issuers": [SHARED | {"previous_key_env": "OLD_KEY"}]})
    assert {site.verdict(token) for token in (signed(), signed(OLD_KEY), signed(aud=["crm", "youju"]))} == {"ok"}
    assert site.verdict(signed(exp=time.time() - 60)) == (401, "token_expired")
    assert site.verdict(signed(sub="nobody")) == (403, "account_unknown")
    assert site.verdict(signed(), "POST", json={"name": "x"}) == (403, "credential_not_allowed")
    refused = {
        "another key": signed(OTHER_KEY),
        "another algorithm": signed(algorithm="HS512"),
        "no algorithm": signed(None, "none"),
        "another issuer": signed(iss="crm"),
        "another audience": signed(aud="crm"),
        "an audience that only holds ours": signed(aud="youju-test"),
        "no audience": signed(aud=None),
        "no expiry": signed(exp=None),
        "an expiry in milliseconds": signed(exp=time.time() * 1000),
        "an endless expiry": signed(exp=float("inf")),
        "not yet": signed(nbf=time.time() + 120),
        "no subject": signed(sub=None),
        "a list of subjects": signed(sub=["worker"]),
        "Youju's claims": signed(iss=None, aud=None, app="gig"),
        "no JWT": "a.b.c",
    }
    assert {why: site.verdict(token) for why, token in refused.items()} == dict.fromkeys(refused, INVALID)


def test_one_tenants_system_cannot_speak_for_anothers_accounts(open_site, stranger):
    other = SHARED | {"issuer": "crm", "key_env": "OTHER_KEY", "tenant": 2}
    site = open_site(sign_in={"issuers": [SHARED | {"tenant": 1}, other]})
    assert site.verdict(signed()) == site.verdict(signed(OTHER_KEY, iss="crm", sub=stranger)) == "ok"
    assert site.verdict(signed(iss="crm", sub=stranger)) == INVALID
    nobody, *others = (site.call(signed(sub=subject)).json() for subject in ("nobody", stranger, "operator"))
    assert nobody["code"] == "account_unknown" and others == [nobody] * 2


def test_a_public_key_and_a_numbered_account_in_another_claim(monkeypatch):
    key = rsa.generate_private_key(65537, 2048)
    public = key.public_key().public_bytes(pem.Encoding.PEM, pem.PublicFormat.SubjectPublicKeyInfo)
    monkeypatch.setenv("ERP_KEY", public.decode())
    apps = {
        app: SignIn(issuers=[SHARED | {"algorithm": "RS256", "subject_claim": "uid", "audience": app}]) for app in "ab"
    }
    assert asyncio.run(Issuers(apps, None).read(signed(key, "RS256", aud="b", uid=7)))[:3] == ("b", "7", "customer")


def test_published_keys_are_cached_and_follow_a_rotation(published, provider, seconds):
    old = provider.sign(aud="youju", sub="worker")
    assert provider.calls["jwks"] == 0
    assert [published.verdict(old) for _ in range(3)] == ["ok"] * 3 and provider.calls["jwks"] == 1

    provider.signer = new_key()
    new, seconds.now = provider.sign(aud="youju", sub="worker"), 10
    assert [published.verdict(new) for _ in range(3)] == [INVALID] * 3 and provider.calls["jwks"] == 2
    provider.published, seconds.now = [provider.signer], 20
    assert [published.verdict(new), published.verdict(old)] == ["ok", INVALID]


def test_an_issuer_that_hangs_or_fails_holds_up_nobody_else(published, provider, seconds, caplog, monkeypatch):
    monkeypatch.setattr("youju.access.remote.TIMEOUT", 60)
    token = provider.sign(aud="youju", sub="worker")
    provider.up.clear()
    with ThreadPoolExecutor(4) as pool:
        waiting = [pool.submit(published.verdict, token) for _ in range(4)]
        while not provider.calls["jwks"]:
            time.sleep(0.01)
        assert published.as_("worker").is_success and not any(one.done() for one in waiting)
        provider.up.set()
        assert [one.result() for one in waiting] == ["ok"] * 4 and provider.calls["jwks"] == 1

    provider.status, seconds.now = 500, 3000
    assert published.verdict(token) == "ok"
    seconds.now = 4000
    assert published.verdict(token) == (503, "sign_in_unavailable") and "jwks: status 500" in caplog.text
    provider.status, seconds.now = 200, 4010
    assert published.verdict(token) == "ok"


@pytest.mark.parametrize(
    ("issuers", "fault"),
    [
        ([SHARED | {"key_env": "UNSET"}], "must name an environment variable"),
        ([SHARED | {"key_env": "SHORT"}], "5 bytes long"),
        ([SHARED | {"algorithm": "RS256"}], "not a key for RS256"),
        ([SHARED | {"algorithm": "none"}], "algorithm"),
        ([SHARED | {"key_env": None}], "either `key_env` or `jwks_url`"),
        ([SHARED | {"key_env": None, "jwks_url": "https://id.example/jwks"}], "takes a shared key"),
        ([SHARED, SHARED | {"key_env": "OTHER_KEY"}], "is there twice"),
        ([SHARED | {"tenant": 1}, SHARED | {"issuer": "crm", "tenant": 2}], "share a key"),
    ],
)
def test_an_unsafe_issuer_stops_the_start(issuers, fault):
    with pytest.raises((SetupError, ValidationError), match=fault):
        Issuers({"gig": SignIn(issuers=issuers)}, None)


@pytest.mark.parametrize(("tenant", "fault"), [(9, "no tenant `9`"), (None, "name the `tenant` that `erp` speaks for")])
def test_a_misspelt_or_missing_tenant_stops_the_start(open_site, tenant, fault):
    with pytest.raises(SetupError, match=fault):
        open_site(sign_in={"issuers": [SHARED | {"tenant": tenant}]})
