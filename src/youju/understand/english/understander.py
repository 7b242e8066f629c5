"""Rules, then the embedded classifier, for English."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from datetime import datetime

from youju.pack.bundle import Bundle
from youju.pack.format import Skill
from youju.pack.source import NONE, PLACEHOLDER
from youju.understand.acting import wants_words
from youju.understand.additions import by_origin
from youju.understand.classifier import Guess
from youju.understand.commands import Command
from youju.understand.english import people, small_words
from youju.understand.english.commands import read_commands
from youju.understand.english.slots import Reading
from youju.understand.english.small_words import FILLER, is_question, plain, read_ordinal, words_of
from youju.understand.expectation import Expectation
from youju.understand.intent import Intent
from youju.understand.learner import Learner
from youju.understand.mentions import FOLDED, MARKS, Folded, looks_of
from youju.understand.names import Style
from youju.understand.particulars import by_pattern
from youju.understand.prose import ProseCheck
from youju.understand.slots import Slots
from youju.understand.text import bare
from youju.understand.tokens import read_references

_EXCEPTED = re.compile(
    rf"\b(?:except(?: for)?|apart from|other than|(?:all|everything) but)\b[^,.;!?]*"
    rf"|\b(?:not|keep(?:ing)?|without)(?: the| my| \w+(?= [^ ]*$))? {FOLDED.pattern}"
)
_DO_NOT = r"\b(?:don'?t|do not|never|no need to|not)(?: (?:want|need|wish|you|to|going|trying))* "
_BECAUSE = re.compile(r"\b(?:because|(?:the )?reason(?: is|:))\s+(.+)", re.IGNORECASE | re.DOTALL)
_MOST_BESIDE_AN_ANSWER = 2
_SHORT = 200


class EnglishUnderstander:
    prose: ProseCheck | None = None
    """The check of a model's prose knows only Chinese."""

    def __init__(self, bundle: Bundle, learner: Learner) -> None:
        self._content, self._skills, self._looks = bundle.content, bundle.skills, looks_of(bundle)
        marks = {entity.placeholder: MARKS[entity.style] for entity in bundle.catalog.entities.values()}
        own, added = by_origin(bundle)
        examples = [(plain(PLACEHOLDER.sub(lambda name: marks[name[1]], one.text)), one.label) for one in own + added]
        self._verbatim = {bare(text): label for text, label in examples}
        self._ordinary = {word for text, _ in examples for word in re.findall("[a-z]+(?:-[a-z]+)*", text)}
        usual, self.sounds = learner.classifier(examples[: len(own)]), learner.sounds()
        self._classifier = learner.amended(usual, examples, added) if added else usual

    def understand(
        self,
        text: str,
        now: datetime,
        *,
        known: Mapping[str, Style] = {},
        topic: str | None = None,
        asked: str | None = None,
        waiting: bool = False,
        wary: bool = False,
        skill: str | None = None,
        among: Collection[str] = (),
        expected: Expectation | None = None,
    ) -> Intent:
        typed, (snapshots, text) = text, read_references(plain(text))
        if (turn_type := small_words.courtesy(text)) and not skill:
            return Intent(turn_type)
        before = self._skills.get(topic or "")
        # A request for an action has other proper nouns in it, such as a street's.
        folded, eager = (people.fold(text, typed, known, self._looks, self._ordinary, one) for one in (False, True))
        said = Intent("request", words=text, snapshots=snapshots, corrects=bool(small_words.CORRECTS.search(text)))
        said = replace(said, continues=bool(small_words.CONTINUES.search(text)))

        onward = before.leads_to if before and not skill else {}
        if led_to := next((name for name, rule in onward.items() if rule.fullmatch(text.rstrip(" .?!"))), None):
            skill, said = led_to, replace(said, continues=True)
        guess = Guess(skill, skill, 1.0, ()) if skill else self._guess(folded.as_example(folded.text), among)
        if guess.label is None and not (skill or among) and eager != folded:
            guess = max(guess, self._guess(eager.as_example(eager.text), ()), key=lambda one: one.confidence)
        guess = expected.applied(guess, said.continues) if expected else guess
        name = guess.label if guess.label != NONE else None
        meant = self._skills.get(name or "")

        if not (skill or among):
            own = folded if before and before.contracts else eager
            follow_up = self._follow_up(self._about(said, own), before, meant, own, typed, now, asked, waiting)
            if follow_up:
                return follow_up
        if meant and meant.contracts and self._declines(text, meant):
            # "Don't do it, just show it to me" has a question left in it.
            rest = (
                self.understand(typed.partition(",")[2], now, known=known)
                if "," in typed and len(typed) < _SHORT
                else None
            )
            return rest if rest and rest.skill and not self._skills[rest.skill].contracts else Intent("decline")
        folded = folded if meant and meant.contracts else eager
        return self._request(self._about(said, folded), name, guess, folded, typed, now)

    def commands(self, typed: str) -> list[Command]:
        return read_commands(typed)

    def short_forms(self, text: str) -> list[str]:
        return people.nouns_in(text)

    def fold(self, text: str, known: Mapping[str, Style]) -> Folded:
        return people.fold(text, text, known, self._looks, self._ordinary, eager=True)

    def several(self, text: str, known: Callable[[], Mapping[str, Style]]) -> None:
        """An English message is taken as one request."""

    def _about(self, said: Intent, folded: Folded) -> Intent:
        text = folded.text
        return replace(
            said,
            mentions=folded.mentioned_in(_EXCEPTED.sub("", text)),
            references=people.read_people(text, self._content.terms),
            ordinal=read_ordinal(text)[0],
            unheeded=tuple(folded.as_typed(words) for words in _EXCEPTED.findall(text)[:1]),
        )

    def _follow_up(
        self,
        said: Intent,
        topic: Skill | None,
        meant: Skill | None,
        folded: Folded,
        typed: str,
        now: datetime,
        asked: str | None,
        waiting: bool,
    ) -> Intent | None:
        """The message as a change to the last question, or as an answer to one, if that is what it is."""
        reading = Reading(topic, folded.text, now, asked)
        rest = [word for word in words_of(read_ordinal(FOLDED.sub(" ", reading.rest))[1]) if word not in FILLER]
        named = tuple(one for one in said.mentions if one.form != "again")
        if topic is None:
            return replace(said, turn_type="follow_up") if named and not (rest or meant) else None
        patterned = by_pattern(topic.slots, typed)
        slots = {**reading.slots, **patterned, **_words(topic, folded, typed, asked if not patterned else None, False)}
        gives = bool(reading.slots or patterned or named or said.snapshots or said.ordinal is not None)
        strays = any(one.kind not in (None, *topic.about, *topic.ignores) for one in named)
        answer = replace(said, turn_type="follow_up", slots=slots, unheeded=said.unheeded + reading.unheeded([]))

        if not topic.contracts:
            is_an_example = self._verbatim.get(bare(folded.as_example(folded.text)), NONE) != NONE
            only_values = not (rest or strays) and (waiting or said.continues or not is_an_example)
            answers = waiting and meant in (None, topic) and (named or asked in slots)
            return answer if gives and (only_values or answers) else None
        if meant and meant is not topic:
            little_else = len(rest) <= _MOST_BESIDE_AN_ANSWER and not meant.contracts and meant.capability != "handoff"
            adds = waiting and not (is_question(said.words) or said.continues) and (little_else or patterned)
            fits = gives and (not rest or adds)
        elif meant:  # beside a proposal, the same request for another record is a new one
            fits = waiting and bool(asked or said.corrects or not any(one.kind for one in named))
        else:
            fits = (gives and (waiting or not rest)) or bool(asked and not is_question(said.words))
        if not fits or self._declines(said.words, topic):
            return None
        if wants_words(topic, asked) and not patterned:  # they may name anyone
            return Intent("follow_up", slots=slots)
        others = tuple(word for word in said.references if word != "me")
        return replace(answer, mentions=named, references=others, corrects=True, ordinal=None)

    def _request(
        self, said: Intent, name: str | None, guess: Guess, folded: Folded, typed: str, now: datetime
    ) -> Intent:
        skills = {one: self._skills.get(one or "") for one in guess.close or [name]}
        readings = {one: Reading(skill, folded.text, now) for one, skill in skills.items()}
        slots: dict[str | None, Slots] = {
            one: {**readings[one].slots, **(_words(skill, folded, typed, None, True) if skill else {})}
            | by_pattern(skill.slots if skill else {}, typed)
            for one, skill in skills.items()
        }
        likeliest, terms = next(iter(skills)), self._content.terms
        domain = skill.domain if (skill := skills[likeliest]) else ""
        passed_over = readings[likeliest].unheeded([*terms.qualifiers, *terms.qualifiers_in.get(domain, [])])
        return replace(
            said,
            skill=name,
            domain=domain if name else None,
            confidence=guess.confidence,
            candidates={one: slots[one] for one in guess.close},
            likeliest=guess.likeliest,
            slots=slots[likeliest],
            unheeded=said.unheeded + passed_over,
        )

    def _guess(self, text: str, among: Collection[str]) -> Guess:
        whole = text.rstrip(" .?!")
        ruled = (name for name, skill in self._skills.items() if any(rule.fullmatch(whole) for rule in skill.rules))
        label = None if among else next(ruled, None) or self._verbatim.get(bare(text))
        return Guess(label, label, 1.0, ()) if label else self._classifier.guess(text, among)

    def _declines(self, text: str, skill: Skill) -> bool:
        """Whether it says not to do it, and nowhere asks for it. The names of a contract start with verbs."""
        names = (name for contract in skill.contracts for name in self._content.actions[contract].names)
        verbs = rf"\b(?:{'|'.join(re.escape(name.lower().partition(' ')[0]) for name in names)})\b"
        rest, found = re.subn(_DO_NOT + verbs, " ", text)
        return bool(found) and not re.search(verbs, rest)


def _words(skill: Skill, folded: Folded, typed: str, asked: str | None, alone: bool) -> dict[str, tuple[str]]:
    """The slots that take the message itself, or a reason in it. A follow-up is not `alone`."""
    found: dict[str, tuple[str]] = {}
    for name, slot in skill.slots.items():
        if slot.type == "text" and (alone or name == asked):
            found[name] = (folded.as_typed(folded.text),)
        elif slot.type == "words" and name == asked:
            found[name] = (typed.strip(),)
        elif slot.type == "words" and not slot.pattern and (because := _BECAUSE.search(typed)):
            found[name] = (because[1].strip(),)
    return found
