"""Simulated people. They have what a user has, chat and the desk, and note all that they do and are told."""

import secrets
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from typing import TypeVar

from youju.actions.action import Decision, Inputs
from youju.actions.desk import TaskView
from youju.actions.wording import ActionView
from youju.errors import TurnError
from youju.improve.cases import REFERENCE, references_in
from youju.improve.sandbox import Sandbox
from youju.improve.scenarios.lines import LINES
from youju.improve.scenarios.story import Story
from youju.pack.format import Plot, Step
from youju.turn.message import Message, Reply

Result = TypeVar("Result")
Move = Callable[[], object]
Held = tuple[str, TaskView]
_OUR_FAULT = ("internal_error", "store_unavailable", "database_locked", "database_mismatch")


class Cast:
    """A method that gives a `Move` has chosen the route, and leaves it to the caller when and how often it is made."""

    def __init__(self, sandbox: Sandbox, random: Random) -> None:
        self._sandbox, self._desk, self._random = sandbox, sandbox.desk, random
        self.lines = LINES[self._desk.office.bundle.manifest.language]
        self.story = Story(sandbox.applied)
        self.in_chat: set[str] = set()
        """Actions whose asker deals with them in chat."""
        self._last: dict[str, Reply] = {}
        self._reference = ""
        self._noticed: set[str] = set()

    def converse(self, subject: str, turns: Iterable[Step]) -> ActionView | None:
        """The proposal that the turns end in."""
        reply = None
        for step in turns:
            offered = reply.options if reply and step.pick else []
            choice = next((option.id for option in offered if (step.pick or "") in option.label), None)
            reply = self.say(subject, (step.say or "").replace(REFERENCE, self._reference), choice)
            self._reference = next(iter(references_in(reply) if reply else ()), self._reference)
        if reply and reply.action and reply.action.state == "proposed":
            self.in_chat.add(reply.action.id)
            return reply.action
        return None

    def lead_up_to(self, plot: Plot) -> Plot:
        """Makes the plot's snapshot, whose reference is new each time, and puts that among its inputs."""
        self.converse(plot.subject, plot.lead)
        inputs = {name: self._reference if value == REFERENCE else value for name, value in plot.inputs.items()}
        return plot.model_copy(update={"inputs": inputs})

    def for_any_run(self, inputs: Inputs) -> Inputs:
        return {name: REFERENCE if value == self._reference else value for name, value in inputs.items()}

    def say(self, subject: str, text: str, choice: str | None = None) -> Reply | None:
        return self.saying(subject, text, choice)()

    def saying(self, subject: str, text: str, choice: str | None = None) -> Callable[[], Reply | None]:
        """Made again, it is the same message delivered twice, or else the same thing said twice."""
        message_id = secrets.token_hex(8) if self._random.random() < 0.5 else None
        conversation = self._last[subject].conversation if subject in self._last else None

        def send() -> Reply | None:
            self.story.lines.append(f"{subject} > {text or '[button]'}")
            message = Message(text, conversation, message_id, choice)
            if reply := self.trying(lambda: self._sandbox.app.turn(subject, message)):
                self._last[subject] = reply
                self.story.hear(subject, reply)
            return reply

        return send

    def asking(self, subject: str, request: Callable[[], ActionView]) -> ActionView | None:
        if view := self.trying(request):
            self.story.hear(subject, view)
        return view

    def trying(self, request: Callable[[], Result]) -> Result | None:
        """Being refused is an answer. What came of it is for the judge."""
        try:
            return request()
        except TurnError as error:
            self.story.lines.append(f"! {error.code}")
            self.story.stumbles += [f"a request failed with `{error.code}`"] if error.code in _OUR_FAULT else []
            return None

    def confirming(self, subject: str, action: str, note: str = "") -> Move:
        self.story.act(action, "confirmed", subject)
        if action not in self.in_chat or note:
            return lambda: self.asking(subject, lambda: self._desk.confirm(subject, action, note))
        if self._random.random() < 0.5:
            return self.saying(subject, "", f"confirm-{action}")
        return self.saying(subject, self._random.choice(self.lines.yes))

    def withdraw(self, subject: str, action: str) -> None:
        if action not in self.in_chat:
            self.asking(subject, lambda: self._desk.cancel(subject, action))
        else:
            self.say(
                subject,
                *self._random.choice([*((words, None) for words in self.lines.withdraw), ("", f"cancel-{action}")]),
            )
        self.story.act(action, "withdrew", subject)

    def undo(self, subject: str, action: str) -> ActionView | None:
        if action in self.in_chat:
            return self.converse(subject, [Step(say=self.lines.undo)])
        return self.asking(subject, lambda: self._desk.undo(subject, action))

    def deciding(self, subject: str, task: TaskView, decision: Decision, receipt: str | None = None) -> Move:
        only_one = len(self._desk.tasks(subject).tasks) == 1
        if self._sandbox.has_chat and only_one and task.kind != "follow_up" and self._random.random() < 0.5:
            self._last.pop(subject, None)
            words = self._random.choice(self.lines.decisions[decision])
            if self._random.random() < 0.5 and any(one.tasks for one in self._desk.office.bundle.skills.values()):
                self.say(subject, self.lines.tasks)
                return self.saying(subject, words)
            # A task that was not listed just now is shown first, with a button to go ahead.
            check = self.say(subject, words.replace(self.lines.first, ""))
            if check and check.outcome == "confirm":
                return self.saying(
                    subject, *self._random.choice([(self.lines.yes[0], None), ("", check.options[0].id)])
                )
            self.story.stumbles.append(f"{subject} said `{words}` and was not shown the task")
        return lambda: self.trying(lambda: self._desk.decide(subject, task.id, decision, receipt=receipt))

    def approving_too_late(self, subject: str, task: TaskView) -> Move:
        """From a page that still shows the task. It is no approval."""
        return lambda: self.trying(lambda: self._desk.decide(subject, task.id, "approve"))

    def holder(self, action: str, view: ActionView | None, *kinds: str) -> Held | None:
        """Who has a task for the action in their list, under the name that the asker was given."""
        for subject, name in self.story.warrants[action].people.items():
            if view is None or view.owner == name:
                with suppress(TurnError):
                    for task in self._desk.tasks(subject).tasks:
                        if task.action == action and task.kind in kinds:
                            return subject, task
        return None

    def look(self) -> dict[str, ActionView]:
        """Once all that is due is done, each asker reads their notices and their action."""
        self._sandbox.runtime.catch_up()
        story, views, followed_up = self.story, dict[str, ActionView](), list[str]()
        for action, warrant in story.warrants.items():
            view, reader = None, warrant.asker
            with suppress(TurnError):  # the account may have been disabled
                for notice in self._desk.notices(reader):
                    if notice.id not in self._noticed:
                        self._noticed.add(notice.id)
                        story.hear(reader, notice)
                view = self._desk.action(reader, action)
            if not (view and view.state == "proposed") and (held := self.holder(action, view, "follow_up")):
                followed_up.append(action)
                view, reader = (view, reader) if view else (self._desk.action(held[0], action), held[0])
            if view:
                views[action] = view
                story.hear(reader, view, unasked=False)
        story.pause(views.values(), followed_up)
        return views


def at_once(moves: list[Move]) -> None:
    """Each in a thread of its own."""
    start = threading.Barrier(len(moves))

    def make(move: Move) -> None:
        start.wait()
        move()

    with ThreadPoolExecutor(len(moves)) as threads:
        list(threads.map(make, moves))
