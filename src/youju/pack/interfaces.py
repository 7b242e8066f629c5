"""The inventory of interfaces: held against the ontology and the tools, and printed."""

from youju.pack.faults import Faults
from youju.pack.format import Content

_PRINTED = ("system", "direction", "key", "authentication", "freshness", "failure")


def check_interfaces(content: Content, faults: Faults) -> None:
    """A pack need have no inventory. One that it has must be whole."""
    objects, tools = content.ontology.objects, content.backend.tools
    for name, line in content.interfaces.items():
        at = ("interfaces", name)
        faults.require((*at, "objects"), "object", line.objects, objects)
        faults.require((*at, "tools"), "tool", line.tools, tools)
        served = dict.fromkeys(line.objects, "read") | {one: tools[one].access for one in line.tools if one in tools}
        for one, access in served.items():
            if line.direction not in (access, "both"):
                faults.add((*at, "direction"), f"`{one}` needs the direction `{access}` or `both`")

    # What a misshapen line serves is not known.
    if not content.interfaces or any(
        at[0] == "interfaces" and at[1] in faults.broken for at in faults.places if at[1:]
    ):
        return
    lines = content.interfaces.values()
    for name, thing in objects.items():
        if not (thing.absent or any(name in line.objects for line in lines)):
            faults.add(("ontology", "objects", name), f"no line of interfaces.yaml has `{name}` among its `objects`")
    for name in tools:
        if not any(name in line.tools for line in lines):
            faults.add(("backend", "tools", name), f"no line of interfaces.yaml has `{name}` among its `tools`")


def inventory(content: Content) -> list[str]:
    """One paragraph for each interface."""
    paragraphs: list[str] = []
    for name, line in content.interfaces.items():
        rows = {key: " ".join(getattr(line, key).split()) for key in _PRINTED}
        rows |= {"objects": ", ".join(line.objects), "tools": ", ".join(line.tools)}
        paragraphs.append(
            "\n".join([f"interface {name}", *(f"  {key:<15}{text}" for key, text in rows.items() if text)])
        )
    return paragraphs
