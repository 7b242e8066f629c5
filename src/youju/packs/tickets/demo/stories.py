"""The tickets that the README and the cases speak of. Their numbers end in 0401 and onwards, in each company."""

from typing import NamedTuple

from .makers import COOLING, ELECTRICAL, MECHANICAL, PARTS, SOFTWARE


class Ticket(NamedTuple):
    customer: int
    product: int
    description: str
    hours_ago: float
    status: str = "new"
    team: int | None = None
    wrong_team: int | None = None
    """It went there first, and was sent back."""
    automatic: bool = False
    urgent: bool = False
    visit_in_days: int | None = None
    hours_taken: float = 0
    resolution: str | None = None


STORIES = [
    Ticket(1, 5, "包装机切刀切不断膜", 200, "closed", MECHANICAL, hours_taken=26, resolution="更换切刀并调整刀座"),
    Ticket(4, 7, "冷水机高压报警，频繁停机", 150, "parts", COOLING, automatic=True),
    Ticket(2, 3, "空压机变频器报过流", 120, "working", ELECTRICAL, wrong_team=MECHANICAL, visit_in_days=2),
    Ticket(8, 6, "立包机配方调不出来", 100, "dispatched", SOFTWARE, automatic=True),
    Ticket(1, 1, "空压机一开机就跳闸", 60, "working", ELECTRICAL, automatic=True, visit_in_days=1),
    Ticket(7, 3, "需要一套空滤油滤", 30, "dispatched", PARTS, automatic=True),
    Ticket(3, 6, "称重模块读数漂移", 28, "dispatched", MECHANICAL, automatic=True),
    Ticket(10, 5, "横封处有焦糊味", 26, wrong_team=SOFTWARE),
    Ticket(1, 7, "冷水机水温降不下来", 6, "dispatched", COOLING, automatic=True),
    Ticket(5, 2, "机头漏油，地上一滩", 5, "working", MECHANICAL, automatic=True, visit_in_days=0),
    Ticket(7, 8, "触摸屏死机，进不去主界面", 4, "dispatched", ELECTRICAL),
    Ticket(3, 8, "冷水机蒸发器结冰，产线停了", 2, urgent=True),
    Ticket(4, 1, "空压机启动不了", 1),
    Ticket(8, 1, "空压机轴承异响", 0.5),
    Ticket(101, 5, "包装机链条松了跳齿", 20, "working", MECHANICAL, visit_in_days=1),
    Ticket(102, 8, "窑炉冷却水不制冷", 3),
]
