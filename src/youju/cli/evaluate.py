"""`youju eval`: a pack's cases, and scenarios of its actions, on its sample data."""

import logging
import sys
from collections.abc import Generator, Iterable, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, TypeVar

import typer
from platformdirs import user_data_path

from youju.cli.demo_home import default_cache
from youju.cli.options import Pack
from youju.errors import SetupError

if TYPE_CHECKING:
    from youju.improve.cases import Verdict
    from youju.improve.sandbox import Sandbox
    from youju.improve.scenarios.tally import Tally
    from youju.models.settings import ModelConfig
    from youju.pack.bundle import Bundle
    from youju.pack.format import Scenario

Item = TypeVar("Item")
_MOST_SHOWN = 20
_REMAPPED = (
    "The pack names tables or columns that the sample data lacks, so the sample's own mapping is used. "
    "This run tests the skills, rules and wording; check your mapping with `youju doctor`."
)


def evaluate(
    pack: Pack,
    only: Annotated[str | None, typer.Option(help="Run just the case files whose name holds this.")] = None,
    scenarios: Annotated[
        int | None, typer.Option(ge=0, help="How many to draw; the pack's `eval.scenarios`, or none with --only.")
    ] = None,
    seed: Annotated[int, typer.Option(ge=0, help="The first scenario's seed.")] = 0,
    sealed: Annotated[bool, typer.Option("--sealed", help="Score the sealed set, and log the scoring.")] = False,
    without: Annotated[
        str | None,
        typer.Option(help="Take a guard out of this run: receipt, follow_up, gate, recheck, idempotency or tenant."),
    ] = None,
    replay: Annotated[str | None, typer.Option(help="Play just this scenario, and print all that was said.")] = None,
    keep: Annotated[str | None, typer.Option(help="Write this scenario into the pack, for every later run.")] = None,
    models: Annotated[
        list[str] | None, typer.Option("--model", help="Compare this model on the cases; `hostile` is built in.")
    ] = None,
    config: Annotated[Path | None, typer.Option(help="The configuration that has the models.")] = None,
    tries: Annotated[int, typer.Option(ge=1, le=100, help="How often each model takes each case.")] = 1,
    reasoning: Annotated[
        Literal["auto", "always"] | None, typer.Option(help="`auto` when left out, but `always` for `hostile`.")
    ] = None,
    trajectories: Annotated[Path | None, typer.Option(help="Save each turn that called a model here.")] = None,
) -> None:
    """Run a pack's cases and scenarios. Exits with 1 below the pack's gate, or if any scenario goes wrong."""
    from youju.improve import eval_files
    from youju.improve.cases import run_cases
    from youju.improve.scenarios import guards
    from youju.improve.scenarios.draw import Deck
    from youju.pack.loader import load_pack
    from youju.pack.source import find_pack

    if models and (scenarios or without or replay or keep):
        raise SetupError("--model runs the cases alone: no --scenarios, --without, --replay or --keep")
    if not models and (config or tries > 1 or reasoning or trajectories):
        raise SetupError("--config, --tries, --reasoning and --trajectories go with --model")
    if sealed and (only is not None or seed or without or replay or keep or trajectories):
        raise SetupError("--sealed gives only totals: no --only, --seed, --without, --replay, --keep or --trajectories")
    bundle = load_pack(find_pack(pack), thorough=True)
    bundle, written = eval_files.with_sealed_cases(bundle) if sealed else bundle, eval_files.read_scenarios(bundle)
    files = [name for name, cases in bundle.content.cases.items() if cases and (only or "") in name]
    if not files and (sealed or models or not (scenarios or written.plots)):
        folder = eval_files.SEALED if sealed else "cases"
        raise SetupError(f"{pack}: there are no cases to run; write some in {folder}/*.yaml")
    count = scenarios if scenarios is not None else bundle.manifest.eval.scenarios if only is None else 0
    kept = {} if sealed or (only is not None and not count) else written.kept
    # A backend that does not answer is what is being staged here.
    logging.getLogger("youju").setLevel(logging.ERROR)

    if models:
        from youju.improve.models.comparison import Comparison, entered
        from youju.improve.models.scores import details, totals

        with (
            entered(models, config, bundle, reasoning, seed) as entrants,
            _on_sample_data(bundle, [one.model for one in entrants if one.model]) as (bundle, sandbox),
        ):
            comparison = Comparison(bundle, files, sandbox)
            scores = [comparison.score(one, tries, trajectories, partial(_tracked, one.name)) for one in entrants]
        ending = [_logged(bundle, {"models": {one.name: one.figures for one in scores}})] if sealed else details(scores)
        typer.echo("\n".join([*totals(scores), *ending]))
        raise typer.Exit(1 if any(score.breaches for score in scores) else 0)

    with _on_sample_data(bundle) as (bundle, sandbox):
        acts = bool(sandbox.backend and bundle.charters and (count or kept or replay or keep))
        deck = Deck.of(bundle, written, sandbox, sealed=sealed) if acts else Deck(bundle, {}, [], [])
        if keep:
            typer.echo(f"Kept in {eval_files.keep(bundle, keep, deck.find(keep))}")
            return
        if replay:
            with guards.without(without):
                raise typer.Exit(0 if _replay(kept.get(replay) or deck.find(replay), sandbox) else 1)
        verdicts = list(run_cases(bundle, _tracked("cases", files), sandbox))
        with guards.without(without):
            tally, failures = _play_all([*kept.items(), *deck.series(seed, count)] if acts else [], sandbox)

    passed, gate = sum(not verdict.problems for verdict in verdicts), bundle.manifest.eval.gate
    lines = [*_cases_total(verdicts, gate), *(tally.totals() if acts else [])]
    if sealed:
        lines.append(_logged(bundle, {"cases_passed": (passed, len(verdicts)), **tally.figures}))
    else:
        lines = [*(_failed_case(verdict) for verdict in verdicts if verdict.problems), *failures, *lines]
        lines += tally.table()
        if acts and (unplayed := sorted(bundle.charters.keys() - deck.plots.keys())):
            lines.append(f"Not played, since no plot has them and no case opens with them: {', '.join(unplayed)}")
        if failures:
            lines.append(f"See one with `youju eval {pack} --replay ID`; keep it with `youju eval {pack} --keep ID`.")
    typer.echo("\n".join(lines))
    raise typer.Exit(0 if tally.clean and (not verdicts or passed / len(verdicts) >= gate) else 1)


@contextmanager
def _on_sample_data(bundle: "Bundle", models: "Sequence[ModelConfig]" = ()) -> "Generator[tuple[Bundle, Sandbox]]":
    """With the bundle as it is run there, and its cases."""
    from youju.improve.scenarios.faulty import FaultyBackend
    from youju.releases.recipes import Recipe
    from youju.releases.stage import Stage
    from youju.samples import open_sandbox

    stage = Stage(partial(open_sandbox, backend_type=FaultyBackend), default_cache(), None, models)
    with stage.playing(Recipe(bundle.folders[-1], None, None, ()), bundle) as sandbox:
        if stage.remapped:
            typer.echo(_REMAPPED)
            run = sandbox.desk.office.bundle
            content = run.content.model_copy(update={"cases": bundle.content.cases})
            bundle = replace(run, content=content, places=bundle.places)
        yield bundle, sandbox


def _tracked(what: str, items: Sequence[Item]) -> Iterable[Item]:
    """With a bar for a person at a terminal, since a run can take minutes."""
    if not sys.stderr.isatty():
        return items
    from rich.console import Console
    from rich.markup import escape
    from rich.progress import track

    return track(items, escape(what), console=Console(stderr=True), transient=True)


def _logged(bundle: "Bundle", figures: Mapping[str, object]) -> str:
    from youju.improve.eval_files import log_scoring

    log, scorings = log_scoring(bundle, figures, user_data_path("youju"))
    return f"This is scoring {scorings} of the sealed set, and is logged in {log}"


def _failed_case(verdict: "Verdict") -> str:
    reply = verdict.reply.replace("\n", "\n    ")
    return f"{verdict.place}: {'; '.join(verdict.problems)}\n  > {verdict.said}\n    {reply}"


def _cases_total(verdicts: "list[Verdict]", gate: float) -> Iterable[str]:
    passed, several = sum(not one.problems for one in verdicts), sum(one.turns > 1 for one in verdicts)
    if verdicts:
        share = f"{passed / len(verdicts):.1%}; the gate is {gate:.1%}"
        yield f"{passed} of {len(verdicts)} cases passed ({share}); {several} have several turns"


def _play_all(scenarios: "list[tuple[str, Scenario]]", sandbox: "Sandbox") -> "tuple[Tally, list[str]]":
    from youju.improve.scenarios.play import play
    from youju.improve.scenarios.tally import Tally

    tally, failures = Tally(), list[str]()
    for id, scenario in _tracked("scenarios", scenarios):
        played = play(scenario, sandbox)
        tally.add(played.struck, played.judgement)
        if findings := played.judgement.findings:
            what = f"{scenario.plot.contract} as {scenario.plot.subject}, {', '.join([played.twist, *scenario.faults])}"
            details = (f"\n  {finding.kind}: {finding.words}" for finding in findings if len(failures) < _MOST_SHOWN)
            failures.append(f"scenario {id}: {what}{''.join(details)}")
    return tally, failures


def _replay(scenario: "Scenario", sandbox: "Sandbox") -> bool:
    from youju.improve.scenarios.play import play

    played = play(scenario, sandbox)
    typer.echo(f"{scenario.plot.contract} {scenario.plot.inputs}, {', '.join([played.twist, *scenario.faults])}")
    for line in (*played.story.lines, *(f"{one.kind}: {one.words}" for one in played.judgement.findings)):
        typer.echo(line.replace("\n", "\n    "))
    return not played.judgement.findings
