"""A text without whatever could say whose it is, or whom it is about. Nothing of an asker's is kept in another form.

Where a word may be either a name or a topic, it is taken for a name unless the pack has it or several people said it.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import cache, lru_cache
from pathlib import Path

import rjieba
import yaml

from youju.actions.work import Work
from youju.business.accounts import Asker
from youju.business.directory import Directory
from youju.files import read_text
from youju.pack.bundle import Bundle
from youju.pack.source import PLACEHOLDER
from youju.turn.app import App
from youju.turn.consult.veil import HIDDEN, without_numbers
from youju.turn.context import Context
from youju.turn.names import known_names
from youju.understand import names
from youju.understand.english.small_words import FILLER, plain
from youju.understand.intent import Mention
from youju.understand.mentions import FOLDED
from youju.understand.names import Style
from youju.understand.names.inventor import NAME_TAGS
from youju.understand.names.ordinary import is_ordinary

GAP = "…"
FEWEST_ASKERS = 3
"""Fewer may be one person's own affair."""
_EVERYDAY = 2000
"""A word that the dictionary has this often, such as a city's name, points to nobody."""
_NUMERAL = "[零〇一二两三四五六七八九十百千万]"
_UNIT = rf"(?:[0-9a-z-]+|{_NUMERAL}+) ?(?:号楼?|[弄栋幢座层楼室组期]|单元)"
_IN_AN_ADDRESS = r"[^\W在住到往是去从的我寄送于了吗]"
_IDENTIFYING = re.compile(
    r"(?:https?://|www\.)[!-~]+|@[^\s,;!?。]+"
    r"|[京津沪渝冀豫云辽黑湘皖鲁新苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼][a-z][ ·.]?[0-9a-z]{5,6}"
    rf"|{_IN_AN_ADDRESS}{{1,20}}(?:[路街巷村苑区园厦寓]|大道|胡同) ?{_UNIT}"
    rf"(?:{_IN_AN_ADDRESS}{{0,8}}?{_UNIT}){{0,4}}"
    r"|(?:(?<=住在|家住|家在|寄到|送到|搬到)|(?<=地址[是为:]))"
    r"(?!\w{0,3}(?:哪|什么|啥|[吗了的]))[^\W能可怎有要会的]{4,30}"
    r"|\b[0-9]+[a-z]?,? (?:[a-z]+ ){1,3}(?:street|st|road|rd|avenue|ave|lane|ln|drive|dr|boulevard|blvd|court|way)\b"
)
_LATIN = re.compile(r"[0-9a-zà-ɏ]+(?:[_.-][0-9a-zà-ɏ]+)*")
_CODE = re.compile("[a-z]+-?[0-9]{0,3}")
_FIGURE = re.compile(rf"{_NUMERAL}{{3,}}|{_NUMERAL}+(?=[元块岁])")
_YEAR = re.compile(rf"[0-9]{{4}}|(?:[0-9]|{_NUMERAL}){{2}}年|(?:[0-9]+[-/.]){{2}}")
_OPENERS = (
    "am any are can could did does has have hello help hi if may need our thanks there was we were when where which "
    "who why will i'm i've i'd i'll don t it's"
)
_SMALL = FILLER | frozenset(_OPENERS.split())
_MARKUP = str.maketrans({"{": "(", "}": ")"})


def shared_words(said: Iterable[tuple[str, str]]) -> set[str]:
    """Takes accounts with their texts. A word that is spelt as a name is not counted."""
    sayers: defaultdict[str, set[str]] = defaultdict(set)
    for subject, text in said:
        for word in words_in_text(plain(text)) - _capitalised(re.sub(r"(?:^|[.?!])\W*\w+", " ", text)):
            sayers[word].add(subject)
    return {word for word, subjects in sayers.items() if len(subjects) >= FEWEST_ASKERS}


def words_of_pack(bundle: Bundle) -> set[str]:
    labels = (field.label for fields in bundle.catalog.fields.values() for field in fields.values())
    texts = [*(example.text for example in bundle.examples), *labels, *bundle.content.terms.glossary]
    return {*_words_of_examples(" ".join(texts)), *_SMALL}


@lru_cache(maxsize=4)
def _words_of_examples(text: str) -> frozenset[str]:
    """Cutting them into words is most of what a cluster's page costs."""
    return frozenset(words_in_text(plain(PLACEHOLDER.sub(" ", text))))


def context_for(asker: Asker, app: App, work: Work) -> Context:
    """Only to find names with, under the live version and with no model."""
    bundle = work.office.bundle_of(asker.tenant)
    reader = work.reader(_widened(asker, bundle), bundle)
    means = Directory(reader), work, app.library, app.school
    return Context(bundle, app.understanders[bundle], reader.asker, reader, *means, "never", lambda role, agent: None)


def _widened(asker: Asker, bundle: Bundle) -> Asker:
    """With their whole tenant in scope, if a role has that: people also name those whom they may not ask about."""
    tenant = bundle.manifest.tenant
    for name, role in bundle.manifest.roles.items():
        whole = role.scope == ([tenant] if tenant else "unrestricted") and (tenant is None or tenant in asker.scope)
        if whole and all(bundle.lookups[kind].get(name) for kind in bundle.catalog.entities):
            return replace(asker, role=name, scope={tenant: asker.scope[tenant]} if tenant else {}, identity={})
    return asker


def scrubbed(typed: str, context: Context, ordinary: Collection[str], people: Iterable[str] = ()) -> str:
    """As an example is written: a placeholder for each name, and a gap for the rest. `people` are further names."""
    english = context.bundle.manifest.language == "en"
    text = _IDENTIFYING.sub(GAP, _without_long_numbers(plain(typed).translate(_MARKUP)))
    known = known_names(text, context)
    called = [name for name in map(plain, [context.asker.name, *people]) if name[1:]]
    if english:
        called += {*_capitalised(typed), *(part for name in called for part in name.split())}.difference(ordinary)
    known |= {name: "person" for name in called if name in text and name not in known}

    folded = context.understander.fold(text, known)
    marks = {mark: _in_place_of(one, known, ordinary, context.bundle) for mark, one in folded.mentions.items()}
    text = _without_figures(folded.text, ordinary, context.bundle, context.reader.now, english)
    if not english:
        # The spotter may take a name that a record bears for an ordinary word, and here that is not risked.
        for name in sorted(known, key=len, reverse=True):
            text = text if name in ordinary and name not in called and is_ordinary(name) else text.replace(name, GAP)
        text = _without_proper_nouns(text, ordinary, folded.mentions)
    text = FOLDED.sub(lambda mark: marks[mark[0]], text)
    return re.sub(rf"{GAP}(?:\W?{GAP})+", GAP, " ".join(text.split()))


def subject_of(text: str, bundle: Bundle, now: datetime) -> str:
    """What a scrubbed question asks, whomever and whenever it is about."""
    text = PLACEHOLDER.sub(" ", text).replace(GAP, " ")
    for when in reversed(bundle.language.read_dates(text, now)):
        text = f"{text[: when.start]} {text[when.end :]}"
    return " ".join(re.sub(r"(?<!\w)'s\b", " ", text).split())


def _in_place_of(mention: Mention, known: Mapping[str, Style], ordinary: Collection[str], bundle: Bundle) -> str:
    said = mention.text.lower()
    if mention.form == "again":
        return said
    if mention.kind or mention.form != "name":
        return GAP
    # The spotter has never met these topics, and takes some of their nouns for names.
    if said not in known and (all(word in ordinary for word in said.split()) if said.isascii() else is_ordinary(said)):
        return said
    entities = sorted(bundle.catalog.entities.items(), key=lambda pair: pair[0] == bundle.manifest.tenant)
    fitting = (one.placeholder for kind, one in entities if one.sort(kind) == mention.style)
    return next((f"{{{name}}}" for name in fitting if name), GAP)


def _without_long_numbers(text: str) -> str:
    return GAP.join(without_numbers(part).replace(HIDDEN, GAP) for part in text.split(GAP))


def _without_figures(text: str, ordinary: Collection[str], bundle: Bundle, now: datetime, english: bool) -> str:
    """A date stays unless it has a year, as a birthday does. Among Chinese, a Latin word may be anyone's handle."""
    whens = bundle.language.read_dates(text, now)
    dates = [one for one in whens if one.period and not _YEAR.search(text[one.start : one.end])]

    def kept(found: re.Match[str]) -> str:
        word = found[0]
        in_a_date = any(one.start <= found.start() and found.end() <= one.end for one in dates)
        return (
            word if in_a_date or (english and word.isalpha()) or (word in ordinary and _CODE.fullmatch(word)) else GAP
        )

    return re.sub(f"{_LATIN.pattern}|{_FIGURE.pattern}", kept, text)


def _without_proper_nouns(text: str, ordinary: Collection[str], spotted: Mapping[str, Mention]) -> str:
    """The dictionary's opinion, for what the spotter has missed. It often parts a surname from the given name."""
    titled, compound = _surnames()
    text = titled.sub(lambda found: found[0] if _is_everyday(found[0], ordinary) else GAP, text)
    pieces, after_surname = list[str](), False
    for word, tag in rjieba.tag(text, True):
        rare = word not in ordinary and not word.isascii()
        named = rare and tag in NAME_TAGS and (word in compound or not word[1:] or not _is_everyday(word, ordinary))
        pieces.append(GAP if named or (after_surname and rare and word.isalpha() and not word[2:]) else word)
        said = spotted[word].text if word in spotted else word
        after_surname = (named or word in spotted) and (said in compound or (tag == "nr" and not word[1:]))
    return "".join(pieces)


def _is_everyday(word: str, ordinary: Collection[str]) -> bool:
    return word in ordinary or (rjieba.has_word(word) and rjieba.suggest_freq(word) >= _EVERYDAY)


@cache
def _surnames() -> tuple[re.Pattern[str], list[str]]:
    """A surname as people are called by it, and those of two characters."""
    lexicon = yaml.safe_load(read_text(Path(names.__file__).with_name("lexicon.yaml")))
    common, compound, titles = (
        re.findall(r"[^\W\d]+", lexicon[key]) for key in ("common_surname", "compound_surname", "title")
    )
    surname = f"(?:{'|'.join(common)})"
    return re.compile(f"[老小阿]{surname}|{surname}(?:[哥姐叔姨]|{'|'.join(titles)})"), compound


def words_in_text(text: str) -> set[str]:
    return {*_LATIN.findall(text), *(() if text.isascii() else rjieba.cut(text, True))}


def _capitalised(typed: str) -> set[str]:
    words = re.findall(r"[^\W\d_]+", unicodedata.normalize("NFKC", typed))
    return {word.lower() for word in words if word.istitle() and word[1:] and _LATIN.fullmatch(word.lower())}
