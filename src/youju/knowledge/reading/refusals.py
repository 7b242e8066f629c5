"""The limits, and the error for a file that cannot be read whole."""

from typing import Literal

from youju.errors import YoujuError

MOST_BYTES = 50 * 2**20
MOST_UNPACKED_BYTES = 100 * 2**20
MOST_PAGES = 1_000
MOST_CELLS = 2_000_000
MOST_CHARACTERS = 10_000_000
MOST_PASSAGES = 100_000

Code = Literal["file_too_large", "file_encrypted", "file_scanned", "file_damaged", "file_empty", "file_unsupported"]


class Unreadable(YoujuError):
    """A file that is refused. The message says why and what to do, and `code` is stable."""

    def __init__(self, code: Code, message: str) -> None:
        super().__init__(message)
        self.code: Code = code


def keep_within(most: int, count: int, what: str) -> None:
    if count > most:
        raise Unreadable("file_too_large", f"has more than {most:,} {what}; split it into smaller files")


def damaged(kind: str) -> Unreadable:
    return Unreadable("file_damaged", f"is a damaged or incomplete {kind}; open it, save it again and send that copy")


def encrypted() -> Unreadable:
    return Unreadable("file_encrypted", "needs a password to open; save a copy without the password")
