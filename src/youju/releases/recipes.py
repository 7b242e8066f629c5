"""From the configuration and the releases in force to bundles.

The layers are the pack, the app's releases, a tenant's folder, and that tenant's releases.
"""

import hashlib
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from youju.config import AppConfig
from youju.pack.bundle import Bundle
from youju.pack.loader import load_pack
from youju.pack.source import Overlay, Source, read_source
from youju.releases.limits import lay_within_limits
from youju.releases.release import Release
from youju.releases.rights import Denial, denials, deny
from youju.releases.texts import Files, Texts
from youju.releases.trees import Tree

_READ = ("*.y*ml", "*.txt", "*.lock", "skills/*/*", "actions/*", "cases/*", "knowledge/*", "demo/*.yaml")


@dataclass(frozen=True, slots=True)
class Layer:
    id: str
    tenant: str | None
    files: Files = field(compare=False)
    lifts: tuple[Denial, ...] = ()
    keeps: tuple[Denial, ...] = ()

    @classmethod
    def of(cls, release: Release) -> "Layer":
        if release.state == "rolled_back":
            return cls(release.id, release.tenant, {}, keeps=release.keeps)
        return cls(release.id, release.tenant, release.change.files, release.lifts)


@dataclass(frozen=True, slots=True)
class Recipe:
    pack: Path
    tenant: str | None
    folder: Path | None
    layers: tuple[Layer, ...]

    def plus(self, layer: Layer) -> "Recipe":
        return replace(self, layers=(*self.layers, layer))

    def load(self, cache: Path, *more: Overlay, thorough: bool = False) -> Bundle:
        return load_pack(self.pack, [*self._overlays(), *more], thorough=thorough, cache=None if thorough else cache)

    def tree(self, *, cases: bool = False) -> Tree:
        """As far as it can be read, even if it is no sound pack."""
        return read_source(self.pack, self._overlays(), cases=cases).tree

    def _overlays(self) -> list[Overlay]:
        shared, own = ([one for one in self.layers if (one.tenant is None) == wanted] for wanted in (True, False))
        taken: set[Denial] = set()

        def of_the_app(source: Source) -> None:
            if shared:
                floor = _lay(shared, source)
                taken.update(denials(source.tree) - floor)

        def of_the_tenant(source: Source) -> None:
            if self.tenant is not None:
                deny(source, taken)
                _lay(own, source)

        return [of_the_app, *filter(None, [self.folder]), of_the_tenant]


def _lay(layers: Sequence[Layer], source: Source) -> frozenset[Denial]:
    """Gives what was denied beneath them, which still is, but for what the app's releases were approved to lift."""
    floor = denials(source.tree)
    for layer in layers:
        lay_within_limits(Texts(layer.files, layer.id), source, for_a_tenant=layer.tenant is not None)
        if layer.keeps:
            deny(source, layer.keeps)
    deny(source, floor.difference(*(layer.lifts for layer in layers)))
    return floor


@dataclass(frozen=True)
class Recipes:
    """Those of one app, under these releases."""

    config: AppConfig
    releases: Sequence[Release]

    @property
    def in_force(self) -> list[Release]:
        laid = (one for one in self.releases if one.state == "live" or one.keeps)
        return sorted(laid, key=lambda one: (one.tenant or "", one.place))

    def of(self, tenant: str | None) -> Recipe:
        layers = tuple(Layer.of(one) for one in self.in_force if one.tenant in (None, tenant))
        return Recipe(Path(self.config.pack), tenant, self.config.tenants.get(tenant or ""), layers)

    def reached_by(self, tenant: str | None) -> dict[str | None, Recipe]:
        """By a change for this tenant. One for all reaches the app's own, and that of each tenant which has one."""
        own = sorted({*self.config.tenants, *(one.tenant for one in self.in_force if one.tenant)})
        return {one: self.of(one) for one in ([None, *own] if tenant is None else [tenant])}

    def pilots(self) -> dict[str, Recipe]:
        """For each tenant that has one of the app's releases ahead of the others."""
        return {tenant: self.of(tenant).plus(Layer.of(one)) for one in self.releases for tenant in one.pilots}

    def last_place(self, tenant: str | None) -> int:
        return max((one.place for one in self.releases if one.tenant == tenant), default=0)

    def basis(self, tenant: str | None, files: str) -> str:
        laid = [(one.id, one.state) for one in self.in_force if tenant is None or one.tenant in (None, tenant)]
        return hashlib.sha256(repr((files, laid)).encode()).hexdigest()[:16]


def digest_of(folders: Iterable[Path]) -> str:
    """Of all that is read from a pack's folders."""
    digest = hashlib.sha256()
    for folder in folders:
        for file in sorted(file for pattern in _READ for file in folder.glob(pattern)):
            with suppress(OSError):  # a folder, or a file that an editor is replacing
                digest.update(hashlib.sha256(file.read_bytes()).digest() + bytes(file.relative_to(folder)))
    return digest.hexdigest()
