"""What an admin does with stored models. Nothing here puts one to use: that is a release."""

import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import ValidationError

from youju.actions.grants import reach
from youju.actions.work import Office, Work
from youju.business.mapping import missing_tenants
from youju.errors import TurnError
from youju.models.budget import counts_money
from youju.models.probe import Trial, try_out
from youju.models.providers import Provider
from youju.models.settings import ModelConfig, Role
from youju.pack.validation import describe
from youju.store.tables.stored_models import stored_models
from youju.vault.addresses import VENDORS, allowed_addresses
from youju.vault.stored import StoredModel, Vault

Result = TypeVar("Result")
MOST_MODELS, LONGEST_KEY = 20, 1000
_NAME = re.compile(r"[\w.:/@+-]{1,100}")
_SETTINGS = {"base_url", "model", "use", "vendor", "thinking", "timeout", "price", "longest_prompt"}


@dataclass(frozen=True)
class Custody:
    """Every method looks `by` up anew, blocks, and raises TurnError. None gives a key back.

    `tenant` may be left out by an admin of one. For any other, None is the whole app.
    """

    vault: Vault
    office: Office
    by: str
    tenant: str | None = None

    def models(self) -> list[StoredModel]:
        return self._as_admin(lambda work, tenant: self._kept(tenant))

    def model(self, id: str) -> StoredModel:
        return self._as_admin(lambda work, tenant: self._one(tenant, id))

    def add(self, settings: Mapping[str, Any], key: str, like: str | None = None) -> str:
        """Gives its id. With no key it takes that of the model `like`, if their address is the same."""

        def add(work: Work, tenant: str | None) -> str:
            id, original = secrets.token_hex(3), self._one(tenant, like) if like else None
            model = self._checked(settings, id, tenant)
            if len(self._kept(tenant)) >= MOST_MODELS:
                raise _refusal("too_many_models", f"There are {MOST_MODELS} models already. Remove one first.")
            inherited = original.read_key() if original and original.base_url == model.base_url else None
            row = {"app": self.office.name, "id": id, "tenant": tenant or "", "name": model.name, "removed": False}
            row |= {"settings": model.model_dump(include=_SETTINGS, exclude_unset=True), "added_by": self.by}
            sealed = self._sealed(model, tenant, key or inherited or "")
            work.ledger.add(stored_models.insert().values(**row, sealed=sealed, at=work.now.timestamp()))
            work.ledger.record("model_added", tenant, model=model.name, address=model.base_url)
            return id

        return self._as_admin(add)

    def replace_key(self, id: str, key: str) -> None:
        def replace(work: Work, tenant: str | None) -> None:
            model = self._one(tenant, id)
            self._change(work, model, "model_key_replaced", sealed=self._sealed(model, tenant, key))

        self._as_admin(replace)

    def remove(self, id: str) -> None:
        """Its row stays, without the key. A tenant whose version names it then does not fall back on a shared one."""
        self._as_admin(
            lambda work, tenant: self._change(work, self._one(tenant, id), "model_removed", sealed=None, removed=True)
        )

    def test(self, name: str) -> dict[Role, Trial]:
        """One of the stored ones or, for an admin of the whole app, one of the configuration's."""

        def find(work: Work, tenant: str | None) -> ModelConfig:
            over_all = reach(work, work.caller(self.by)) is None
            configured = [one for one in self.vault.config.models if over_all and one.app in (None, self.office.name)]
            for model in [*(one for one in self._kept(tenant) if not one.trouble), *configured]:
                if model.name == name:
                    work.ledger.record("model_tested", tenant, model=name)
                    return model
            raise _no_model()

        model = self._as_admin(find)
        return {role: try_out(Provider(model), role) for role in model.use}

    def _as_admin(self, job: Callable[[Work, str | None], Result]) -> Result:
        def reached(work: Work, own: str | None) -> str | None:
            if own is not None and self.tenant not in (None, own):
                raise TurnError("not_an_admin", "An admin of one tenant keeps the models of no other.")
            if own is None and self.tenant and missing_tenants(self.office.bundle, work.session, [self.tenant]):
                raise TurnError("request_invalid", "There is no such tenant.")
            return own or self.tenant

        return self.office.serve(self.by, lambda work, admin: job(work, reached(work, reach(work, admin))))

    def _kept(self, tenant: str | None) -> list[StoredModel]:
        return self.vault.find(self.office.name, stored_models.c.tenant == (tenant or ""), ~stored_models.c.removed)

    def _one(self, tenant: str | None, id: str) -> StoredModel:
        if (model := next((one for one in self._kept(tenant) if one.id == id), None)) is None:
            raise _no_model()
        return model

    def _checked(self, settings: Mapping[str, Any], id: str, tenant: str | None) -> ModelConfig:
        app, name = self.vault.config.apps[self.office.name], settings.get("model")
        if settings.get("base_url") not in allowed_addresses(app):
            raise _refusal("address_not_allowed", "That address is no known vendor's, and is not in `model_addresses`.")
        if not (isinstance(name, str) and _NAME.fullmatch(name)):
            raise _refusal("model_name_invalid", "A model's name has up to 100 letters, digits and . : / @ + - _")
        try:
            model = ModelConfig.model_validate(
                {key: settings[key] for key in _SETTINGS & settings.keys()} | {"name": f"{name}#{id}"}
            )
        except ValidationError as error:
            raise TurnError("request_invalid", "; ".join(map(describe, error.errors()[:5]))) from None
        if not model.has_price and counts_money(self.office.store, self.office.name, app.budget, tenant):
            raise _refusal("price_needed", "The app has a quota in yuan, so a model needs its price.")
        return model

    def _sealed(self, model: ModelConfig, tenant: str | None, key: str) -> str | None:
        if not key and model.base_url not in VENDORS:
            return None
        if not (0 < len(key) <= LONGEST_KEY and key.isascii() and key.isprintable() and " " not in key):
            raise _refusal("key_needed", "This address needs its key: letters, digits and signs, with no spaces.")
        return self.vault.seal_for(self.office.name, tenant, model.name, model.base_url).close(key)

    def _change(self, work: Work, model: StoredModel, event: str, **values: object) -> None:
        kept = stored_models.update().filter_by(app=self.office.name, id=model.id, removed=False)
        work.ledger.add(kept.values(values), compares=True)
        work.ledger.record(event, model.tenant, model=model.name)


def _refusal(code: str, message: str) -> TurnError:
    return TurnError("request_invalid", message, code)


def _no_model() -> TurnError:
    return TurnError("model_not_found", "There is no such model, or it cannot be used.")
