"""Rules, then the embedded classifier."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from datetime import datetime

from youju.pack.bundle import Bundle
from youju.pack.format import Skill
from youju.understand.acting import (
    declines,
    for_whom,
    wants_words,
    without_things,
)
from youju.understand.amending import read_amendment
from youju.understand.classifier import Guess
from youju.understand.commands import Command, read_commands
from youju.understand.compounds import Several, requests_in, several_of
from youju.understand.corrections import split_clauses
from youju.understand.expectation import Expectation
from youju.understand.following import Following
from youju.understand.intent import Intent
from youju.understand.learner import Learnt
from youju.understand.mentions import Folded, fold, looks_of
from youju.understand.names import Style
from youju.understand.onward import leads_of
from youju.understand.prose import ProseCheck
from youju.understand.references import EXCEPTED
from youju.understand.remarks import Remark, read_remark
from youju.understand.rewording import read_rewordings
from youju.understand.sentences import Sentence, Sentences
from youju.understand.small_words import (
    continues,
    courtesy,
    read_step,
)
from youju.understand.spelling import Spelling
from youju.understand.text import bare, normalize
from youju.understand.tokens import read_references
from youju.understand.vernacular import in_standard_words

LETTERS = re.compile("[a-z]{2,}|[a-z][0-9]")
_WARY = 2.0
"""Log-odds in favour of seeing a name."""


class Understander:
    def __init__(self, bundle: Bundle, learnt: Learnt, prose: ProseCheck | None = None) -> None:
        self.prose = prose
        """For a model's explanation, where one may be asked for."""
        self._skills, self._looks, self._leads = bundle.skills, looks_of(bundle), leads_of(bundle)
        self._reader, entities = Sentences(bundle, learnt), bundle.catalog.entities.values()
        self._plain: set[Style] = {one.style for one in entities if one.plain_words}
        self._learnt = learnt
        self.sounds = learnt.sounds
        slots = (slot for skill in bundle.skills.values() for slot in skill.slots.values())
        self._spelling = Spelling(
            (word for slot in slots for some in slot.choices.values() for word in some), self.sounds
        )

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
        """`known` are names in the asker's scope, `topic` the skill under discussion, `asked` the slot that it is
        `waiting` for, if any.

        `wary` is for an asker who, if a name were missed, would get their own records in that person's place.
        With `skill`, the text is read as a request for that one; with `among`, for one of those.
        """
        typed, (snapshots, text) = text, read_references(normalize(text))
        before = self._skills.get(topic or "")
        if (turn_type := courtesy(text)) and not skill:
            # 好的 must not seem to have finished a request that still lacks something, so that is asked for again.
            return Intent(
                "follow_up" if turn_type == "thanks" and waiting and before and before.contracts else turn_type
            )

        if not (skill or among) and (remark := self._remark(text, topic, asked, waiting)):
            return Intent("no" if remark == "displeased" else "follow_up", remark=remark)

        folded = fold(
            text, self._learnt.spotter, known, _WARY if wary and "我" not in text else 0, self._plain, self._looks
        )
        folded = replace(folded, text=self._spelling.mended(in_standard_words(folded.text)))
        step, amendment, said = 0, None, folded.text
        if before and before.contracts:
            amendment, said = read_amendment(said, before, now)
            amendment = replace(amendment, rewordings=read_rewordings(typed)) if before.drafts else amendment
        elif topic:
            step, said = read_step(said, now)
        sentence = Sentence(typed, folded, split_clauses(said), now)
        intent = replace(
            self._reader.whom(sentence),
            unheeded=tuple(folded.as_typed(words) for words in EXCEPTED.findall(said)[:1]),
            corrects=sentence.clauses.corrects,
            continues=continues(text),
            step=step,
            amendment=amendment,
            words=text,
            snapshots=snapshots,
        )
        if not skill and (skill := self._led_to(topic, said)):
            intent = replace(intent, continues=True)
        if skill:
            intent = self._reader.request(intent, skill, Guess(skill, skill, 1.0, ()), sentence)
        elif among:
            guess = self._learnt.classifier.guess(folded.as_example(folded.text), among)
            intent = self._reader.request(intent, guess.label, guess, sentence)
        else:
            intent = Following(self._reader, sentence, intent, topic, asked, waiting).decided(expected)
        acting = self._skills.get(intent.skill or (topic if intent.turn_type == "follow_up" else None) or "")
        if not (acting and acting.contracts):
            return self._for_its_own_clauses(intent, sentence)
        if intent.skill is None and asked and wants_words(acting, asked):  # they may name anyone
            tells = acting.slots[asked].grows  # a story settles what it would have settled as the first message
            taken = {asked, *(name for name, slot in acting.slots.items() if slot.pattern or (tells and slot.choices))}
            return Intent("follow_up", slots={name: one for name, one in intent.slots.items() if name in taken})
        if declines(folded.text, acting, self._reader.action_words[intent.skill or topic or ""]):
            return Intent("decline")
        intent = replace(intent, references=self._reader.whom(sentence, acting=True).references)
        if wary and (intent.skill or topic) in self._reader.argued:
            intent = without_things(intent, folded, self._reader.references, known)
        return for_whom(intent, acting, folded, self._reader.references, wary)

    def commands(self, typed: str) -> list[Command]:
        return read_commands(typed)

    def short_forms(self, text: str) -> list[str]:
        """Letters among Chinese, as in T2 or IFS."""
        return LETTERS.findall(text)[:2]

    def fold(self, text: str, known: Mapping[str, Style]) -> Folded:
        return fold(text, self._learnt.spotter, known, 0, self._plain, self._looks)

    def several(self, text: str, known: Callable[[], Mapping[str, Style]]) -> Several | None:
        """What the clauses of a message ask for, if it seems to ask for more than one skill."""
        text = normalize(text)
        if len(requests_in(text)) < 2:
            return None
        folded = self.fold(text, known())

        def guess_near(clause: str, skill: str) -> Guess:
            alike = [name for name, one in self._skills.items() if one.domain == self._skills[skill].domain]
            return self._learnt.classifier.guess(folded.as_example(clause), alike)

        return several_of(folded, lambda clause: self._reader.guess(*[folded.as_example(clause)] * 2), guess_near)

    def _led_to(self, topic: str | None, text: str) -> str | None:
        return next((name for name, rule in self._leads.get(topic, ()) if rule.fullmatch(bare(text))), None)

    def _remark(self, text: str, topic: str | None, asked: str | None, waiting: bool) -> Remark | None:
        """Unless the pack has a use for those words. A refused request is judged again, which gives the reason."""
        before, remark = self._skills.get(topic or ""), read_remark(text)
        if before is None or remark is None:
            return remark if remark == "displeased" and not self._reader.example_of(text) else None
        if self._led_to(topic, text):
            return None
        match remark:
            case "why_not":
                fits = before.contracts and not asked
            case "what_now":
                fits = not waiting and _advises(before)
            case _:  # while a request is being made, the others may be its grounds
                fits = (remark == "puzzled" or not (before.contracts and waiting)) and not self._reader.example_of(text)
        return remark if fits else None

    def _for_its_own_clauses(self, intent: Intent, sentence: Sentence) -> Intent:
        """In 我的到了吗，他的多少钱, the 我 of the one question does not make the other the asker's own."""
        if "me" not in intent.references or intent.mentions:
            return intent
        clauses = [*map(sentence.folded.as_example, requests_in(" ".join(sentence.clauses.wanted[:1])))]
        own = [
            clause for clause in clauses if len(clauses) > 1 and self._reader.guess(clause, clause).best == intent.skill
        ]
        said = self._reader.references.read(" ".join(own))
        return replace(intent, references=said) if said and "me" not in said else intent


def _advises(skill: Skill) -> bool:
    """Whether some answer about records closes with words of its own, which mostly say what to do."""
    return any(tool.then and not (tool.measure or tool.search or tool.freeze) for tool in skill.steps.values())
