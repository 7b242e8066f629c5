"""What each tool does to the sample business. Like a real backend, it checks the tenant and its own rules again."""

from youju.packs.sample_call import Refusal, SampleCall

_CONSENTING = """
    SELECT 1 FROM crm_members WHERE id = :id AND brand_id = :tenant AND marketing <> 'refused'
    UNION ALL
    SELECT 1 FROM legacy_cards WHERE card_no = :id AND brand_id = :tenant AND sms_ok IS NOT 'N'
"""
_STANDING = "campaign_id = :campaign_id AND status <> 'revoked'"


def issue_coupon(call: SampleCall) -> None:
    """To all of the members, or to none."""
    campaign = call.row(
        "SELECT c.cost_fen, c.valid_days, b.amount_fen FROM campaigns c JOIN campaign_budgets b ON b.campaign_id = c.id"
        " WHERE c.id = :campaign_id AND b.store_id = :store_id AND c.brand_id = :tenant AND c.status = 'published'"
        " AND :today BETWEEN c.starts_on AND c.ends_on",
        "这个活动在这家店没有生效",
    )
    call.kept = [
        _issue(call, member, campaign["cost_fen"], campaign["valid_days"]) for member in call.inputs["member_ids"]
    ]
    (spent,) = call.rows(f"SELECT SUM(cost_fen) FROM coupons WHERE {_STANDING} AND store_id = :store_id")[0]
    if spent > campaign["amount_fen"]:
        raise Refusal("预算不足")


def revoke_coupon(call: SampleCall) -> None:
    for coupon in call.take_back("issue_coupon"):
        call.row("SELECT 1 FROM coupons WHERE id = :id AND status = 'issued'", "有券已经核销", id=coupon)
        call.rows("UPDATE coupons SET status = 'revoked' WHERE id = :id", id=coupon)


def _issue(call: SampleCall, member: str, cost: int, days: int) -> int:
    call.row(_CONSENTING, "有会员不存在或拒绝了营销", id=member)
    if call.rows(f"SELECT 1 FROM coupons WHERE {_STANDING} AND member_id = :id", id=member):
        raise Refusal("有会员已经领过这个活动的券")
    return call.rows(
        "INSERT INTO coupons (brand_id, campaign_id, store_id, member_id, issued_on, expires_on, cost_fen, status)"
        " VALUES (:tenant, :campaign_id, :store_id, :id, :today, DATE(:today, :days || ' days'), :cost, 'issued')"
        " RETURNING id",
        id=member,
        cost=cost,
        days=days,
    )[0]["id"]
