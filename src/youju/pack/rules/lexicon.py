"""All that a pack gives a rule to say."""

from collections.abc import Iterator
from dataclasses import dataclass

from youju.pack.format import Content, Input
from youju.pack.rules.words import Words


@dataclass(frozen=True, slots=True)
class Value:
    input: str
    key: str

    def __str__(self) -> str:
        return f"{self.input}: {self.key}"


class Lexicon:
    def __init__(self, content: Content) -> None:
        self.content, glossary = content, content.terms.rules
        roles, groups = content.pack.roles.items(), content.people.groups.items()
        tools = [(name, tool) for name, tool in content.backend.tools.items() if tool.access == "write"]
        self.roles = Words(
            "role", _under("roles"), ((name, [role.label, *glossary.roles.get(name, [])]) for name, role in roles)
        )
        self.groups = Words(
            "group", _under("groups"), ((name, [one.label, *glossary.groups.get(name, [])]) for name, one in groups)
        )
        self.tools = Words(
            "tool", "to the tool's `words` in backend.yaml", ((name, [one.label, *one.words]) for name, one in tools)
        )
        self.requests = Words("request", _under("requests"), self._requests())
        self.inputs = Words("input", _under("inputs"), ((name, [given.label]) for name, given in self._choices()))

    def values(self, request: str) -> Words[Value]:
        return Words("condition", _under("choices"), self._values(request))

    def inputs_of(self, request: str) -> set[str]:
        """Those that the request is known to have."""
        skill = self.content.skills.get(request)
        contracts = [self.content.actions.get(name) for name in (skill.contracts if skill else [request])]
        return {name for contract in contracts if contract for name in contract.inputs}

    def _requests(self) -> Iterator[tuple[str, list[str]]]:
        skills = self.content.skills
        yield from self.content.terms.rules.requests.items()
        yield from ((name, [skill.title]) for name, skill in skills.items() if skill.capability == "action")
        for name, contract in self.content.actions.items():
            skill = next((key for key, skill in skills.items() if name in skill.contracts), name)
            yield skill, [contract.title, *contract.words]

    def _choices(self) -> Iterator[tuple[str, Input]]:
        for inputs in (self.content.terms.rules.inputs, *(one.inputs for one in self.content.actions.values())):
            yield from ((name, given) for name, given in inputs.items() if given.choices)

    def _values(self, request: str) -> Iterator[tuple[Value, list[str]]]:
        skill, glossary = self.content.skills.get(request), self.content.terms.rules
        for name, given in self._choices():
            slot = skill.slots.get(skill.fill(name).from_ or "") if skill else None
            for key, label in given.choices.items():
                said = slot.choices.get(key, []) if slot else []
                yield Value(name, key), [label, *glossary.choices.get(name, {}).get(key, []), *said]


def _under(key: str) -> str:
    return f"under `rules.{key}` in terms.yaml"
