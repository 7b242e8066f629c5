"""interfaces.yaml: each line between Youju and one of the customer's systems."""

from typing import Literal

from youju.pack.format.base import Names, Part, Words


class Interface(Part):
    system: Words
    direction: Literal["read", "write", "both"]
    """As Youju sees it. Objects and read tools are read, and a contract's tools write."""
    key: Words
    """What identifies a record there, or makes a write happen once."""
    authentication: Words
    freshness: Words
    """How old what is read may be, or how soon a write shows."""
    failure: Words
    """What happens when the system is down, late or wrong."""
    objects: Names = []
    """The ontology's objects whose rows come this way."""
    tools: Names = []
    """The tools of backend.yaml that are called this way."""
