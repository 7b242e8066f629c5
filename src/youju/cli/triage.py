"""`youju triage`: label records from their history."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from youju.cli.opening import runtime_in
from youju.cli.options import App, AsJson, ConfigOrDemo
from youju.cli.triage_reports import learnt, show_dry_run, show_status
from youju.errors import SetupError

if TYPE_CHECKING:
    from youju.runtime import Runtime
    from youju.triage.batches import Progress
    from youju.triage.views import RecordView

app = typer.Typer(help="Label records from their history, and see how well that would go.", no_args_is_help=True)
Subject = Annotated[str, typer.Option("--as", help="An account that may dispatch.")]
_PATIENCE, _PAUSE, _SHOWN_EVERY, _MOST_PROBLEMS = 15, 0.2, 1, 20


@app.command()
def run(
    file: Annotated[Path, typer.Argument(help="CSV, xlsx or JSON Lines, with each record's number.")],
    name: App,
    subject: Subject,
    config: ConfigOrDemo = None,
    out: Annotated[Path | None, typer.Option(help="An .xlsx or .jsonl; FILE-triaged.xlsx when left out.")] = None,
) -> None:
    """File, classify and dispatch a file's records. Running it again doubles nothing. Exits with 1 if any is left."""
    out = out or file.with_name(f"{file.stem}-triaged.xlsx")
    if out.suffix.lower() not in (".xlsx", ".jsonl") or out.resolve() == file.resolve():
        raise SetupError(f"{out}: the results go to an .xlsx or .jsonl file of their own")
    with runtime_in(config, name, chat=False) as runtime:
        sorter = runtime.sorters[name]
        arrivals = sorter.read(subject, file)
        _write(out, [])  # so that a wrong path shows before anything is done
        batch = sorter.receive(subject, arrivals)
        progress = _work_through(runtime, name, subject, batch)
        results = sorter.results(subject, batch)
    _write(out, results)
    left = [one for one in results if one.state in ("refused", "failed", "waiting", "filing", "dispatching")]
    for one in left[:_MOST_PROBLEMS]:
        typer.echo(f"{one.where}: {one.id} {one.state}: {one.reason}".rstrip(": "), err=True)
    counts = ", ".join(f"{count} {state}" for state, count in progress.counts.items())
    typer.echo(f"{progress.total} records: {counts}. The results are in {out}")
    if progress.finished < progress.total:
        typer.echo("Some are held up. A running server goes on with them, and so does this command if run again.")
    raise typer.Exit(bool(left))


@app.command("dry-run")
def dry_run(
    name: App,
    subject: Subject,
    file: Annotated[Path | None, typer.Argument(help="Records with their right labels, to replay instead.")] = None,
    config: ConfigOrDemo = None,
    share: Annotated[float, typer.Option(ge=0.01, le=0.9, help="How much of the history is replayed.")] = 0.2,
    least_accuracy: Annotated[float, typer.Option(ge=0, le=1, help="Exit with 1 below this.")] = 0,
    most_human_share: Annotated[float, typer.Option(ge=0, le=1, help="Exit with 1 above this.")] = 1,
    as_json: AsJson = False,
) -> None:
    """Learn from the earlier history and replay the later. It writes nothing."""
    from pydantic_core import to_json

    with runtime_in(config, name, chat=False) as runtime:
        report = runtime.sorters[name].dry_run(subject, share=share, file=file)
    if as_json:
        typer.echo(to_json(report))
    else:
        show_dry_run(report)
    if (report.whole.accuracy or 0) < least_accuracy or report.whole.human_share > most_human_share:
        typer.echo("That misses --least-accuracy or --most-human-share.", err=True)
        raise typer.Exit(1)


@app.command()
def learn(name: App, subject: Subject, config: ConfigOrDemo = None) -> None:
    """Learn the history of the account's tenant now. A running server takes the new model up."""
    with runtime_in(config, name, chat=False) as runtime:
        size, threshold = runtime.sorters[name].learn(subject)
    typer.echo(learnt(size, threshold))


@app.command()
def status(name: App, subject: Subject, config: ConfigOrDemo = None, as_json: AsJson = False) -> None:
    """How the latest records have fared: accuracy, why people were needed, and which labels are mixed up."""
    from pydantic_core import to_json

    with runtime_in(config, name, chat=False) as runtime:
        found = runtime.sorters[name].status(subject)
    if as_json:
        typer.echo(to_json(found))
    else:
        show_status(found)


def _work_through(runtime: "Runtime", name: str, subject: str, batch: str) -> "Progress":
    """Until it is finished, or there has long been nothing to do and nothing of it has moved."""
    from rich import progress as bars
    from rich.console import Console

    sorter, idle = runtime.sorters[name], 0.0
    progress = sorter.progress(subject, batch)
    columns = bars.SpinnerColumn(), bars.BarColumn(), bars.MofNCompleteColumn(), bars.TimeRemainingColumn()
    with bars.Progress(*columns, console=Console(stderr=True)) as bar:
        task = bar.add_task("", total=progress.total, completed=progress.finished)
        while progress.finished < progress.total and idle < _PATIENCE:
            shown_at = time.monotonic()
            while (busy := sorter.clerk.step()) and time.monotonic() < shown_at + _SHOWN_EVERY:
                pass
            if not busy:
                time.sleep(_PAUSE)
                runtime.catch_up()
            before, progress = progress, sorter.progress(subject, batch)
            idle = idle + _PAUSE * (not busy) if progress == before else 0
            bar.update(task, completed=progress.finished)
    return progress


def _write(path: Path, results: Sequence["RecordView"]) -> None:
    from pydantic_core import to_json

    from youju.turn.stored.workbook import Cell, Workbook

    if path.suffix.lower() == ".jsonl":
        content = b"".join(to_json(one) + b"\n" for one in results)
    else:
        headings = "where", "id", "state", "label", "confidence", "suggestions", "found", "similar", "reason"
        rows = [[Cell(heading, style="heading") for heading in headings]]
        for one in results:
            lists = [its.name for its in one.suggestions], one.found.values(), [case.id for case in one.similar]
            confidence = Cell(one.suggestions[0].confidence if one.suggestions else None, "0%")
            texts = [
                Cell(text) for text in (one.where, one.id, one.state, one.name, *map(", ".join, lists), one.reason)
            ]
            rows.append([*texts[:4], confidence, *texts[4:]])
        book = Workbook()
        book.add("triage", rows, listed=len(results))
        content = book.finish()
    path.write_bytes(content)
