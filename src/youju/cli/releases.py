"""`youju releases`: changes to a pack that is being served."""

import time
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from youju.cli.opening import shell_user
from youju.cli.options import App, As, ConfigFile, Tenant
from youju.errors import SetupError

if TYPE_CHECKING:
    from youju.releases.figures import Figures
    from youju.releases.publisher import Publisher
    from youju.releases.release import Release, Report

app = typer.Typer(help="Check, approve, try, promote and roll back changes to a pack.", no_args_is_help=True)
Share = Annotated[int, typer.Option(ge=0, le=100, help="The percentage of conversations.")]


@contextmanager
def publisher_in(config: Path, name: str, subject: str | None) -> Generator["Publisher"]:
    from youju.offices import workshop_in
    from youju.releases.publisher import Publisher

    with workshop_in(config, name) as workshop:
        yield Publisher(workshop, subject or shell_user(), owner=subject is None)


def check(publisher: "Publisher", release: "Release") -> None:
    """Takes it through the gate, unless a server is first to, and prints how it stands. Exits with 1 if it fails."""
    while (release := publisher.show(release.id).release).due:
        publisher.workshop.check_waiting(release.id)
        time.sleep(0.2)
    _show(publisher, release.id)
    raise typer.Exit(1 if release.state in ("failed", "conflicted") else 0)


@app.command()
def submit(
    folder: Annotated[Path, typer.Argument(help="An overlay, with only what differs.")],
    config: ConfigFile,
    name: App,
    tenant: Tenant = None,
    title: Annotated[str | None, typer.Option(help="The folder's name when left out.")] = None,
    subject: As = None,
) -> None:
    """Submit a change, and take it through the gate. Exits with 1 if it fails."""
    from youju.releases.release import Change
    from youju.releases.texts import files_in

    if not folder.is_dir():
        raise SetupError(f"{folder}: no such folder")
    with publisher_in(config, name, subject) as publisher:
        check(publisher, publisher.submit(Change(title or folder.resolve().name, files_in(folder), tenant)))


@app.command("list")
def list_(config: ConfigFile, name: App, most: Annotated[int, typer.Option(ge=1)] = 50, subject: As = None) -> None:
    """The latest releases."""
    with publisher_in(config, name, subject) as publisher:
        typer.echo("\n".join(map(_line, publisher.releases(most))) or "There are no releases.")


@app.command()
def show(id: str, config: ConfigFile, name: App, subject: As = None) -> None:
    """What it changes, what the gate found, and how its trial compares."""
    with publisher_in(config, name, subject) as publisher:
        _show(publisher, id)


@app.command("check")
def check_again(id: str, config: ConfigFile, name: App, subject: As = None) -> None:
    """Take it through the gate again."""
    with publisher_in(config, name, subject) as publisher:
        release = publisher.show(id).release
        check(publisher, release if release.due else publisher.check_again(id))


@app.command()
def expect(id: str, config: ConfigFile, name: App, subject: As = None) -> None:
    """Say that the cases which stopped it are meant to fail."""
    _move(config, name, subject, lambda publisher: publisher.expect_failures(id))


@app.command()
def approve(
    id: str,
    config: ConfigFile,
    name: App,
    share: Share = 5,
    accept: Annotated[bool, typer.Option("--accept", help="Accept all that `show` lists as to be accepted.")] = False,
    subject: As = None,
) -> None:
    """Approve it, and begin its trial."""

    def approved(publisher: "Publisher") -> "Release":
        report = publisher.show(id).report
        return publisher.approve(id, report.concessions if accept and report else (), share)

    _move(config, name, subject, approved)


@app.command()
def share(id: str, percent: int, config: ConfigFile, name: App, subject: As = None) -> None:
    """Give its trial this percentage of conversations."""
    _move(config, name, subject, lambda publisher: publisher.set_share(id, percent))


@app.command()
def pilot(
    id: str,
    config: ConfigFile,
    name: App,
    tenants: Annotated[list[str] | None, typer.Argument(help="With none, the pilot ends.")] = None,
    subject: As = None,
) -> None:
    """Give these tenants all of an approved change, ahead of the others."""
    _move(config, name, subject, lambda publisher: publisher.set_pilots(id, tenants or ()))


@app.command()
def promote(id: str, config: ConfigFile, name: App, subject: As = None) -> None:
    """Make it live for everyone."""
    _move(config, name, subject, lambda publisher: publisher.promote(id))


@app.command("roll-back")
def roll_back(id: str, config: ConfigFile, name: App, subject: As = None) -> None:
    """End its trial, or take it out of what is live."""
    _move(config, name, subject, lambda publisher: publisher.roll_back(id))


@app.command()
def withdraw(id: str, config: ConfigFile, name: App, subject: As = None) -> None:
    """Give up a change that is not live."""
    _move(config, name, subject, lambda publisher: publisher.withdraw(id))


def _move(config: Path, name: str, subject: str | None, move: "Callable[[Publisher], Release]") -> None:
    with publisher_in(config, name, subject) as publisher:
        release = move(publisher)
        typer.echo("\n".join([_line(release), *_kept(release)]))


def _line(release: "Release") -> str:
    state = f"{release.state} {release.share}%" if release.share else release.state
    state += f" for {', '.join(release.pilots)}" if release.pilots else ""
    whose, first = f"tenant {release.tenant}" if release.tenant else "all tenants", release.history[0]
    return f"{release.id}  {state:<13}  {whose}  {first.at:%Y-%m-%d %H:%M}  {first.by}  {release.change.title}"


def _kept(release: "Release") -> Iterator[str]:
    from youju.releases.rights import in_words

    return (f"still denied: {in_words(denial)}" for denial in release.keeps)


def _show(publisher: "Publisher", id: str) -> None:
    shown, figures = publisher.show(id), publisher.figures(id)
    lines = [_line(shown.release), *_kept(shown.release), *(_reported(shown.report) if shown.report else ())]
    typer.echo("\n".join([*lines, *(_compared(figures) if figures else ())]))


def _reported(report: "Report") -> Iterator[str]:
    from youju.releases.rights import in_words

    for one in report.differences:
        yield ".".join(one.keys)
        yield from (
            f"  {mark} {line}" for mark, text in (("-", one.before), ("+", one.after)) for line in text.splitlines()
        )
    yield from (f"takes away {in_words(denial)}" for denial in report.takes)
    yield from (f"to be accepted: gives {in_words(denial)}" for denial in report.gives)
    yield from (f"the tenant {tenant} keeps its own value" for tenant in report.shadowed)
    yield from report.faults
    for one in report.findings:
        whose = f" (tenant {one.tenant})" if one.tenant else ""
        yield f"{one.kind}{whose}: {one.place}: {'; '.join(one.problems) or 'passes'}\n  > {one.said}"
    for pair in (pair for pair in report.comparisons if pair.live.cases or pair.changed.cases):
        live, changed, whose = pair.live, pair.changed, f" for the tenant {pair.tenant}" if pair.tenant else ""
        yield f"{changed.passed} of {changed.cases} cases pass{whose}; live, {live.passed} of {live.cases}"
    if report.untested:
        yield f"to be accepted: no case was run, since {report.untested}"
    if report.remapped:
        yield "The cases ran with the sample data's mapping."
    if report.whole and report.differences:
        yield "It cannot be tried on a share of conversations."


def _compared(figures: "Figures") -> Iterator[str]:
    from dataclasses import asdict

    yield f"{'':<14}{'live':>12}{'trial':>12}"
    for name, live in asdict(figures.live).items():
        yield f"{name:<14}{live:>12}{getattr(figures.trial, name):>12}"
    yield f"served turns: {figures.verdict.replace('_', ' ')}"
