"""The words with which one skill's answer leads to another skill: the pack's own, and 为什么 after any figure."""

import re

from youju.pack.bundle import Bundle

_WHICH = "(?:那?(?:第[0-9一二三]+|最后一)[个家名]|[那这]家.?|[那这])?"
_AGAINST = "(?:[跟和比][上前去].{0,3}[月周年天]比?)?"
_WHY = "是?(?:为什么|为啥|(?:怎么|咋)(?:回事|搞的)?|(?:什么|啥)?原因)"
_SO = "[会就又]?(?:[这那]么|这样)?"
_CHANGED = "(?:[涨降跌掉高低少多变差]|下[降滑]|上[升涨]|不一样)?[了的]?(?:[这那](?:么多|些))?"
_ASKS_WHY = re.compile(
    f"{_WHICH}{_AGAINST}(?:{_WHY}{_AGAINST}{_SO}{_CHANGED}|(?:主要)?[差多少高低]在哪[儿里家]?了?)[呢啊]?"
)

Leads = list[tuple[str, re.Pattern[str]]]


def leads_of(bundle: Bundle) -> dict[str | None, Leads]:
    """For each skill, those that it leads to, each with the pattern of a whole message."""
    measured = {
        name: {metric for query in queries.tools.values() for metric in query.metrics}
        for name, queries in bundle.queries.items()
    }
    diagnosing = [
        name
        for name, skill in bundle.skills.items()
        if any(tool.measure and tool.measure.diagnose for tool in skill.tools.values())
    ]
    return {
        name: [
            *skill.leads_to.items(),
            *((other, _ASKS_WHY) for other in diagnosing if other != name and measured[name] & measured[other]),
        ]
        for name, skill in bundle.skills.items()
    }
