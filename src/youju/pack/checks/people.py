"""people.yaml: the groups, and who is given what."""

from collections.abc import Collection

from sqlglot import exp

from youju.pack.catalog import Catalog
from youju.pack.checks.subject import Findings, strangers
from youju.pack.faults import TextError, unknown
from youju.pack.format import People
from youju.pack.sql.parse import parse_reading


def people_findings(people: People, catalog: Catalog, inputs: Collection[str]) -> Findings:
    """`inputs` are those of all contracts, since one group may serve several."""
    owners = {owner for held in catalog.owners.values() for owner in held}
    owners |= {
        owner for role in catalog.manifest.roles.values() if role.scope != "unrestricted" for owner in role.scope
    }
    known = sorted({"asker", "holder", *owners, *inputs})
    for name, group in people.groups.items():
        at = ("people", "groups", name, "sql")
        try:
            query = parse_reading(group.sql)
        except TextError as error:
            yield at, error
            continue
        if len(query.selects) > 2 or query.is_star:
            yield at, "select the accounts' ids, and at most one more column, which is 1 for those on duty"
        for parameter in parameters_in(query) - set(known):
            yield at, unknown("parameter", parameter, known, group.sql.partition(f":{parameter}")[0].count("\n") + 1)

    reviews = {("reviews", kind): assignment for kind, assignment in people.reviews.items()}
    for keys, assignment in {("follow_up",): people.follow_up, ("handoff",): people.handoff, **reviews}.items():
        if assignment:
            yield from strangers(("people", *keys, "to"), "group", assignment.to, people.groups)
            yield from strangers(("people", *keys, "escalate"), "group", assignment.escalate, people.groups)
    for groups in people.handoff.instead.values() if people.handoff else ():
        yield from strangers(("people", "handoff", "instead"), "group", groups, people.groups)
    yield from strangers(("people", "stand_ins"), "group", filter(None, [people.stand_ins]), people.groups)


def parameters_in(query: exp.Query) -> set[str]:
    return {mark.name for mark in query.find_all(exp.Placeholder)}
