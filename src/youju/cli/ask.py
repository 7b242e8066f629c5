"""`youju ask`: one turn from the shell."""

from pathlib import Path
from typing import Annotated

import typer

from youju.cli.demo_home import demo_config


def ask(
    text: str,
    app: Annotated[str, typer.Option()],
    subject: Annotated[str, typer.Option("--as", help="The account that asks.")],
    config: Annotated[Path | None, typer.Option(help="The configuration file; the demo when left out.")] = None,
    conversation: Annotated[str | None, typer.Option(help="Go on with this conversation.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the whole reply.")] = False,
) -> None:
    """Ask one question."""
    from pydantic_core import to_json

    from youju.config import Config
    from youju.runtime import Runtime
    from youju.turn.message import Message

    settings = Config.load(config or demo_config(None))
    with Runtime(settings.model_copy(update={"apps": {app: settings.app(app)}})) as runtime:
        reply = runtime.apps[app].turn(subject, Message(text, conversation))
    typer.echo(to_json(reply).decode() if as_json else reply.text)
    if reply.outcome == "clarify" and not as_json:
        typer.echo(f"To answer, add --conversation {reply.conversation}", err=True)
