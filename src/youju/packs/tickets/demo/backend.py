"""What each tool does to the sample business. Like a real backend, it checks the tenant and its own rules again."""

from datetime import timedelta

from youju.packs.sample_call import SampleCall

from .data import HOURS_ALLOWED

_OURS = "id = :ticket_id AND company_id = :tenant"
_LINE = "COALESCE((SELECT line_id FROM products WHERE id = :product_id), :line_id)"


def submit_ticket(call: SampleCall) -> None:
    """A ticket from another system keeps its number."""
    call.row("SELECT 1 FROM customers WHERE id = :customer_id AND company_id = :tenant", "没有这家客户")
    (last,) = call.rows(
        "SELECT MAX(CAST(SUBSTR(number, 6) AS INTEGER)) FROM tickets"
        " WHERE company_id = :tenant AND number GLOB 'T[0-9]*'"
    )[0]
    priority = call.inputs.get("priority") or "normal"
    filed = call.row(
        "INSERT INTO tickets (company_id, number, customer_id, description, typed_model, product_id, line_id, priority,"
        " status, returns, created_at, due_at) VALUES (:tenant, COALESCE(:number, :next), :customer_id, :description,"
        f" :typed_model, :product_id, {_LINE}, :priority, 'new', 0, :now, :due) ON CONFLICT DO NOTHING RETURNING id",
        "这个工单号已经有了",
        next=f"T{call.now:%y%m}{last + 1:04}",
        priority=priority,
        due=str(call.now + timedelta(hours=HOURS_ALLOWED[priority])),
    )
    _note(call, "收到报修", ticket=filed["id"])


def dispatch_ticket(call: SampleCall) -> None:
    call.row(
        f"UPDATE tickets SET product_id = COALESCE(product_id, :product_id), line_id = COALESCE(line_id, {_LINE})"
        f" WHERE {_OURS} AND status = 'new' RETURNING id",
        "这张工单不在等待分派",
    )
    _give(call, automatic=call.inputs.get("confidence") is not None)


def return_ticket(call: SampleCall) -> None:
    (team,) = call.row(
        f"SELECT (SELECT name FROM teams WHERE id = team_id) FROM tickets"
        f" WHERE {_OURS} AND status NOT IN ('new', 'closed')",
        "这张工单不能退回",
    )
    call.rows(
        "UPDATE tickets SET team_id = NULL, status = 'new', engineer = NULL, visit_on = NULL, returns = returns + 1"
        f" WHERE {_OURS}"
    )
    call.rows("UPDATE dispatches SET returned = 1 WHERE ticket_id = :ticket_id")
    _note(call, "：".join(filter(None, [f"{team}退回", call.inputs.get("reason")])), internal=True)
    if call.inputs.get("team_id"):
        _give(call, automatic=False)


def recall_ticket(call: SampleCall) -> None:
    return_ticket(call)


def _give(call: SampleCall, automatic: bool) -> None:
    (team,) = call.row(
        "SELECT name FROM teams WHERE id = :team_id AND company_id = :tenant AND active = 1", "这个组不接单"
    )
    call.rows(
        "INSERT INTO dispatches (ticket_id, team_id, dispatched_at, is_first, automatic, returned)"
        f" SELECT id, :team_id, :now, dispatched_at IS NULL, :automatic, 0 FROM tickets WHERE {_OURS}",
        automatic=automatic,
    )
    call.rows(
        "UPDATE tickets SET team_id = :team_id, status = 'dispatched', dispatched_at = COALESCE(dispatched_at, :now)"
        f" WHERE {_OURS}"
    )
    _note(call, f"{'自动' * automatic}派给{team}")


def _note(call: SampleCall, note: str, *, ticket: int | None = None, internal: bool = False) -> None:
    call.rows(
        "INSERT INTO ticket_events (ticket_id, happened_at, note, internal)"
        " VALUES (COALESCE(:ticket, :ticket_id), :now, :note, :internal)",
        ticket=ticket,
        note=note,
        internal=internal,
    )
