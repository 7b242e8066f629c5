"""Finding a turn, and replaying it."""

from typing import get_args

from fastapi import Response

from youju.console.filters import Day, Flag, Text
from youju.console.page import Viewing
from youju.console.section import Section
from youju.oversight.paging import Place
from youju.oversight.replay import replay
from youju.oversight.turn_list import Wanted, list_turns
from youju.pack.format import Outcome

section = Section("turns", "insight", "history", order=20, grant="audit")


@section.get()
def find(
    page: Viewing,
    subject: Text = None,
    skill: Text = None,
    agent: Text = None,
    outcome: Text = None,
    helpful: Flag = None,
    opens: Flag = None,
    id: Text = None,
    first: Day = None,
    last: Day = None,
    after: Text = None,
) -> Response:
    wanted = Wanted(page.tenant, subject, skill, agent, outcome, helpful, opens, id, first, last)
    found = page.serve(lambda work, asker: list_turns(work, asker, wanted, Place.parse(after) if after else None))
    return page.render(
        "turns.html",
        found=found,
        wanted=wanted,
        filtered=wanted != Wanted(page.tenant, opens=opens),
        after=after,
        outcomes=get_args(Outcome),
        bundle=page.office.bundle_of(page.tenant),
    )


@section.get("/{turn}")
def show(page: Viewing, turn: str) -> Response:
    seen = page.serve(lambda work, asker: replay(work, asker, turn))
    return page.render("replay.html", seen=seen, bundle=page.office.bundle_of(seen.turn.tenant))
