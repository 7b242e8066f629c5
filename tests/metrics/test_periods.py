"""What a period is held against."""

from datetime import date

import pytest

from youju.business.metrics.periods import cut, earlier, unit_for
from youju.period import Period


def days(text):
    return Period.of_days(*(date.fromisoformat(f"20{one}") for one in text.split()))


@pytest.mark.parametrize(
    ("asked", "read", "against", "before"),
    [
        ("26-03-01 26-03-31", "26-03-01 26-03-31", "previous", "26-02-01 26-02-28"),
        ("26-02-01 26-02-28", "26-02-01 26-02-28", "previous", "26-01-01 26-01-31"),
        ("26-03-01 26-03-31", "26-03-01 26-03-19", "previous", "26-02-01 26-02-19"),
        ("26-03-01 26-03-31", "26-03-01 26-03-30", "previous", "26-02-01 26-02-28"),
        ("26-01-01 26-03-31", "26-01-01 26-03-19", "previous", "25-10-01 25-12-19"),
        ("26-01-01 26-12-31", "26-01-01 26-02-28", "previous", "25-01-01 25-02-28"),
        ("26-01-01 26-03-20", "26-01-01 26-03-19", "previous", "25-01-01 25-03-19"),
        ("25-12-21 26-03-20", "25-12-01 26-02-28", "previous", "25-09-01 25-11-30"),
        ("26-03-16 26-03-22", "26-03-16 26-03-19", "previous", "26-03-09 26-03-12"),
        ("26-06-01 26-06-07", "26-06-01 26-06-07", "previous", "26-05-25 26-05-31"),
        ("26-03-14 26-03-15", "26-03-14 26-03-15", "previous", "26-03-07 26-03-08"),
        ("26-03-01 26-03-01", "26-03-01 26-03-01", "previous", "26-02-28 26-02-28"),
        ("26-02-09 26-02-15", "26-02-01 26-02-28", "previous", "26-01-01 26-01-31"),
        ("25-02-01 25-02-28", "25-02-01 25-02-28", "last_year", "24-02-01 24-02-29"),
        ("24-02-29 24-02-29", "24-02-29 24-02-29", "last_year", "23-02-28 23-02-28"),
    ],
)
def test_the_earlier_period(asked, read, against, before):
    assert earlier(days(asked), days(read), against) == days(before)


def test_a_long_period_is_cut_coarsely_and_its_pieces_cover_it():
    period = days("20-01-15 26-03-19")
    pieces = cut(period, unit_for("day", period, monthly=False))
    assert pieces[:2] == [days("20-01-15 20-01-19"), days("20-01-20 20-01-26")]
    assert pieces[-1].end == period.end and len(pieces) <= 400
