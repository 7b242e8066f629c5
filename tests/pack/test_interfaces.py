"""The inventory of interfaces is printed, and cannot drift from the pack."""

import shutil

import pytest
from typer.testing import CliRunner

from youju.cli.pack import app
from youju.pack.source import STARTER

INVENTORY = """\
catalogue:
  system: 借阅系统
  direction: read
  key: 读者证号
  authentication: 只读账号
  freshness: 实时
  failure: 不回答
  objects: [reader, loan]
cashier:
  system: 收费系统
  direction: write
  key: Idempotency-Key
  authentication: Bearer token
  freshness: 即时
  failure: 查回执后重试
  tools: [waive_fine, restore_fine]
"""


def check(tmp_path, inventory):
    folder = shutil.copytree(STARTER, tmp_path / "pack")
    (folder / "interfaces.yaml").write_text(inventory, "utf-8")
    return CliRunner().invoke(app, ["check", str(folder)])


def test_pack_check_prints_every_column_of_every_line(tmp_path):
    result = check(tmp_path, INVENTORY)
    assert result.exit_code == 0
    printed = [" ".join(line.split()) for line in result.output.splitlines()]
    wanted = [line.strip().replace(":", "").replace("[", "").replace("]", "") for line in INVENTORY.splitlines()]
    start = printed.index("interface catalogue")
    assert [line.removeprefix("interface ") for line in printed[start:] if line] == wanted


@pytest.mark.parametrize(
    ("old", "new", "place", "fault"),
    [
        ("[reader, loan]", "[reader, loan, lone]", "interfaces.yaml:8", "unknown object `lone`"),
        ("restore_fine]", "restore_fine, refund]", "interfaces.yaml:16", "unknown tool `refund`"),
        ("[reader, loan]", "[reader]", "ontology.yaml:11", "has `loan` among its `objects`"),
        (", restore_fine]", "]", "backend.yaml:14", "has `restore_fine` among its `tools`"),
        ("  failure: 不回答\n", "", "interfaces.yaml:1", "`failure` is missing"),
    ],
)
def test_one_fault_at_its_line(tmp_path, old, new, place, fault):
    result = check(tmp_path, INVENTORY.replace(old, new))
    found, count = result.output.splitlines()
    assert (result.exit_code, count) == (1, "1 fault(s)")
    assert f"{place}: " in found and fault in found


def test_a_write_cannot_go_over_a_line_that_only_reads(tmp_path):
    result = check(tmp_path, INVENTORY.replace("direction: write", "direction: read"))
    assert "interfaces.yaml:11: `waive_fine` needs the direction `write` or `both`" in result.output
