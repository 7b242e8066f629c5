from pathlib import Path

import pytest

from youju.improve.sandbox import APP
from youju.pack.loader import load_pack
from youju.samples import open_sandbox

PACK = Path(__file__).parents[2] / "examples" / "triage"


@pytest.fixture(scope="package")
def opened(models):
    with open_sandbox(load_pack(PACK), models) as sandbox:
        yield sandbox


@pytest.fixture
def sandbox(opened):
    opened.reset()
    return opened


@pytest.fixture
def sorter(sandbox):
    return sandbox.runtime.sorters[APP]


@pytest.fixture
def hand_in(sorter):
    """Gives how each record then stands. A text stands for a record of the first customer."""
    count = iter(range(1, 1000))

    def hand_in(*records, by="dispatcher"):
        whole = [
            {"id": f"N-{next(count)}00", "customer": "青禾食品", "description": one} if isinstance(one, str) else one
            for one in records
        ]
        return sorter.results(by, sorter.hand_in(by, whole))

    return hand_in
