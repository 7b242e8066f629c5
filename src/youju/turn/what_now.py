"""怎么办 after an answer: only what that answer closed with, and the way to a person."""

from dataclasses import replace

from youju.turn.admit import usable_skills
from youju.turn.context import Context
from youju.turn.respond import Response
from youju.turn.word import wording_names


def as_advice(response: Response, context: Context) -> Response:
    """`response` is the last question, answered anew."""
    bundle = context.bundle
    advice = dict.fromkeys(
        bundle.templates.render(
            request.skill.steps[name].then,
            wording_names(request, findings, context)
            | {"count": result.total, "rows": [row.facts for row in result.rows], **result.rows[0].facts},
        )
        for request, findings in response.answers
        for name, result in findings.results.items()
        if result.rows
    )
    lines = [*filter(None, advice)]
    handoffs = (name for name, skill in bundle.skills.items() if skill.capability == "handoff")
    people = usable_skills(replace(context, agent=None), handoffs)[:1]
    person = [bundle.say("or_a_person", title=bundle.skills[name].title) for name in people]
    return replace(response, text="\n".join([*(lines or [response.text]), *person]))
