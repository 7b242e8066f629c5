"""A range of days is a length of time, and the dates beside it stay dates."""

from datetime import datetime

import pytest

from youju.pack.format import Skill
from youju.understand.slots import Reading, Unclear, periods_in

SLOTS = {"period": {"type": "period"}, "days": {"type": "range", "duration": True}}
SKILL = Skill(title="x", domain="x", capability="query", slots=SLOTS)
NOW = datetime(2026, 10, 20)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("30到90天", "[30, 90]"),
        ("30-90 天", "[30, 90]"),
        ("三十天至九十天之间", "[30, 90]"),
        ("一到三个月", "[30, 90]"),
        ("两周到半年", "[14, 182]"),
        ("30天以上90天以内", "[30, 90]"),
        ("超过30天但不到90天", "(30, 90)"),
        ("最近30天", "[30, None]"),
        ("60天内", "[60, None]"),
        ("一个半月", "[45, None]"),
        ("两个多月", "[60, None]"),
        ("一年以上", "[365, None]"),
        ("90到30天", "unclear"),
        ("超过90天不到30天", "unclear"),
        ("-5天", "unclear"),
        ("十几天", "unclear"),
        ("2026年3月", None),
        ("3天前", None),
    ],
)
def test_lengths(text, wanted):
    found = Reading(SKILL, text, NOW).slots.get("days")
    if found and not isinstance(found, Unclear):
        found = f"{'[' if found.with_low else '('}{found.low}, {found.high}{']' if found.with_high else ')'}"
    assert ("unclear" if isinstance(found, Unclear) else found) == wanted


@pytest.mark.parametrize(
    "text", ["30到90天,按9月1日算", "截至9月1日30-90天", "2026-09-01 30到90天", "截至9月1号30到90天"]
)
def test_a_date_beside_one(text):
    slots = Reading(SKILL, text, NOW).slots
    assert (slots["days"].low, slots["days"].high) == (30, 90)
    assert str(periods_in(slots, "period")[0].last_day) == "2026-09-01"
