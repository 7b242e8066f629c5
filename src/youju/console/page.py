"""What a route is given: who is looking, in which language, and the ways to answer them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any, TypeVar, cast
from urllib.parse import parse_qsl, quote, urlencode

from fastapi import Depends, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from starlette.datastructures import FormData

from youju.actions.desk import Desk
from youju.actions.grants import Grant
from youju.actions.work import Office, Work
from youju.business.accounts import Asker
from youju.console.languages import LANGUAGES, Texts
from youju.console.mishap import Mishap
from youju.console.section import GROUPS, Group, Section
from youju.console.sessions import Session, local, proof_for, update_session
from youju.pack.bundle import Bundle
from youju.runtime import Runtime
from youju.server.downloads import attachment
from youju.store.store import StoreError

Result = TypeVar("Result")
TEMPLATES = Path(__file__).with_name("templates")
VISIT, MISHAP = "youju.visit", "youju.mishap"
"""Keys of a request's scope."""
LANGUAGE_COOKIE = "youju_language"
_JINJA = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def _labelled(parts: Mapping[str, Any]) -> list[tuple[str, str]]:
    """A pack's named parts, as a list's options."""
    return [(name, part.label or name) for name, part in parts.items()]


cast(dict[str, Any], _JINJA.filters)["labelled"] = _labelled


@dataclass
class Visit:
    """A request by anyone, signed in or not."""

    request: Request
    section: Section
    secret: str
    form: FormData = field(default_factory=FormData, kw_only=True)
    """What was posted. Its proof has been checked."""
    mishap: Mishap | None = field(default=None, kw_only=True)
    _drawing: str | None = field(default=None, kw_only=True)

    @property
    def runtime(self) -> Runtime:
        return self.request.app.state.runtime

    @property
    def demo(self) -> bool:
        return self.request.app.state.demo

    @property
    def bundle(self) -> Bundle:
        return next(iter(self.runtime.desks.values())).office.bundle

    @property
    def language(self) -> str:
        chosen = self.request.cookies.get(LANGUAGE_COOKIE, "")
        return chosen if chosen in LANGUAGES else self._usual_language

    @property
    def _usual_language(self) -> str:
        return self.bundle.manifest.language

    @property
    def t(self) -> Texts:
        return Texts(self.language, self.section.texts or self.section.name)

    @property
    def proof(self) -> str:
        return proof_for(self.runtime, self.secret)

    @property
    def came_from(self) -> str:
        """The page whose form was posted."""
        return local(self.form.get("_from"), self.section.path)

    def url(self, path: str, /, **query: object) -> str:
        """A value of None leaves its name out."""
        path, mark, place = path.partition("#")
        path, _, given = path.partition("?")
        pairs = [pair for pair in parse_qsl(given, keep_blank_values=True) if pair[0] not in query]
        pairs += [(name, str(value)) for name, value in query.items() if value is not None]
        return quote(path, safe="/%") + (f"?{urlencode(pairs)}" if pairs else "") + mark + place

    def here(self, **query: object) -> str:
        """This page's address, with these parts of its query changed."""
        if self.request.method == "POST":
            return self.url(local(self.form.get("_from")), **query)
        return self.url(f"{quote(self.request.scope['path'])}?{self.request.url.query}", **query)

    def render(self, template: str, /, status: int = 200, **values: object) -> HTMLResponse:
        """The template also gets `page`, which is this, `t`, and the macros of ui.html as `ui`."""
        shared: dict[str, Any] = {"page": self, "t": self.t, "signed_in": isinstance(self, Page)}
        shared["ui"] = _JINJA.get_template("ui.html").make_module(shared)
        return HTMLResponse(_JINJA.get_template(template).render(shared | values), status)

    def redirect(self, to: str) -> Response:
        return RedirectResponse(local(self.url(to)), 303)

    def file(self, name: str, content: bytes, media_type: str = "application/octet-stream") -> Response:
        return Response(content, media_type=media_type, headers=attachment(name))

    def local_time(self, at: datetime | float) -> datetime:
        """In the business's zone, as replies are. A time with no zone is from the store, and so in UTC."""
        moment = at.replace(tzinfo=at.tzinfo or UTC) if isinstance(at, datetime) else datetime.fromtimestamp(at, UTC)
        return moment.astimezone(self.bundle.manifest.timezone)

    def drawing(self, form: str | None) -> str:
        """Tells the fields of a form, as a template draws them, which form they are in."""
        self._drawing = form
        return ""

    @property
    def failed(self) -> Mishap | None:
        """What went wrong with the form that is being drawn."""
        own = self.mishap and self._drawing and self.mishap.typed.get("_form") == self._drawing
        return self.mishap if own else None


@dataclass
class Page(Visit):
    """A request by an account, which has just been looked up."""

    session: Session
    asker: Asker
    grants: Mapping[Grant, str | None]
    """Each with its tenant, or None for all."""
    counts: Mapping[Section, int]
    tenants: Mapping[str, str] | None
    """The names, by id, for the picker. None for whoever has no choice."""
    picked: str | None

    @property
    def app(self) -> str:
        return self.session.app

    @property
    def subject(self) -> str:
        return self.asker.subject

    @property
    def desk(self) -> Desk:
        return self.runtime.desks[self.app]

    @property
    def office(self) -> Office:
        return self.desk.office

    @property
    def bundle(self) -> Bundle:
        if self.section.mends or self.mishap:  # these are drawn even while the tenant is closed
            return self.office.tenants.get(self.asker.tenant or "", self.office.bundle)
        return self.office.bundle_of(self.asker.tenant)

    @property
    def _usual_language(self) -> str:
        return self.office.bundle.manifest.language

    @property
    def now(self) -> datetime:
        return self.local_time(self.office.clock())

    @property
    def tenant(self) -> str | None:
        """The one that the section's grant is held for, or else the one picked. None is all."""
        assert self.section.grant, "only a grant gives a reach"
        return self.grants[self.section.grant] or self.picked

    @property
    def navigation(self) -> list[tuple[Group, list[Section]]]:
        sections: Sequence[Section] = self.request.app.state.sections
        allowed = [one for one in sections if one.group and one.grant in (None, *self.grants) and one.shown(self)]
        return [(group, some) for group in GROUPS if (some := [one for one in allowed if one.group == group])]

    def serve(self, change: Callable[[Work, Asker], Result]) -> Result:
        return self.office.serve(self.subject, change)

    def accounts(self, work: Work, subjects: Iterable[str]) -> dict[str, Asker]:
        """Whoever has moved to another tenant is no longer this one's to see."""
        found = filter(None, map(work.account, set(subjects)))
        return {one.subject: one for one in found if self.tenant in (None, one.tenant)}

    def url(self, path: str, /, **query: object) -> str:
        """It names the picked tenant, so that a form still means that one after another tab has picked another."""
        if self.tenants is None or "tenant" in dict(parse_qsl(path.partition("?")[2], keep_blank_values=True)):
            return super().url(path, **query)
        return super().url(path, **{"tenant": self.picked or ""} | query)

    def done(self, message: str, to: str | None = None, tone: str = "good") -> Response:
        """Answers a form: back to its page, or on `to` another, where the message is shown once."""
        with suppress(StoreError):  # the work is done, and a form that came back as failed would be sent again
            update_session(self.runtime, self.session, flash=[tone, message])
        return self.redirect(to or self.came_from)

    def take_flash(self) -> list[str] | None:
        # A page that brings itself up to date is not what the message was left for.
        if not self.session.flash or "youju-live" in self.request.headers:
            return None
        update_session(self.runtime, self.session, flash=None)
        return self.session.flash


async def _visit(request: Request) -> Any:
    return request.scope[VISIT]


Viewing = Annotated[Page, Depends(_visit)]
Visiting = Annotated[Visit, Depends(_visit)]
