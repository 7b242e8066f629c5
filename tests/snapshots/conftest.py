import shutil
from pathlib import Path

import pytest

from youju.pack.loader import load_pack
from youju.pack.source import STARTER
from youju.samples import open_sandbox

PACK = Path(__file__).with_name("pack")


@pytest.fixture(scope="package")
def opened(models):
    with open_sandbox(load_pack(PACK), models) as sandbox:
        yield sandbox


@pytest.fixture
def sandbox(opened):
    opened.reset()
    return opened


@pytest.fixture
def changed(tmp_path):
    """Gives a copy of the pack, with one text of one file replaced."""

    def change(file, old, new):
        folder = shutil.copytree(PACK, tmp_path / "pack")
        for name, before, after in ((file, old, new), ("pack.yaml", "../../../src/youju/pack/starter", str(STARTER))):
            text = (folder / name).read_text()
            assert before in text
            (folder / name).write_text(text.replace(before, after))
        return folder

    return change
