"""The people, orders and campaigns that the demo's questions are about. A day is so many days ago."""

from typing import NamedTuple

# The account, the shop and the name of customers 1 onwards.
SHOPPERS = [
    ("shopper", 1, "沈青禾"),
    ("newcomer", 1, "陆小满"),
    ("returner", 1, "韩知远"),
    ("shopper-late", 1, "唐雨桐"),
    ("shopper-lapsed", 1, "邵文博"),
    ("shopper2", 2, "欧阳岚"),
]
# The account, its name, role, team and shop, and whom it reports to.
STAFF = [
    ("service", "乔小鹿", "service", "front", 1, "manager"),
    ("after-sales", "方若宁", "service", "after_sales", 1, "manager"),
    ("marketer", "白露薇", "marketer", None, 1, "manager"),
    ("manager", "江既白", "manager", None, 1, "owner"),
    ("owner", "岳长风", "manager", None, 1, None),
    ("service2", "苗可心", "service", "front", 2, "manager2"),
    ("marketer2", "聂清扬", "marketer", None, 2, "manager2"),
    ("manager2", "傅南星", "manager", None, 2, None),
    ("platform", "平台值班", "platform", None, None, None),
]


class Order(NamedTuple):
    customer: int
    product: int
    day: int
    status: str
    yuan: int | None = None
    """The price then, where it was not today's."""
    campaign: int | None = None
    quantity: int = 1
    refunded: int | None = None
    is_test: bool = False


ORDERS = [
    Order(1, 7, 5, "delivered", yuan=159),  # has fallen by 30
    Order(1, 10, 2, "shipped"),
    Order(1, 3, 9, "delivered", campaign=2),  # came with a gift
    Order(1, 12, 50, "delivered", yuan=299),  # past every window
    Order(3, 1, 10, "refunded", refunded=3),
    Order(3, 14, 4, "delivered", yuan=199),  # today's price is a flash sale's
    Order(4, 11, 5, "paid"),  # overdue
    Order(4, 18, 4, "delivered"),
    Order(4, 15, 22, "delivered", yuan=119, campaign=1, quantity=2),  # its campaign protects it for 30 days
    Order(5, 15, 100, "delivered"),
    Order(5, 19, 70, "delivered"),
    Order(6, 21, 2, "shipped"),
    Order(6, 23, 6, "delivered", yuan=148),
]
# The customer, the signal, its product or words, and the day.
INTERESTS = [
    (1, "cart", 5, 1),
    (1, "cart", 6, 2),  # out of stock
    (1, "view", 1, 1),
    (1, "view", 1, 3),
    (1, "search", "追剧零食", 2),
    (3, "view", 2, 2),  # of the kind that was returned
    (3, "cart", 1, 12),
    (3, "view", 13, 1),
    (6, "view", 24, 1),
]
# The shop, category, product, name, offer, gift, status, first and last day, and days of price protection.
CAMPAIGNS = [
    (1, None, None, "会员狂欢周", "全场满 199 减 30", None, "published", 26, 20, 30),
    (1, 1, None, "出游季", "户外装备满 300 减 40", "折叠水袋", "published", 12, -10, 15),
    (1, None, 14, "台灯秒杀", "护眼台灯直降 50 元", None, "published", 1, -2, 0),
    (1, None, None, "周年庆", "全场五折", None, "draft", 1, -30, 15),
    (1, None, None, "年货节", "零食礼盒第二件半价", None, "published", 70, 60, 20),
    (2, 6, None, "品茶会", "茶叶两件九折", "品茗杯", "published", 5, -9, 10),
]
# The shop, category, name, threshold and face in yuan, stock, how many are taken, status, and last day.
COUPONS = [
    (1, None, "全场券", 100, 10, 500, 40, "published", -20),
    (1, 1, "户外券", 300, 50, 50, 0, "published", -10),
    (1, 4, "零食券", 59, 15, 20, 20, "published", -5),
    (1, None, "周年券", 200, 100, 100, 0, "draft", -30),
    (1, None, "狂欢券", 199, 30, 100, 10, "published", 20),
    (2, None, "茶友券", 150, 20, 80, 0, "published", -9),
]
CHANNELS = [
    (1, "小程序首页", "banner"),
    (1, "会员短信", "sms"),
    (1, "消息推送", "push"),
    (1, "朋友圈", "moments"),
    (2, "店铺首页", "banner"),
]
# The channel, the hook, the rest, the day, views, clicks and conversions.
COPIES = [
    (1, "风正好，去山里走走", "户外装备满300减40，还送折叠水袋。", 12, 8200, 984, 205),
    (1, "把喜欢的都带回家", "会员狂欢周全场满199减30。", 26, 12000, 1560, 228),
    (1, None, "台灯直降50元，欲购从速。", 1, 300, 45, 12),
    (2, "好久不见，给你留了点好东西", "老朋友专享满100减10。", 40, 3000, 270, 96),
    (2, None, "年货节开始了，零食礼盒第二件半价。", 70, 5000, 150, 20),
    (3, "嘴巴有点寂寞了吧", "牛肉干和糙米脆都补上了。", 18, 6400, 896, 115),
    (4, "今天也要好好吃水果", "高山脐橙，现摘现发。", 33, 2100, 126, 19),
    (5, "慢下来，喝口茶", "品茶会茶叶两件九折。", 5, 1800, 216, 54),
]
