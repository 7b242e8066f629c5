"""`youju schedules`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from youju.cli.demo_home import demo_config
from youju.cli.opening import runtime_in
from youju.cli.options import App, ConfigOrDemo
from youju.errors import SetupError

if TYPE_CHECKING:
    from youju.schedules.timetable import Subscription


def schedules(
    name: App,
    config: ConfigOrDemo = None,
    run: Annotated[str | None, typer.Option(help="Run this one now, with its tasks and actions.")] = None,
    subject: Annotated[str | None, typer.Option("--as", help="The account that --run is for.")] = None,
) -> None:
    """Each schedule and account, when it runs next, and how its last run went."""
    from youju.offices import office_in
    from youju.schedules.timetable import Timetable

    if (run is None) != (subject is None):
        raise SetupError("--run and --as go together")
    if run is not None and subject is not None:
        raise typer.Exit(0 if _run(config, name, run, subject) else 1)
    with office_in(config or demo_config(None, only=name), name) as office:
        for one in Timetable(office, {}).every():
            typer.echo(_described(one))


def _run(config: Path | None, name: str, schedule: str, subject: str) -> bool:
    from youju.schedules.running import run_due

    with runtime_in(config, name) as runtime:
        timetable, desk = runtime.timetables[name], runtime.desks[name]
        earlier = {one.id for one in desk.notices(subject)}
        run_due(runtime.apps[name], timetable, timetable.hasten(subject, schedule))
        reports = [one.text for one in desk.notices(subject) if one.kind == "report" and one.id not in earlier]
        ran = next(one for one in timetable.listed(subject) if one.schedule == schedule)
    typer.echo("\n".join([*reports, _described(ran)]))
    return ran.result in ("delivered", "nothing_new")


def _described(one: "Subscription") -> str:
    upcoming = f"next at {one.next_at:%Y-%m-%d %H:%M}" if one.next_at else "no longer in the pack"
    last = f"{one.result} at {one.ran_at:%Y-%m-%d %H:%M}" if one.ran_at else "not run yet"
    return f"{one.schedule} for {one.subject}: {upcoming}; {last}"
