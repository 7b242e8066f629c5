from contextlib import closing
from functools import cache
from types import SimpleNamespace

import pytest
from tools.library import ENVIRONMENT, Library
from tools.mocks import Api, Catalog, Legacy, official

from youju.pack.loader import load_pack

_load_once = cache(load_pack)


@pytest.fixture(scope="package")
def running():
    catalog = Catalog()
    with official(catalog) as url, Legacy(catalog) as legacy, Api() as api:
        yield SimpleNamespace(catalog=catalog, official=url, legacy=legacy, api=api)


@pytest.fixture
def servers(running):
    for one in (running.catalog, running.legacy, running.api):
        one.reset()
    return running


@pytest.fixture
def catalog(servers):
    return servers.catalog


@pytest.fixture
def api(servers):
    return servers.api


@pytest.fixture
def library(servers, tmp_path, models, monkeypatch):
    """Its catalog is on the official server."""
    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr(
        "youju.offices.load_pack", lambda folder, overlays=(), **options: _load_once(folder, tuple(overlays), **options)
    )
    with closing(Library(tmp_path, models, servers.official, servers.api.url)) as library:
        yield library


@pytest.fixture
def legacy(servers, library):
    """Moves the library's catalog to the older server."""
    library.app["servers"]["catalog"]["url"] = servers.legacy.url
    return servers.legacy


@pytest.fixture(params=["official", "legacy"])
def either_server(request):
    if request.param == "legacy":
        request.getfixturevalue("legacy")
