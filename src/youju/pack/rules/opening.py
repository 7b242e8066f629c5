"""A rule's first clause: who asks, for what, and under which conditions."""

from dataclasses import dataclass

from youju.pack.rules.lexicon import Lexicon, Value
from youju.pack.rules.words import Cursor, RuleError, Words

OR = "或者|或|、|/"
_AND = ",?(?:并且|而且|且|和)|,"
_ASKS = "申请|提出|提交|发起|要求|请求"


@dataclass(frozen=True, slots=True)
class Opening:
    roles: list[str] | None
    request: str
    title: str
    when: dict[str, list[str]]


def read_opening(clause: str, lexicon: Lexicon) -> Opening:
    cursor = Cursor(clause)
    roles = None if cursor.skip("任何人|所有人") else cursor.several(lexicon.roles, f"{OR}|和")
    if not cursor.sees(lexicon.requests):
        cursor.skip(_ASKS)
    word = cursor.word(lexicon.requests)
    request = lexicon.requests.only(word)
    values = lexicon.values(request)
    if not cursor.sees(values):
        cursor.skip(f"[:(]|{_AND}")
    if cursor.rest.count(")") > cursor.rest.count("("):
        cursor.rest = cursor.rest.removesuffix(")")

    title, when = f"{word}（{cursor.rest}）" if cursor.rest else word, dict[str, list[str]]()
    while cursor.rest:
        if when and not cursor.skip(_AND):
            raise RuleError(f"{values.unknown(cursor.rest)}, and join conditions with 且")
        name, keys = _condition(cursor, values, lexicon, request)
        if name in when:
            raise RuleError(f"`{name}` has one value at a time; join its values with 或")
        when[name] = keys
    return Opening(roles, request, title, when)


def _condition(cursor: Cursor, values: Words[Value], lexicon: Lexicon, request: str) -> tuple[str, list[str]]:
    """One input's values, as in 渗漏或堵塞, or with its label, as in 类型为渗漏."""
    named: list[str] = []
    label = cursor.sees(lexicon.inputs)
    if label and cursor.rest[len(label) :].startswith(("为", "是", ":", "=")):
        named = lexicon.inputs.meanings[cursor.word(lexicon.inputs)]
        cursor.skip(".")
    found: list[Value] = []
    while not found or cursor.skip(OR):
        word = cursor.word(values)
        meant = [value for value in values.meanings[word] if not named or value.input in named]
        if not meant:
            raise RuleError(f"「{word}」 is no value of `{named[0]}`; 或 joins one input's values, so write two rules")
        meant = [value for value in meant if value.input in lexicon.inputs_of(request)] or meant
        if len(meant) > 1:
            choices = " or ".join(f"`{value}`" for value in meant)
            raise RuleError(f"「{word}」 could be {choices}; put the input's label and 为 before it")
        found, named = [*found, *meant], [meant[0].input]
    return named[0], list(dict.fromkeys(value.key for value in found))
