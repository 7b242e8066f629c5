"""What every step of one turn may use."""

from collections.abc import Callable
from dataclasses import dataclass

from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.business.directory import Directory
from youju.business.reader import Reader
from youju.pack.bundle import Bundle
from youju.understand.understander import Understander


@dataclass(frozen=True, slots=True)
class Context:
    bundle: Bundle
    understander: Understander
    asker: Asker
    reader: Reader
    directory: Directory
    work: Work
    conversation: str = ""
    earlier: Callable[[], list[str]] = list
    """What the asker has said in this conversation so far."""
