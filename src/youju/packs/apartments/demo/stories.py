"""Who lives where, and what is the matter. Days count from today, and months from the present one."""

from dataclasses import dataclass

from .estate import BUILDINGS, Building


@dataclass(frozen=True)
class Resident:
    id: int
    name: str
    building_id: int
    room: int
    account: str = ""
    status: str = "active"
    starts: int = -200
    ends: int = 164
    verification: str = "verified"
    unpaid: tuple[int, ...] = ()
    paid_on_account: int = 0
    """What they have paid towards each unpaid bill."""
    leaves: int | None = None
    damage: int | None = None
    """Set once the room is inspected."""

    @property
    def building(self) -> Building:
        return BUILDINGS[self.building_id]

    @property
    def room_id(self) -> int:
        return self.building.room_id(self.room)

    @property
    def rent(self) -> int:
        return self.building.rent(self.room)


RESIDENTS = [
    Resident(1, "苏念安", 1, 302, "tenant", starts=-324, ends=40),
    Resident(2, "韩子墨", 1, 201, "tenant-overdue", starts=-304, ends=60, unpaid=(-1, 0)),
    Resident(3, "唐可欣", 1, 202, "tenant-owing", unpaid=(0,), paid_on_account=2000),
    Resident(4, "王磊", 1, 203),
    Resident(5, "罗一帆", 1, 204, "tenant-inspected", "leaving", starts=-367, ends=-3, leaves=-3, damage=150),
    Resident(6, "姜雨桐", 1, 301, "tenant-leaving", "leaving", leaves=10),
    Resident(7, "许知夏", 1, 303, "applicant", "unsigned", starts=12, ends=376),
    Resident(8, "邓皓然", 1, 304, "applicant-unverified", "unsigned", starts=20, ends=384, verification="none"),
    Resident(9, "魏书瑶", 1, 401, "tenant-former", "ended", starts=-494, ends=-130, leaves=-130, damage=0),
    Resident(10, "王磊", 2, 201, unpaid=(0,)),
    Resident(11, "冯嘉怡", 2, 202, starts=-344, ends=20),
    Resident(12, "曹宇轩", 2, 203),
    Resident(13, "彭诗涵", 2, 302),
    Resident(14, "袁子航", 2, 304, "applicant-failed", "unsigned", starts=15, ends=379, verification="failed"),
    Resident(15, "潘若琳", 3, 201, "tenant-ningbo"),
    Resident(16, "蒋天佑", 3, 202, unpaid=(-2, -1, 0)),
    Resident(17, "杜欣妍", 3, 301),
    Resident(18, "叶星辰", 4, 302, "tenant2", starts=-334, ends=30, unpaid=(0,)),
    Resident(19, "王磊", 4, 201),
    Resident(20, "苏念安", 4, 202, unpaid=(-1, 0)),
    Resident(21, "夏梓萱", 5, 201),
    Resident(22, "任博文", 5, 203, status="leaving", leaves=-1, damage=0),
    Resident(23, "姚思远", 5, 301, status="unsigned", starts=9, ends=373, verification="none"),
    Resident(24, "卢心悦", 6, 201, "tenant3"),
    Resident(25, "崔浩宇", 6, 202, unpaid=(-1,)),
    Resident(26, "钟语嫣", 6, 303, starts=-350, ends=14),
]

# The resident, the fault, whether it is urgent, its status, and the days of the report and of the visit.
TICKETS: list[tuple[int, str, bool, str, int, int | None]] = [
    (1, "门锁没电", False, "fixed", -35, -34),
    (1, "空调不制热", False, "assigned", -2, 1),
    (3, "书桌抽屉卡住", False, "open", -1, None),
    (4, "马桶堵塞", False, "fixed", -40, -39),
    (12, "卫生间水管爆裂", True, "assigned", 0, 0),
    (16, "纱窗破损", False, "open", -6, None),
    (18, "洗衣机不脱水", False, "assigned", -3, 2),
    (21, "阳台渗水", True, "open", 0, None),
    (25, "床板断裂", False, "open", -4, None),
]

UPKEEP = {(4, -1): 120}
"""What a repair cost the landlord, by resident and month."""
UNPAID_LANDLORDS = (2, 5)
"""Last month's statements have not been paid to them."""
