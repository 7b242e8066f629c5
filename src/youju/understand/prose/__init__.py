"""The check on what a model writes in its own words. It is a filter and not a proof, so in doubt it drops."""

from youju.understand.prose.check import Fault, ProseCheck
from youju.understand.prose.splitting import sentences

__all__ = ["Fault", "ProseCheck", "sentences"]
