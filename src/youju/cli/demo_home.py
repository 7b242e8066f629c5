"""The installation that `demo`, and `ask` with no configuration, make for themselves."""

import json
from datetime import datetime
from pathlib import Path

from platformdirs import user_cache_path, user_data_path

from youju.errors import SetupError


def default_cache() -> Path:
    """Where commands that have no home keep trained models."""
    return user_cache_path("youju")


def demo_config(home: Path | None, *, reset: bool = False, only: str | None = None) -> Path:
    """Builds what is missing, and gives the path of an ordinary configuration file, for all apps or `only` one."""
    from youju.actions.ledger import SYSTEM
    from youju.demo.data import build_demo_database, demo_folder
    from youju.identity.registrar import Registrar
    from youju.offices import office_in
    from youju.pack.loader import load_pack
    from youju.pack.source import built_in_packs, find_pack
    from youju.tokens import make_home

    packs = built_in_packs()
    if only is not None and only not in packs:
        raise SetupError(f"there is no app `{only}`; the demo has {', '.join(packs)}")
    home = make_home(home or user_data_path("youju"))
    apps: list[str] = []
    unresolved: list[str] = []
    bundles = {name: load_pack(find_pack(name), cache=home / "cache") for name in ([only] if only else packs)}
    for name, bundle in sorted(bundles.items(), key=lambda item: -len(item[1].skills)):  # the fullest is shown first
        if reset or not (home / f"demo-{name}.db").exists():
            now = datetime.now(bundle.manifest.timezone).replace(tzinfo=None, microsecond=0)
            build_demo_database(demo_folder(bundle), home / f"demo-{name}.db", now)
            unresolved += [name] if bundle.content.identity else []
        demo = bundle.content.demo
        settings = {"pack": name, "database": f"sqlite:///demo-{name}.db", "autonomy": "act"}
        settings = {**settings, "admins": demo.admins, "systems": demo.systems}
        settings |= {f"schedules.{schedule}": subjects for schedule, subjects in demo.schedules.items()}
        apps.append(f"[apps.{name}]\n" + "".join(f"{key} = {json.dumps(value)}\n" for key, value in settings.items()))

    text = "\n".join(['# Written anew each time the demo is used.\nhome = "."\n', *apps])
    path = home / (f"demo-{only}.toml" if only else "demo.toml")
    if not path.exists() or path.read_text("utf-8") != text:
        path.write_text(text, "utf-8")
    for name in unresolved:
        with office_in(path, name) as office:
            Registrar(office, SYSTEM).resolve()
    return path
