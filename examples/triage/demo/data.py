"""A made-up history. It shows how triage works, and proves nothing about its accuracy."""

from datetime import datetime, timedelta
from itertools import product
from typing import Any

FAULTS = {
    1: ["一开机就跳闸", "接触器烧了", "电机不转", "配电柜冒烟", "电压不稳老是断电"],
    2: ["轴承异响", "油管漏油", "皮带断了", "机头震动很大", "阀门卡住打不开"],
    3: ["触摸屏死机", "程序升级失败", "远程监控连不上", "参数保存不了", "账号登录不上"],
}
WORDINGS = ["{}", "设备{}", "今天早上{}", "{}，请尽快处理", "车间那台{}", "{}好几天了", "又是{}", "刚保养完就{}"]


def rows(now: datetime) -> dict[str, list[dict[str, Any]]]:
    cases = [(wording.format(fault), team) for wording, team in product(WORDINGS, FAULTS) for fault in FAULTS[team]]
    requests = [_closed(f"R-{1001 + at}", 1 + at % 2, *case, now) for at, case in enumerate(cases)]
    requests += [_closed(f"R-{1001 + at}", 5, "一开机就跳闸，白鹭专用", 4 + at % 2, now) for at in range(4)]
    for at, request in enumerate(requests):
        request["created_at"] += timedelta(hours=at)
        request["dispatched_at"] += timedelta(hours=at)
    return {"requests": requests}


def _closed(number: str, customer: int, description: str, team: int, now: datetime) -> dict[str, Any]:
    start = now - timedelta(days=30)
    return {
        "number": number,
        "customer_id": customer,
        "product_id": {1: 1, 2: 3, 5: 4}[customer],
        "description": description,
        "team_id": team,
        "status": "closed",
        "resolution": "已修复",
        "created_at": start,
        "dispatched_at": start + timedelta(minutes=30),
    }
