"""examples/embedded, run as its reader would run it."""

import subprocess
import sys
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "embedded" / "main.py"


def test_it_gives_a_verdict_passes_a_gate_and_gets_a_receipt(tmp_path):
    result = subprocess.run([sys.executable, EXAMPLE], capture_output=True, encoding="utf-8", cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    expected = [
        "Verdict: await_approval",
        "For another library's loan: record_not_found",
        "小陈申请：减免《红楼梦》的罚款 12.50 元，理由：读者住院。",
        "Receipt: W-1",
        "Asked again: precondition",
    ]
    assert [line for line in result.stdout.splitlines() if line in expected] == expected
