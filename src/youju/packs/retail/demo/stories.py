"""The planted members, whom the cases rely on. Days are counted back from today."""

from datetime import date
from typing import NamedTuple


class Record(NamedTuple):
    """The id says which CRM holds it: V the old, M the new."""

    id: str
    store: int
    name: str
    phone: str
    born_on: date | None = None
    union_id: str | None = None
    tier: str = "basic"
    consent: str = "granted"
    joined: int = 400
    closed: bool = False


class Order(NamedTuple):
    member: str | None
    store: int
    days_ago: int
    goods: str
    percent_paid: int = 100
    percent_refunded: int = 0
    test: bool = False


RECORDS = [
    Record("V000001", 1, "林晓梅", "13700000001", date(1986, 4, 12), "u-lin", "silver", joined=900),
    Record("M000001", 1, "林晓梅", "13800000001", date(1986, 4, 12), "u-lin", "gold", joined=150),
    Record("V000002", 1, "周建国", "13800000002", joined=800),
    Record("M000002", 1, "周建国", "13800000002", date(1971, 10, 1), joined=120),
    Record("M000003", 1, "陈国华", "13800000003", date(1962, 7, 8), "u-chen-father", "silver"),
    Record("M000004", 1, "陈思雨", "13800000003", date(1994, 2, 19), "u-chen-daughter"),
    Record("V000005", 1, "赵丽娟", "13800000005", date(1978, 12, 3), joined=1100),
    Record("M000005", 1, "孙浩然", "13800000005", date(1999, 5, 27), "u-sun", joined=60),
    Record("M000006", 1, "王芳", "13800000006", date(1983, 3, 9), "u-wang-1", "silver"),
    Record("M000007", 1, "王芳", "13800000007", date(1996, 8, 21), "u-wang-2"),
    Record("M000008", 2, "王芳", "13800000008", date(1975, 1, 30), "u-wang-3", "gold"),
    Record("V000009", 1, "何静怡", "13800000009", date(1990, 6, 6), "u-he", joined=700),
    Record("M000009", 1, "何静怡", "13800000009", date(1990, 6, 6), "u-he", consent="refused", joined=100),
    Record("M000010", 1, "吴志强", "13800000010", date(1981, 9, 14), "u-wu", "gold"),
    Record("M000011", 1, "郑雅文", "13800000011", date(1992, 11, 2), "u-zheng", "silver"),
    Record("M000012", 1, "冯小军", "13800000012", date(1988, 1, 17), "u-feng"),
    Record("M000013", 1, "高文博", "13800000013", date(1985, 5, 5), "u-gao"),
    Record("M000014", 2, "许佳宁", "13800000014", date(1997, 7, 23), "u-xu", "silver"),
    Record("M000015", 1, "马春燕", "13800000015", date(1969, 3, 28), consent="unknown", joined=40),
    Record("M000016", 1, "杜明远", "13800000016", date(1979, 8, 8), "u-du", closed=True),
    Record("M000017", 1, "沈月华", "13800000017", date(1973, 10, 10), "u-shen"),
    Record("V000018", 1, "唐立新", "13800000018", date(1980, 2, 2), "u-tang", joined=1000),
    Record("M000018", 2, "唐立新", "13800000018", date(1980, 2, 2), "u-tang", consent="refused", joined=90),
    Record("M000019", 2, "罗子涵", "13800000019", date(2000, 12, 12), "u-luo", "gold"),
    Record("M000020", 5, "林晓梅", "13800000001", date(1986, 4, 12), "u-lin", joined=200),
    Record("M000021", 5, "钟慧敏", "13800000021", date(1991, 4, 4), "u-zhong", "silver"),
]

ORDERS = [
    Order("V000001", 1, 210, "电饭煲 FB40"),
    Order("V000001", 1, 45, "电热水壶 SH17"),
    Order("M000001", 1, 5, "空气净化器 KJ300"),
    Order("V000002", 1, 75, "加湿器 JS30"),
    Order("M000002", 1, 8, "空气炸锅 KZ50"),
    Order("M000003", 1, 40, "电饭煲 FB40"),
    Order("M000004", 1, 14, "加湿器 JS30"),
    Order("V000005", 1, 380, "电热水壶 SH17"),
    Order("M000005", 1, 20, "空气炸锅 KZ50"),
    Order("M000006", 1, 35, "空气净化器 KJ300"),
    Order("M000007", 1, 3, "电热水壶 SH17"),
    Order("M000008", 2, 55, "扫地机器人 X5"),
    Order("V000009", 1, 50, "空气炸锅 KZ50"),
    Order("M000010", 1, 60, "电饭煲 FB40"),
    Order("M000010", 1, 10, "扫地机器人 X5", percent_refunded=100),
    Order("M000011", 1, 12, "空气净化器 KJ300", percent_refunded=20),
    Order("M000012", 1, 70, "加湿器 JS30"),
    Order("M000013", 1, 52, "空气炸锅 KZ50"),
    Order("M000013", 1, 2, "扫地机器人 X5", test=True),
    Order("M000014", 1, 65, "电热水壶 SH17"),
    Order("M000014", 2, 6, "扫地机器人 X5"),
    Order("M000016", 1, 80, "电饭煲 FB40"),
    Order("M000017", 1, 48, "加湿器 JS30"),
    Order("V000018", 1, 58, "空气净化器 KJ300"),
    Order("M000019", 2, 33, "空气炸锅 KZ50", percent_paid=90),
    Order("M000020", 5, 42, "扫地机器人 X5", percent_paid=95),
    Order("M000021", 5, 9, "电饭煲 FB40", percent_paid=85),
]

# Visits without a purchase: member, store, days ago.
VISITS = [("M000012", 1, 3), ("M000015", 1, 40)]

# Campaign, store, member, days ago, status.
COUPONS = [(1, 1, "M000017", 7, "issued"), (1, 1, "M000005", 18, "revoked"), (4, 1, "M000003", 42, "redeemed")]
