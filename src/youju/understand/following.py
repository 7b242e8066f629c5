"""Whether a message goes on with the last request, or makes a new one."""

import re
from dataclasses import replace

from youju.pack.format import Skill
from youju.pack.source import NONE
from youju.understand.acting import calls_off, goes_on, plainly_asked, thinks_better, wants_words, words_slots
from youju.understand.amending import gives_up
from youju.understand.classifier import Guess
from youju.understand.expectation import Expectation
from youju.understand.intent import Intent
from youju.understand.mentions import FOLDED
from youju.understand.narrowing import narrowed_to
from youju.understand.sentences import Sentence, Sentences
from youju.understand.small_words import AMENDING, inquires, is_question, without_filler, without_turning
from youju.understand.text import bare

_MOST_BESIDE_AN_ANSWER, _LONGEST_FRAGMENT = 4, 8
_PLAINLY = 0.95
_NEITHER = re.compile("(?:那|先|算了)*不[^对行是]了吧?")
"""Said to a choice of skills."""


class Following:
    """One message, first read as if it only changed the `topic`. `intent` says whom it is about."""

    def __init__(
        self, reader: Sentences, sentence: Sentence, intent: Intent, topic: str | None, asked: str | None, waiting: bool
    ) -> None:
        self._reader, self._sentence, self._intent = reader, sentence, intent
        self._topic, self._asked, self._waiting = topic, asked, waiting
        self._before = before = reader.skills.get(topic or "")
        self._acting = acting = before if before and before.contracts else None
        self._text, self._whole = sentence.folded.text, sentence.folded.as_example(sentence.folded.text)
        # An amount said on its own is for the slot that was asked for, or else for the topic's last of no fixed look.
        self._declared = declared = before.slots if before and not acting else {}
        loose = (name for name, slot in reversed(declared.items()) if slot.units and not slot.pattern)
        spare = asked or next(loose, None)
        wanted = sentence.clauses.wanted
        readings = reader.read(topic, (*wanted, sentence.clauses.declined), sentence.now, spare, alone=False)
        rests = {
            clause: AMENDING.sub("", one.rest) if acting else one.beside_values for clause, one in readings.items()
        }
        self._asking = next((clause for clause, rest in rests.items() if reader.asks_something(rest)), None)
        """The clause that has more in it than names and values."""
        self._rest = rests.get(self._asking or "", "")
        slots = reader.slots(topic, [readings[clause] for clause in wanted], sentence, asked, alone=False)
        self._follow_up = replace(intent, turn_type="follow_up", slots=slots)
        # A number that the topic cannot be about opens a question of its own.
        self._strays = before and any(one.kind not in (None, *before.about, *before.ignores) for one in intent.mentions)

    def decided(self, expected: Expectation | None) -> Intent:
        if self._waiting and not self._topic and _NEITHER.fullmatch(bare(self._text)):
            return Intent("cancel")
        if self._only_gives_values():
            return self._follow_up
        making = self._acting if self._waiting else None
        guess = self._guess(None if making else expected)
        skill = guess.label if guess.label != NONE else None
        if making and self._drops(making, skill):
            return Intent("decline")
        if narrowed := self._narrowed(guess):
            return narrowed
        if (skill is None and self._only_says_whom()) or self._answers(skill):
            return self._follow_up
        if making:
            guessed, argues = self._reader.skills.get(skill or ""), self._topic in self._reader.argued
            plainly = guess.confidence >= _PLAINLY
            if goes_on(self._follow_up, self._text, making, guessed, self._asked, argues, plainly):
                return self._follow_up
            # A remark that is surely nothing else does not end a request: its question or its proposal is put again.
            if guess.close and not (is_question(self._text) or gives_up(self._text)):
                return self._follow_up if self._asked else replace(self._intent, likeliest=guess.likeliest)
        return self._reader.request(self._intent, skill, guess, self._sentence)

    def _only_gives_values(self) -> bool:
        intent, given, asked_whom = self._intent, self._follow_up.slots, self._asked == "whom"
        if not (self._topic or (self._waiting and given)):  # a date on its own does not choose among skills offered
            return False
        if asked_whom and "pronoun" in intent.references and any(one.form != "name" for one in intent.mentions):
            return True
        other_metric = intent.continues and any(slot.metrics and name in given for name, slot in self._declared.items())
        # An example of the topic's own skill only changes it, unless that is an action, which it asks for anew.
        example_of = None if other_metric or (asked_whom and intent.mentions) else self._reader.example_of(self._whole)
        asks_anew = example_of and (example_of != self._topic or self._acting or not given)
        return self._asking is None and not (asks_anew or self._strays)

    def _guess(self, expected: Expectation | None) -> Guess:
        question = self._sentence.folded.as_example(self._asking) if self._asking else self._whole
        guess = self._reader.guess(*(without_turning(one) if self._topic else one for one in (self._whole, question)))
        if (settled := self._reader.by_last_clause(guess, question)).label != self._topic or not self._acting:
            guess = settled
        fragment = len(bare(self._whole)) <= _LONGEST_FRAGMENT
        # Of skills that are close, the one under discussion is taken if it leads.
        stays = self._topic if self._topic in guess.close[:1] and (self._waiting or not self._acting) else None
        if named := plainly_asked(guess.close, self._reader.action_words, self._text) or stays:
            return guess if guess.label else replace(guess, label=named, close=(), likeliest=())
        points_back = self._intent.continues or any(one.form == "again" for one in self._intent.mentions)
        return expected.applied(guess, fragment and points_back, inquires(self._text)) if expected else guess

    def _narrowed(self, guess: Guess) -> Intent | None:
        """The last question again. If its skill has no use for the condition, the answer says so."""
        before, sure = self._before, guess.label not in (None, NONE)
        plainly_new = sure and (guess.confidence >= _PLAINLY or self._intent.mentions)
        if not (before and before.steps) or self._acting or self._strays or plainly_new:
            return None
        if (words := narrowed_to(self._text)) is None:
            return None
        if self._intent.mentions or (self._follow_up.slots.keys() & before.slots.keys()) - words_slots(before):
            return self._follow_up
        return replace(self._follow_up, unheeded=(self._sentence.folded.as_typed(words),))

    def _drops(self, making: Skill, guessed: str | None) -> bool:
        answer = {self._asked} if wants_words(making, self._asked) else ()
        if (self._follow_up.slots.keys() - words_slots(making)).difference(answer):
            return False
        called_off = calls_off(self._text, making, self._reader.action_words[self._topic or ""])
        return (called_off and guessed in (None, self._topic)) or (guessed is None and thinks_better(self._text))

    def _only_says_whom(self) -> bool:
        mentions = self._intent.mentions
        only_a_name = bool(mentions) and self._asking is None and not self._strays
        return only_a_name or (self._asked == "whom" and any(mention.style == "person" for mention in mentions))

    def _answers(self, guessed: str | None) -> bool:
        """Whether the message gives something that the topic requires, and is no question of its own."""
        wants, said, rest = self._before, self._follow_up, self._rest
        if not (wants and self._waiting and self._asking):
            return False
        named = said.snapshots if wants.snapshot_slot else wants.requires and said.mentions
        valued = any(slot.ask and name in said.slots for name, slot in wants.slots.items())
        little_else = len(without_filler(FOLDED.sub("", rest))) <= _MOST_BESIDE_AN_ANSWER
        if wants.requires and "here" in said.references:
            valued |= len(without_filler(self._reader.references.without_pointing(rest))) <= 1
        plain = valued and little_else and not is_question(self._asking)
        return bool(named or valued) and (guessed in (None, self._topic) or plain)
