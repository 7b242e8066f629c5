"""A change to a part of a brief: 周五改成周六, 加一句周日照常, or 改成借3送1 where the brief has 借2送1."""

import re
from dataclasses import dataclass

_CHANGE = re.compile(
    r"(?:^|[\s,，])(?:不对|那|请|麻烦|帮我|把|将|还是)*(?P<old>[^\s,，]*?)[改换][成为]\s*(?P<new>[^\s,，。！!]+?)[吧啊呀]?(?=$|[\s,，。！!])"
)
_ADDITION = re.compile(r"^(?:再|后面|最后)*(?:加上|[加补]一?句)[\s，,：:]*(?P<new>\S.*)")
_FIGURE = r"\d+(?:\.\d+)?"


@dataclass(frozen=True, slots=True)
class Rewording:
    old: str | None
    """None where the new words are added at the end."""
    new: str

    def applied_to(self, brief: str) -> str:
        """With no old words in the brief, the new ones replace the one part that differs from them only in figures."""
        if self.old is None:
            return f"{brief}，{self.new}"
        if self.old and self.old in brief:
            return brief.replace(self.old, self.new)
        words = re.split(_FIGURE, self.new)
        reworded, count = re.subn(_FIGURE.join(map(re.escape, words)), lambda _: self.new, brief)
        return reworded if count == 1 else brief


def read_rewordings(typed: str) -> tuple[Rewording, ...]:
    if added := _ADDITION.match(typed):
        return (Rewording(None, added["new"].strip()),)
    return tuple(Rewording(found["old"], found["new"]) for found in _CHANGE.finditer(typed))
