"""A sentence on its own: which skill it asks for, of whom, and with what values."""

import re
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from youju.chinese.dates import read_dates
from youju.pack.bundle import Bundle
from youju.pack.source import NONE
from youju.understand.acting import needs_words
from youju.understand.classifier import Guess
from youju.understand.corrections import Clauses
from youju.understand.intent import Intent
from youju.understand.learner import Learnt
from youju.understand.mentions import FOLDED, Folded
from youju.understand.particulars import read_particulars
from youju.understand.references import References, read_ordinal, without_bystanders
from youju.understand.slots import Reading, Slots, words_in
from youju.understand.small_words import without_filler
from youju.understand.text import bare, normalize

_IN_THE_RUNNING, _BEYOND_DOUBT = 0.25, 0.9


@dataclass(frozen=True, slots=True)
class Sentence:
    typed: str
    folded: Folded
    clauses: Clauses
    now: datetime


class Sentences:
    """How one pack reads them."""

    def __init__(self, bundle: Bundle, learnt: Learnt) -> None:
        self.skills, self._learnt = bundle.skills, learnt
        terms, entities = bundle.content.terms, bundle.catalog.entities.values()
        self.references = References(terms, (one.label for one in entities if one.style == "person"))
        self._qualifiers: dict[str | None, list[re.Pattern[str]]] = {
            name: [*terms.qualifiers, *terms.qualifiers_in.get(skill.domain, [])]
            for name, skill in bundle.skills.items()
        }
        self._rules = [(name, rule) for name, skill in bundle.skills.items() for rule in skill.rules]
        self.action_words = {
            name: [word for contract in skill.contracts for word in bundle.content.actions[contract].names]
            for name, skill in bundle.skills.items()
        }
        self.argued = {name for name, skill in bundle.skills.items() if needs_words(skill, bundle)}

    def example_of(self, text: str) -> str | None:
        """The skill that has these very words among its examples."""
        label = self._learnt.verbatim.get(bare(text))
        return None if label == NONE else label

    def guess(self, whole: str, asking: str) -> Guess:
        words = bare(whole)
        ruled = (name for name, rule in self._rules if rule.fullmatch(words))
        label = (
            next(ruled, None)
            or self._learnt.verbatim.get(words)
            or self._learnt.verbatim.get(bare(asking).removeprefix("而").removeprefix("是"))
        )
        return Guess(label, label, 1.0, ()) if label else self._learnt.classifier.guess(asking)

    def by_last_clause(self, guess: Guess, text: str) -> Guess:
        """A story before the request leaves the whole in doubt: 库存对不上 转人工. The request alone may settle it."""
        story, _, last = text.replace(",", " ").strip().rpartition(" ")
        if not story or len(last) < 2 or guess.label not in (None, NONE):
            return guess
        alone = self.guess(last, last)
        runs_close = dict(guess.ranked).get(alone.best, 0) >= _IN_THE_RUNNING
        return alone if alone.label and alone.confidence >= _BEYOND_DOUBT and runs_close else guess

    def request(self, intent: Intent, skill: str | None, guess: Guess, sentence: Sentence) -> Intent:
        wanted = sentence.clauses.wanted
        readings = {name: [*self.read(name, wanted, sentence.now).values()] for name in guess.close or [skill]}
        slots = {name: self.slots(name, read, sentence) for name, read in readings.items()}
        likeliest = next(iter(readings))
        return replace(
            intent,
            skill=skill,
            domain=self.skills[skill].domain if skill else None,
            confidence=guess.confidence,
            candidates={name: slots[name] for name in guess.close},
            likeliest=guess.likeliest,
            slots=slots[likeliest],
            unheeded=intent.unheeded
            + tuple(
                word for one in readings[likeliest][:1] for word in one.unheeded(self._qualifiers.get(likeliest, []))
            ),
        )

    def read(
        self, skill: str | None, clauses: tuple[str, ...], now: datetime, asked: str | None = None, alone: bool = True
    ) -> dict[str, Reading]:
        declared = self.skills.get(skill or "")
        return {clause: Reading(declared, clause, now, asked, alone) for clause in clauses if clause}

    def slots(
        self,
        name: str | None,
        readings: list[Reading],
        sentence: Sentence,
        asked: str | None = None,
        alone: bool = True,
    ) -> Slots:
        """The first reading is of the last thing said, so it wins."""
        slots = {slot: value for reading in reversed(readings) for slot, value in reading.slots.items()}
        if (skill := self.skills.get(name or "")) is None:
            return slots
        for key in (key for key, slot in skill.slots.items() if slot.type == "text" and key in slots):
            slots[key] = tuple(map(sentence.folded.as_typed, words_in(slots, key)))
            # An answer to another question, or a follow-up with only a date or an amount, leaves the words be.
            if not alone and key != asked and (asked if skill.contracts else not sentence.folded.mentions):
                del slots[key]
        if not skill.contracts:
            return slots
        # Names and dates are a part of a brief.
        rest = normalize(sentence.typed) if skill.drafts else " ".join(reading.rest for reading in readings)
        if "period" in slots and not (alone or "period" in skill.slots):  # no slot has a use for 明天下午
            rest += "".join(
                sentence.folded.text[one.start : one.end] for one in read_dates(sentence.folded.text, sentence.now)
            )

        def particulars(rest: str) -> dict[str, Any]:
            return read_particulars(skill.slots, sentence.folded, rest, sentence.typed, asked, alone, self.references)

        # A thing that the action has no other use for is a part of the story, though not a story by itself.
        things = "".join(one.text.lower() for one in sentence.folded.mentions.values() if one.kind in skill.ignores)
        found = particulars(rest)
        has_story = not alone or any(skill.slots[name].grows for name in found)
        return slots | (particulars(rest + things) if things and has_story else found)

    def whom(self, sentence: Sentence, acting: bool = False) -> Intent:
        """From the last clause that says. 他 may stand for a name in a clause that was taken back."""
        said, folded, clauses = Intent("request"), sentence.folded, sentence.clauses
        declined = [clauses.declined] if FOLDED.search(clauses.declined) else []
        for clause in map(without_bystanders, (*clauses.wanted, *declined)):
            clause = self.references.without_background(clause) if acting else clause
            mentions, references = folded.mentioned_in(clause), self.references.read(clause)
            if mentions or not (said.references or said.ordinal is not None):
                said = Intent("request", mentions=mentions, references=references, ordinal=read_ordinal(clause)[0])
            if mentions or {"me", "group", "here"} & set(references) or said.ordinal is not None:
                break
        return said

    def asks_something(self, rest: str) -> bool:
        """Whether anything is left beside names, values and the small words that hold them together."""
        return bool(without_filler(self.references.without_pointing(read_ordinal(FOLDED.sub("", rest))[1])))
