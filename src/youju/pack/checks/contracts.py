"""Runs the rules about contracts, their tools and their people."""

from collections.abc import Callable, Mapping

from youju.pack.catalog import Catalog
from youju.pack.checks import claims, conflicts, gates, inputs, steps
from youju.pack.checks.backend import backend_findings
from youju.pack.checks.glossary import glossary_findings
from youju.pack.checks.people import people_findings
from youju.pack.checks.reads import read_findings
from youju.pack.checks.snapshots import snapshots_are_whole
from youju.pack.checks.subject import Findings, Subject
from youju.pack.contracts import Charter
from youju.pack.faults import Address, Faults, TextError
from youju.pack.format import Content
from youju.pack.templates import Templates

_RULES: tuple[Callable[[Subject], Findings], ...] = (
    inputs.inputs_are_whole,
    inputs.tenant_comes_from_a_record,
    inputs.conditions_can_hold,
    inputs.names_are_distinct,
    inputs.inputs_hide_no_owner,
    snapshots_are_whole,
    steps.references_are_known,
    steps.stages_have_one_approver,
    steps.steps_fit_their_kind,
    steps.receipts_prove_it,
    steps.undo_takes_back_each_write,
    steps.tools_are_allowed,
    steps.tools_get_their_inputs,
    steps.inputs_reach_a_tool,
    gates.concerns_are_declared,
    gates.concerns_wait_for_a_person,
    gates.gate_fits_the_risk,
    claims.done_shows_the_receipt,
    claims.phrases_claim_nothing_early,
    claims.messages_claim_nothing_early,
    claims.phrases_mean_what_they_name,
)


def check_contracts(
    content: Content, catalog: Catalog, charters: Mapping[str, Charter], templates: Templates, faults: Faults
) -> None:
    # Where a whole file could not be read, all that it defines would be called unknown.
    lost = tuple(
        f"unknown {what} " for what, file in (("tool", "backend"), ("group", "people")) if file in faults.broken
    )

    def report(findings: Findings, *under: str) -> None:
        for at, problem in findings:
            if not (isinstance(problem, TextError) and str(problem).startswith(lost)):
                faults.add((*under, *at), problem)

    subjects = [Subject(charter, content, catalog, templates) for charter in charters.values()]
    for subject in subjects:
        for rule in _RULES:
            report(rule(subject), "actions", subject.charter.name)
    report(conflicts.tools_have_one_gate_and_lock(subjects))
    report(conflicts.skills_choose_one_contract(content))
    report(conflicts.words_name_one_contract(content))
    report(claims.standard_phrases_claim_nothing_early(content))
    report(backend_findings(content.backend))
    report(read_findings(content.backend, catalog))
    report(glossary_findings(content), "terms", "rules")
    report(people_findings(content.people, catalog, [str(at[3]) for at in faults.places if _is_input(at)]))


def _is_input(at: Address) -> bool:
    """By its address, so that the inputs of a misshapen contract count too."""
    return len(at) == 4 and at[0] == "actions" and at[2] == "inputs"
