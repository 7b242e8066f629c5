"""How a request for an action is followed: it is put together over several messages, and comes with a story."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from youju.pack.bundle import Bundle
from youju.pack.format import Skill
from youju.understand.amending import gives_up
from youju.understand.answers import is_assent
from youju.understand.intent import Intent
from youju.understand.mentions import FOLDED, Folded
from youju.understand.names.ordinary import is_ordinary
from youju.understand.references import Reference, References, without_errands
from youju.understand.small_words import inquires, is_question

_CHANGE = re.compile(
    "^[^ ,]{0,6}?(?:改[成为到]|应该是)|^(?:原因|理由|因为)|(?:但|不过).{0,6}[改是]|^[就只]|^那(?!.*[也再还另])|不用"
)
_OWN_CLAUSE = re.compile("(?:^|[ ,那])[我俺](?!们|的?同)")
_ABOUT_IT = re.compile("[查看?]|进度|情况|状态|记录|明细|规定|流程|结果|[还都]没|未|待")
_DO_NOT = "(?<!用)不用|(?<!要)不要|不必|无需|(?<![特分个区识级类差性])别"
_STATES = re.compile("^[^查看几哪]*[没不][^查看几哪]*$")
_ANOTHER, _ANOTHER_CASE = re.compile("[也再还另]"), re.compile("[再另]")
_TELLS = re.compile("[了不没只才]|明明|应该|本来|是.+的")
_ONLY_ASKS = re.compile("^我[要想]|[啊呀哈](?= )")
_NEVER_MIND = re.compile("[那哎唉哦嗯要不 ,]*(?:算了|(?:等等|等一?下|慢着)[ ,]*先?(?:别|不要|不用)(?!急))[吧啦 ,]*")
_AFTER_ALL = re.compile("[改换][成为到]|还是(?![去上]|自己)|就(?!这样)|[\ue000-\uf8ff]")
_CALLS_OFF = re.compile(
    "(?:^|[ ,了])(?:我|那|还是|算了|先放着|暂时)*"
    "(?:先[不别](?P<put_off>.)了?|(?:不[用想要]?|别)(?P<dropped>.)了|(?<=放着)别(?P<kept>.))"
    "[吧啦]?(?=$|[ ,不])"
)
_LOOKS_UP = re.compile("查|看[看一下我]|问")
_WONDERS = re.compile("(?:了吧|了没我?)$|我还[要想]")
_ORDERS = re.compile("^(?:[查看讲]|[帮给发]我|告诉)")


def goes_on(
    said: Intent, text: str, topic: Skill, guessed: Skill | None, asked: str | None, argues: bool, plainly: bool
) -> bool:
    """Whether a message adds to the action that is being put together, whatever else it sounds like.

    `said` is the message read as if it did. In a request that `argues` a case, any grievance is more of that case.
    It is `plainly` the skill that was `guessed` if the classifier has next to no doubt.
    """
    changes = said.corrects or bool(_CHANGE.search(text))
    if guessed is topic and topic.drafts:  # only a message that asks for a text anew has a new brief
        anew = any(slot.stock and slot.stock.search(text) for slot in topic.slots.values())
        return asked is not None or changes or not anew
    if guessed is topic:
        changes = changes or bool(said.amendment and said.amendment.as_well)
        another = (_ANOTHER_CASE if argues else _ANOTHER).search(text)
        return asked is not None or changes or not ("period" in said.slots or another)
    if guessed and guessed.steps and gives_up(text) and _LOOKS_UP.search(text):
        return False
    if said.amendment and (said.amendment.longer or said.amendment.moved or said.amendment.rewordings):
        return not is_question(text)
    if guessed and (guessed.capability == "handoff" or (inquires if argues else is_question)(text)):
        return False
    if wants_words(topic, asked):
        return True
    gives = said.corrects or said.slots.keys() - words_slots(topic) - {"period"}
    tells = (argues or changes or _STATES.match(text)) and not _WONDERS.search(text)
    if guessed and plainly and not gives and (guessed.tasks or not tells):
        return False
    if guessed and guessed.capability == "action":
        return False
    if argues and any(one.kind for one in said.mentions) and not (_LOOKS_UP.search(text) or _ABOUT_IT.search(text)):
        return True  # it says which thing the case is about
    if asked and _STATES.match(text) and not is_question(text):  # more of the story, such as 我那天没迟到
        return True
    suggests = text.endswith("吧") and not (_LOOKS_UP.search(text) or _WONDERS.search(text) or gives_up(text))
    more = guessed is None or suggests or (argues and _TELLS.search(text))
    if more and _adds_words(said, topic) and not _ORDERS.match(text):
        return True
    # A `text` slot has a value in any message, and so have words that grow.
    given = said.slots.keys() - {name for name, slot in topic.slots.items() if slot.type == "text" or slot.grows}
    particular = any(slot.type in ("phone", "name") and name in given for name, slot in topic.slots.items())
    return bool(given) and (asked in given or guessed is None or changes or particular)


def declines(text: str, skill: Skill, words: list[str]) -> bool:
    """Whether the message says not to do it: 先别验收, 李四不用催. It does not if it asks for it elsewhere."""
    for choice in (word for slot in skill.slots.values() for some in slot.choices.values() for word in some):
        text = text.replace(choice, " ") if re.match(_DO_NOT, choice) else text
    named = "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "$^"
    rest, found = re.subn(
        f"(?:(?:{_DO_NOT})再?(?:[给帮替把].)?|不想?)(?:{named})|(?:{_DO_NOT})[^\\W了][了吧]?$", " ", text
    )
    return (bool(found) and not re.search(named, rest)) or calls_off(text, skill, words)


def calls_off(text: str, skill: Skill, words: list[str]) -> bool:
    """不退了 and 先别发, with a verb out of the action's own name. In a fault's story, 不亮了 has none."""
    verbs = "".join(["办弄搞提", "发写" * skill.drafts, skill.title, *words])
    said = (found["put_off"] or found["dropped"] or found["kept"] for found in _CALLS_OFF.finditer(text))
    return any(verb in verbs for verb in said) and not (is_question(text) or _AFTER_ALL.search(text))


def thinks_better(text: str) -> bool:
    """Whether it opens by dropping the request, as 算了我先自己看看 does, and does not go on to want it after all."""
    dropped = _NEVER_MIND.match(text)
    rest = text[dropped.end() :] if dropped else ""
    return bool(dropped) and not (is_assent(rest) or is_question(rest) or _AFTER_ALL.search(rest))


def words_slots(skill: Skill) -> set[str]:
    """Those that find a value in any message."""
    return {name for name, slot in skill.slots.items() if slot.type in ("text", "words") and not slot.pattern}


def wants_words(skill: Skill, asked: str | None) -> bool:
    return asked in skill.slots and skill.slots[asked].type == "words"


def for_whom(intent: Intent, skill: Skill, folded: Folded, people: References, may_be_own: bool) -> Intent:
    """Without the people who are only in the story. `may_be_own` is for an asker who has records of their own."""
    dropped: set[Reference] = set()
    mentions, references, text = intent.mentions, intent.references, folded.text
    if "other" in references and (story := without_errands(text, skill.title)) != text:
        references = people.read(people.without_background(story))
    # In a follow-up, that person may have been named before.
    seconds = [name for name, slot in skill.slots.items() if slot.type == "name"]
    if any(
        name in intent.slots or (may_be_own and not (intent.skill or people.acts_for_someone(text))) for name in seconds
    ):
        dropped.add("pronoun")  # it is that second person
    elif people.acts_for_someone(text):
        dropped.add("me")
    elif may_be_own and ("me" in references or _OWN_CLAUSE.search(text) or _adds_words(intent, skill)):
        # Beside 我, a name counts only where something is to be done for that person, or to what is theirs.
        meant = [
            m for m in FOLDED.finditer(text) if people.acted_for(text[: m.start()]) or text.startswith("的", m.end())
        ]
        kept = [folded.mentions[mark[0]] for mark in meant]
        mentions = tuple(one for one in mentions if one.style != "person" or one.form != "name" or one in kept)
        if mentions != intent.mentions:
            references = ("me",)
    return replace(intent, mentions=mentions, references=tuple(word for word in references if word not in dropped))


def without_things(intent: Intent, folded: Folded, people: References, known: Collection[str]) -> Intent:
    """In a request that must tell a story, 管道漏了 names nobody, unless something is to be done for 管道."""
    helped = [folded.mentions[m[0]] for m in FOLDED.finditer(folded.text) if people.acted_for(folded.text[: m.start()])]
    unknown = (one for one in intent.mentions if one.style == "person" and one.text not in known and one not in helped)
    things = [one for one in unknown if one.form == "name" and not one.text.isascii() and is_ordinary(one.text)]
    return replace(intent, mentions=tuple(one for one in intent.mentions if one not in things))


def _adds_words(said: Intent, skill: Skill) -> bool:
    return said.skill is None and any(slot.grows and name in said.slots for name, slot in skill.slots.items())


def plainly_asked(close: Iterable[str], words: Mapping[str, list[str]], text: str) -> str | None:
    """The one action that the message names and does not ask about. It is confirmed anyway.

    It is one of the `close` skills, or else its name is a whole clause.
    """
    clauses = re.findall("[^ ,:;。!]+", _ONLY_ASKS.sub("", text))
    close = [*close] or [name for name, own in words.items() if len(clauses) > 1 and {*own} & {*clauses}]
    named = [name for name in close if any(len(word) > 1 and word in text for word in words.get(name, []))]
    return named[0] if len(named) == 1 and not (is_question(text) or _ABOUT_IT.search(text)) else None


def needs_words(skill: Skill, bundle: Bundle) -> bool:
    """Whether the asker's own words are required, as the grounds of a complaint are."""
    inputs = (one for contract in skill.contracts for one in bundle.content.actions[contract].inputs.items())
    return any(not declared.optional and wants_words(skill, skill.fill(name).from_) for name, declared in inputs)
