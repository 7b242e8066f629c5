"""Cookie sessions, and the proof that a request comes from one of the console's own pages.

A session names an app and an account, as a token does, and grants nothing. Whatever reads the store here blocks.
"""

import hmac
import re
import secrets
import time
from dataclasses import dataclass
from typing import Any

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from sqlalchemy import select

from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.errors import TurnError
from youju.runtime import Runtime
from youju.store.store import Change, StoreError, storable_text
from youju.store.tables.sessions import sessions

COOKIE, PROOF_HEADER, PROOF_FIELD = "youju_session", "youju-proof", "_proof"
LIFETIME = 12 * 3600
"""Seconds."""
_LOCAL = re.compile(r"/(?!/)[!-\[\]-~]*")  # a browser reads a backslash as a slash, and drops tabs


@dataclass(frozen=True, slots=True)
class Session:
    id: str
    app: str
    subject: str
    tenant: str | None
    """The one last picked. It counts only while a grant covers all."""
    flash: list[str] | None
    """A tone and a message, for the next page."""


def start_session(request: Request, app: str, subject: str, to: str = "/", until: float | None = None) -> Response:
    """Signs the browser in and sends it on `to` a page of this server. The caller vouches for who it is.

    Raises TurnError if the account is unknown or disabled. `until`, in seconds since 1970, can only shorten it.
    """
    response = RedirectResponse(local(to), 303)
    set_cookie(request, response, COOKIE, open_session(request, app, subject, until), LIFETIME)
    return response


def open_session(request: Request, app: str, subject: str, until: float | None = None) -> str:
    """Gives the cookie's new value. The session that the browser had is ended."""
    runtime: Runtime = request.app.state.runtime
    if app not in runtime.desks:
        raise TurnError("token_invalid", "The token is for an app that this server does not have.")
    secret, now = new_secret(), time.time()
    replaced = sessions.c.id == _id(runtime, request.cookies.get(COOKIE, ""))

    def keep(work: Work, asker: Asker) -> None:
        ends = now + LIFETIME if until is None else min(until, now + LIFETIME)
        work.ledger.add_across_tenants(sessions.delete().where(replaced | (sessions.c.until <= now)))
        work.ledger.add(sessions.insert().values(id=_id(runtime, secret), app=app, subject=asker.subject, until=ends))
        work.ledger.record("signed_in", asker.tenant)

    runtime.desks[app].office.serve(subject, keep)
    return secret


def find_session(runtime: Runtime, secret: str) -> Session | None:
    columns = sessions.c.id, sessions.c.app, sessions.c.subject, sessions.c.tenant, sessions.c.flash
    alive = select(*columns).where(sessions.c.id == _id(runtime, secret), sessions.c.until > time.time())
    try:
        return next((Session(*row) for row in runtime.store.select(alive) if row.app in runtime.desks), None)
    except StoreError as error:
        raise TurnError("store_unavailable", "The store cannot be read just now.") from error


def update_session(runtime: Runtime, session: Session, **values: Any) -> None:
    runtime.store.commit([Change(sessions.update().where(sessions.c.id == session.id).values(**values))])


def end_session(runtime: Runtime, secret: str) -> None:
    runtime.store.commit([Change(sessions.delete().where(sessions.c.id == _id(runtime, secret)))])


def signed_in(request: Request) -> tuple[str, str]:
    """The app and the subject, for a page's script that calls the API. A cookie without the proof is worth nothing."""
    runtime: Runtime = request.app.state.runtime
    if (session := find_session(runtime, request.cookies.get(COOKIE, ""))) is None:
        raise TurnError("session_ended", "The session has ended; sign in again.")
    check_proof(request, request.headers.get(PROOF_HEADER))
    return session.app, session.subject


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def proof_for(runtime: Runtime, secret: str) -> str:
    """A stranger has a cookie too, which names no session. So signing in needs a proof like any other form."""
    return runtime.tokens.digest(f"proof {storable_text(secret)}")


def check_proof(request: Request, given: object) -> None:
    secret = request.cookies.get(COOKIE, "")
    expected = proof_for(request.app.state.runtime, secret)
    fits = isinstance(given, str) and given.isascii() and hmac.compare_digest(given, expected)
    if not (secret and fits) or from_elsewhere(request):
        raise TurnError("proof_invalid", "The request does not come from a current page of the console.")


def from_elsewhere(request: Request) -> bool:
    """Whether the browser says that another origin made the request. A neighbouring host can plant a cookie."""
    return request.headers.get("sec-fetch-site", "none") not in ("same-origin", "none")


def set_cookie(request: Request, response: Response, name: str, value: str, seconds: int) -> None:
    # A proxy's word is enough here, since it can only make the cookie stricter.
    told = request.url.scheme, request.headers.get("x-forwarded-proto", ""), request.headers.get("forwarded", "")
    secure = any(re.search(r'(?i)(^|proto="?)https\b', one) for one in told)
    secure = secure or request.app.state.runtime.config.public_url == f"https://{request.url.netloc}/"
    response.set_cookie(name, value, seconds, secure=secure, httponly=True, samesite="lax")


def local(address: object, otherwise: str = "/") -> str:
    """The address if it is a path of this server."""
    return address if isinstance(address, str) and _LOCAL.fullmatch(address) else otherwise


def _id(runtime: Runtime, secret: str) -> str:
    return runtime.tokens.digest(f"session {storable_text(secret)}")
