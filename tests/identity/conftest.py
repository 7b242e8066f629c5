import pytest
from identity.library import Library


@pytest.fixture
def library(request, tmp_path):
    """Opens a library with these readers, and closes it after the test."""
    opened = []

    def open_library(readers, engine="sqlite", key="INTEGER", rules="", overlay=None):
        home = tmp_path / str(len(opened))
        home.mkdir()
        on_file = engine == "sqlite"
        address = f"sqlite:///{home}/business.db" if on_file else request.getfixturevalue(engine).new_database()
        store = request.getfixturevalue(engine).new_store() if engine == "postgresql" else None
        opened.append(Library(home, address, store, readers, key, rules, overlay))
        return opened[-1]

    yield open_library
    for one in opened:
        one.close()
