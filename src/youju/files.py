"""Users' files as text."""

from contextlib import suppress
from pathlib import Path

import chardet

from youju.errors import SetupError

# With how much each is favoured: judged by looks alone, a few Chinese words are as likely to be Korean or Big5.
_READ = {"ascii": 1, "utf-8": 1, "utf-8-sig": 1, "utf-16": 1, "gb18030": 10}
# These would pass for GB18030 if the library did not know them. It cannot tell them apart well enough to read them.
_REFUSED = ["big5", "cp932", "cp949"]
NOT_TEXT = (
    "is not text in UTF-8, UTF-16 or GBK: it is in another encoding, such as Big5 or Windows-1252, or is damaged; "
    'save it again as UTF-8 (in Excel, "CSV UTF-8")'
)


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from error


def decode(content: bytes, name: str) -> str:
    """The text, with Unix line ends."""
    guesses = chardet.detect_all(
        content,
        max_bytes=len(content) + 1,
        compat_names=False,
        include_encodings=[*_READ, *_REFUSED],
        no_match_encoding=None,
    )
    encoding = max(guesses, key=lambda guess: guess["confidence"] * _READ.get(guess["encoding"] or "", 1))["encoding"]
    if encoding in _READ:
        with suppress(UnicodeDecodeError):  # it is cut short
            return content.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    raise SetupError(f"{name}: {NOT_TEXT}")
