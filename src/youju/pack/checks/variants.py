"""An input that is drafted in variants."""

from youju.pack.facts import sample_fact
from youju.pack.faults import Address, Faults
from youju.pack.format import Fill, Input, Skill
from youju.pack.sql.query import Query
from youju.pack.templates import Templates

_BRIEF = "\ue000"


def check_variants(
    at: Address, skill: Skill, fill: Fill, given: Input | None, find: Query | None, templates: Templates, faults: Faults
) -> None:
    assert fill.variants is not None
    if given and given.type != "text":
        faults.add(at, f"only a text has variants, and this input is a {given.type}")
    if (slot := skill.slots.get(fill.from_ or "")) is None or slot.type != "words":
        faults.add(at, "variants are made from a brief; name a slot of the type `words` under `from`")
    if fill.offer or fill.none:
        faults.add(at, "`offer` and `none` have no effect beside `variants`; remove them")
    if sum(bool(one.variants) for one in skill.inputs.values()) > 1:
        faults.add(at, "only one input of a skill may have variants")
    if find and find.columns[0].field.type != "text":
        faults.add(at, "the first column of `find` must be the earlier text")

    row = {one.name: sample_fact(one.field) for one in (find.columns if find else ()) if one.field.type != "id"}
    for angle, template in fill.variants.templates.items():
        with faults.at(*at, "templates", angle):
            templates.check(template, ("brief", "rows"))
            # A new tenant has no earlier texts.
            for sample in ({"brief": _BRIEF, "rows": rows} for rows in ([row] * bool(find), [])):
                templates.rehearse(template, sample)
                if _BRIEF not in templates.render(template, sample):
                    faults.add((*at, "templates", angle), "this variant leaves out what was asked for; add {{ brief }}")
                    break
