"""Rules, then the embedded classifier."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from youju.pack.bundle import Bundle
from youju.pack.source import NONE
from youju.understand.classifier import Guess
from youju.understand.corrections import Clauses, split_clauses
from youju.understand.intent import Intent
from youju.understand.learner import Learnt
from youju.understand.mentions import FOLDED, Folded, fold
from youju.understand.names import Style
from youju.understand.references import EXCEPTED, References, read_ordinal, without_bystanders
from youju.understand.slots import Reading, Slots
from youju.understand.small_words import continues, courtesy, only_filler, read_step, without_turning
from youju.understand.text import bare, normalize

_WARY = 2.0
"""Log-odds in favour of seeing a name."""


class Understander:
    def __init__(self, bundle: Bundle, learnt: Learnt) -> None:
        self._skills = bundle.skills
        self._references = References(bundle.content.terms)
        self._qualifiers = bundle.content.terms.qualifiers
        self._rules = [(name, rule) for name, skill in bundle.skills.items() for rule in skill.rules]
        self._learnt = learnt
        self.sounds = learnt.sounds

    def understand(
        self,
        text: str,
        now: datetime,
        *,
        known: Mapping[str, Style] = {},
        topic: str | None = None,
        asked: str | None = None,
        wary: bool = False,
    ) -> Intent:
        """`known` are names in the asker's scope, `topic` the skill under discussion, `asked` what it waits for.

        `wary` is for an asker who, if a name were missed, would get their own records in that person's place.
        """
        text = normalize(text)
        if turn_type := courtesy(text):
            return Intent(turn_type)

        folded = fold(text, self._learnt.spotter, known, _WARY if wary and "我" not in text else 0)
        step, said = read_step(folded.text, now) if topic else (0, folded.text)
        clauses = split_clauses(said)
        intent = replace(
            self._whom(folded, clauses),
            unheeded=tuple(folded.as_typed(words) for words in EXCEPTED.findall(said)[:1]),
            corrects=clauses.corrects,
            continues=continues(text),
            step=step,
        )
        return self._request_or_follow_up(intent, folded, clauses, now, topic, asked)

    def _request_or_follow_up(
        self, intent: Intent, folded: Folded, clauses: Clauses, now: datetime, topic: str | None, asked: str | None
    ) -> Intent:
        # An amount said on its own is for the slot that was asked for, or else for the topic's last.
        declared = self._skills[topic].slots if topic and topic in self._skills else {}
        spare = asked or next((name for name in reversed(declared) if declared[name].units), None)
        as_follow_up = self._read(topic, (*clauses.wanted, clauses.declined), now, spare)
        asking = next((clause for clause, reading in as_follow_up.items() if self._asks_something(reading.rest)), None)
        follow_up = replace(intent, turn_type="follow_up", slots=_slots([as_follow_up[c] for c in clauses.wanted]))
        whole = folded.as_example(folded.text)
        is_an_example = self._learnt.verbatim.get(bare(whole), NONE) != NONE
        gives_number = any(mention.form != "name" for mention in intent.mentions) and "pronoun" in intent.references
        if topic and ((asking is None and not is_an_example) or (asked == "whom" and gives_number)):
            return follow_up

        question = folded.as_example(asking) if asking else whole
        guess = self._guess(*(without_turning(one) if topic else one for one in (whole, question)))
        skill = guess.label if guess.label != NONE else None
        only_a_name = bool(intent.mentions) and asking is None
        answers_whom = asked == "whom" and any(mention.style == "person" for mention in intent.mentions)
        if skill is None and (only_a_name or answers_whom):
            return follow_up
        return self._request(intent, skill, guess, clauses, now)

    def _request(self, intent: Intent, skill: str | None, guess: Guess, clauses: Clauses, now: datetime) -> Intent:
        readings = {name: [*self._read(name, clauses.wanted, now).values()] for name in guess.close or [skill]}
        likeliest = next(iter(readings.values()))
        return replace(
            intent,
            skill=skill,
            domain=self._skills[skill].domain if skill else None,
            confidence=guess.confidence,
            candidates={name: _slots(readings[name]) for name in guess.close},
            slots=_slots(likeliest),
            unheeded=intent.unheeded + (likeliest[0].unheeded(self._qualifiers) if likeliest else ()),
        )

    def _read(
        self, skill: str | None, clauses: tuple[str, ...], now: datetime, asked: str | None = None
    ) -> dict[str, Reading]:
        return {clause: Reading(self._skills.get(skill or ""), clause, now, asked) for clause in clauses if clause}

    def _whom(self, folded: Folded, clauses: Clauses) -> Intent:
        """From the last clause that says. 他 may stand for a name in a clause that was taken back."""
        said = Intent("request")
        declined = [clauses.declined] if FOLDED.search(clauses.declined) else []
        for clause in map(without_bystanders, (*clauses.wanted, *declined)):
            mentions, references = folded.mentioned_in(clause), self._references.read(clause)
            if mentions or not (said.references or said.ordinal is not None):
                said = Intent("request", mentions=mentions, references=references, ordinal=read_ordinal(clause)[0])
            if mentions or {"me", "group", "here"} & set(references) or said.ordinal is not None:
                break
        return said

    def _asks_something(self, rest: str) -> bool:
        """Whether anything is left beside names, values and the small words that hold them together."""
        return not only_filler(self._references.without_pointing(read_ordinal(FOLDED.sub("", rest))[1]))

    def _guess(self, whole: str, asking: str) -> Guess:
        words = bare(whole)
        ruled = (name for name, rule in self._rules if rule.fullmatch(words))
        label = (
            next(ruled, None)
            or self._learnt.verbatim.get(words)
            or self._learnt.verbatim.get(bare(asking).removeprefix("而").removeprefix("是"))
        )
        return Guess(label, label, 1.0, ()) if label else self._learnt.classifier.guess(asking)


def _slots(readings: list[Reading]) -> Slots:
    """The first reading is of the last thing said, so it wins."""
    return {name: value for reading in reversed(readings) for name, value in reading.slots.items()}
