"""What a metric means, from its definition alone. No row is read."""

from collections.abc import Iterable
from dataclasses import replace

from youju.pack.metrics.formula import Formula
from youju.pack.metrics.registry import Gauge
from youju.turn.admit import usable_skills
from youju.turn.context import Context
from youju.turn.memory import Draft, Memory
from youju.turn.respond import Response, about
from youju.understand.defining import Defining, read_defining
from youju.understand.slots import words_in
from youju.understand.text import bare, normalize

_MOST_DEFINED = 6


def about_metrics(text: str, memory: Memory, context: Context) -> Response | None:
    """The reply, if the message asks for the definition of a metric that the asker could ask for."""
    bundle = context.bundle
    if not bundle.metrics.gauges or (asked := read_defining(text)) is None:
        return None
    skills = usable_skills(replace(context, agent=None))
    offered = {name for skill in skills for query in bundle.queries[skill].tools.values() for name in query.metrics}
    gauges = [one for name, one in bundle.metrics.gauges.items() if name in offered and context.asker.role in one.roles]
    in_hand = _in_hand(memory, context)
    meant = [one for one in gauges if (_is_named(one, asked) if asked.words else one.name in in_hand)]
    if not meant:
        return None
    if len(meant) == 1 and meant[0].name not in in_hand and not (memory.waiting or memory.matters.confirming):
        topic = _measuring(meant[0].name, skills, context)
        memory = about(topic, memory) if topic else memory
    text = "\n".join(_defined(gauge, context) for gauge in meant[:_MOST_DEFINED])
    return Response("answered", text, memory, offers=memory.offers)


def _measuring(metric: str, skills: Iterable[str], context: Context) -> Draft | None:
    """The plain question of a metric's value, for 上个月多少 to go on from."""
    for name in skills:
        skill = context.bundle.skills[name]
        plain = not (skill.compares or any(tool.measure and tool.measure.diagnose for tool in skill.tools.values()))
        if plain and (slot := next((key for key, one in skill.slots.items() if metric in one.metrics), None)):
            return Draft(name, slots={slot: (metric,)})
    return None


def _is_named(gauge: Gauge, asked: Defining) -> bool:
    """A plain sum or a loose word may be the subject of a rule, which is for the documents to give."""
    metric, how = gauge.metric, gauge.how
    known = asked.words.replace("的", "") in (
        bare(normalize(word)).replace("的", "") for word in (metric.label, *metric.words)
    )
    if asked.of_figures:
        return known
    is_its_name = metric.label in (asked.words, f"{asked.words}数") or (known and asked.words.endswith("率"))
    return is_its_name and (isinstance(how, Formula) or how.counts)


def _in_hand(memory: Memory, context: Context) -> set[str]:
    """Those that the last question chose, or else all that its skill always gives."""
    topic, bundle = memory.topic, context.bundle
    if topic is None or memory.waiting or (skill := bundle.skills.get(topic.skill or "")) is None:
        return set()
    slots = {name: slot for name, slot in skill.slots.items() if slot.metrics}
    chosen = {one for name, slot in slots.items() for one in words_in(topic.slots, name) or [slot.default] if one}
    fixed = (name for tool in skill.tools.values() if tool.measure for name in tool.measure.metrics)
    viewed = (name for query in bundle.queries[topic.skill or ""].tools.values() for name in query.metrics)
    return chosen or {*fixed} or {*viewed}


def _defined(gauge: Gauge, context: Context) -> str:
    bundle, metric = context.bundle, gauge.metric
    bases = [base.metric for base in bundle.metrics.bases_of([gauge.name])]
    inputs = gauge.how.inputs if isinstance(gauge.how, Formula) else ()
    opening = bundle.say(
        "definition",
        label=metric.label,
        version=metric.version,
        meaning=metric.meaning.rstrip("。"),
        # What only one part of a ratio leaves out is not left out of the ratio.
        excluded=[reason for reason in bases[0].exclusions if all(reason in base.exclusions for base in bases)],
        freshness=[base.freshness for base in bases],
        owner=bundle.manifest.roles[metric.owner].label,
    )
    parts = (bundle.metrics.gauges[name].metric for name in inputs)
    lines = [bundle.say("definition_input", label=one.label, meaning=one.meaning.rstrip("。")) for one in parts]
    return "\n".join([opening, *lines])
