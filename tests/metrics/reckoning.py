"""The gig metrics, worked out from their meanings and the raw rows, with nothing of Youju's."""

from datetime import date
from fractions import Fraction


def ratio(top, bottom, times=1):
    return None if top is None or not bottom else Fraction(top) * times / bottom


def total(values, per=1):
    values = list(values)
    return Fraction(sum(values), per) if values else None


def reckon(tables, keep, first: date, last: date):
    """`keep` picks rows by their enterprise, company and store."""

    def rows(table, column):
        return [row for row in tables[table] if keep(row) and row[column] and first <= row[column] <= last]

    days, takings, leavers = rows("attendance", "work_date"), rows("store_days", "day"), rows("workers", "left_on")
    shifts = [row for row in rows("shifts", "work_date") if row["status"] == "published"]
    filled = [row for row in shifts if row["worker_id"] is not None]
    slips = [row for row in tables["payslips"] if keep(row) and f"{first:%Y-%m}" <= row["period"] <= f"{last:%Y-%m}"]
    staff = [row for row in tables["workers"] if keep(row) and row["status"] != "onboarding" and row["hired_on"]]
    worked = [row for row in days if row["minutes"] > 0]
    lengths = [int((row["ends_at"] - row["starts_at"]).total_seconds()) for row in filled]

    m = {
        "worked_hours": total((row["minutes"] for row in days), 60),
        "attended_days": len(worked),
        "due_days": len([row for row in days if row["status"] != "on_leave" or row["minutes"]]),
        "late_days": len([row for row in days if row["status"] == "late"]),
        "absent_days": len([row for row in days if row["status"] == "absent"]),
        "unpunched_days": len([row for row in days if row["status"] == "missing_punch" and not row["minutes"]]),
        "attendees": len({row["worker_id"] for row in worked}),
        "published_shifts": len(shifts),
        "filled_shifts": len(filled),
        "scheduled_hours": total(lengths, 3600),
        "revenue": total((row["revenue_fen"] for row in takings), 100),
        "labour_cost": total((row["net_fen"] for row in slips), 100),
        "base_pay": total((row["base_fen"] for row in slips), 100),
        "commission": total((row["commission_fen"] for row in slips), 100),
        "bonus": total((row["bonus_fen"] for row in slips), 100),
        "deductions": total((row["deduction_fen"] for row in slips), 100),
        "paid_hours": total((row["minutes"] for row in slips), 60),
        "paid_workers": len({row["worker_id"] for row in slips}),
        "leavers": len(leavers),
        "joiners": len([row for row in staff if first <= row["hired_on"] <= last]),
        "opening_headcount": len([row for row in staff if row["hired_on"] < first <= (row["left_on"] or date.max)]),
        "headcount": len([row for row in staff if row["hired_on"] <= last < (row["left_on"] or date.max)]),
    }
    return m | {
        "attendance_rate": ratio(m["attended_days"], m["due_days"], 100),
        "late_rate": ratio(m["late_days"], m["due_days"], 100),
        "on_time_rate": ratio(m["attended_days"] - m["late_days"], m["due_days"], 100),
        "open_shifts": len(shifts) - len(filled),
        "cost_per_head": ratio(m["labour_cost"], m["paid_workers"]),
        "absence_rate": ratio(m["absent_days"], m["due_days"], 100),
        "unpunched_rate": ratio(m["unpunched_days"], m["due_days"], 100),
        "hours_per_attendee": ratio(m["worked_hours"], m["attendees"]),
        "fill_rate": ratio(m["filled_shifts"], m["published_shifts"], 100),
        "hours_delivered": ratio(m["worked_hours"], m["scheduled_hours"], 100),
        "hours_per_shift": ratio(m["scheduled_hours"], m["filled_shifts"]),
        "efficiency": ratio(m["revenue"], m["worked_hours"]),
        "hourly_pay": ratio(m["base_pay"], m["paid_hours"]),
        "cost_ratio": ratio(m["labour_cost"], m["revenue"], 100),
        "turnover": ratio(m["leavers"], m["opening_headcount"] + m["headcount"], 200),
        "retention": ratio(m["headcount"], m["opening_headcount"] + m["joiners"], 100),
    }


def cents(value):
    return None if value is None else int(Fraction(value) * 100 + Fraction(1, 2)) / 100
