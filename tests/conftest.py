import gc
import logging
import os
import shutil
from functools import cache

import pytest
from actions.club import Club
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers
from models.leaks import watching
from platformdirs import user_cache_path
from support.business import GIG, NOW, Business, open_runtime
from support.forks import forked_servers
from support.processes import serving, write_config
from support.servers import MySQL, PostgreSQL
from support.shortcuts import build_sample_once, taking_shortcuts
from support.trainers import lasting_trainers

from youju.cli.demo_home import default_cache
from youju.pack.loader import load_pack
from youju.understand.learner import Learner

ENGINES = ["sqlite", "postgresql", "mysql"]

# The same examples on every run. Hypothesis would also draw on the constants of whichever modules are loaded by then.
settings.register_profile("steady", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("steady")
providers._get_local_constants = lambda: providers._local_constants


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file stays on one worker."""
    for item in items:
        item.add_marker(pytest.mark.xdist_group(item.nodeid.partition(".py")[0]))


def pytest_sessionstart():
    """The collector would walk all modules and tests again and again, and finds little in between."""
    gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def models(pytestconfig, tmp_path_factory):
    """The folder of trained models. It outlives a run, and nothing is written to the user's own folders."""
    os.environ.setdefault("HF_HOME", str(user_cache_path("huggingface")))
    os.environ.setdefault("PLAYWRIGHT_BROWSERS_PATH", str(user_cache_path("ms-playwright")))
    os.environ["XDG_CACHE_HOME"] = str(pytestconfig.cache.mkdir("models"))
    os.environ["XDG_DATA_HOME"] = str(tmp_path_factory.mktemp("data"))
    default_cache().mkdir(parents=True, exist_ok=True)
    return default_cache()


@pytest.fixture(scope="session", autouse=True)
def shortcuts():
    with taking_shortcuts(), lasting_trainers(), forked_servers():
        yield


@pytest.fixture(scope="session", autouse=True)
def leaked():
    with watching() as found:
        yield found


@pytest.fixture(autouse=True)
def no_prompt_leaks(leaked):
    """Every request that a scripted model gets, in any test, is scanned."""
    yield
    found, leaked[:] = sorted(set(leaked)), []
    assert not found, f"a prompt held {found}"


@pytest.fixture(autouse=True)
def usual_logging():
    """A command that ran in this process may have changed the level."""
    logging.getLogger("youju").setLevel(logging.NOTSET)


@pytest.fixture(scope="session")
def gig():
    return load_pack(GIG, thorough=True)


@pytest.fixture(scope="session")
def learnt(gig, models):
    """While this holds the gig pack's models, no runtime reads them again."""
    return Learner(models).learn(gig)


@pytest.fixture(scope="session")
def postgresql():
    server = PostgreSQL()
    yield server
    server.remove()


@pytest.fixture(scope="session")
def mysql():
    server = MySQL()
    yield server
    server.remove()


@pytest.fixture(scope="session")
def sample_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("sample") / "business.db"
    build_sample_once(GIG / "demo", path, NOW)
    return path


@pytest.fixture(scope="session")
def new_business(request, sample_file, tmp_path_factory):
    """Makes a fresh copy of the sample business on the named engine."""

    @cache
    def original(server):
        return Business(server.new_database()).fill()

    def make(engine="sqlite"):
        if engine != "sqlite":
            server = request.getfixturevalue(engine)
            return original(server).copy_on(server)
        return Business(f"sqlite:///{shutil.copy(sample_file, tmp_path_factory.mktemp('business'))}")

    return make


@pytest.fixture(scope="session", params=ENGINES)
def engine(request):
    return request.param


@pytest.fixture(scope="session")
def runtime(sample_file, models, tmp_path_factory):
    """On the sample business, which its tests leave as it is."""
    with open_runtime(tmp_path_factory.mktemp("home"), f"sqlite:///{sample_file}", models) as runtime:
        yield runtime


@pytest.fixture
def business(new_business):
    return new_business()


@pytest.fixture
def club(tmp_path, models):
    with Club(tmp_path, models) as club:
        yield club


@pytest.fixture
def start(models, learnt, tmp_path):
    """Opens a runtime on a business, and closes it after the test."""
    opened = []

    def start(business, **options):
        opened.append(open_runtime(tmp_path / "home", business.address, models, **options))
        return opened[-1]

    yield start
    for runtime in opened:
        runtime.close()


@pytest.fixture(scope="session")
def served(sample_file, models, tmp_path_factory):
    config = write_config(tmp_path_factory.mktemp("served"), f"sqlite:///{sample_file}", models)
    with serving("serve", "--config", config, config=config) as served:
        yield served
