"""Whose rows each table holds. Every table is named here, and `policies.py` makes PostgreSQL hold work to it."""

from typing import NamedTuple

SUBJECT = "current_setting('youju.subject')"
_TENANTS = "nullif(current_setting('youju.tenants'), '')::text[]"


class Rule(NamedTuple):
    """What work for one tenant may do, as conditions on a row."""

    read: str
    change: str
    add: str
    through_parent: bool = False
    """Its parent decides, even for work that spans an app's tenants."""


def of_tenant(*accounts: str, tenant: str = "tenant", shared: bool = False) -> Rule:
    """A row stays within reach of the `accounts` that it names if they move. A `shared` row has an empty tenant."""
    own = " OR ".join([*(f"{one} = {SUBJECT}" for one in accounts), f"coalesce({tenant}, '') = ANY ({_TENANTS})"])
    return Rule(f"{own} OR {tenant} = ''" if shared else own, own, f"{own} OR {tenant} IS NULL")


def of_account(*, read_by_all: bool = False) -> Rule:
    """For rows that name an account and no tenant."""
    own = f"subject = {SUBJECT}"
    return Rule("true" if read_by_all else own, own, own)


def of_parent(column: str, parent: str, *, added_by_all: bool = False) -> Rule:
    """A row goes with the one whose `id` is in its `column`."""
    visible = f"EXISTS (SELECT FROM {parent} parent WHERE parent.id = {{table}}.{column})"
    return Rule(visible, visible, "true" if added_by_all else visible, through_parent=True)


def _in_body(field: str) -> str:
    # PostgreSQL reads no field of a document that holds a NUL.
    return rf"(replace(body::text, E'\\u0000', E'\\ufffd')::json ->> '{field}')"


RULES: dict[str, Rule] = {
    "actions": of_tenant("asker"),
    "audit": of_tenant("subject"),
    "audit_seals": of_tenant(),
    "channel_attachments": of_tenant("subject"),
    "channel_bindings": of_tenant("subject"),
    "channel_codes": of_account(),
    "channel_inbox": of_account(),
    "channel_letters": of_tenant(),
    "channel_pushes": of_parent("notice", "outbox"),
    "cluster_decisions": of_tenant(),
    "conversations": of_tenant("subject"),
    "counted_actions": of_tenant(),
    "counted_turns": of_tenant(),
    "credentials": of_tenant("subject"),
    "diagnoses": of_tenant("subject"),
    "enterprise_memory": of_tenant(),
    "events": of_account(),
    "evidence": of_parent("turn", "turns"),
    "feedback": of_parent("turn", "turns"),
    "grants": of_tenant(shared=True),
    "identity_heads": of_tenant(),
    "identity_log": of_tenant(),
    "identity_proposals": of_tenant(),
    "knowledge_contents": of_parent("revision", "knowledge_revisions"),
    "knowledge_revisions": of_tenant(shared=True),
    "knowledge_shelves": of_tenant(shared=True),
    "knowledge_uses": of_parent("revision", "knowledge_revisions", added_by_all=True),  # a pack's own have no parent
    "locks": of_parent("action", "actions"),
    "missed_questions": of_tenant(),
    "model_calls": of_tenant("subject"),
    "outbox": of_tenant("subject", tenant=_in_body("tenant")),
    "personal_memory": of_tenant("subject"),
    "question_surveys": of_tenant(),
    "quota_warnings": of_tenant(),
    "quotas": of_tenant(),
    "releases": of_tenant(shared=True),
    "sessions": of_account(),
    "snapshots": of_tenant(),
    "stand_ins": of_account(read_by_all=True),  # whoever waits for a task is told who has it
    "stored_models": of_tenant(shared=True),
    "subscriptions": of_account(),
    "switches": of_tenant(shared=True),
    "tallies": of_tenant(tenant="CASE WHEN starts_with(cut, 'tenant:') THEN substr(cut, 8) ELSE tenant END"),
    "tasks": of_tenant("owner", _in_body("asker")),
    "triage_batches": of_account(),
    "triage_entries": of_tenant(),
    "triage_lessons": of_tenant(),
    "triage_syllabi": of_tenant(),
    "turns": of_tenant("subject"),
    "usage": of_parent("turn", "turns"),
}

TENANTLESS: dict[str, str] = {
    "audit_gaps": "ids of the one chain",
    "audit_head": "the end of the one chain",
    "budgets": "counters, each reached by its whole key",
    "bundles": "packs, by the hash of their content, which tenants may have in common",
    "channel_leases": "which process has a channel",
    "charters": "contracts, by the hash of their content",
    "evaluations": "by the hash of a bundle, which tenants may have in common",
    "release_heads": "one counter for each app",
    "knowledge_vectors": "by the hash of a passage, which tenants may have in common",
    "rates": "counters, each reached by a keyed digest",
}
"""The tables that have no rule, and why they need none."""
