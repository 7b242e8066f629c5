"""What each tool does to the sample data."""

from youju.packs.sample_call import SampleCall


def submit_request(call: SampleCall) -> None:
    call.row("SELECT 1 FROM customers WHERE id = :customer_id AND company_id = :tenant", "没有这位客户")
    call.rows(
        "INSERT INTO requests (number, customer_id, model, product_id, description, status, created_at) VALUES ("
        " COALESCE(:number, (SELECT 'R-' || (2000 + MAX(id)) FROM requests)),"
        " :customer_id, :model, :product_id, :description, 'new', :now)"
    )


def dispatch_request(call: SampleCall) -> None:
    call.row(
        "UPDATE requests SET team_id = :team_id, product_id = COALESCE(product_id, :product_id),"
        " status = 'dispatched', dispatched_at = :now WHERE id = :request_id AND status = 'new' RETURNING id",
        "这个请求已经不在等待分派",
    )


def return_request(call: SampleCall) -> None:
    call.row(
        "UPDATE requests SET team_id = :team_id, status = IIF(:team_id IS NULL, 'new', 'dispatched')"
        " WHERE id = :request_id AND status = 'dispatched' RETURNING id",
        "这个请求不能退回",
    )
