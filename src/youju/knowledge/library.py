"""One app's documents, ready to be searched. Each search first asks the store whether any has changed."""

import threading
from dataclasses import dataclass, field, replace

from youju.actions.work import Office
from youju.knowledge.edition import Edition
from youju.knowledge.meanings import Meanings
from youju.knowledge.revision import ALL_TENANTS
from youju.knowledge.search import Stacks
from youju.knowledge.shelves import Shelves
from youju.knowledge.shipped import shipped_stacks
from youju.models.encoder import Encoder


@dataclass
class _Shelf:
    stamp: int = 0
    edition: Edition = field(default_factory=Edition)
    indexing: threading.Lock = field(default_factory=threading.Lock)


class Library:
    """Raises PackError if a document of the pack's cannot be read. Thread-safe."""

    def __init__(self, office: Office, encoder: Encoder | None = None) -> None:
        self.office, self.shelves = office, Shelves(office.store, office.name)
        self.meanings = encoder and Meanings(encoder, office.store)
        self._shipped = {bundle: shipped_stacks(bundle) for bundle in office.bundles}
        self._indexed: dict[str, _Shelf] = {}

    def stacks(self, tenant: str | None) -> Stacks:
        """The pack's documents, then those for all tenants, and last the tenant's own. No other tenant's are near."""
        shipped, own = self._shipped[self.office.bundle_of(tenant)], tenant or ALL_TENANTS
        stamps = self.shelves.stamps(own)
        editions = [self._edition(one, stamps.get(one, 0)) for one in dict.fromkeys([ALL_TENANTS, own])]
        return replace(shipped, editions=[*shipped.editions, *editions], meanings=self.meanings)

    def _edition(self, tenant: str, stamp: int) -> Edition:
        shelf = self._indexed.get(tenant) or self._indexed.setdefault(tenant, _Shelf())
        if shelf.stamp < stamp:
            with shelf.indexing:
                if shelf.stamp < stamp:
                    shelf.edition = shelf.edition.revised(self.shelves.published(tenant), self.shelves.entries)
                    shelf.stamp = stamp
        return shelf.edition
