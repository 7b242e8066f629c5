"""A skill as one file: a zip of text, which is read in memory and never unpacked."""

import io
import re
import stat
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from pydantic import ValidationError

from youju.errors import SetupError, TurnError
from youju.files import decode
from youju.pack.format.base import Name, Part, Words
from youju.pack.validation import describe
from youju.releases.texts import MOST_FILES, Texts, as_yaml, document_text, path_of, read_document
from youju.releases.trees import Keys

MOST_BYTES = 2**20
"""Of the archive, and of what it holds."""
_LABEL = "skill.yaml"
_HIDDEN = re.compile(r"(?is)\..*|thumbs\.db|desktop\.ini")


class Label(Part):
    """skill.yaml"""

    format: Literal[1]
    name: Name
    version: str = ""
    pack: str = ""
    """Where it comes from."""
    domains: dict[Name, Words] = {}
    settings: dict[Name, int | float | str] = {}
    """These two are added to a pack that lacks them."""


@dataclass(frozen=True, slots=True)
class Parcel:
    label: Label
    documents: dict[Keys, Any]
    """The skill, its contracts and its cases."""
    examples: list[str]

    def packed(self) -> bytes:
        texts = {
            _LABEL: as_yaml(self.label.model_dump()),
            **{path_of(keys): document_text(keys, data) for keys, data in self.documents.items()},
            examples_path(self.label.name): "".join(f"{line}\n" for line in self.examples),
        }
        with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
            for path, text in texts.items():
                archive.writestr(zipfile.ZipInfo(path), text, zipfile.ZIP_DEFLATED)
        return content.getvalue()


def examples_path(skill: str) -> str:
    return f"skills/{skill}/examples.txt"


def unpacked(content: bytes) -> Parcel:
    """Raises TurnError."""
    try:
        texts = _texts(content)
        label = Label.model_validate(read_document(texts.pop(_LABEL), Path(_LABEL), ()).data)
        examples = texts.pop(examples_path(label.name), "").split("\n")
        own = re.compile(rf"skills/{label.name}/SKILL\.md|cases/{label.name}\.yaml|actions/\w+\.yaml")
        if stray := next((path for path in texts if not own.fullmatch(path)), None):
            raise SetupError(f"`{stray[:100]}` is no part of a skill")
        documents = {keys: one.data for keys, one in Texts(texts).documents.items()}
    except ValidationError as error:
        raise TurnError("archive_invalid", f"{_LABEL}: {describe(error.errors()[0])}") from None
    except SetupError as error:
        raise TurnError("archive_invalid", str(error)) from None
    if not isinstance(documents.get(("skills", label.name)), dict):
        raise TurnError("archive_invalid", f"skills/{label.name}/SKILL.md is missing, or defines no skill")
    return Parcel(label, documents, [line.strip() for line in examples if line.strip()])


def _texts(content: bytes) -> dict[str, str]:
    """By their paths beside skill.yaml. A folder that was zipped again has one more level, and hidden files."""
    if len(content) > MOST_BYTES:
        raise SetupError(f"the archive is over {MOST_BYTES:,} bytes")
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = [one for one in archive.infolist() if not one.is_dir()]
            if len(entries) > MOST_FILES or sum(one.file_size for one in entries) > MOST_BYTES:
                raise SetupError(f"the archive holds more than {MOST_FILES} files or {MOST_BYTES:,} bytes")
            files: dict[PurePosixPath, str] = {}
            for entry in entries:
                path = PurePosixPath(entry.filename.replace("\\", "/"))
                if path.is_absolute() or ".." in path.parts or stat.S_ISLNK(entry.external_attr >> 16) or path in files:
                    raise SetupError(f"`{entry.filename[:100]}` is a link, a repeat, or outside the archive")
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # the others have no bound
                    raise SetupError(f"`{entry.filename[:100]}` is compressed in an unusual way")
                if not _HIDDEN.fullmatch(path.name):
                    with archive.open(entry) as file:
                        files[path] = decode(file.read(entry.file_size), path.name)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise SetupError("this is not a zip, or it is damaged or has a password") from None
    root = next((path.parent for path in files if path.name == _LABEL), None)
    if root is None:
        raise SetupError(f"the archive has no {_LABEL}; make one with `youju skills export`")
    return {
        str(path.relative_to(root) if path.is_relative_to(root) else "/" / path): one for path, one in files.items()
    }
