"""An approver in chat: what waits for them, deciding it singly or in a batch, and naming a stand-in."""

import re
from dataclasses import replace
from datetime import datetime

from youju.actions.action import Action, Decision, Task
from youju.actions.decisions import decide
from youju.actions.handoff import pass_message
from youju.actions.people import LONGEST_STAND_IN, colleagues, name_stand_in
from youju.actions.tasks import tasks_for
from youju.actions.views import task_view
from youju.chinese.dates import read_dates
from youju.errors import TurnError
from youju.period import Period
from youju.turn.acting.act import recent, report, report_all
from youju.turn.acting.pointing import Item, point
from youju.turn.context import Context
from youju.turn.memory import Draft, Memory, Offer, Subject
from youju.turn.resolve import MOST_OPTIONS, Question
from youju.turn.respond import Response, ask
from youju.understand.commands import Command, Verb
from youju.understand.intent import Mention
from youju.understand.text import normalize

_MOST_SHOWN = 20
_FITS: dict[Verb, tuple[str, ...]] = {
    "approve": ("approval", "review"),
    "reject": ("approval", "review", "follow_up"),
    "send_back": ("approval",),
    "retry": ("follow_up",),
    "close": ("handoff", "follow_up", "review"),
    "reply": ("handoff",),
}
_RESERVATION = re.compile("[但别不]|除了|其[他余]|驳回|拒绝|同意|退回|第.个")
_SECOND_THOUGHT = re.compile(r"(?<!\w)[哦噢啊呃哎]?(?:不对|[说搞弄打]?[错反]了|等等|等一?下|算了)[吧啊呀]?(?!\w)")
_OWN_REQUESTS = re.compile(
    "我(?:的|那|提|发起|申请)(?!待办|任务|审批列表)|[给帮]我(?:通过|过|批)|进度|到哪|卡在|(?:[批过]|同意)了?[没吗]|批没批|咋样|怎么样|结果"
)


def overview(text: str, memory: Memory, context: Context) -> Response:
    """What waits for the asker, and how their own requests stand: whichever they asked for, or has anything in it."""
    say, run_on, text = context.bundle.say, context.bundle.language.run_on, normalize(text)
    tasks, total = tasks_for(context.work, context.asker.subject)
    mine = [action for action in recent(context) if action.confirmed_by or action.open]
    named = [one for one in mine if any(word in text for word in _words_for(one.contract, context))]
    if mine and (not tasks or _OWN_REQUESTS.search(text)):
        lead = "" if named or _OWN_REQUESTS.search(text) else run_on(say("tasks_none"), say("requests_heading")) + "\n"
        response = report_all(named or mine, memory, context)
        return replace(
            response,
            text=lead + response.text,
            outcome="answered" if lead and not response.offers else response.outcome,
        )
    if not tasks:
        return Response("answered", run_on(say("tasks_none"), say("requests_none")), Memory(recent=memory.recent))
    shown, kinds = tasks[:_MOST_SHOWN], {task.kind for task in tasks}
    hint = say(
        "tasks_hint",
        approvals=bool(kinds & {"approval", "review"}),
        several=len(shown) > 1,
        handoffs="handoff" in kinds,
        follow_ups=any(task.kind == "follow_up" and task.action for task in tasks),
        chores=any(task.kind == "follow_up" and not task.action for task in tasks),
    )
    hint = say("delegate_tasks", title=context.bundle.manifest.title) if context.work.ledger.delegate else hint
    lines = [say("tasks_heading", total=total, shown=len(shown)), *_lines(shown, context), hint]
    return Response("answered", "\n".join(lines), _about_whom(shown, memory), listed=tuple(task.id for task in shown))


def what_else(command: Command, memory: Memory, context: Context) -> Response | None:
    return overview("", memory, context) if memory.matters.listed and not memory.topic else None


def _about_whom(tasks: list[Task], memory: Memory) -> Memory:
    """After a list that is all about one person, 他 is that person, if the asker's own scope holds them."""
    recent = {sort: one for sort, one in memory.recent.items() if sort != "person" and not one.mention.kind}
    persons = {person for task in tasks for person in task.route.persons[:1]}
    if len(persons) == 1 and (kind := min(persons).partition(":")[0]) in tasks[0].route.values:
        recent["person"] = Subject(Mention("person", tasks[0].asker_name), kind, tasks[0].route.values[kind])
    return Memory(recent=recent)


def decide_tasks(command: Command, memory: Memory, context: Context) -> Response | None:
    """A decision is taken at once only on tasks that the asker has just been shown. Any other is shown first."""
    say, listed = context.bundle.say, memory.matters.listed
    only_if_shown = command.weak and command.verb != "close"
    if only_if_shown and not (listed or command.targets):
        return None
    tasks = [task for task in tasks_for(context.work, context.asker.subject)[0] if task.kind in _FITS[command.verb]]
    tasks = [task for task in tasks if command.matter in (None, task.matter and task.matter[0])]
    if command.targets:
        return _decided(command, [task for task in tasks if task.id in command.targets], memory, context)
    # The asker may have left meanwhile, and words that were meant for them must not be taken as a request.
    if command.verb == "reply" and not (tasks or command.about):
        return Response("answered", say("reply_to_nobody"), memory, listed=listed)
    seen = [task for task in tasks if task.id in listed]
    for among in (seen, seen if only_if_shown else tasks):
        meant = point(command.about, [_item(task, context) for task in reversed(among)], listed, context)
        if chosen := [task for task in among if task.id in meant.ids][:_MOST_SHOWN]:
            break
    else:
        return (
            Response("answered", say("tasks_no_match"), memory, listed=listed, missed=True)
            if seen and meant.narrowed and not only_if_shown
            else None
        )

    if len(chosen) > 1 and not meant.many:
        offers = [_offer(task.summary.partition("\n")[0], command, task) for task in chosen[:MOST_OPTIONS]]
        response = ask(Question(say("tasks_which"), tuple(offers), slot=None), Draft(), memory)
        text = "\n".join([response.text, *_lines(chosen[:MOST_OPTIONS], context)])
        return replace(response, text=text, listed=tuple(task.id for task in chosen[:MOST_OPTIONS]))
    command = replace(command, targets=tuple(task.id for task in chosen))
    # Once others in the list are decided, a bare 同意了 may be a remark on those.
    left_over = len(listed) > len(chosen) and not (meant.narrowed or meant.many)
    if (among is seen and not (has_reservation(command) or left_over)) or command.verb == "reply":
        return _decided(command, chosen, memory, context)
    return _check(_question(command, chosen, context), command, memory, context)


def decide_each(command: Command, memory: Memory, context: Context) -> Response | None:
    """Only if every part is about tasks that were just shown, and none about another part's."""
    listed, checked = memory.matters.listed, any(part.targets for part in command.parts)
    left = [task for task in tasks_for(context.work, context.asker.subject)[0] if task.id in listed]
    plan: list[tuple[Command, list[Task]]] = []
    unsure = False
    for part in command.parts:
        meant = point(part.about, [_item(task, context) for task in reversed(left)], listed, context)
        chosen = [task for task in left if task.id in (part.targets or meant.ids) and task.kind == "approval"]
        if not (checked or (chosen and (len(chosen) == 1 or meant.many))):
            return None
        # What was taken for a note, such as 第二个再看看, may keep a task out of "the rest".
        unsure |= has_reservation(part) or (meant.many and any(one.note for one in command.parts))
        plan.append((replace(part, targets=part.targets or tuple(task.id for task in chosen)), chosen))
        left = [task for task in left if task not in chosen]
    if unsure and not checked:
        text = "\n".join(_question(part, chosen, context) for part, chosen in plan)
        return _check(text, replace(command, parts=tuple(part for part, _ in plan)), memory, context)
    lines = [line for part, chosen in plan for line in _results(part, chosen, True, context)]
    return Response("answered", "\n".join(lines), Memory(recent=memory.recent), listed=listed)


def has_reservation(command: Command) -> bool:
    qualified = command.verb == "approve" and _RESERVATION.search(command.note)
    return bool(command.aside or qualified or _SECOND_THOUGHT.search(command.note))


def stand_in(command: Command, memory: Memory, context: Context) -> Response | None:
    work, asker, say = context.work, context.asker, context.bundle.say
    if not (people := colleagues(work, asker)):
        return None
    if command.verb == "no_stand_in":
        name_stand_in(work, asker, None, work.now, work.now)
        return Response("answered", say("stand_in_removed"), Memory(recent=memory.recent))
    if command.targets:
        subject, *ends = command.targets
        period = Period(*map(datetime.fromisoformat, ends))
        named = name_stand_in(
            work, asker, subject, *(end.replace(tzinfo=work.now.tzinfo) for end in (period.start, period.end))
        )
        text = say("stand_in_named", name=named and named.name, period=context.bundle.language.period(period))
        return Response("answered", text, Memory(recent=memory.recent))

    today = context.reader.now.date()
    said = next(
        (when.period for when in read_dates(command.about, context.reader.now, ahead=True) if not when.vague), None
    )
    first = max(said.first_day, today) if said else today
    last = min(max(said.last_day, first), today + LONGEST_STAND_IN) if said else today + LONGEST_STAND_IN / 3
    period = Period.of_days(min(first, last), last)
    ends = period.start.isoformat(), period.end.isoformat()
    named = [one for one in people if normalize(one.name) in command.about]
    if len(named) == 1:
        text = say("stand_in_check", name=named[0].name, period=context.bundle.language.period(period))
        return _check(text, replace(command, targets=(named[0].subject, *ends)), memory, context)
    offers = [
        Offer(one.name, Draft(), command=replace(command, targets=(one.subject, *ends))) for one in named or people
    ]
    text = say("stand_in_ask", period=context.bundle.language.period(period))
    return ask(Question(text, tuple(offers[:MOST_OPTIONS]), slot=None, numbered=True), Draft(), memory)


def _decided(command: Command, tasks: list[Task], memory: Memory, context: Context) -> Response:
    work, lines = context.work, _results(command, tasks, len(tasks) > 1, context)
    kept = Memory(recent=memory.recent)
    # Deciding a review may start an action of the decider's own, and they hear how it ends.
    new = [one for one in work.ledger.changed.values() if isinstance(one, Action) and not one.revision]
    started = [work.ledger.put(replace(one, conversation=context.conversation), None) for one in new]
    single = len(command.targets) == len(tasks) == 1
    if single and started:
        return replace(report(started[0], kept, context), listed=memory.matters.listed)
    action = work.ledger.action(tasks[0].action or "") if single else None
    if action and command.verb in ("approve", "close", "retry"):
        return replace(report(action, kept, context, "\n".join(lines)), listed=memory.matters.listed)
    reported = tuple(one.id for one in started)
    return Response("answered", "\n".join(lines), kept, listed=memory.matters.listed, reported=reported)


def _results(command: Command, tasks: list[Task], among_others: bool, context: Context) -> list[str]:
    lines, gone = [_decide(command, task, among_others, context) for task in tasks], len(command.targets) - len(tasks)
    return [*lines, context.bundle.say("task_gone", count=gone)] if gone else lines


def _decide(command: Command, task: Task, among_others: bool, context: Context) -> str:
    work, asker, say = context.work, context.asker, context.bundle.say
    try:
        if command.verb == "reply":
            pass_message(work, task, asker, command.note)
            return say("task_replied", asker=task.asker_name)
        decision: Decision = "approve" if command.verb == "close" else command.verb  # pyright: ignore[reportAssignmentType]
        note, receipt = ("", command.note) if command.weak and command.verb == "close" else (command.note, None)
        with work.ledger.all_or_nothing():
            decide(work, asker, task, decision, note, receipt)
    except TurnError as error:
        return str(error)
    word = _decision_word(command.verb, task, context)
    what = task.summary.partition("\n")[0] if among_others and (task.action or task.matter) else ""
    return say("task_result", asker=task.asker_name, title=task.title, decision=word, summary=what)


def _question(command: Command, tasks: list[Task], context: Context) -> str:
    text = context.bundle.say("tasks_check", decision=_decision_word(command.verb, tasks[0], context), count=len(tasks))
    return "\n".join([text, *_lines(tasks, context)])


def _check(text: str, command: Command, memory: Memory, context: Context) -> Response:
    say = context.bundle.say
    offers = (
        Offer(say("option_confirm"), Draft(), command=command),
        Offer(say("option_cancel"), Draft(), command=Command("drop")),
    )
    return Response("confirm", text, Memory(recent=memory.recent), offers=offers, listed=memory.matters.listed)


def _offer(label: str, command: Command, task: Task) -> Offer:
    return Offer(label, Draft(), command=replace(command, targets=(task.id,)))


def _lines(tasks: list[Task], context: Context) -> list[str]:
    shown = (task_view(context.work, task) for task in tasks)
    lines = (
        context.bundle.say(
            "tasks_line", summary=one.summary.replace("\n", "\n   "), due=context.bundle.language.short(one.due_at)
        )
        for one in shown
    )
    return [f"{number}. {line}" for number, line in enumerate(lines, start=1)]


def _item(task: Task, context: Context) -> Item:
    contracts = context.bundle.content.actions
    contract = next((name for name, one in contracts.items() if task.title.endswith(one.title)), None)
    return Item(task.id, contract, task.summary.partition("\n")[0])


def _words_for(contract: str, context: Context) -> list[str]:
    declared = context.bundle.content.actions.get(contract)
    return declared.names if declared else []


def _decision_word(verb: Verb, task: Task, context: Context) -> str:
    return context.bundle.say("decision_hand_back" if task.kind == "handoff" else f"decision_{verb}")
