"""`youju eval`: a pack's cases, asked of its sample data."""

from typing import Annotated

import typer

from youju.cli.demo_home import default_cache
from youju.errors import SetupError


def evaluate(
    pack: Annotated[str, typer.Argument(help="A built-in pack or a folder.")],
    only: Annotated[str, typer.Option(help="Run just the case files whose name holds this.")] = "",
) -> None:
    """Run a pack's cases. Exits with 1 below the pack's gate."""
    from youju.improve.cases import run_cases
    from youju.pack.loader import load_pack
    from youju.pack.source import find_pack
    from youju.samples import open_sandbox

    bundle = load_pack(find_pack(pack), thorough=True)
    files = [name for name, cases in bundle.content.cases.items() if cases and only in name]
    if not files:
        raise SetupError(f"{pack}: there are no cases to run; write some in cases/*.yaml")
    gate = bundle.manifest.eval.gate
    with open_sandbox(bundle, default_cache()) as sandbox:
        verdicts = list(run_cases(bundle, files, sandbox))

    failed = [verdict for verdict in verdicts if verdict.problems]
    for verdict in failed:
        reply = verdict.reply.replace("\n", "\n    ")
        typer.echo(f"{verdict.place}: {'; '.join(verdict.problems)}\n  > {verdict.said}\n    {reply}")
    passed, several = len(verdicts) - len(failed), sum(verdict.turns > 1 for verdict in verdicts)
    share = passed / len(verdicts)
    typer.echo(
        f"{passed} of {len(verdicts)} cases passed ({share:.1%}; the gate is {gate:.1%}); {several} have several turns"
    )
    raise typer.Exit(1 if share < gate else 0)
