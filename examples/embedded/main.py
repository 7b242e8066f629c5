"""Youju inside your own program, with no chat and no server: a verdict, a gate and a receipt.

Run it with `python examples/embedded/main.py`.
"""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from youju.actions.backend import Answer, Call
from youju.actions.desk import Desk
from youju.config import AppConfig, Config
from youju.pack.format import Operation
from youju.runtime import Runtime

HERE = Path(__file__).parent


class Library:
    """Your own code, which does the writing. Youju only reads the database."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def send(self, call: Call, operation: Operation) -> Answer:
        # The key is stored in the same transaction as the effect, so a repeat changes nothing.
        if self.look_up(call, operation) is None:
            values = {**call.inputs, "key": call.key, "library": call.tenant}
            with self._database as database:
                database.execute("UPDATE loans SET fine_fen = 0 WHERE id = :loan_id AND library_id = :library", values)
                database.execute("INSERT INTO waivers (key, loan_id, reason) VALUES (:key, :loan_id, :reason)", values)
        return Answer("receipt", self.look_up(call, operation) or "")

    def look_up(self, call: Call, operation: Operation) -> str | None:
        row = self._database.execute("SELECT number FROM waivers WHERE key = ?", [call.key]).fetchone()
        return f"W-{row[0]}" if row else None


def waive_a_fine(desk: Desk) -> None:
    request = {"loan_id": 1, "reason": "读者住院"}
    print("Verdict:", desk.adjudicate("clerk", "waive_fine", request).decision)
    print("For another library's loan:", desk.adjudicate("clerk", "waive_fine", request | {"loan_id": 2}).ground.code)

    action = desk.propose("clerk", "waive_fine", request)
    print("\nThe clerk is shown:", action.text, sep="\n")
    desk.confirm("clerk", action.id)

    (task,) = desk.tasks("head").tasks
    print("\nThe head is shown:", task.summary, sep="\n")
    desk.decide("head", task.id, "approve")

    print("\nReceipt:", desk.action("clerk", action.id).receipt)
    print("Asked again:", desk.adjudicate("clerk", "waive_fine", request).ground.code)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, closing(sqlite3.connect(f"{folder}/library.db")) as database:
        database.executescript((HERE / "library.sql").read_text(encoding="utf-8"))
        app = AppConfig(pack=str(HERE / "pack"), database=f"sqlite:///{folder}/library.db", autonomy="act")
        config = Config(home=Path(folder), apps={"library": app})
        # With no background, an action runs in the thread that approves it. A program that keeps running
        # also calls `runtime.catch_up()` every second or so, for retries and deadlines.
        with Runtime(config, chat=False, background=False, backends={"library": Library(database)}) as runtime:
            waive_a_fine(runtime.desks["library"])


if __name__ == "__main__":
    main()
