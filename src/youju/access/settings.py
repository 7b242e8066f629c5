"""An app's `sign_in`, in the configuration."""

import os
import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, AnyHttpUrl, Field, TypeAdapter, model_validator

from youju.errors import SetupError
from youju.settings import HttpAddress, Section

SharedAlgorithm = Literal["HS256", "HS384", "HS512"]
PublicAlgorithm = Literal["RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"]
EVERY_TENANT = "*"


def _kept_as_written(address: str) -> str:
    TypeAdapter(HttpAddress).validate_python(address)
    return address


def _origin(address: str) -> str:
    """As a browser writes it."""
    origin = str(AnyHttpUrl(address)).removesuffix("/")
    if not re.fullmatch(r"https?://[a-z0-9_.-]+(:\d+)?", origin):
        raise ValueError("write an origin such as https://portal.example, with no path and no `*`")
    return origin


Name = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$")]


class _Voucher(Section):
    """Another system that says who someone is."""

    subject_claim: str = "sub"
    tenant: str | None = Field(default=None, min_length=1)
    """The only one whose accounts it speaks for, or `*`. A pack with tenants needs it said."""

    @property
    def held_to(self) -> str | None:
        return None if self.tenant == EVERY_TENANT else self.tenant


class IssuerConfig(_Voucher):
    """A system of the customer's that signs tokens for its users."""

    issuer: str = Field(min_length=1)
    audience: str = Field(min_length=1)
    algorithm: SharedAlgorithm | PublicAlgorithm
    key_env: str | None = None
    """The environment variable that holds the shared key, or a public key as PEM."""
    previous_key_env: str | None = None
    jwks_url: HttpAddress | None = None
    longest_life: int = Field(default=86_400, gt=0)
    """In seconds."""

    @model_validator(mode="after")
    def _has_one_source_of_keys(self) -> Self:
        if bool(self.key_env) == bool(self.jwks_url) or (self.previous_key_env and not self.key_env):
            raise ValueError("give either `key_env` or `jwks_url`")
        if self.jwks_url and self.algorithm.startswith("HS"):
            raise ValueError(f"{self.algorithm} takes a shared key, so give `key_env` in place of `jwks_url`")
        return self


class OidcConfig(_Voucher):
    """An OpenID provider that signs people in to the console."""

    issuer: Annotated[str, AfterValidator(_kept_as_written)]
    client_id: str = Field(min_length=1)
    client_secret_env: str | None = None
    label: str | None = None
    """With none, the sign-in page does not offer it."""
    scopes: list[str] = []
    algorithm: PublicAlgorithm = "RS256"


class SignIn(Section):
    issuers: list[IssuerConfig] = []
    oidc: dict[Name, OidcConfig] = {}
    widget_origins: list[Annotated[str, AfterValidator(_origin)]] = []
    issuers_bind: bool = False
    """Whether an issuer's token may ask for a channel's binding code, and so leave something that outlasts it."""

    @property
    def vouchers(self) -> list[IssuerConfig | OidcConfig]:
        return [*self.issuers, *self.oidc.values()]


def secret_in(variable: str, setting: str) -> str:
    # The name is not repeated, in case it is the secret itself.
    if not os.environ.get(variable, "").strip():
        raise SetupError(f"{setting} must name an environment variable that is set")
    return os.environ[variable]
