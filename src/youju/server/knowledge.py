"""The routes of documents. Their work is done off the lanes, since a big file must hold up no turn."""

from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import Annotated, Any, Self

from fastapi import Request, Response
from pydantic import BaseModel, ConfigDict, Field
from starlette.datastructures import UploadFile

from youju.errors import TurnError
from youju.knowledge.drafts import Upload, about_from
from youju.knowledge.librarian import Librarian, original
from youju.knowledge.library import Library
from youju.knowledge.reading import MOST_BYTES
from youju.knowledge.revision import Conflict, Revision, State
from youju.pack.format import About
from youju.server.caller import Caller, Calling, new_router
from youju.server.downloads import attachment
from youju.server.limits import allow_file
from youju.server.uploads import name_of

router = new_router()
_PARTS = {
    "file": {"type": "string", "format": "binary"},
    "about": {"type": "string", "description": "A JSON object with the keys of an entry of documents.yaml."},
}
_FORM: dict[str, Any] = {"schema": {"type": "object", "properties": _PARTS, "required": ["file"]}}


@dataclass(frozen=True, slots=True)
class RevisionView:
    id: str
    name: str
    revision: int
    state: State
    about: About
    passages: int
    author: str
    at: datetime | None
    conflicts: tuple[Conflict, ...]
    task: str | None
    uses: int | None

    @classmethod
    def of(cls, one: Revision, uses: int | None = None) -> Self:
        made = one.author, one.at, one.conflicts, one.task
        return cls(one.id, one.name, one.number, one.state, one.about, one.passages, *made, uses)


@dataclass(frozen=True, slots=True)
class Revisions:
    revisions: list[RevisionView]


class Retirement(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: Annotated[str, Field(min_length=1)]


class Rollback(Retirement):
    to: int | None = Field(None, description="The revision; the one before when left out.")


@router.post("/knowledge", openapi_extra={"requestBody": {"content": {"multipart/form-data": _FORM}, "required": True}})
async def add_document(request: Request, caller: Calling, tenant: str | None = None) -> RevisionView:
    """Tests a revision and sends it for review. For admins."""
    librarian = await _admitted(caller, tenant)
    allow_file(request.scope, MOST_BYTES)
    async with request.form(max_files=1) as form:
        file, about = form.get("file"), form.get("about", "{}")
        if not isinstance(file, UploadFile) or not isinstance(about, str) or form.keys() - _PARTS.keys():
            raise TurnError("request_invalid", "Send multipart/form-data with one `file`, and perhaps `about`.")
        upload = Upload(name_of(file), await file.read(), about_from(about))
    (revision,) = await caller.runtime.wait(partial(librarian.add, [upload]))
    return RevisionView.of(revision)


@router.get("/knowledge")
async def list_documents(caller: Calling, tenant: str | None = None) -> Revisions:
    """Every revision, with how many answers have cited it. For admins."""
    found = await caller.runtime.wait((await _admitted(caller, tenant)).revisions)
    return Revisions([RevisionView.of(listed.revision, listed.uses) for listed in found])


@router.post("/knowledge/rollback")
async def roll_back_document(body: Rollback, caller: Calling, tenant: str | None = None) -> RevisionView:
    """Publishes again a revision that once was. For admins."""
    librarian = await _admitted(caller, tenant)
    return RevisionView.of(await caller.runtime.wait(partial(librarian.roll_back, body.name, body.to)))


@router.post("/knowledge/retire")
async def retire_document(body: Retirement, caller: Calling, tenant: str | None = None) -> Revisions:
    """For admins."""
    librarian = await _admitted(caller, tenant)
    return Revisions([*map(RevisionView.of, await caller.runtime.wait(partial(librarian.retire, body.name)))])


@router.get("/knowledge/{id}/original", response_class=Response)
async def download_original(id: str, caller: Calling) -> Response:
    """The file as it was added, for whoever may read it. `id` is a revision's, or `original` in a passage's row."""
    name, content = await caller.runtime.wait(partial(original, await _library(caller), caller.subject, id))
    return Response(content, media_type="application/octet-stream", headers=attachment(name))


async def _library(caller: Caller) -> Library:
    return caller.runtime.libraries[await caller.runtime.at_desk(caller.app, lambda desk: desk.office.name)]


async def _admitted(caller: Caller, tenant: str | None) -> Librarian:
    librarian = Librarian(await _library(caller), caller.subject, tenant)
    await caller.runtime.wait(librarian.check)
    return librarian
