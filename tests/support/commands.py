"""The `youju` command in the tests' own process, which spares the two seconds of a start."""

import logging
import sys
from subprocess import CompletedProcess
from unittest.mock import patch

import pytest
from typer.testing import CliRunner

from youju.cli import main


def youju(*arguments, input=None, check=False):
    """Takes and gives what `processes.youju` does. An error that would print a traceback is raised."""
    line, logger = ["youju", *map(str, arguments)], logging.getLogger("youju")
    with (
        patch.object(sys, "argv", line),
        CliRunner().isolation(input) as (stdout, stderr, _),
        pytest.raises(SystemExit) as ended,
    ):
        try:
            main()
        finally:
            logger.setLevel(logging.NOTSET)
            sys.stdout.flush()
            printed, complained = stdout.getvalue().decode(), stderr.getvalue().decode()
    code = ended.value.code or 0
    status, message = (code, "") if isinstance(code, int) else (1, f"{code}\n")
    result = CompletedProcess(line, status, printed, complained + message)
    assert not (check and status), result.stdout + result.stderr
    return result
