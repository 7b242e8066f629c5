"""The brands, their stores, staff, goods and campaigns."""

from datetime import date, timedelta
from typing import Any, NamedTuple

Row = dict[str, Any]
Tables = dict[str, list[Row]]


class Store(NamedTuple):
    brand: int
    name: str
    city: str
    members: int
    orders_a_day: float


class Campaign(NamedTuple):
    """Days are counted from today, and money is in yuan."""

    brand: int
    name: str
    version: int
    status: str
    runs: tuple[int, int]
    basis: str
    idle: tuple[int, int]
    least_tier: str
    face: int
    threshold: int
    cost: int


BRANDS = {1: "禾光小家电", 2: "青柚电器"}
STORES = {
    1: Store(1, "西湖店", "杭州", 90, 2.6),
    2: Store(1, "滨江店", "杭州", 70, 2.2),
    3: Store(1, "万达店", "宁波", 50, 1.6),
    4: Store(1, "鼓楼店", "南京", 30, 1.0),
    5: Store(2, "西湖店", "惠州", 40, 1.3),
    6: Store(2, "天河店", "广州", 30, 1.0),
}
PRICES = {
    "空气炸锅 KZ50": 399,
    "空气净化器 KJ300": 599,
    "电饭煲 FB40": 329,
    "电热水壶 SH17": 129,
    "加湿器 JS30": 199,
    "扫地机器人 X5": 1599,
}
CAMPAIGNS = {
    1: Campaign(1, "老客唤回券", 2, "published", (-20, 40), "purchase", (30, 90), "basic", 30, 199, 30),
    2: Campaign(1, "金卡焕新券", 1, "published", (-10, 20), "purchase", (30, 180), "gold", 80, 499, 60),
    3: Campaign(1, "回店有礼券", 1, "published", (-5, 25), "visit", (30, 120), "basic", 15, 99, 10),
    4: Campaign(1, "换季清仓券", 1, "published", (-90, -30), "purchase", (30, 365), "basic", 50, 299, 50),
    5: Campaign(1, "周年庆券", 1, "published", (15, 45), "purchase", (30, 365), "silver", 60, 399, 45),
    6: Campaign(1, "百元神券", 1, "draft", (-3, 30), "purchase", (30, 365), "basic", 100, 101, 100),
    7: Campaign(2, "老客唤回券", 1, "published", (-15, 15), "purchase", (30, 120), "basic", 25, 149, 20),
}
# For each campaign, each store's budget in yuan.
BUDGETS = {
    1: {1: 1500, 2: 900, 3: 150},
    2: {1: 1200, 2: 600},
    3: {1: 500, 3: 300},
    4: {1: 2000, 4: 1000},
    5: {1: 3000, 2: 3000},
    6: {1: 5000, 4: 5000},
    7: {5: 800},
}
COUPON_DAYS = 30

# id, brand, role, name, stores, whom they report to
_STAFF = [
    ("clerk", 1, "clerk", "夏小满", [1], "manager"),
    ("manager", 1, "store_manager", "顾明川", [1], "hq"),
    ("manager-binjiang", 1, "store_manager", "陆婉清", [2], "hq"),
    ("manager-wanda", 1, "store_manager", "邵一鸣", [3], "hq"),
    ("manager-gulou", 1, "store_manager", "石秋实", [4], "hq"),
    ("manager-no-scope", 1, "store_manager", "尚未名", [], "hq"),
    ("specialist", 1, "specialist", "温以宁", [1, 2], "hq"),
    ("hq", 1, "head_office", "秦望舒", [], "hq-head"),
    ("hq-head", 1, "head_office", "傅远山", [], None),
    ("clerk2", 2, "clerk", "黎小禾", [5], "manager2"),
    ("manager2", 2, "store_manager", "梁启帆", [5], "hq2"),
    ("specialist2", 2, "specialist", "麦嘉欣", [5, 6], "hq2"),
    ("hq2", 2, "head_office", "霍景行", [], None),
    ("platform", None, "platform", "简知行", [], None),
    ("manager-disabled", 1, "store_manager", "离川", [1], "hq"),
]


def chain_rows(today: date) -> Tables:
    budgets = [(key, one, store, yuan) for key, one in CAMPAIGNS.items() for store, yuan in BUDGETS[key].items()]
    return {
        "brands": [{"id": key, "name": name} for key, name in BRANDS.items()],
        "stores": [
            {"id": key, "brand_id": one.brand, "name": one.name, "city": one.city} for key, one in STORES.items()
        ],
        "accounts": [
            {"id": key, "brand_id": brand, "role": role, "name": name, "reports_to": superior, "on_duty": 1}
            | {"status": "disabled" if key.endswith("disabled") else "active"}
            for key, brand, role, name, _, superior in _STAFF
        ],
        "account_stores": [
            {"account_id": key, "store_id": store} for key, _, _, _, stores, _ in _STAFF for store in stores
        ],
        "campaigns": [_campaign(key, one, today) for key, one in CAMPAIGNS.items()],
        "campaign_budgets": [
            {"id": number, "brand_id": one.brand, "campaign_id": key, "store_id": store, "amount_fen": yuan * 100}
            for number, (key, one, store, yuan) in enumerate(budgets, 1)
        ],
    }


def _campaign(key: int, one: Campaign, today: date) -> Row:
    return {
        "id": key,
        "brand_id": one.brand,
        "name": one.name,
        "version": one.version,
        "status": one.status,
        "starts_on": today + timedelta(days=one.runs[0]),
        "ends_on": today + timedelta(days=one.runs[1]),
        "basis": one.basis,
        "idle_min_days": one.idle[0],
        "idle_max_days": one.idle[1],
        "least_tier": one.least_tier,
        "face_fen": one.face * 100,
        "threshold_fen": one.threshold * 100,
        "cost_fen": one.cost * 100,
        "valid_days": COUPON_DAYS,
    }
