"""The `rules` of terms.yaml."""

from youju.pack.checks.subject import Findings, strangers
from youju.pack.format import Content


def glossary_findings(content: Content) -> Findings:
    glossary, tools = content.terms.rules, content.backend.tools
    yield from strangers(("roles",), "role", glossary.roles, content.pack.roles)
    yield from strangers(("groups",), "group", glossary.groups, content.people.groups)
    yield from strangers(("tools",), "tool", glossary.tools, tools)
    for name, terms in glossary.tools.items():
        yield from strangers(("tools", name, "undo"), "tool", filter(None, [terms.undo]), tools)

    values: dict[str, list[str]] = {}
    for inputs in (glossary.inputs, *(contract.inputs for contract in content.actions.values())):
        for name, given in inputs.items():
            if given.choices:
                values.setdefault(name, []).extend(given.choices)
    yield from strangers(("choices",), "choice input", glossary.choices, values)
    for name in glossary.choices.keys() & values.keys():
        yield from strangers(("choices", name), f"choice of `{name}`", glossary.choices[name], values[name])
