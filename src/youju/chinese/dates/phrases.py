"""Terms joined into phrases, each of which names one day, longer unit or moment: 去年 + 3月 + 8号 + 晚上 + 10点."""

from youju.chinese.dates.clock import CLOCK
from youju.chinese.dates.figures import FIGURES, LABELS, ORDINALS
from youju.chinese.dates.terms import Context, Lexicon, Term, pattern
from youju.chinese.dates.units import DAY, MONTH, Part, Path, Unit
from youju.chinese.dates.windows import WINDOWS
from youju.chinese.dates.words import WORDS

_LEXICON = Lexicon(LABELS, WORDS, CLOCK, ORDINALS, WINDOWS, FIGURES)
# A phrase may be interrupted by whom it is about: 上个月我15号. Private-use characters stand for a name.
_FILLER = pattern(r" |(?:[里中]|[那当]天|[我俺咱他她]们?|[\ue000-\uf8ff]{1,12})?的?")
_SIBLINGS = pattern("<TO>|[、和与跟及或]")


def read_phrases(text: str, context: Context) -> list[Term]:
    phrases: list[Term] = []
    for term in _lend_units(text, list(_LEXICON.scan(text, context)), context):
        last = phrases[-1] if phrases else None
        if last and _FILLER.fullmatch(text, last.end, term.start) and (joined := _refine(last, term)):
            phrases[-1] = joined
        elif term.path or term.clock or term.day_parts or term.recurring or term.echo:
            phrases.append(term)
    return phrases


def _lend_units(text: str, terms: list[Term], context: Context) -> list[Term]:
    """Spell out the bare numerals in 3到5月 and 周一至五 with their neighbour's unit."""
    if not any(term.number for term in terms):
        return terms
    pairs = [(index, index + 1) for index in range(len(terms) - 1)]
    for bare, lender in (*reversed(pairs), *((right, left) for left, right in pairs)):
        term, form = terms[bare], terms[lender].form
        if not (term.number and form) or (terms[lender].number and not _follows_month(terms, lender)):
            continue
        if not _SIBLINGS.fullmatch(text, terms[min(bare, lender)].end, terms[max(bare, lender)].start):
            continue
        if (form == "{}月" and _follows_month(terms, bare)) or (form == "周{}" and bare < lender):
            continue  # 3月8到4月2号, 一到周末
        spelt = next(_LEXICON.scan(form.format(term.number), context), None)
        if spelt and (spelt.path or spelt.clock) and not terms[lender].weak:
            terms[bare] = spelt._replace(start=term.start, end=term.end)
    return terms


def _follows_month(terms: list[Term], index: int) -> bool:
    return index > 0 and terms[index - 1].end == terms[index].start and _unit(terms[index - 1].path) is MONTH


def _unit(path: Path) -> Unit | None:
    """The unit that the path names exactly one of."""
    if not path or (isinstance(last := path[-1], Part) and last.first != last.last):
        return None
    return path[-1].unit


def _refine(left: Term, right: Term) -> Term | None:
    """The two as one, if `right` narrows `left` down."""
    if left.recurring:
        return left._replace(end=right.end)
    if left.clock or left.echo:
        return None
    if right.clock or right.day_parts:
        on_a_day = not left.path or _unit(left.path) is DAY
        if right.path or not on_a_day or (right.weak and not left.day_parts):
            return None
        parts = left.day_parts + (() if left.day_parts and right.clock else right.day_parts)
        return left._replace(day_parts=parts[-3:], clock=right.clock, weak=False, end=right.end)
    unit = _unit(left.path)
    if unit is None or left.day_parts or (right.number and right.start > left.end + 1):
        return None
    steps = right.inside.get(unit)
    if not steps and right.path and isinstance(head := right.path[0], Part):
        steps = right.path if head.within is unit else None
    return left._replace(path=left.path + steps, weak=False, vague=False, end=right.end) if steps else None
