"""Which account a sender is: by a one-time code, or by the pack's lookup. A display name is never read."""

import hashlib
import re
import secrets
import unicodedata
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import bindparam, func, select

from youju.access.credentials import withdraw
from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.business.senders import accounts_of, senders_of
from youju.channels.channel import Channel
from youju.channels.vendors.interface import GUEST
from youju.store.store import new_id
from youju.store.tables.channels import bindings, codes, inbox
from youju.store.tables.credentials import credentials
from youju.store.tables.sessions import sessions

CODE_LIFE = timedelta(minutes=10)
WRONG_CODE = "wrong_code"
_MOST_WRONG, _LOCKED_FOR = 5, 3600
_MOST_VOIDED = 200
_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # ten of them are 49 bits
CODE, MISTYPED_CODE = f"[{_ALPHABET}]{{5}}-?[{_ALPHABET}]{{5}}", "[0-9a-z]{5}[- ]?[0-9a-z]{5}"
_BOUND = select(bindings).filter_by(**{name: bindparam(name) for name in ("channel", "issuer", "sender", "app")})


@dataclass(frozen=True, slots=True)
class Person:
    """Who a sender is just now."""

    sender: str
    subject: str
    """With no account, a name under which a hand-off can reach them."""
    tenant: str | None
    account: Asker | None
    binding: Any
    """Its row, if a code has bound them."""


@dataclass(frozen=True, slots=True)
class Code:
    code: str
    expires_at: datetime


def identify(work: Work, channel: Channel, sender: str) -> Person:
    """A sender who fits two accounts has none. Like a key, a binding ends when its account changes its tenant."""
    key = {"channel": channel.name, "issuer": channel.config.id, "sender": sender, "app": work.office.name}
    binding = next(iter(work.office.store.select(_BOUND, **key)), None)
    lookup = None if sender.startswith(GUEST) else _lookup(channel)
    subjects = [binding.subject] if binding else accounts_of(lookup, sender, work.session) if lookup else []
    accounts = [account for account in map(work.account, subjects) if account and channel.serves(account)]
    if len(accounts) == 1 and (binding is None or binding.tenant == accounts[0].tenant):
        return Person(sender, accounts[0].subject, accounts[0].tenant, accounts[0], binding)
    return anyone(channel, sender, binding)


def anyone(channel: Channel, sender: str, binding: Any = None) -> Person:
    """The sender with no account."""
    return Person(sender, _stranger(channel) + sender, channel.tenant, None, binding)


def is_anyone(channel: Channel, subject: str) -> bool:
    return subject.startswith(_stranger(channel))


def senders_for(work: Work, channel: Channel, subject: str) -> list[str]:
    """Those of the channel who are this subject, and can be written to."""
    if not channel.vendor.takes_pushes:
        return []
    if is_anyone(channel, subject):
        return [subject.removeprefix(_stranger(channel))]
    if not ((account := work.account(subject)) and channel.serves(account)):
        return []
    own = select(bindings.c.sender).filter_by(app=work.office.name, subject=subject, channel=channel.name)
    found = [sender for (sender,) in work.ledger.select(own)]
    found += senders_of(lookup, subject, work.session) if (lookup := _lookup(channel)) else []
    return [sender for sender in dict.fromkeys(found) if identify(work, channel, sender).subject == subject]


def issue_code(work: Work, holder: Asker, life: timedelta = CODE_LIFE) -> Code:
    """Whoever sends it becomes the holder, so it is for nobody else's eyes. It voids the holder's earlier one."""
    letters = "".join(secrets.choice(_ALPHABET) for _ in range(10))
    own, expires_at = {"app": work.office.name, "subject": holder.subject}, work.now + life
    new = codes.insert().values(**own, digest=_digest(letters), expires_at=expires_at.timestamp())
    for statement in (codes.delete().filter_by(**own), new):
        work.ledger.add_across_tenants(statement)  # an admin may make one, and the wall leaves codes to their holders
    work.ledger.record("binding_code_made", holder.tenant, holder=holder.subject)
    return Code(f"{letters[:5]}-{letters[5:]}", expires_at)


def is_locked(work: Work, channel: Channel, sender: str) -> bool:
    wrong = select(func.count()).select_from(inbox).filter_by(channel=channel.name, sender=sender, result=WRONG_CODE)
    return (
        work.ledger.select(wrong.where(inbox.c.received_at > work.now.timestamp() - _LOCKED_FOR))[0][0] >= _MOST_WRONG
    )


def spend_code(work: Work, typed: str) -> Asker | None:
    """Whose it was. A code that has reached a chat app is spent, whatever comes of it."""
    own = {"app": work.office.name, "digest": _digest(typed)}
    for code in work.ledger.select(select(codes).filter_by(**own)):
        work.ledger.add(codes.delete().filter_by(**own), compares=True)
        return work.account(code.subject) if code.expires_at > work.now.timestamp() else None
    return None


def void_codes(work: Work, text: str) -> bool:
    """For a text that others have read too. Whether it held any."""
    typed = re.findall(f"(?=({MISTYPED_CODE}))", unicodedata.normalize("NFKC", text).lower())
    shown = codes.c.app == work.office.name, codes.c.digest.in_({_digest(one) for one in typed[:_MOST_VOIDED]})
    if found := bool(typed and work.ledger.select(select(codes.c.digest).where(*shown))):
        work.ledger.add(codes.delete().where(*shown))
    return found


def bind(work: Work, channel: Channel, sender: str, account: Asker) -> bool:
    """It replaces what the sender was bound to."""
    if sender.startswith(GUEST) or not channel.serves(account):
        return False
    key, holder = {"channel": channel.name, "sender": sender}, {"subject": account.subject, "tenant": account.tenant}
    rest = {"id": new_id(), "issuer": channel.config.id, "app": work.office.name, "at": work.now.timestamp()}
    work.ledger.add(bindings.delete().filter_by(**key))
    work.ledger.add(bindings.insert().values(key | holder | rest))
    work.ledger.by = account.subject
    work.ledger.record("channel_bound", account.tenant, holder=account.subject, **key)
    return True


def unbind(work: Work, binding: Any) -> None:
    """The chat could ask for a sign-in link, so the account's links and console sessions end with it."""
    account = {"app": work.office.name, "subject": binding.subject}
    work.ledger.add_across_tenants(sessions.delete().filter_by(**account))
    work.ledger.add(credentials.delete().filter_by(**account, kind="link"))
    work.ledger.add(bindings.delete().filter_by(id=binding.id))
    withdraw(work, binding.subject, "mini_program", binding.sender)
    detail = {"holder": binding.subject, "channel": binding.channel, "sender": binding.sender}
    work.ledger.record("channel_unbound", binding.tenant, **detail)


def _lookup(channel: Channel) -> str | None:
    return channel.office.bundle.manifest.account.senders.get(channel.config.lookup or "")


def _stranger(channel: Channel) -> str:
    return f"channel:{channel.name}:"


def _digest(code: str) -> str:
    return hashlib.sha256(re.sub("[- ]", "", code).upper().encode()).hexdigest()
