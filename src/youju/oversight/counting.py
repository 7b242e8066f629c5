"""Keeping the tallies. They follow the chain, which has every committed event once and in a fixed order.

An event only says which turn or action to look at again. What that added before is taken back, and what it is now is
added, so feedback and amendments count however late they come.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from datetime import UTC
from functools import lru_cache
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter
from pydantic_core import from_json
from sqlalchemy import Table, Text, bindparam, case, cast, select, text

from youju.actions.action import Action
from youju.oversight.failures import failures_of
from youju.oversight.links import ENTRY, Entry
from youju.oversight.sealing import AT_ONCE, head_of, move_head
from youju.store.prepared import Prepared
from youju.store.store import Change, Store
from youju.store.tables import actions, audit, bundles, tasks, turns, usage
from youju.store.tables.feedback import feedback
from youju.store.tables.oversight import (
    BANDS,
    COUNTERS,
    FAILURES,
    LATENCY_BOUNDS,
    counted_actions,
    counted_turns,
    seals,
    tallies,
)

Row = dict[str, Any]
_PLACE = ("app", "tenant", "day", "agent", "skill")
_KEY = tallies.primary_key.columns.keys()
_ENDINGS = {
    **dict.fromkeys(("answered", "submitted", "done"), "served"),
    **{"unsupported": "unanswered", "handed_off": "handed_off", "refused": "refused", "clarify": "clarified"},
}
_ACTION, _IDS = TypeAdapter(Action), bindparam("ids", expanding=True)
_EVENTS = (
    select(seals.c.position, seals.c.event, seals.c.turn, audit.c.action)
    .select_from(seals.outerjoin(audit, audit.c.id == seals.c.audit))
    .where(seals.c.position > bindparam("after"))
    .order_by(seals.c.position)
    .limit(AT_ONCE)
)
_MAYBE_SCHEDULED = cast(turns.c.context, Text).startswith('{"schedule":')
_NEEDS_TRACE = _MAYBE_SCHEDULED | turns.c.outcome.in_(["unsupported", "handed_off"]) | turns.c.skill.is_(None)
# The documents are read whole, since PostgreSQL refuses to look into one that spells a NUL.
_TURNS = (
    select(*(turns.c[name] for name in ("id", "app", "tenant", "bundle", "skill", "subject", "outcome")))
    .add_columns(usage.c.model_calls, usage.c.tokens, usage.c.microseconds, feedback.c.helpful, feedback.c.score)
    .add_columns(turns.c.position, turns.c.created_at, turns.c.reply, _MAYBE_SCHEDULED.label("schedule"))
    .add_columns(case((_NEEDS_TRACE, turns.c.trace)).label("trace"))
    .select_from(turns.join(usage).outerjoin(feedback))
    .where(turns.c.id.in_(_IDS))
)
_TURN_COLUMNS = _TURNS.selected_columns.keys()
_INSERT = {table: Prepared.insert(table) for table in (counted_turns, counted_actions)}
_BEFORE = {table: select(table).where(table.c.id.in_(_IDS)) for table in (counted_turns, counted_actions)}
# The same on SQLite and on PostgreSQL.
_ADD = Prepared(
    text(
        f"INSERT INTO tallies ({', '.join(tallies.c.keys())}) VALUES (:{', :'.join(tallies.c.keys())})"
        f" ON CONFLICT ({', '.join(_KEY)}) DO UPDATE SET "
        + ", ".join(f"{name} = tallies.{name} + excluded.{name}" for name in COUNTERS)
    )
)
_NOTHING = dict.fromkeys(COUNTERS, 0)


def count(store: Store) -> int:
    """Counts one batch of sealed events, and gives its size. Raises Overtaken if another process has it."""
    after = head_of(store).counted
    if not (events := store.select(_EVENTS, after=after)):
        return 0
    touched = {turn: at for at, event, turn, _ in reversed(events) if event in ("turn", "amended", "feedback")}
    sums: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    changes = [move_head("counted", after, counted=events[-1].position)]
    for table, rows, share in (
        (counted_turns, _turns(store, touched), _share_of_turn),
        (counted_actions, _actions(store, {action for *_, action in events if action}), _share_of_action),
    ):
        changes += _recount(store, table, rows, share, sums) if rows else []
    store.commit([*changes, Change(_ADD, values=_under_each_cut(sums))] if sums else changes)
    return len(events)


def _under_each_cut(places: Mapping[tuple[str, ...], Counter[str]]) -> list[Row]:
    sums: defaultdict[tuple[str, ...], Counter[str]] = defaultdict(Counter)
    for (app, tenant, day, agent, skill), share in places.items():
        sums[app, "app", day, "", agent, skill].update(share)
        sums[app, "tenants", day, tenant, "", ""].update(share)
        sums[app, "months", day[:7], tenant, "", ""].update(share)
        sums[app, f"tenant:{tenant}", day, tenant, agent, skill].update(share)
    return [{**_NOTHING, **dict(zip(_KEY, key, strict=True)), **sums[key]} for key in sorted(sums)]


def _recount(
    store: Store,
    table: Table,
    rows: list[Row],
    share_of: Callable[[Row], Row],
    sums: Mapping[tuple[str, ...], Counter[str]],
) -> list[Change]:
    names, ids = table.c.keys(), [row["id"] for row in rows]
    before = {one.id: dict(zip(names, one, strict=True)) for one in store.select(_BEFORE[table], ids=ids)}
    for row in rows:
        if not (share := share_of(row)):
            continue
        if old := before.get(row["id"]):
            # It keeps its place: an action's turn, which gave it its skill, may have been erased since.
            row |= {name: old[name] for name in (*_PLACE, "position") if name in old}
            for name, value in share_of(old).items():
                share[name] = share.get(name, 0) - value
        sums[tuple(row[name] or "" for name in _PLACE)].update(share)
    outdated = [Change(table.delete().where(table.c.id.in_(before)))] if before else []
    return [*outdated, Change(_INSERT[table], values=rows)]


def _share_of_turn(row: Row) -> Row:
    if row["ending"] == "scheduled":
        return {}
    share = {name: row[name] for name in ("model_calls", "tokens", "microyuan", "microseconds")}
    rating = None if row["helpful"] is None else "helpful" if row["helpful"] else "unhelpful"
    share |= {"scores": 1, "stars": row["score"]} if row["score"] else {}
    band = BANDS[bisect_left(LATENCY_BOUNDS, row["microseconds"] / 1000)]
    return share | {name: 1 for name in ("turns", band, row["ending"], rating) if name}


def _share_of_action(row: Row) -> Row:
    return {"actions": 1} | {name: int(row[name]) for name in FAILURES}


def _turns(store: Store, positions: Mapping[str, int]) -> list[Row]:
    rows: list[Row] = []
    for stored in store.select(_TURNS, ids=list(positions)) if positions else ():
        row = dict(zip(_TURN_COLUMNS, stored, strict=True))
        at, reply = row.pop("created_at"), row.pop("reply")
        at = at.replace(tzinfo=at.tzinfo or UTC)
        row |= {"opens": row["position"] == 0, "position": positions[row["id"]], "agent": reply.get("agent")}
        row |= {"at": at.timestamp(), "day": at.astimezone(_zone(store, row["bundle"])).date().isoformat()}
        row["microyuan"] = round(reply["usage"].get("yuan", 0) * 1e6)
        row["ending"] = _ending(row["outcome"], row["trace"] or {}, maybe_scheduled=row["schedule"])
        rows.append(row)
    return rows


def _ending(outcome: str, trace: Row, *, maybe_scheduled: bool) -> str | None:
    """None for what ends no request: a proposal, a withdrawal, a courtesy, or a message passed on to a person."""
    intent = trace.get("intent") or {}
    if maybe_scheduled and intent.get("turn_type") == "request" and not intent.get("words"):
        return "scheduled"
    kind = intent.get("turn_type")
    courtesy = kind == "thanks" or (outcome == "unsupported" and kind in ("greeting", "cancel"))
    return None if courtesy or (outcome == "handed_off" and not intent) else _ENDINGS.get(outcome)


def _actions(store: Store, ids: Collection[str]) -> list[Row]:
    """Those that were confirmed, or sent without that."""
    if not ids:
        return []
    histories: defaultdict[str | None, list[Entry]] = defaultdict(list)
    for entry in map(Entry.read, store.select(select(*ENTRY).where(audit.c.action.in_(ids)).order_by(audit.c.id))):
        histories[entry.action].append(entry)
    owned = select(tasks.c.action, tasks.c.body).where(tasks.c.action.in_(ids), tasks.c.open, tasks.c.owner != "")
    followed_up = {action for action, body in store.select(owned) if body["kind"] == "follow_up"}
    origins = {id: history[0].turn for id, history in histories.items()}
    asked = select(turns.c.id, turns.c.skill, turns.c.reply).where(turns.c.id.in_(origins.values()))
    served_by = {id: {"agent": reply.get("agent"), "skill": skill} for id, skill, reply in store.select(asked)}

    rows: list[Row] = []
    for app, body in store.select(select(actions.c.app, cast(actions.c.body, Text)).where(actions.c.id.in_(ids))):
        action = _ACTION.validate_json(body)
        if action.confirmed_by or any(step.tries for step in action.steps):
            row = {"id": action.id, "app": app, "tenant": action.tenant, "day": action.created_at.date().isoformat()}
            row |= {"bundle": action.bundle, "contract": action.contract, "agent": None, "skill": None}
            failures = failures_of(action, histories[action.id], followed_up=action.id in followed_up)
            rows.append(row | served_by.get(origins.get(action.id), {}) | failures)
    return rows


@lru_cache(maxsize=1024)
def _zone(store: Store, bundle: str) -> ZoneInfo:
    """From the stored bundle, so that a process which does not serve the app counts the same days."""
    ((document,),) = store.select(select(bundles.c.document).where(bundles.c.hash == bundle))
    return ZoneInfo(from_json(document)["pack"]["timezone"])
