"""`[[models]]` and an app's `budget`, in the configuration."""

import os
from typing import Any, ClassVar, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, model_validator

from youju.settings import HttpAddress, Section

Role = Literal["intent", "reasoning"]
Vendor = Literal["qwen", "deepseek", "vllm", "ollama", "llama.cpp", "other"]
_DOMAINS: dict[str, Vendor] = {".aliyuncs.com": "qwen", ".deepseek.com": "deepseek"}
_OURS = {"max_tokens", "max_completion_tokens", "n", "messages", "tools"}


class Price(Section):
    """Yuan for a million tokens."""

    input: float = Field(default=0, ge=0, le=1e6)
    output: float = Field(default=0, ge=0, le=1e6)


class ModelConfig(Section):
    standby: ClassVar[bool] = False
    """It is asked only where a pack's `models` name it."""
    name: str = Field(min_length=1)
    base_url: HttpAddress
    model: str
    api_key_env: str | None = None
    use: list[Role] = Field(default=["intent", "reasoning"], min_length=1)
    app: str | None = None
    tenant: str | None = None
    agent: str | None = None
    vendor: Vendor | None = None
    thinking: bool = False
    timeout: float | None = Field(default=None, gt=0, le=300)
    price: Price = Price()
    longest_prompt: int = Field(default=12_000, ge=500)
    """In characters."""
    extra: dict[str, Any] = {}
    """Added to the body of each request."""

    @model_validator(mode="after")
    def _can_be_used(self) -> Self:
        if (self.tenant or self.agent) and not self.app:
            raise ValueError("a model for one `tenant` or `agent` also names its `app`")
        if self.agent and "reasoning" not in self.use:
            raise ValueError("a model for one `agent` can only reason, so `use` must have `reasoning`")
        if taken := sorted(self.extra.keys() & _OURS):
            raise ValueError(f"`extra` cannot set {', '.join(taken)}, on which the budgets and guards rest")
        return self

    @property
    def has_price(self) -> bool:
        return "price" in self.model_fields_set

    def read_key(self) -> str | None:
        """None if it needs none, and empty if it lacks one."""
        return os.environ.get(self.api_key_env, "").strip() if self.api_key_env else None

    def timeout_as(self, role: Role) -> float:
        """The asker has seen nothing yet while the intent role is asked, so it gets less."""
        return self.timeout or (8 if role == "intent" and not self.thinking else 20)

    @property
    def speaks(self) -> Vendor:
        host = urlsplit(self.base_url).hostname or ""
        known: list[Vendor] = [vendor for domain, vendor in _DOMAINS.items() if f".{host}".endswith(domain)]
        return self.vendor or (known[0] if known else "other")


class Quota(Section):
    """For one tenant, in one calendar month."""

    tokens: int = Field(default=20_000_000, ge=0, le=10**15)
    yuan: float | None = Field(default=None, ge=0, le=1e9)


class Budget(Section):
    steps_a_turn: int = Field(default=15, ge=1, le=100)
    seconds_a_turn: float = Field(default=30, gt=0, le=600)
    tokens_a_conversation: int = Field(default=50_000, ge=0, le=10**15)
    monthly: Quota = Quota()
    tenants: dict[str, Quota] = {}

    def of(self, tenant: str | None) -> Quota:
        return self.tenants.get(tenant or "", self.monthly)

    @property
    def counts_money(self) -> bool:
        return any(quota.yuan is not None for quota in (self.monthly, *self.tenants.values()))
