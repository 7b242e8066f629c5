"""Examples and cases."""

from collections import Counter

from youju.pack.faults import Fault, Faults, Place, unknown
from youju.pack.format import Content
from youju.pack.source import NONE, PLACEHOLDER, Example


def check_examples(content: Content, examples: list[Example], faults: Faults) -> None:
    placeholders = [entity.placeholder for entity in content.ontology.entities.values() if entity.placeholder]
    first: dict[str, Example] = {}
    for example in examples:
        problems = [
            str(unknown("placeholder", name, placeholders))
            for name in PLACEHOLDER.findall(example.text)
            if name not in placeholders and not faults.broken & {"entities", *content.ontology.entities}
        ]
        if (twin := first.setdefault(example.text, example)).label != example.label:
            problems.append(f"the same sentence is an example of `{twin.label}` at {twin.file}:{twin.line}")
        faults.found += [Fault(Place(example.file, example.line), problem) for problem in problems]

    counts = Counter(example.label for example in examples)
    for name in content.skills:
        if name == NONE:
            faults.add(("skills", name), f"`{NONE}` is the label of out-of-scope.txt; rename the skill")
        elif not (counts[name] or content.skills[name].unattended):
            faults.add(("skills", name), f"`{name}` has no examples; write some in examples.txt beside this file")
    for example in {example.label: example for example in examples}.values():
        if example.label not in (NONE, *content.skills, *faults.broken):
            faults.found.append(Fault(Place(example.file), "there is no SKILL.md beside these examples"))
    if content.skills and not counts[NONE]:
        faults.add((), "add out-of-scope.txt, with sentences that no skill fits; without it everything gets a skill")


def check_cases(content: Content, examples: list[Example], faults: Faults) -> None:
    trained = {example.text for example in examples}
    for file, cases in content.cases.items():
        for index, case in enumerate(cases):
            for position, step in enumerate(case.turns):
                at = ("cases", file, index, "turns", position)
                if (step.say is None) == (step.pick is None):
                    faults.add(at, "a turn has either `say` or `pick`")
                faults.require(at, "skill", [step.skill] if step.skill else [], content.skills)
            if len(case.turns) == 1 and case.turns[0].say in trained:
                faults.add(("cases", file, index), "this sentence is a training example, so the case proves little")
