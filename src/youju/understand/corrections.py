"""What a message still asks for, once what it takes back is set aside."""

import re
from dataclasses import dataclass

_GAP = "[ ,.;!?~。、…]"
_NAME = "[\ue000-\uf8ff]"
# 不对 starts over only where it opens a clause or a name follows: 金额不对 is a complaint.
_START_OVER = re.compile(
    rf"(?:(?:^|{_GAP})[哦噢啊呃哎额嗯我]?(?:不对|(?:名字)?[说打搞弄问记选点写]?错[了啦]|算了|等等|等一?下)|[哦噢啊]不对?)+"
    rf"(?:{_GAP}+|$|(?=是|应该|还是|我|[查看换改先叫]))"
    rf"|(?:不对|[说打]错了){_GAP}*(?=(?:应该)?是{_NAME})"
    rf"|算了{_GAP}*(?=还是|先[查看])"
    rf"|^不是?{_GAP}+"
)
_BETWEEN = re.compile(f"{_GAP}+(?![0-9])|(?<![0-9]){_GAP}+")
_DECLINED = re.compile(
    r"(?:我|俺)?(?:也|倒|并)?(?:[问要说]的)?"
    r"(?:不是(?!说|吧|应该|早|已经|.*[吗么嘛]$)|先?(?:不用|不必|不需要|不要|不想|不(?=[问看查聊管])|别(?![人的家店处]))|先不)"
    r"(?P<what>.+)"
    r"|(?P<topic>.+?)(?:就?先?不(?:用|必)(?:[说查看管报给列讲了]|单列)|先不[管聊说看查问提]|先放一?[放边]|就算了)[了啦]?"
)
_INSTEAD = re.compile(r"(?<=..)(?<![不要但还就只可的])(?=而是|我?(?:是|要的是|问的是)|我[要想问就只]|只[要看查想])")
# 我要1月的不是2月的, with nothing between the two halves.
_RATHER_THAN = re.compile(
    rf"(?<=...)(?<![是岂道并可还也都就又早])而?(?=不[是要](?:[0-9上这本昨今明下]|{_NAME}).{{0,7}}$)"
)


@dataclass(frozen=True, slots=True)
class Clauses:
    wanted: tuple[str, ...]
    """The last thing said comes first. Each earlier one counts only for what the later ones leave out."""
    declined: str
    """The X of "not X, I want Y"."""
    corrects: bool


def split_clauses(text: str) -> Clauses:
    attempts = _START_OVER.split(text)
    wanted: list[str] = []
    declined: list[str] = []
    for attempt in attempts:
        clauses = [clause for clause in _BETWEEN.split(_RATHER_THAN.sub(",", attempt)) if clause]
        if len(clauses) == 1 and (opening := _DECLINED.fullmatch(attempt)) and opening["what"]:
            turn = _INSTEAD.search(attempt, opening.start("what") + 1)
            clauses = [attempt[: turn.start()], attempt[turn.start() :]] if turn else clauses
        refusals = [_DECLINED.fullmatch(clause) for clause in clauses]
        kept = [clause for clause, refusal in zip(clauses, refusals, strict=True) if not refusal]
        if kept and any(refusals):
            attempt = " ".join(kept)
            declined += [refusal["what"] or refusal["topic"] for refusal in refusals if refusal]
        if clauses:
            wanted.insert(0, attempt.strip())
    return Clauses(tuple(wanted), " ".join(declined), corrects=len(attempts) > 1 or bool(declined))
