"""What every step of one turn may use."""

from dataclasses import dataclass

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
