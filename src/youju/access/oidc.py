"""OpenID Connect for the console: the authorization code flow, with PKCE, state and nonce.

All three are derived from one secret that the browser keeps, so the server keeps nothing for a stranger.
"""

import base64
import hashlib
import hmac
import logging
import math
import time
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote, quote_plus, urlencode

from pydantic import AnyHttpUrl, BaseModel, ConfigDict

from youju.access.credentials import Credential
from youju.access.remote import TIMEOUT, ask, get, unavailable
from youju.access.settings import OidcConfig, SignIn, secret_in
from youju.access.signatures import PublishedKeys, subject_of, verified
from youju.errors import SetupError, TurnError
from youju.outgoing import Request, Send

OIDC_PATH = "/console/sign-in/oidc"
_DISCOVERED_FOR = 3600
_VERIFIED_BY = {"email": "email_verified", "phone_number": "phone_number_verified"}
_log = logging.getLogger("youju")


class _Discovery(BaseModel):
    issuer: str
    authorization_endpoint: AnyHttpUrl
    token_endpoint: AnyHttpUrl
    jwks_uri: AnyHttpUrl
    userinfo_endpoint: AnyHttpUrl | None = None
    token_endpoint_auth_methods_supported: list[str] = ["client_secret_basic"]
    authorization_response_iss_parameter_supported: bool = False


class _Tokens(BaseModel):
    id_token: str = ""
    access_token: str = ""
    error: str = ""


class _UserInfo(BaseModel):
    model_config = ConfigDict(extra="allow")

    sub: str | int


class Provider:
    def __init__(self, app: str, name: str, config: OidcConfig, public_url: str | None, send: Send) -> None:
        self.app, self.config, self._send = app, config, send
        self._section = f"[apps.{app}.sign_in.oidc.{name}]"
        if not public_url:
            raise SetupError(f"{self._section}: set `public_url`, to which the provider sends people back")
        self.path = f"{OIDC_PATH}/{quote(app)}/{name}"
        # Each provider has its own, so that one's answer cannot be passed off as another's.
        self._back = f"{public_url.rstrip('/')}{self.path}/back"
        variable = config.client_secret_env
        self._secret = variable and secret_in(variable, f"{self._section}: `client_secret_env`")
        self._known: tuple[_Discovery, PublishedKeys] | None = None
        self._known_at = -math.inf

    async def begin(self, kept: str) -> str:
        """Where to send a browser that keeps this new secret."""
        endpoint = (await self._discover())[0].authorization_endpoint
        query = {
            "response_type": "code",
            "client_id": self.config.client_id,
            "redirect_uri": self._back,
            "scope": " ".join(dict.fromkeys(["openid", *self.config.scopes])),
            "state": self._derived(kept, "state"),
            "nonce": self._derived(kept, "nonce"),
            "code_challenge": _base64url(hashlib.sha256(self._derived(kept, "verifier").encode()).digest()),
            "code_challenge_method": "S256",
        }
        return f"{endpoint}{'&' if endpoint.query else '?'}{urlencode(query)}"

    async def finish(self, kept: str, answer: Mapping[str, str]) -> Credential:
        """`answer` is the query that the browser came back with."""
        if not kept or not hmac.compare_digest(answer.get("state", "").encode(), self._derived(kept, "state").encode()):
            raise _failed("It was not begun in this browser, or took too long.")
        try:
            return await self._identify(kept, answer)
        except TurnError as error:
            # It may be a fault of the set-up, and the page says little. These words name nobody.
            _log.warning("%s: %s", self._section, str(error))
            raise

    async def _identify(self, kept: str, answer: Mapping[str, str]) -> Credential:
        config = self.config
        provider, keys = await self._discover()
        unsaid = None if provider.authorization_response_iss_parameter_supported else config.issuer
        if answer.get("iss", unsaid) != config.issuer:
            raise _failed("The answer names another issuer.")
        if not answer.get("code"):
            raise _failed(f"The provider gave no code, and the error {answer.get('error', '')[:100]!r}.")
        tokens = await self._redeem(provider, answer["code"], self._derived(kept, "verifier"))
        claims = await verified(tokens.id_token, keys, config.algorithm, config.issuer, config.client_id)
        if claims.get("nonce") != self._derived(kept, "nonce") or claims.get("azp") not in (None, config.client_id):
            raise _failed("The provider's token is for another sign-in.")
        if config.subject_claim not in claims and provider.userinfo_endpoint:
            claims = await self._user_info(str(provider.userinfo_endpoint), tokens, subject_of(claims, "sub"))
        # At many providers, anyone can type in another's address.
        if (proof := _VERIFIED_BY.get(config.subject_claim)) and claims.get(proof) not in (True, "true"):
            raise _failed(f"The provider has not verified this `{config.subject_claim}`.")
        return Credential(self.app, subject_of(claims, config.subject_claim), "customer", config.held_to)

    async def _discover(self) -> tuple[_Discovery, PublishedKeys]:
        if self._known is None or time.monotonic() - self._known_at > _DISCOVERED_FOR:
            issuer, what = self.config.issuer, f"{self._section}: discovery"
            url = AnyHttpUrl(f"{issuer.rstrip('/')}/.well-known/openid-configuration")
            found = await ask(self._send, get(str(url)), _Discovery, what)
            if found.issuer != issuer:
                raise unavailable(what, f"the provider calls itself {found.issuer!r}, and `issuer` must be the same")
            endpoints = [value for _, value in found if isinstance(value, AnyHttpUrl)]
            if url.scheme == "https" and any(one.scheme != "https" for one in endpoints):
                raise unavailable(what, "an endpoint is not https")
            keys = PublishedKeys(str(found.jwks_uri), self.config.algorithm, self._send)
            self._known, self._known_at = (found, keys), time.monotonic()
        return self._known

    async def _redeem(self, provider: _Discovery, code: str, verifier: str) -> _Tokens:
        client, what = self.config.client_id, f"{self._section}: the token endpoint"
        form = {"grant_type": "authorization_code", "code": code, "redirect_uri": self._back, "code_verifier": verifier}
        headers = {"Content-Type": "application/x-www-form-urlencoded", "Accept": "application/json"}
        if self._secret and "client_secret_basic" in provider.token_endpoint_auth_methods_supported:
            pair = f"{quote_plus(client)}:{quote_plus(self._secret)}"
            headers["Authorization"] = f"Basic {base64.b64encode(pair.encode()).decode()}"
        else:
            form |= {"client_id": client} | ({"client_secret": self._secret} if self._secret else {})
        request = Request("POST", str(provider.token_endpoint), headers, urlencode(form).encode(), TIMEOUT)
        tokens = await ask(self._send, request, _Tokens, what, also=(400, 401))
        if tokens.error == "invalid_grant":
            raise _failed("The provider's code has been used or has expired.")
        if tokens.error or not tokens.id_token:
            raise unavailable(what, f"it gave no ID token, and the error {tokens.error[:100]!r}")
        return tokens

    async def _user_info(self, url: str, tokens: _Tokens, sub: str) -> dict[str, Any]:
        what = f"{self._section}: the userinfo endpoint"
        if not (tokens.access_token.isascii() and tokens.access_token.isprintable()):
            raise unavailable(what, "no header could carry the access token")
        request = Request("GET", url, {"Authorization": f"Bearer {tokens.access_token}"}, b"", TIMEOUT)
        info = await ask(self._send, request, _UserInfo, what)
        if str(info.sub) != sub:
            raise _failed("The provider described another person.")
        return info.model_dump()

    def _derived(self, kept: str, purpose: str) -> str:
        return _base64url(hmac.digest(kept.encode(), f"{purpose} {self._back}".encode(), "sha256"))


def providers_of(apps: Mapping[str, SignIn], public_url: str | None, send: Send) -> dict[tuple[str, str], Provider]:
    return {
        (app, name): Provider(app, name, config, public_url, send)
        for app, own in apps.items()
        for name, config in own.oidc.items()
    }


def _base64url(content: bytes) -> str:
    return base64.urlsafe_b64encode(content).rstrip(b"=").decode()


def _failed(cause: str) -> TurnError:
    return TurnError("sign_in_failed", f"The sign-in failed. {cause}")
