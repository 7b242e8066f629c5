"""A skill's slots and their defaults, and conditions on them."""

from collections.abc import Collection
from datetime import datetime
from decimal import Decimal, InvalidOperation

from youju.pack.catalog import Catalog
from youju.pack.checks.subject import Findings, strangers
from youju.pack.facts import LANGUAGES
from youju.pack.faults import Address
from youju.pack.format import Skill, Slot
from youju.pack.format.base import When
from youju.pack.sql.query import ALWAYS_BOUND

ALWAYS_WORDED = ("who", "me", "today")
_ONLY_FOR_ACTIONS = ("day", "time", "phone", "name", "words")


def slot_findings(at: Address, name: str, skill: Skill, catalog: Catalog, metrics: Collection[str]) -> Findings:
    slot = skill.slots[name]
    if name in ("whom", *ALWAYS_BOUND, *ALWAYS_WORDED, *catalog.manifest.settings, *catalog.entities):
        yield at, f"the name `{name}` is taken by a setting, an entity or Youju itself"
    if slot.type in _ONLY_FOR_ACTIONS and not skill.contracts:
        yield at, f"a slot of the type `{slot.type}` is only for a skill with `contracts`"
    if (slot.type == "choice") != bool(slot.choices):
        yield at, "a choice slot, and no other, lists its `choices`"
    first_period = next((key for key, other in skill.slots.items() if other.type == "period"), None)
    if (name == first_period) != (name == "period"):
        yield at, "a skill's first period, and no other slot, is named `period`; follow-ups carry it over"
    if (slot.duration and slot.type != "range") or (slot.single and not (slot.choices and slot.ask)):
        yield at, "only a range has `duration`, and only a choice with `ask` is `single`"
    chinese_query = catalog.manifest.language == "zh" and not skill.contracts
    if slot.pattern and slot.type not in (("words", "amount", "text") if chinese_query else ("words",)):
        yield at, "only `words`, and an amount or a text of a Chinese skill with no contracts, have a `pattern`"
    elif slot.pattern and slot.type != "amount" and not slot.pattern.groups:
        yield at, "the `pattern` needs a (group) round what is taken"
    if slot.latest and slot.type != "period":
        yield at, "only a period has `latest`"
    yield from strangers((*at, "metrics"), "metric", slot.metrics, metrics)
    if slot.default is not None:
        yield from _default_fits((*at, "default"), slot, slot.default, catalog)
    if slot.defaults and skill.contracts:
        yield (*at, "defaults"), "a skill with contracts has no use for `defaults`; a choice may have one `default`"
    for default, when in slot.defaults.items():
        yield from _default_fits((*at, "defaults", default), slot, default, catalog)
        yield from when_findings((*at, "defaults", default), when, skill)


def when_findings(at: Address, when: When, skill: Skill, earlier_tools: Collection[str] = ()) -> Findings:
    yield from strangers(at, "entity, slot or earlier tool", when, [*skill.about, *skill.slots, *earlier_tools])
    for name, wanted in when.items():
        if not isinstance(wanted, bool):
            choices = skill.slots[name].choices if name in skill.slots else {}
            yield from strangers((*at, name), "choice", [wanted] if isinstance(wanted, str) else wanted, choices)


def _default_fits(at: Address, slot: Slot, default: str, catalog: Catalog) -> Findings:
    if slot.type == "choice":
        yield from strangers(at, "choice", [default], slot.choices)
    elif slot.type == "period":
        language = LANGUAGES[catalog.manifest.language]
        if not any(when.period for when in language.read_dates(default, datetime.now())[:1]):
            yield at, f"`{default}` is no date; write words such as {language.sample_periods[0]}"
    elif slot.type == "amount":
        try:
            Decimal(default)
        except InvalidOperation:
            yield at, f"`{default}` is no number"
    else:
        yield at, f"a {slot.type} has no default"
