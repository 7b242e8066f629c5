"""Tokens from the customer's own systems."""

import time
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import jwt

from youju.access.credentials import Credential
from youju.access.settings import IssuerConfig, SignIn, secret_in
from youju.access.signatures import LEEWAY, FixedKeys, Keys, PublishedKeys, checked_key, subject_of, verified
from youju.errors import SetupError, TurnError
from youju.outgoing import Send


@dataclass(frozen=True)
class _Issuer:
    app: str
    config: IssuerConfig
    keys: Keys


class Issuers:
    def __init__(self, apps: Mapping[str, SignIn], send: Send) -> None:
        self._all = [_Issuer(app, one, _keys(app, one, send)) for app, own in apps.items() for one in own.issuers]
        for one, other in combinations(self._all, 2):
            _check_apart(one, other)

    async def read(self, token: str) -> Credential | None:
        """None if it does not claim to come from any of them."""
        try:
            claimed = jwt.decode(token, options={"verify_signature": False})
        except jwt.InvalidTokenError:
            return None
        if not (named := [one for one in self._all if one.config.issuer == claimed.get("iss")]):
            return None
        audiences: list[object] = claimed["aud"] if isinstance(claimed.get("aud"), list) else [claimed.get("aud")]
        if len(meant := [one for one in named if one.config.audience in audiences]) != 1:
            raise TurnError("token_invalid", "The token's `aud` must hold exactly one of the configured audiences.")
        app, config, keys = meant[0].app, meant[0].config, meant[0].keys
        claims = await verified(token, keys, config.algorithm, config.issuer, config.audience)
        if int(claims["exp"]) > time.time() + config.longest_life + LEEWAY:
            raise TurnError("token_invalid", f"The token's `exp` is over {config.longest_life} seconds away.")
        return Credential(app, subject_of(claims, config.subject_claim), "customer", config.held_to)


def _keys(app: str, config: IssuerConfig, send: Send) -> Keys:
    if config.jwks_url:
        return PublishedKeys(config.jwks_url, config.algorithm, send)
    keys: list[Any] = []
    for name, variable in {"key_env": config.key_env, "previous_key_env": config.previous_key_env}.items():
        setting = f"[[apps.{app}.sign_in.issuers]]: the `{name}` of `{config.issuer}`"
        try:
            keys += [checked_key(secret_in(variable, setting), config.algorithm)] if variable else []
        except ValueError as error:
            raise SetupError(f"{setting} cannot be used: {error}") from None
    return FixedKeys(keys)


def _shared_keys(issuer: _Issuer) -> set[bytes]:
    return {key for key in issuer.keys.keys if isinstance(key, bytes)} if isinstance(issuer.keys, FixedKeys) else set()


def _check_apart(one: _Issuer, other: _Issuer) -> None:
    at, first, second = f"[[apps.{other.app}.sign_in.issuers]]", one.config, other.config
    if (first.issuer, first.audience) == (second.issuer, second.audience):
        raise SetupError(f"{at}: `{first.issuer}` with the audience `{first.audience}` is there twice")
    if first.held_to != second.held_to and _shared_keys(one) & _shared_keys(other):
        raise SetupError(f"{at}: `{first.issuer}` and `{second.issuer}` share a key, so neither is held to its tenant")
