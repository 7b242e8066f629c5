"""The scan that every prompt of the suite passes can fail."""

import subprocess
import sys
from pathlib import Path

import pytest
from models.leaks import leaks

TESTS = Path(__file__).parents[1]
A_TEST_THAT_LEAKS = """
import httpx
from conftest import leaked, no_prompt_leaks
from support.vendors import QWEN, StrictModel

def test_that_asserts_nothing_about_it():
    with StrictModel(QWEN) as model:
        httpx.post(model.base_url, json={"messages": [{"role": "user", "content": "看看pay_items"}]})
        model.faults.clear()
"""


def prompt(content, role="user", **more):
    return {"messages": [{"role": role, "content": content}], **more}


@pytest.mark.parametrize(
    ("content", "kind"),
    [
        ("SELECT name FROM worker", "SQL"),
        ("请看select * from x", "SQL"),
        ("见settlement_batches表", "a table"),
        ("bill_lines", "a table"),
        ("按worker_id分组", "a column"),
        ("我是manager-two-stores", "a table or an account"),
        ("w45的工资", "a table or an account"),
        ('{"tenant":1}', "an id"),
        ("企业770011", "an id"),
        ("sk-0a1b2c3d4e", "a key"),
        ("Bearer bearer-5f1c9a", "a key"),
        ("the-key-in-the-header", "its own key"),
        ("电话88886666", "a long number"),
        ("１２３４５６７", "a long number"),
        ("139 0000 0045", "a person's number"),
        ("幺三九零零零零零零四五", "a person's number"),
        ("339900-1981-0201-0016", "a person's number"),
        ("6200 0000 0000 0079 194", "a person's number"),
    ],
)
def test_each_kind_of_leak_is_seen_wherever_it_is(content, kind):
    tool = {"function": {"description": content}}
    for body in (prompt(content), prompt(content, "system"), prompt(content, "tool"), prompt("", tools=[tool])):
        assert any(leak.startswith(kind) for leak in leaks(body, "the-key-in-the-header")), body


def test_dates_amounts_and_ordinary_words_pass():
    assert leaks(prompt("[P1] 2026-03-20 09:00 189,102.85 元 [F12] Shifts and payslips of workers")) == []


def test_a_leak_fails_the_test_in_which_it_happened_even_if_the_request_was_rejected(tmp_path):
    (tmp_path / "test_leak.py").write_text(A_TEST_THAT_LEAKS)
    command = [sys.executable, "-m", "pytest", "-q", "-o", f"pythonpath={TESTS}", "-p", "no:cacheprovider"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert run.returncode == 1
    assert "a prompt held ['a table or an account: pay_items']" in run.stdout
