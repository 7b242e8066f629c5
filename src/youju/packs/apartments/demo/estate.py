"""The operators, what they let, and their staff."""

from dataclasses import dataclass

Row = dict[str, object]
Tables = dict[str, list[Row]]


@dataclass(frozen=True)
class Building:
    id: int
    operator: int
    name: str
    city: str
    base_rent: int
    service_fee: int
    landlords: tuple[int, int]
    """Of the second floor, and of those above it."""

    def room_id(self, number: int) -> int:
        return self.id * 1000 + number

    def rent(self, number: int) -> int:
        """In yuan, as all figures in these files are."""
        return self.base_rent + LAYOUTS[number % 100][2] + 50 * (number // 100 - 2)

    def landlord(self, number: int) -> int:
        return self.landlords[number >= 300]


OPERATORS = {1: "栖禾学寓", 2: "拾光学寓", 3: "南枝学寓"}
BUILDINGS = {
    building.id: building
    for building in (
        Building(1, 1, "梧桐苑", "杭州", 1800, 80, (1, 2)),
        Building(2, 1, "银杏苑", "杭州", 1500, 60, (2, 2)),
        Building(3, 1, "学府楼", "宁波", 1200, 50, (3, 3)),
        Building(4, 2, "学府楼", "南京", 1630, 70, (4, 5)),
        Building(5, 2, "海棠苑", "南京", 2030, 90, (5, 5)),
        Building(6, 3, "望江楼", "武汉", 1070, 40, (6, 6)),
    )
}
ROOMS = [floor * 100 + door for floor in (2, 3, 4) for door in (1, 2, 3, 4)]
# By door: the layout, its area, and what it adds to the rent.
LAYOUTS = {1: ("single", 14, 0), 2: ("studio", 22, 500), 3: ("twin", 20, 300), 4: ("flat", 38, 1200)}

_LANDLORDS = {
    1: (1, "贺文清"),
    2: (1, "章伯年"),
    3: (1, "闵秀兰"),
    4: (2, "贺文清"),
    5: (2, "祁国栋"),
    6: (3, "涂月娥"),
}
_MONTHS = {"quarter": 3, "semester": 5, "half_year": 6, "year": 12}
# For each operator: the months of deposit, and each term's percentage of the list rent.
_PLANS = {
    1: (1, {"quarter": 110, "semester": 104, "half_year": 100, "year": 95}),
    2: (2, {"quarter": 115, "half_year": 100, "year": 90}),
    3: (1, {"semester": 100, "year": 96}),
}
# The account, its role, operator, name, buildings and superior.
_STAFF: list[tuple[str, str, int | None, str, tuple[int, ...], str | None]] = [
    ("housekeeper", "housekeeper", 1, "孙悦宁", (1, 2), "manager"),
    ("housekeeper-ningbo", "housekeeper", 1, "鲁嘉树", (3,), "manager"),
    ("housekeeper-no-scope", "housekeeper", 1, "毕小满", (), "manager"),
    ("housekeeper-disabled", "housekeeper", 1, "申大川", (1,), "manager"),
    ("manager", "manager", 1, "程立峰", (), "manager-head"),
    ("manager-head", "manager", 1, "纪云舒", (), None),
    ("finance", "finance", 1, "钱素华", (), "manager-head"),
    ("housekeeper2", "housekeeper", 2, "柏思齐", (4, 5), "manager2"),
    ("manager2", "manager", 2, "邵景行", (), None),
    ("finance2", "finance", 2, "金晚晴", (), "manager2"),
    ("housekeeper3", "housekeeper", 3, "易秋实", (6,), "manager3"),
    ("manager3", "manager", 3, "宗明礼", (), None),
    ("finance3", "finance", 3, "满书琴", (), "manager3"),
    ("platform", "platform", None, "闻致远", (), None),
    ("system", "system", None, "水浸报警器", (), None),
]
_OFF_DUTY = ("housekeeper-no-scope", "housekeeper-disabled", "housekeeper3")
_OWNER_ACCOUNTS = {"owner": 1, "owner-upstairs": 2, "owner2": 4}


def account(subject: str, role: str, operator: int | None, name: str, **more: object) -> Row:
    status = "disabled" if subject.endswith("-disabled") else "active"
    row: Row = {"id": subject, "role": role, "operator_id": operator, "name": name, "status": status}
    unset: Row = {"resident_id": None, "landlord_id": None, "reports_to": None}
    return row | unset | {"on_duty": int(subject not in _OFF_DUTY)} | more


def estate_rows(taken: dict[int, str]) -> Tables:
    """`taken` gives the status of each room that is not vacant."""
    staff = [account(subject, role, of, name, reports_to=boss) for subject, role, of, name, _, boss in _STAFF]
    owners = [account(subject, "landlord", *_LANDLORDS[id], landlord_id=id) for subject, id in _OWNER_ACCOUNTS.items()]
    return {
        "operators": [{"id": id, "name": name} for id, name in OPERATORS.items()],
        "buildings": [
            {
                "id": b.id,
                "operator_id": b.operator,
                "name": b.name,
                "city": b.city,
                "service_fee_fen": b.service_fee * 100,
            }
            for b in BUILDINGS.values()
        ],
        "landlords": [{"id": id, "operator_id": of, "name": name} for id, (of, name) in _LANDLORDS.items()],
        "rooms": [_room(building, number, taken) for building in BUILDINGS.values() for number in ROOMS],
        "plans": [
            {"operator_id": of, "term": term, "months": _MONTHS[term], "percent": percent, "deposit_months": deposit}
            for of, (deposit, terms) in _PLANS.items()
            for term, percent in terms.items()
        ],
        "accounts": staff + owners,
        "account_buildings": [{"account_id": one[0], "building_id": id} for one in _STAFF for id in one[4]],
    }


def deposit_months(operator: int) -> int:
    return _PLANS[operator][0]


def _room(building: Building, number: int, taken: dict[int, str]) -> Row:
    layout, area, _ = LAYOUTS[number % 100]
    return {
        "id": building.room_id(number),
        "operator_id": building.operator,
        "building_id": building.id,
        "landlord_id": building.landlord(number),
        "number": number,
        "name": f"{number}室",
        "layout": layout,
        "area": area,
        "rent_fen": building.rent(number) * 100,
        "status": taken.get(building.room_id(number), "vacant"),
    }
