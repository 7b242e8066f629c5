"""Users' files as text."""

from pathlib import Path

from charset_normalizer import from_bytes

from youju.errors import SetupError

# Left to choose among all code pages, the detector reads short Chinese files as Korean or Cyrillic.
ENCODINGS = ["utf_8", "utf_16", "gb18030"]


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes(), str(path))
    except OSError as error:
        raise SetupError(f"{path}: {error.strerror}") from error


def decode(content: bytes, name: str) -> str:
    """The text with Unix line ends, whether it was saved as UTF-8, UTF-16 or GB18030."""
    readings = from_bytes(content, cp_isolation=ENCODINGS, threshold=1.0)
    # Short UTF-8 is often valid GB18030 as well, and the detector's own ranking may prefer that.
    decoded = min(readings, key=lambda reading: ENCODINGS.index(reading.encoding), default=None)
    if decoded is None:
        raise SetupError(f"{name}: not text; save it as UTF-8")
    return str(decoded).replace("\r\n", "\n").replace("\r", "\n")
