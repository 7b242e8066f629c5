"""What a file's first bytes say it is, whatever its name says."""

import io
import zipfile
import zlib

from youju.knowledge.reading.refusals import MOST_UNPACKED_BYTES, Unreadable, damaged, encrypted, keep_within

_OLE = bytes.fromhex("d0cf11e0a1b11ae1")
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"II*\0", b"MM\0*")
_FOLDERS = {"word": ".docx", "xl": ".xlsx", "ppt": ".pptx"}


def check_content(ending: str, content: bytes) -> None:
    """Refuses a file that is locked, that would unpack to too much, or that is not what its ending says."""
    if content.startswith(_OLE):
        if "EncryptedPackage".encode("utf-16-le") in content:
            raise encrypted()
        raise Unreadable("file_unsupported", "is in an old Office or WPS format; open it and save it as .docx or .xlsx")
    if content.startswith(_PICTURES):
        raise Unreadable("file_scanned", "is a picture; send the original document, or run OCR on it first")
    found = _ending_of(content)
    if found and found != ending:
        fix = "rename it, or save it again in the format that its name says"
        raise Unreadable("file_unsupported", f"is really a {found} file; {fix}")
    if not found and ending in (".pdf", ".docx", ".xlsx"):
        fix = "open it and save it again in that format; if security software has locked it, have it unlocked"
        raise Unreadable("file_damaged", f"is not a {ending} file inside; {fix}")


def _ending_of(content: bytes) -> str | None:
    if content.startswith(b"PK\x03\x04"):
        return _unzipped(content)
    start = content[:1024].removeprefix(b"\xef\xbb\xbf").lstrip()
    return ".pdf" if start.startswith(b"%PDF-") else ".rtf" if start.startswith(b"{\\rtf") else None


def _unzipped(content: bytes) -> str:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = archive.infolist()
            keep_within(MOST_UNPACKED_BYTES, sum(part.file_size for part in parts), "bytes when unpacked")
            if any(part.flag_bits & 1 for part in parts):
                raise encrypted()
            # A part that is longer than it says fails its checksum here, before another library unpacks it all.
            if archive.testzip():
                raise damaged("Office file")
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, NotImplementedError, ValueError) as error:
        raise damaged("Office file") from error
    folders = {part.filename.partition("/")[0] for part in parts}
    return next((ending for folder, ending in _FOLDERS.items() if folder in folders), ".zip")
