"""What no prompt may hold. It shares no code with what hides these things."""

import re
import unicodedata
from contextlib import contextmanager
from functools import cache
from unittest.mock import patch

from support.backend import SECRETS
from support.business import GIG, NOW, sample_rows

from youju.demo.data import demo_rows
from youju.models.scripted import ScriptedModel

MARK = 770_010
"""Added to a business's ids, it makes them plain to see."""
_NUMERALS = str.maketrans("零〇○一幺二三四五六七八九壹贰貳叁參肆伍陆陸柒捌玖", "0001123456789122334566789")
_PATTERNS = {
    "SQL": r"(?i)\bselect\b.{1,400}?\bfrom\b|\b(?:insert into|delete from|group by|order by)\b|\bupdate \w+ set\b",
    "a column": r"[a-z]+_(?:id|ids|fen|no)\b",
    "a key": r"\bsk-[\w-]{8,}|\beyJ[\w-]{10,}|" + "|".join(SECRETS.values()),
    "an id": r'(?<!\d)77\d{4}(?!\d)|"(?:tenant|subject|account|user)"',
    "a long number": r"\d{7,}",
}


def leaks(body, key=None):
    """What a model said itself, and is only sent back, is no leak."""
    sent = body | {"messages": [one for one in body["messages"] if one["role"] != "assistant"]}
    text = unicodedata.normalize("NFKC", "\n".join(_strings(sent)))
    names, numbers = _of_the_samples()
    found = [f"{kind}: {hit[0]}" for kind, pattern in _PATTERNS.items() if (hit := re.search(pattern, text, re.ASCII))]
    found += [f"a table or an account: {name}" for name in names & set(re.findall(r"[\w-]+", text, re.ASCII))]
    digits = "".join(str(int(digit)) for digit in re.findall(r"\d", text.translate(_NUMERALS)))
    found += [f"a person's number: {number}" for number in numbers if number in digits]
    return found + ["its own key"] * bool(key and key in text)


@contextmanager
def watching():
    """Gives a list that gains the leaks in each request to a ScriptedModel, or to one of any subclass."""
    found, build = [], ScriptedModel.__init__

    def build_watched(model, *steps, **options):
        answer = model.answer

        def watched(body, headers):
            found.extend(leaks(body, headers.get("Authorization", "").removeprefix("Bearer ")))
            return answer(body, headers)

        model.answer = watched
        build(model, *steps, **options)

    with patch.object(ScriptedModel, "__init__", build_watched):
        yield found


def _strings(value):
    if isinstance(value, dict):
        for key, inner in value.items():
            if key not in ("role", "tool_call_id"):  # the protocol's own
                yield from (f'"{key}"', *_strings(inner))
    elif isinstance(value, list):
        for inner in value:
            yield from _strings(inner)
    else:
        yield str(value)


@cache
def _of_the_samples():
    """The built-in packs' tables and accounts that are no ordinary word, and the numbers in their rows."""
    names, numbers = set(), set()
    for schema in GIG.parent.glob("*/demo/schema.sql"):
        tables = sample_rows() if schema.parent == GIG / "demo" else demo_rows(schema.parent, NOW)
        names |= {*re.findall(r"CREATE TABLE (\w+)", schema.read_text())}
        names |= {str(row["id"]) for row in tables.get("accounts", [])}
        texts = {value for rows in tables.values() for row in rows for value in row.values() if isinstance(value, str)}
        numbers |= {*re.findall(r"\d{11,}", " ".join(texts))}
    return {name for name in names if not (name.isalpha() or name.isdigit())}, numbers
