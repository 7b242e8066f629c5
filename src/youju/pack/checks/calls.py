"""A skill's call of a read tool, and where each of its arguments comes from."""

from youju.pack.catalog import Catalog
from youju.pack.checks.reads import rows_findings
from youju.pack.faults import Address, Faults
from youju.pack.fetch import Argument, Fetch, fetch_of
from youju.pack.format import Backend, Skill, Tool
from youju.pack.sql.dialects import Part
from youju.pack.sql.query import standing_parameters

_PARTS: dict[str, tuple[Part, ...]] = {
    "period": ("first_day", "last_day", "day_after", "first_month", "last_month", "start", "end"),
    "range": ("low", "high"),
}


def check_call(
    at: Address, tool: Tool, skill: Skill, backend: Backend, catalog: Catalog, faults: Faults
) -> Fetch | None:
    name = tool.call
    assert name is not None
    if "backend" in faults.broken or not faults.require((*at, "call"), "tool", [name], backend.tools):
        return None
    operation = backend.tool(name)
    if operation.access == "write":
        faults.add((*at, "call"), f"`{name}` is a write tool, which only a contract may reach")
        return None
    if operation.rows is None or any(rows_findings((), operation.rows, catalog)):
        return None  # which is reported where the tool is declared
    if tool.columns:
        faults.add((*at, "columns"), f"the columns of `{name}` are its `fields` in backend.yaml; remove `columns`")

    sources, arguments = _sources(skill, catalog), dict[str, Argument]()
    faults.require((*at, "with"), f"input of `{name}`", tool.with_, operation.inputs)
    for given in operation.inputs:
        source = tool.with_.get(given, given)
        if source in sources:
            arguments[given] = sources[source]
            if given in operation.required and not _always_there(source, tool, skill, catalog):
                advice = "add it to `when`, or give the skill `one_person` or the slot a `default` or `ask`"
                faults.add((*at, "with", given), f"`{name}` requires `{given}`, and `{source}` may be absent; {advice}")
        elif parts := [one for one in sources if one.startswith(f"{source}.")]:
            faults.add((*at, "with", given), f"say under `with` which part of `{source}` is sent: {', '.join(parts)}")
        elif given in tool.with_:
            faults.require((*at, "with", given), "entity, slot, setting or scope", [source], sources)
        elif given in operation.required:
            faults.add((*at, "call"), f"nothing gives `{name}` its input `{given}`; say under `with` what it is sent")

    about = [kind for kind in skill.about if kind in catalog.entities]
    for kind in about:
        if kind not in operation.rows.owner:
            faults.add((*at, "call"), f"the rows of `{name}` have no owner `{kind}`, so nothing shows whose they are")
        elif sources[kind] not in arguments.values():
            faults.add((*at, "call"), f"send `{kind}` under `with`, or the answer will not be about whom it names")
    return fetch_of(name, operation, catalog, arguments, about, tool.limit)


def _sources(skill: Skill, catalog: Catalog) -> dict[str, Argument]:
    """All that a tool may be sent. The server has settled each of these, and no model has written any."""
    manifest = catalog.manifest
    sources: dict[str, Argument] = {name: (name, "value") for name in standing_parameters(catalog)}
    sources |= {kind: (f"about.{kind}", "value") for kind in skill.about}
    for role in manifest.roles.values():
        for owner in [] if role.scope == "unrestricted" else role.scope:
            sources[f"scope.{owner}"] = (f"scope.{owner}", "set" if owner in manifest.account.sets else "only")
    for name, slot in skill.slots.items():
        if slot.type in _PARTS:
            sources |= {f"{name}.{part}": (name, part) for part in _PARTS[slot.type]}
        else:
            sources[name] = (name, "set" if slot.type == "choice" else "value")
    return sources


def _always_there(source: str, tool: Tool, skill: Skill, catalog: Catalog) -> bool:
    name, _, part = source.partition(".")
    if tool.when.get(name):
        return True
    if slot := skill.slots.get(name):
        return bool(slot.ask) or slot.default is not None or slot.type == "text"
    if name in skill.about:
        return skill.one_person and name == catalog.person_among(one for one in skill.about if one in catalog.entities)
    scopes = (role.scope for key, role in catalog.manifest.roles.items() if skill.is_for(key))
    return name != "scope" or all(scope != "unrestricted" and part in scope for scope in scopes)
