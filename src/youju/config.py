"""The configuration file."""

import tomllib
from pathlib import Path
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, AnyHttpUrl, BaseModel, ConfigDict, Field, ValidationError, ValidationInfo

from youju.engines import database_url
from youju.errors import SetupError
from youju.files import read_text
from youju.pack.source import find_pack
from youju.pack.validation import describe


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


def _backend(address: str) -> str:
    parts = urlsplit(address)
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment or parts.username:
        raise ValueError("write an address such as https://erp.example/api, with credentials under `secrets`")
    return str(AnyHttpUrl(address))


def _encoder(name: str, info: ValidationInfo) -> str:
    folder = _beside(Path(name), info)
    return str(folder) if folder.is_dir() else name


Relative = Annotated[Path, AfterValidator(_beside)]
Address = Annotated[str, AfterValidator(_database)]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", validate_default=True)


class AppConfig(_Section):
    """A pack bound to a customer's systems."""

    pack: Annotated[str, AfterValidator(_pack)]
    database: Address = Field(repr=False)
    statement_timeout: float = Field(default=5, gt=0, le=600)
    tenants: dict[str, Relative] = {}
    backend: Annotated[str, AfterValidator(_backend)] | None = None
    secrets: dict[str, str] = {}
    """The environment variable that holds each of the pack's secrets, and `callback`."""
    replica_lag: float | None = Field(default=None, ge=0, le=3600)
    autonomy: Literal["off", "suggest", "act"] = "suggest"
    admins: list[str] = []
    systems: list[str] = []
    reasoning: Literal["never", "auto", "always"] = "auto"


class ModelConfig(_Section):
    name: str
    base_url: str
    model: str
    api_key_env: str | None = None
    use: list[Literal["intent", "reasoning"]] = ["intent", "reasoning"]


class Config(_Section):
    home: Relative = Path("state")
    store: Annotated[Address, AfterValidator(_store)] | None = Field(default=None, repr=False)
    encoder: Annotated[str, AfterValidator(_encoder)] | None = None
    apps: dict[str, AppConfig] = Field(min_length=1)
    models: list[ModelConfig] = []

    @classmethod
    def load(cls, path: Path) -> Self:
        """Relative paths in the file are relative to it."""
        try:
            return cls.model_validate(tomllib.loads(read_text(path)), context=path.parent)
        except tomllib.TOMLDecodeError as error:
            raise SetupError(f"{path}: not valid TOML: {error}") from None
        except ValidationError as error:
            faults = [
                f"{path}: {describe(details)}" + (f" in [{section}]" if section else "")
                for details in error.errors()
                for section in [".".join(map(str, details["loc"][:-1]))]
            ]
            raise SetupError("\n".join(faults)) from None

    def app(self, name: str) -> AppConfig:
        if name not in self.apps:
            raise SetupError(f"there is no app `{name}`; the configuration has {', '.join(self.apps)}")
        return self.apps[name]
