"""identity.yaml: which objects' records may be one person, and what shows that they are."""

from typing import Literal

from pydantic import Field

from youju.pack.format.base import Name, Part

KeyKind = Literal["resident_id", "code", "opaque"]
EvidenceKind = Literal["name", "date", "sex", "phone", "email", "address", "code", "text"]


class Identity(Part):
    """How the records of one object are matched."""

    version: int = Field(default=1, ge=1)
    """Raise it when you change these rules. Each merge keeps the version that it was made under."""
    keys: dict[Name, KeyKind | Literal["phone"]] = {}
    """Reliable keys: fields that only one person can hold. Records that share one are merged. A `phone` is refused."""
    evidence: dict[Name, EvidenceKind] = {}
    """Weaker evidence, which only proposes. Give every phone, name and date of birth that the records have."""
    propose: float = Field(default=0.1, gt=0, lt=1)
    """Two records become a review once the chance that they are one person is this high."""
    most_per_key: int = Field(default=10, ge=2, le=100)
    """A key that more records share is taken for a stand-in, and merges none of them."""
    open_reviews: int = Field(default=20, ge=0, le=200)
    """How many reviews a tenant has open at once. The rest wait, the likeliest first."""

    @property
    def fields(self) -> list[str]:
        return [*self.keys, *self.evidence]
