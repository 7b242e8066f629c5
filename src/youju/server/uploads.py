"""The name of a file that is sent to the API."""

from email.errors import HeaderParseError
from email.header import decode_header, make_header
from urllib.parse import unquote

from python_multipart.multipart import parse_options_header
from starlette.datastructures import UploadFile

from youju.errors import SetupError, TurnError
from youju.files import decode


def name_of(file: UploadFile) -> str:
    """.NET escapes a Chinese name as mail does, aiohttp as an address, and curl on Windows sends it in GBK."""
    sent = parse_options_header(file.headers.get("content-disposition"))[1].get(b"filename", b"")
    try:
        return unquote(str(make_header(decode_header(sent.decode())))) if sent.isascii() else decode(sent, "")
    except (SetupError, HeaderParseError, LookupError, UnicodeError):
        raise TurnError("request_invalid", "The file's name cannot be read; send it in UTF-8.") from None
