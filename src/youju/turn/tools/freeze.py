"""A tool's rows become a snapshot, and a slot's reference becomes its keys."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from datetime import timedelta
from typing import Any

from youju.actions.snapshots import Snapshot, SnapshotView, new_reference
from youju.business.guard import Misshapen, Row
from youju.business.reader import Result
from youju.pack.facts import Fact
from youju.pack.format import Field, Freeze
from youju.pack.format.freeze import MOST_FROZEN, MOST_SIFTED, PSEUDONYM
from youju.pack.sql.columns import Column
from youju.turn.context import Context
from youju.turn.halt import Refusal
from youju.turn.names import storable
from youju.turn.resolve import Request
from youju.understand.slots import words_in


def with_snapshots(request: Request, context: Context) -> Request:
    """A request that takes a snapshot is about whatever that was made for. Raises Refusal."""
    bundle, opened = context.bundle, dict[str, Snapshot]()
    for name, slot in request.skill.slots.items():
        for reference in words_in(request.draft.slots, name) if slot.type == "snapshot" else ():
            found = context.work.snapshots.open(reference, slot.of, context.asker, bundle)
            if isinstance(found, str):
                raise Refusal(bundle.code_for(found, request.name), bundle.say(found))
            opened[name] = found
    opened = dict(zip(opened, sorted(opened.values(), key=lambda one: one.view.as_of), strict=True))
    in_order = {name: (one.view.reference,) for name, one in opened.items()}
    request = replace(request, draft=replace(request.draft, slots={**request.draft.slots, **in_order}))
    about = {kind: key for one in opened.values() for kind, key in one.about.items() if kind in request.skill.about}
    records = [context.directory.keyed(kind, key) for kind, key in about.items()]
    if not all(records):
        raise Refusal(bundle.code_for("reference_stale", request.name), bundle.say("reference_stale"))
    passed_over = [one.name for one in request.records if about.get(one.kind, one.key) != one.key]
    if passed_over and not request.skill.contracts:  # a proposal shows what it is for
        request = replace(request, draft=replace(request.draft, unheeded=(*request.draft.unheeded, passed_over[0])))
    others = (record for record in request.records if record.kind not in about)
    return replace(request, records=(*others, *filter(None, records)), snapshots=opened) if opened else request


def freeze(
    request: Request, tool: str, result: Result, values: Mapping[str, Any], about: Mapping[str, Any], context: Context
) -> tuple[Result, SnapshotView]:
    """The rows as they may be shown. With no key to keep there is no snapshot, and the view has no reference."""
    bundle, asker, declared = context.bundle, context.asker, request.skill.steps[tool]
    how = declared.freeze
    assert how is not None
    qualified, excluded = _sift(result.rows, how)
    most = values[how.most].low if how.most and how.most in values else max(1, len(qualified))
    if most < 1 or most % 1:
        raise Refusal(bundle.code_for("value_invalid", request.name), bundle.say("snapshot_bad_limit"))
    kept = dict(list(qualified.items())[: int(most)])
    if result.cut or len(kept) > MOST_FROZEN:
        words = bundle.say("snapshot_too_large", most=MOST_SIFTED if result.cut else MOST_FROZEN)
        raise Refusal(bundle.code_for("over_limit", request.name), words)

    now = context.work.now.replace(microsecond=0)
    until = values[how.as_of].end.replace(tzinfo=now.tzinfo) if how.as_of and how.as_of in values else now
    view = SnapshotView(
        reference=new_reference() if kept else "",
        of=how.of,
        as_of=min(now, until),
        expires_at=now + how.lasts,
        size=len(kept),
        qualified=len(qualified),
        excluded=excluded,
        metrics=bundle.versions_of(bundle.queries[request.name].tools[tool].metrics),
    )
    if kept:
        rights = asker.rights | {"grants": sorted(context.reader.grants)}
        narrowed = {kind: storable(key) for kind, key in about.items()}
        context.work.snapshots.keep(Snapshot(view, asker.tenant, rights, narrowed, list(kept)))

    # A place in this one list says nothing of who it is, or of who they are in another.
    field = Field(label=bundle.say("snapshot_pseudonym"), type="code")
    columns = [column for column in result.columns if column.name != how.excluded]
    rows = [
        Row({**row.facts, PSEUDONYM: Fact(f"{view.reference[-4:]}-{place}", field)}, {}, None)
        for place, row in enumerate(list(kept.values())[: declared.limit], start=1)
    ]
    return Result((Column(PSEUDONYM, field), *columns), rows, len(kept)), view


def account_of(view: SnapshotView, context: Context) -> list[str]:
    """Said whatever the pack's wording is, so that nobody is left out in silence."""
    say = context.bundle.say
    return [
        say("snapshot_cut", qualified=view.qualified, size=view.size) if view.qualified > view.size else "",
        say("snapshot_excluded", reasons=view.excluded) if view.excluded else "",
    ]


def where_kept(view: SnapshotView, context: Context) -> str:
    return context.bundle.say(
        "snapshot_kept", reference=view.reference, until=context.bundle.language.short(view.expires_at)
    )


def account_of_pair(request: Request, context: Context) -> list[str]:
    """Two that are compared are told apart by how far their data reaches."""
    views, bundle = [one.view for one in request.snapshots.values()], context.bundle
    last_days = (bundle.language.short((one.as_of - timedelta(seconds=1)).date()) for one in views)
    return [
        bundle.say("snapshot_compared", later=place, size=view.size, day=day)
        for place, (view, day) in enumerate(zip(views, last_days, strict=True))
        if len(views) > 1
    ]


def _sift(rows: list[Row], how: Freeze) -> tuple[dict[int | str, Row], dict[str, int]]:
    """A key counts once, however many rows it has, and one row with a reason is enough to leave it out."""
    first: dict[int | str, Row] = {}
    reasons: dict[object, str] = {}
    for row in rows:
        key = None if row.first is None else storable(row.first)
        if how.excluded and (reason := row.facts[how.excluded]).value is not None:
            reasons.setdefault(object() if key is None else key, str(reason))
        elif key is None:
            raise Misshapen("database_mismatch", "a row that is to be frozen has no key")
        else:
            first.setdefault(key, row)
    return {key: row for key, row in first.items() if key not in reasons}, dict(Counter(reasons.values()).most_common())
