"""One channel of the configuration, and whom it may serve."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import tzinfo

from youju.access.settings import EVERY_TENANT, secret_in
from youju.actions.work import Office
from youju.business.accounts import Asker
from youju.business.mapping import missing_tenants
from youju.business.senders import accounts_of
from youju.channels.vendors import VENDORS
from youju.channels.vendors.interface import Vendor
from youju.config import ChannelConfig, Config
from youju.errors import SetupError
from youju.outgoing import Send
from youju.pack.bundle import Bundle


@dataclass(frozen=True, eq=False)
class Channel:
    name: str
    config: ChannelConfig
    vendor: Vendor
    find_office: Callable[[], Office]
    zone: tzinfo
    public_url: str | None

    @property
    def office(self) -> Office:
        return self.find_office()

    @property
    def tenant(self) -> str | None:
        return None if self.config.tenant == EVERY_TENANT else self.config.tenant

    @property
    def bundle(self) -> Bundle:
        return self.office.bundle_of(self.tenant)

    def now(self) -> float:
        return self.office.clock().timestamp()

    def serves(self, account: Asker) -> bool:
        """An account that sees all tenants is not served by one's channel, whose admins can read what is sent."""
        return self.tenant in (None, account.tenant)


def open_channel(name: str, settings: Config, find_office: Callable[[], Office], send: Send) -> Channel:
    """Raises SetupError unless it fits its vendor, the pack and the database. The vendor is not called."""
    config, office, section = settings.channels[name], find_office(), f"[channels.{name}]"
    kind, manifest = VENDORS[config.kind], office.bundle.manifest
    if set(config.secrets) != set(kind.needs):
        raise SetupError(f"{section}: `secrets` must name the environment variables of {', '.join(kind.needs)}")
    secrets = {name: secret_in(variable, f"{section}: `{name}`").strip() for name, variable in config.secrets.items()}
    if config.kind == "wecom-app" and len(secrets["key"]) != 43:
        raise SetupError(f"{section}: `key` is the EncodingAESKey, which has 43 characters")
    if not office.bundle.skills:
        raise SetupError(f"{section}: the pack of `{config.app}` has no skills, so it cannot chat")
    if manifest.tenant and config.tenant is None:
        raise SetupError(f'{section}: name the `tenant` whose channel it is, or "{EVERY_TENANT}" if it is your own')
    if not manifest.tenant and config.tenant not in (None, EVERY_TENANT):
        raise SetupError(f"{section}: the pack has no tenants")
    if config.lookup and config.lookup not in manifest.account.senders:
        known = ", ".join(manifest.account.senders) or "none"
        raise SetupError(f"{section}: the pack has no lookup `{config.lookup}` in `account.senders`; it has {known}")

    vendor = kind(config, secrets, lambda: office.clock().timestamp(), send)
    zone = settings.apps[config.app].timezones.get(config.tenant or "", manifest.timezone)
    channel = Channel(name, config, vendor, find_office, zone, settings.public_url)
    with office.database.session() as session:
        if channel.tenant is not None and missing_tenants(office.bundle, session, [channel.tenant]):
            raise SetupError(f"{section}: the database has no tenant `{channel.tenant}`")
        try:
            if config.lookup:
                accounts_of(manifest.account.senders[config.lookup], None, session)
        except SetupError as error:
            raise SetupError(f"{section}: the lookup `{config.lookup}` cannot be read ({error})") from None
    return channel
