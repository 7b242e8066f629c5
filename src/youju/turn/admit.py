"""The seven checks that a request passes before any of its tools runs."""

from collections.abc import Callable
from dataclasses import dataclass

from youju.turn.context import Context
from youju.turn.memory import Draft
from youju.turn.resolve import Request

Failure = tuple[str, str]
"""The phrase for the asker, and the reason for the trace."""


@dataclass(frozen=True, slots=True)
class Check:
    name: str
    passed: bool
    reason: str | None = None
    phrase: str | None = None


@dataclass(frozen=True, slots=True)
class Admission:
    checks: tuple[Check, ...]

    @property
    def refusal(self) -> Check | None:
        """The first failed check, but one that the asker could get round by rewording only if it is the only one."""
        failed = [check for check in self.checks if not check.passed]
        return min(failed, key=lambda check: check.name == "entity_type", default=None)


def admit(request: Request, context: Context) -> Admission:
    failures = {name: check(request, context) for name, check in _CHECKS.items()}
    return Admission(
        tuple(
            Check(name, False, *reversed(failure)) if failure else Check(name, True)
            for name, failure in failures.items()
        )
    )


def usable_skills(context: Context) -> list[str]:
    """The skills that this asker would be admitted to."""
    skills = context.bundle.skills
    return [name for name in skills if admit(Request(name, skills[name], Draft(name)), context).refusal is None]


def _domain(request: Request, context: Context) -> Failure | None:
    role, domain = context.asker.role, request.skill.domain
    allowed = context.bundle.manifest.roles[role].domains
    if allowed is not None and domain not in allowed:
        return "refuse_domain", f"the role `{role}` has no domain `{domain}`"
    return None


def _capability(request: Request, context: Context) -> Failure | None:
    role, capability = context.asker.role, request.skill.capability
    allowed = context.bundle.manifest.roles[role].capabilities
    if allowed is not None and capability not in allowed:
        return "refuse_capability", f"the role `{role}` has no capability `{capability}`"
    return None


def _entity_type(request: Request, context: Context) -> Failure | None:
    return ("refuse_entity_type", f"the skill cannot be about a `{request.strays[0]}`") if request.strays else None


def _scope(request: Request, context: Context) -> Failure | None:
    asker, roles = context.asker, request.skill.roles
    if empty := [owner for owner, ids in asker.scope.items() if not ids]:
        return "refuse_no_scope", f"the account holds no `{empty[0]}`"
    if roles is not None and asker.role not in roles:
        return "refuse_scope", f"the skill is not for the role `{asker.role}`"
    if not all(map(context.reader.may_run, context.bundle.queries[request.name].all())):
        return "refuse_scope", f"the skill reads an object or a field that is denied to `{asker.role}`"
    if request.about_others:
        return "refuse_others", "the question is about someone other than the asker"
    return None


def _enabled(request: Request, context: Context) -> Failure | None:
    return None if request.skill.enabled else ("not_available", "the skill is turned off for this tenant")


def _tools(request: Request, context: Context) -> Failure | None:
    queries = context.bundle.queries[request.name]
    if not queries.tools and request.skill.capability != "action":
        return "not_available", "the skill has no tools"
    if any(query.lacks_data for query in queries.all()):
        return "not_available", "the skill reads an object that this customer lacks"
    return None


def _risk(request: Request, context: Context) -> Failure | None:
    risk = request.skill.risk
    return None if risk == "L0" else ("refuse_risk", f"the risk is {risk}, and only reads (L0) are allowed")


_CHECKS: dict[str, Callable[[Request, Context], Failure | None]] = {
    "domain": _domain,
    "capability": _capability,
    "entity_type": _entity_type,
    "scope": _scope,
    "enabled": _enabled,
    "tools": _tools,
    "risk": _risk,
}
