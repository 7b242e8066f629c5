"""A request for an action, and what the asker then says of it: 确认, 取消, 撤销, 好了没."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from youju.actions import requests
from youju.actions.action import OPEN, Action
from youju.actions.views import view_for
from youju.actions.wording import ActionView
from youju.business.guard import mask_numbers
from youju.pack.format import Outcome, State
from youju.store.tables import actions
from youju.telemetry import traces
from youju.turn.acting.gather import gather
from youju.turn.acting.pointing import Item, Pointed, point
from youju.turn.context import Context
from youju.turn.memory import Draft, Memory, Offer
from youju.turn.resolve import MOST_OPTIONS, Question, Request
from youju.turn.respond import Response, about, ask, numbered
from youju.understand.commands import Command, Verb

_OUTCOMES: dict[State, Outcome] = {
    "proposed": "confirm",
    "awaiting_approval": "submitted",
    "running": "submitted",
    "unconfirmed": "submitted",
    "done": "done",
    "rejected": "refused",
    "failed": "refused",
    "cancelled": "cancelled",
    "expired": "refused",
    "undone": "answered",
}
_LOOKED_THROUGH, _MOST_REPORTED = 30, 5


@traces.step("propose")
def propose(request: Request, memory: Memory, context: Context, vet: Callable[[Mapping[str, Any]], None]) -> Response:
    """`vet` is given the owners of a sound request's records before anything is proposed, and may raise."""
    work, draft = context.work, replace(request.draft, proposal=None)
    if draft.unheeded:  # an exception that was passed over would be acted on
        text = context.bundle.say("unheeded_in_action", words=draft.unheeded[0])
        return Response("clarify", mask_numbers(text), Memory(recent=memory.recent), request.name)
    gathered = gather(request, context)
    survey = requests.survey_request(work, context.asker, gathered.contract, gathered.inputs)
    if survey is None:
        return Response("refused", context.bundle.say("refuse_risk", title=request.skill.title), Memory(), request.name)
    ruling = survey.verdict.ground
    if gathered.question and (survey.verdict.decision != "refuse" or ruling.code == "tenant_not_found"):
        return ask(gathered.question, draft, memory)
    if survey.verdict.decision in ("run", "await_approval", "suggest"):
        vet(survey.owners)

    # News of a delegate's proposal is for the person, wherever they are.
    conversation = None if work.ledger.delegate else context.conversation
    result = requests.propose(work, survey, conversation, corrected(request.draft, context))
    if result.action:
        lead = context.bundle.say("already_open") if result.found and result.action.confirmed_by else ""
        topic = about(replace(draft, proposal=result.action.id), memory)
        return replace(report(result.action, topic, context, lead), skill=request.name)
    if survey.verdict.decision == "ask":
        return ask(Question(result.words, slot=request.skill.fill(ruling.about[0]).from_), draft, memory)
    outcome = "answered" if survey.verdict.decision == "suggest" else "refused"
    return Response(outcome, result.words, about(draft, memory), request.name, code=survey.code)


def corrected(draft: Draft, context: Context) -> Action | None:
    """The proposal that the asker is changing, if they have not confirmed it meanwhile."""
    action = context.work.ledger.action(draft.proposal) if draft.proposal else None
    return action if action and action.state == "proposed" and not action.confirmed_by else None


def report(action: Action, memory: Memory, context: Context, lead: str = "") -> Response:
    """How it stands, and nothing that the ledger does not hold."""
    shown = view_for(context.work, context.asker, action)
    own, say = action.asker == context.asker.subject, context.bundle.say
    offers: tuple[Offer, ...] = ()
    if own and shown.state == "proposed":
        verbs: tuple[Verb, ...] = ("confirm", "cancel")
        if context.work.ledger.delegate:  # any lead here asks for a yes
            verbs, lead = ("status", "cancel") if shown.can else ("status",), ""
        # Their ids name the action, so its buttons still work when the conversation has moved on.
        offers = tuple(
            Offer(say(f"option_{verb}"), Draft(), f"{verb}-{action.id}", Command(verb, targets=(action.id,)))
            for verb in verbs
        )
    skills = context.bundle.skills
    skill = next((name for name, one in skills.items() if action.contract in one.contracts), None)
    outcome, text = spoken(shown, lead, own, context)
    reported = (action.id,) if own else ()
    return Response(outcome, text, memory, skill, offers, action=shown, lead=lead, reported=reported, code=shown.code)


def spoken(shown: ActionView, lead: str, own: bool, context: Context) -> tuple[Outcome, str]:
    outcome = "handed_off" if shown.state == "failed" and shown.owner else _OUTCOMES[shown.state]
    told_here = own and outcome == "submitted" and not context.work.ledger.delegate
    promise = context.bundle.say("will_tell") if told_here else ""
    return outcome, "\n".join(filter(None, [lead, context.bundle.language.run_on(shown.text, promise)]))


def confirm(command: Command, memory: Memory, context: Context) -> Response | None:
    """None if the message was not about a proposal after all."""
    if command.targets:
        action = own(command.targets[0], context)
        return action and _confirmed(action, command.note, memory, context)
    here = in_conversation(memory, context)
    proposed = [one for one in here if one.state == "proposed" and one.conversation in (context.conversation, None)]
    live = [action for action in proposed if action.wake_at and action.wake_at > context.work.now] or proposed[:1]
    if command.weak and not memory.matters.confirming:
        # The asker may believe that this confirms what is still open, so they are shown that it has not.
        lapsed = not (live and live[0].wake_at and live[0].wake_at > context.work.now)
        if lapsed or memory.waiting or memory.matters.listed:
            return None
        return report(live[0], memory, context, context.bundle.say("ask_plain_answer"))
    if not live:
        if command.about or command.note or (memory.waiting and len(memory.offers) < 2):
            return None
        if memory.waiting:
            text = "\n".join([context.bundle.say("choose_first"), *numbered(memory.offers)])
            return Response("clarify", text, memory, memory.topic and memory.topic.skill, memory.offers)
        # One that was made in no conversation has come as a notice, and is shown here before a yes counts.
        if noticed := [one for one in recent(context) if one.state == "proposed" and one.conversation is None]:
            return report(noticed[0], Memory(recent=memory.recent), context, context.bundle.say("still_open"))
        return (
            report(here[0], memory, context)
            if here
            else Response("answered", context.bundle.say("nothing_to_confirm"), memory)
        )
    meant = _pointed(command, live, memory, context)
    chosen = [action for action in live if action.id in meant.ids]
    # 确认订单 may be a question of its own, even where the one proposal has that word in it.
    other_words = meant.narrowed and not meant.by_kind and len(live) == 1
    if not chosen or other_words or (command.note and not all(action.confirmed_by for action in chosen)):
        return None
    if len(chosen) > 1:
        return which(chosen, "confirm", memory, context)
    # A bare yes may be the answer to another question, or a second yes to the action that was last spoken of.
    if not meant.narrowed and (memory.waiting or chosen[0] != here[0]):
        return report(chosen[0], Memory(recent=memory.recent), context, context.bundle.say("still_open"))
    return _confirmed(chosen[0], command.note, memory, context)


def take_back(command: Command, memory: Memory, context: Context) -> Response | None:
    """取消 and 撤销 alike: what is still open is withdrawn, and for what is done an undoing is proposed."""
    if command.targets:
        action = own(command.targets[0], context)
        return action and _taken_back(action, command, memory, context)
    if memory.waiting and command.verb == "cancel" and not (command.about or command.aside):
        return None if command.weak else Response("cancelled", context.bundle.say("option_dropped"), Memory())
    if command.weak:
        shown = in_conversation(memory, context)[:1] if memory.matters.confirming else []
        return _taken_back(shown[0], command, memory, context) if shown and shown[0].state == "proposed" else None

    here = in_conversation(memory, context)
    standing = [*here, *(one for one in recent(context) if one not in here)]
    standing = [one for one in standing if one.open or (one.state == "done" and not one.undoes)]
    meant = _pointed(command, standing, memory, context)
    chosen = [action for action in standing if action.id in meant.ids]
    if not meant.narrowed:
        # With nothing more said, it is the proposal just shown, or else what this conversation has dealt with.
        local = [action for action in chosen if action in here]
        just_shown = local[:1] if memory.matters.confirming else []
        open_ones = [action for action in local if action.open] if command.verb == "cancel" else []
        chosen = (
            just_shown or open_ones or (local if local or not (meant.by_kind or command.verb == "undo") else chosen)
        )
    if not chosen:
        return (
            Response("answered", context.bundle.say("requests_no_match"), memory, missed=True)
            if meant.by_kind and not command.aside
            else None
        )
    # Withdrawing asks for no confirmation, so a bare 取消 must follow straight on the action that it is about.
    just_spoken_of = here[:1] == chosen and (memory.matters.confirming or memory.topic is None)
    if command.aside and not (meant.by_kind or (just_spoken_of and not meant.narrowed and not command.note)):
        return None
    unsure = len(chosen) > 1 or (chosen[0].open and not (meant.narrowed or meant.by_kind or just_spoken_of))
    return which(chosen, "undo", memory, context) if unsure else _taken_back(chosen[0], command, memory, context)


def amend(command: Command, memory: Memory, context: Context) -> Response | None:
    """What has been confirmed is frozen. Saying so keeps the asker from filing it a second time."""
    last = _just_filed(memory, context)
    return last and report(last, memory, context, context.bundle.say("cannot_amend"))


def chase(command: Command, memory: Memory, context: Context) -> Response | None:
    last = _just_filed(memory, context)
    return report(last, memory, context) if last and last.open else None


def recount(command: Command, memory: Memory, context: Context) -> Response | None:
    """For 真的假的, straight after a confirmation: what the ledger holds now."""
    last = _just_filed(memory, context)
    return last and report(last, memory, context)


def offer_undoing(command: Command, memory: Memory, context: Context) -> Response | None:
    last = _just_filed(memory, context)
    return last and which([last], "undo", memory, context)


def _just_filed(memory: Memory, context: Context) -> Action | None:
    last = in_conversation(memory, context)[:1] if memory.topic is None and not memory.waiting else []
    return last[0] if last and last[0].confirmed_by and last[0].state in (*OPEN, "done") else None


def status(command: Command, memory: Memory, context: Context) -> Response | None:
    if command.targets:
        action = own(command.targets[0], context)
        return action and report_all([action], memory, context)
    here = in_conversation(memory, context)
    for candidates in (here, recent(context)):
        candidates = [action for action in candidates if action.confirmed_by or action.open] or candidates[:1]
        meant = _pointed(command, candidates, memory, context)
        # A question about the business is none about a request, even where a summary has the same words in it.
        about_requests = meant.by_kind or not (meant.narrowed or command.aside) or command.about.startswith("第")
        if about_requests and (chosen := [action for action in candidates if action.id in meant.ids]):
            # Once a request is done, its 进度 is that of the record which it made.
            triage = context.bundle.triage
            of_record = triage is not None and all(action.contract in triage.rules.contracts for action in chosen)
            moved_on = (of_record or (command.weak and meant.by_kind)) and all(one.state == "done" for one in chosen)
            return None if moved_on else report_all(chosen, memory, context)
    return None


def report_all(chosen: list[Action], memory: Memory, context: Context) -> Response:
    if len(chosen) == 1:
        return report(chosen[0], Memory(recent=memory.recent), context)
    kept = {action.id for action in sorted(chosen, key=lambda action: not action.open)[:_MOST_REPORTED]}
    shown = [view_for(context.work, context.asker, action) for action in reversed(chosen) if action.id in kept]
    lines = [f"{number}. {one.text}" for number, one in enumerate(shown, start=1)]
    ids = tuple(one.id for one in shown)
    return Response(
        "answered", "\n".join(lines), Memory(recent=memory.recent), action=shown[-1], reported=ids, listed=ids
    )


def which(chosen: list[Action], verb: str, memory: Memory, context: Context) -> Response:
    say = context.bundle.say
    shown = [view_for(context.work, context.asker, action) for action in reversed(chosen[:MOST_OPTIONS])]
    command = Command("confirm" if verb == "confirm" else "undo")
    offers = tuple(Offer(one.summary, Draft(), command=replace(command, targets=(one.id,))) for one in shown)
    text = say("requests_which", count=len(chosen), verb=say(f"option_{verb}"))
    response = ask(Question(text, offers, slot=None, numbered=True), Draft(), memory)
    return replace(response, listed=tuple(one.id for one in shown))


def in_conversation(memory: Memory, context: Context) -> list[Action]:
    """The one that was last spoken of comes first."""
    ids = memory.matters.actions
    found = context.work.ledger.actions(actions.c.id.in_(ids)) if ids else []
    return sorted(found, key=lambda action: -ids.index(action.id))


def recent(context: Context) -> list[Action]:
    return context.work.ledger.actions(actions.c.asker == context.asker.subject, most=_LOOKED_THROUGH)


def own(id: str, context: Context) -> Action | None:
    action = context.work.ledger.action(id)
    return action if action and action.asker == context.asker.subject else None


def _pointed(command: Command, among: list[Action], memory: Memory, context: Context) -> Pointed:
    items = [Item(one.id, one.contract, one.summary if context.asker.covers(one.rights) else "") for one in among]
    return point(command.about, items, memory.matters.listed, context)


def _confirmed(action: Action, note: str, memory: Memory, context: Context) -> Response:
    if action.state == "proposed":
        action = replace(action, conversation=context.conversation)
    result = requests.confirm(context.work, context.asker, action, note)
    if result.action is None:
        return Response("refused", result.words, Memory(recent=memory.recent))
    filed = memory.topic if memory.topic and memory.topic.proposal == action.id else None
    return report(result.action, Memory(recent=memory.recent, filed=filed), context)


def _taken_back(action: Action, command: Command, memory: Memory, context: Context) -> Response:
    work, memory = context.work, Memory(recent=memory.recent)
    # The button beside a proposal cancels that proposal. It never turns into an undoing.
    if action.state == "done" and not (command.targets and command.verb == "cancel"):
        result = requests.propose_undo(work, context.asker, action, context.conversation)
        return report(result.action, memory, context) if result.action else Response("refused", result.words, memory)
    action = requests.withdraw(work, action)
    too_late = action.state in ("running", "unconfirmed", "done")
    return report(action, memory, context, context.bundle.say("too_late") if too_late else "")
