"""An app's `rate_limits`, and `[server]`, in the configuration."""

from ipaddress import IPv4Network, IPv6Network, ip_network

from pydantic import Field

from youju.settings import HttpAddress, Section
from youju.telemetry.logs import Format

_PRIVATE = ("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128", "fc00::/7")


class Rate(Section):
    per_minute: float = Field(ge=0.001, le=6_000_000)
    burst: int | None = Field(default=None, ge=1, le=6_000_000)
    """How many may come at once after a rest. The default is a minute's worth."""

    @property
    def step(self) -> int:
        """Microseconds for which one request counts."""
        return round(60e6 / self.per_minute)

    @property
    def credit(self) -> int:
        """How far the requests so far may reach into the future, if one more is to be let in."""
        return ((self.burst or max(1, int(self.per_minute))) - 1) * self.step


class RateLimits(Section):
    account: Rate | None = None
    tenant: Rate | None = None
    accounts: dict[str, Rate] = {}
    tenants: dict[str, Rate] = {}


class Metrics(Section):
    token_env: str
    """The environment variable that holds the bearer token of /metrics."""


class Traces(Section):
    endpoint: HttpAddress
    sample: float = Field(default=1, ge=0, le=1)
    service: str = Field(default="youju", min_length=1)


class ServerSettings(Section):
    most_requests: int = Field(default=10_000, ge=4, le=1_000_000)
    """Under way in one process."""
    longest_wait: float = Field(default=60, gt=0, le=3600)
    """Seconds for which a request may wait to begin."""
    failed_sign_ins: Rate = Rate(per_minute=60, burst=120)
    proxies: list[IPv4Network | IPv6Network] = [*map(ip_network, _PRIVATE)]
    """Whose X-Forwarded-For is believed."""
    shutdown_delay: int = Field(default=0, ge=0, le=600)
    shutdown_timeout: int = Field(default=25, ge=1, le=3600)
    log_format: Format = "json"
    log_requests: bool = False
    log_private: bool = False
    metrics: Metrics | None = None
    traces: Traces | None = None
