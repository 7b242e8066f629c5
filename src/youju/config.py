"""The configuration file."""

import re
import tomllib
from datetime import time
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import (
    AfterValidator,
    Field,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import ErrorDetails

from youju.access.settings import SignIn
from youju.engines import database_url
from youju.errors import SetupError
from youju.files import read_text
from youju.models.settings import Budget, ModelConfig
from youju.pack.faults import mistyped
from youju.pack.source import find_pack
from youju.pack.validation import describe
from youju.settings import HttpAddress, Section
from youju.traffic.settings import RateLimits, ServerSettings


def _folder(info: ValidationInfo) -> Path:
    return info.context or Path()


def _beside(path: Path, info: ValidationInfo) -> Path:
    return (_folder(info) / path.expanduser()).absolute()


def _pack(name: str, info: ValidationInfo) -> str:
    try:
        return str(find_pack(name, _folder(info)).absolute())
    except SetupError as error:
        raise ValueError(error) from None


def _database(address: str, info: ValidationInfo) -> str:
    try:
        return database_url(address, _folder(info)).render_as_string(hide_password=False)
    except SetupError as error:
        raise ValueError(error) from None


def _store(address: str) -> str:
    if address.startswith("mysql"):
        raise ValueError("Youju's own store is SQLite or PostgreSQL")
    return address


def _encoder(name: str, info: ValidationInfo) -> str:
    folder = _beside(Path(name), info)
    return str(folder) if folder.is_dir() else name


Relative = Annotated[Path, AfterValidator(_beside)]
Address = Annotated[str, AfterValidator(_database)]


class ServerConfig(Section):
    """An HTTP API or an MCP server that the pack's tools name."""

    url: HttpAddress
    secrets: dict[str, str] = {}
    """The environment variable that holds each secret. They go to this server and to no other."""


class Retention(Section):
    days: int = Field(ge=1, le=36_500)
    """For conversations that have fallen silent, and for actions and tasks that have ended."""
    audit_days: int | None = Field(default=None, ge=1, le=36_500)
    """For the personal parts of audit rows. The default is `days`."""


class AppConfig(Section):
    """A pack bound to a customer's systems."""

    pack: Annotated[str, AfterValidator(_pack)]
    database: Address = Field(repr=False)
    statement_timeout: float = Field(default=5, gt=0, le=600)
    tenants: dict[str, Relative] = {}
    backend: HttpAddress | None = None
    secrets: dict[str, str] = {}
    """The environment variable that holds each of the pack's secrets, and `callback`."""
    servers: dict[str, ServerConfig] = {}
    replica_lag: float | None = Field(default=None, ge=0, le=3600)
    autonomy: Literal["off", "suggest", "act"] = "suggest"
    admins: list[str] = []
    systems: list[str] = []
    schedules: dict[str, list[str]] = {}
    """For each of the pack's schedules, the accounts in whose scope it runs."""
    timezones: dict[str, ZoneInfo] = {}
    """Of the tenants whose schedules do not follow the pack's."""
    reasoning: Literal["never", "auto", "always"] = "auto"
    budget: Budget = Budget()
    retention: Retention | None = None
    """Without it, nothing is ever deleted for its age."""
    sign_in: SignIn = SignIn()
    rate_limits: RateLimits = RateLimits()
    model_addresses: list[HttpAddress] = []
    """Where a model that an admin stores may be, besides the well-known vendors."""
    admins_bind: bool = False
    """Whether an admin may make a channel's binding code for someone else, and so could act as them."""


ChannelKind = Literal[
    "dingtalk-stream",
    "dingtalk-http",
    "feishu-socket",
    "feishu-http",
    "wecom-app",
    "wecom-robot",
    "wechat-mini-program",
]


class ChannelConfig(Section):
    """One robot or app of a chat vendor, with its own credentials."""

    kind: ChannelKind
    app: str
    tenant: str | None = Field(default=None, min_length=1)
    """The only one whose accounts it serves, or `*`."""
    id: str = Field(min_length=1)
    agent: int | None = None
    secrets: dict[str, str]
    """The environment variable that holds each."""
    api: HttpAddress | None = None
    lookup: str | None = None
    """One of the pack's `account.senders`."""
    card_template: str | None = None
    help: str = ""
    """Added to what a sender with no account is told."""
    quiet_hours: tuple[time, ...] = (time(22), time(8))
    digest_minutes: int = Field(default=0, ge=0, le=24 * 60)
    per_second: float | None = Field(default=None, gt=0)

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if (self.agent is not None) != (self.kind == "wecom-app"):
            raise ValueError("a `wecom-app`, and no other kind, has an `agent`: its AgentId")
        if self.card_template and self.kind != "dingtalk-stream":
            raise ValueError("only a `dingtalk-stream` takes a `card_template`")
        if len(self.quiet_hours) not in (0, 2) or any(one.tzinfo for one in self.quiet_hours):
            raise ValueError('`quiet_hours` are two local times, as ["22:00", "08:00"], or []')
        return self


class Config(Section):
    home: Relative = Path("state")
    store: Annotated[Address, AfterValidator(_store)] | None = Field(default=None, repr=False)
    encoder: Annotated[str, AfterValidator(_encoder)] | None = None
    public_url: HttpAddress | None = None
    """Where people reach this server, for links that lead to it."""
    server: ServerSettings = ServerSettings()
    apps: dict[str, AppConfig] = Field(min_length=1)
    models: list[ModelConfig] = []
    channels: dict[Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,40}$")], ChannelConfig] = {}

    @field_validator("models")
    @classmethod
    def _distinct_and_placed(cls, models: list[ModelConfig], info: ValidationInfo) -> list[ModelConfig]:
        for model in models:
            if sum(other.name == model.name for other in models) > 1:
                raise ValueError(f"two models are named `{model.name}`")
            if model.app and model.app not in info.data.get("apps", [model.app]):
                raise ValueError(f"`{model.name}` is for the app `{model.app}`, and there is none")
        return models

    @field_validator("channels")
    @classmethod
    def _own_and_placed(cls, channels: dict[str, ChannelConfig], info: ValidationInfo) -> dict[str, ChannelConfig]:
        first: dict[object, str] = {}
        for name, channel in channels.items():
            if first.setdefault((channel.id, channel.agent), name) != name:
                raise ValueError(f"`{name}` has the `id` of another channel, and each would get the other's messages")
            if channel.app not in info.data.get("apps", [channel.app]):
                raise ValueError(f"`{name}` is for the app `{channel.app}`, and there is none")
        return channels

    @classmethod
    def load(cls, path: Path) -> Self:
        """Relative paths in the file are relative to it."""
        text = read_text(path)
        try:
            return cls.model_validate(tomllib.loads(text), context=path.parent)
        except tomllib.TOMLDecodeError as error:
            number = re.search(r"at line (\d+)", str(error))
            line = text.split("\n")[int(number[1]) - 1 if number else -1]
            raise SetupError(f"{path}: not valid TOML: {error}{mistyped(line)}") from None
        except ValidationError as error:
            raise SetupError("\n".join(f"{path}: {_described(details)}" for details in error.errors())) from None

    def app(self, name: str) -> AppConfig:
        if name not in self.apps:
            raise SetupError(f"there is no app `{name}`; the configuration has {', '.join(self.apps)}")
        return self.apps[name]

    def model(self, name: str) -> ModelConfig:
        if (found := next((model for model in self.models if model.name == name), None)) is None:
            raise SetupError(
                f"there is no model `{name}`; the configuration has {', '.join(m.name for m in self.models)}"
            )
        return found


def _described(details: ErrorDetails) -> str:
    section, key = ".".join(map(str, details["loc"][:-1])), str(details["loc"][-1])
    fault = f"[{section}]: {describe(details)}" if section else describe(details)
    if details["type"] != "extra_forbidden":
        return fault
    if key in Config.model_fields:  # TOML gives a line to the last heading above it
        return f"{fault}; it belongs at the top of the file, above every [section]"
    sections = Config.model_json_schema()["$defs"].values() if section else [{"properties": Config.model_fields}]
    near = get_close_matches(key, {name for one in sections for name in one.get("properties", ())}, 1, 0.75)
    return f"{fault}; did you mean `{near[0]}`?" if near and near != [key] else fault
