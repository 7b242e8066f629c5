"""Rules, then the embedded classifier."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime

from youju.pack.bundle import Bundle
from youju.pack.source import NONE
from youju.understand.classifier import Guess
from youju.understand.corrections import Clauses, split_clauses
from youju.understand.intent import Intent, TurnType
from youju.understand.learner import Learnt
from youju.understand.mentions import FOLDED, Folded, fold
from youju.understand.names import Style
from youju.understand.references import POINTING, References, read_ordinal
from youju.understand.slots import Slots, read_slots
from youju.understand.text import bare, normalize

_COURTESIES: dict[TurnType, re.Pattern[str]] = {
    "greeting": re.compile("(?:[你您]好|哈[喽啰]|嗨|hi|hello|[早晚]上好|[上中下]午好|早安?|在[吗么嘛不]|[呀啊哈])+"),
    "thanks": re.compile(
        "(?:谢谢[你您]?|多谢|感谢|谢[了啦]|辛苦[了啦]|thanks?|3q|[好是对行][的嘞滴]?|ok|收到|知道了|明白了?|嗯|[呀啊哈哦啦])+"
    ),
    "cancel": re.compile("(?:算了|不[用查问看要]了|取消|都?不是|不对|没事了|那|先|吧)+"),
}
_STEP = re.compile(
    "(?P<back>再往?[上前早]一?个?[月周天期]?|前一[天周]|前一个月|上一期)|再往?[下后]一?个?[月周天期]?|后一天|第二天"
)
_CONTINUES = re.compile("^(?:那|还有|再|顺便|另外|然后|对了)|呢$|也[查看]")
_FILLER = re.compile(
    "那么|还有|还是|而是|应该|换成|改成|怎么样|咋样|如何|多少|情况|一下|看看|请问|麻烦|顺便|自己|本人|其实|意思|"
    "[那呢的啊呀吧吗嘛哈哦嗯了是再也就只都查看问说要想帮给请我俺下和跟与及比个这份有]"
)


class Understander:
    def __init__(self, bundle: Bundle, learnt: Learnt) -> None:
        self._skills = bundle.skills
        self._references = References(bundle.content.terms)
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
    ) -> Intent:
        """`known` are names in the asker's scope, `topic` the skill under discussion, `asked` the slot asked for."""
        text = normalize(text)
        words = bare(text)
        for turn_type, pattern in _COURTESIES.items():
            if len(words) < 16 and pattern.fullmatch(words):
                return Intent(turn_type)

        folded = fold(text, self._learnt.spotter, known)
        clauses = split_clauses(folded.text)
        step = _STEP.search(folded.text) if topic else None
        intent = replace(
            self._whom(folded, clauses),
            corrects=clauses.corrects,
            continues=bool(_CONTINUES.search(words)),
            step=0 if step is None else -1 if step["back"] else 1,
        )

        def slots_of(skill: str | None, asked: str | None = None) -> Slots:
            slots = Slots()
            for clause in clauses.wanted:
                clause = _STEP.sub(" ", clause) if step else clause
                slots = slots.over(read_slots(self._skills.get(skill or ""), clause, now, asked)[0])
            return slots

        # An amount said on its own is for the slot that was asked for, or else for the topic's last.
        declared = self._skills[topic].slots if topic and topic in self._skills else {}
        asked = asked or next((name for name in reversed(declared) if declared[name].type == "amount"), None)
        said = (*clauses.wanted, clauses.declined)
        asking = next((clause for clause in said if self._asks_something(clause, now, topic, asked)), None)
        if asking is None and topic:
            return replace(intent, turn_type="follow_up", slots=slots_of(topic, asked))
        guess = self._guess(folded.as_example(folded.text), folded.as_example(asking or folded.text))
        skill = guess.label if guess.label != NONE else None
        if asking is None and skill is None and intent.mentions:
            return replace(intent, turn_type="follow_up", slots=slots_of(None))
        candidates = {name: slots_of(name) for name in guess.close}
        return replace(
            intent,
            skill=skill,
            domain=self._skills[skill].domain if skill else None,
            confidence=guess.confidence,
            candidates=candidates,
            slots=next(iter(candidates.values())) if candidates else slots_of(skill),
        )

    def _whom(self, folded: Folded, clauses: Clauses) -> Intent:
        """From the last clause that says. 他 may stand for a name in a clause that was taken back."""
        said = Intent("request")
        for clause in (*clauses.wanted, clauses.declined):
            mentions, references = folded.mentioned_in(clause), self._references.read(clause)
            if clause is clauses.declined and not mentions:
                break
            if mentions or not (said.references or said.ordinal is not None):
                said = Intent("request", mentions=mentions, references=references, ordinal=read_ordinal(clause)[0])
            if mentions or {"me", "group"} & set(references):
                break
        return said

    def _asks_something(self, clause: str, now: datetime, topic: str | None, asked: str | None) -> bool:
        """Whether anything is left beside names, values and the small words that hold them together."""
        rest = read_slots(self._skills.get(topic or ""), _STEP.sub(" ", clause), now, asked)[1]
        rest = self._references.without_groups(POINTING.sub("", read_ordinal(FOLDED.sub("", rest))[1]))
        return bool(_FILLER.sub("", bare(rest)))

    def _guess(self, whole: str, asking: str) -> Guess:
        words = bare(whole)
        ruled = (name for name, skill in self._skills.items() if any(rule.fullmatch(words) for rule in skill.rules))
        if label := next(ruled, None) or self._learnt.verbatim.get(words):
            return Guess(label, label, 1.0, ())
        return self._learnt.classifier.guess(asking)
