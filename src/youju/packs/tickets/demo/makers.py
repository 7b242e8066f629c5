"""Two invented manufacturers. The second's ids are the first's plus 100."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple

Row = dict[str, Any]
Tables = dict[str, list[Row]]

COMPANIES = {1: "岚峰装备", 2: "澄江机电"}
TEAMS = {1: "电气组", 2: "机械组", 3: "软件组", 4: "制冷组", 5: "备件组"}
ELECTRICAL, MECHANICAL, SOFTWARE, COOLING, PARTS = TEAMS
LINES = {1: "螺杆空压机", 2: "自动包装机", 3: "工业冷水机"}
COMPRESSOR, PACKER, CHILLER = LINES
ENGINEERS = {
    1: {ELECTRICAL: "韩立冬", MECHANICAL: "石建军", SOFTWARE: "苏一鸣", COOLING: "冷向东", PARTS: "贝小雯"},
    2: {ELECTRICAL: "雷振声", MECHANICAL: "铁国良", SOFTWARE: "程知远", COOLING: "凌寒松", PARTS: "库明珠"},
}
_WARRANTY = timedelta(days=730)


class Product(NamedTuple):
    line: int
    model: str
    name: str
    nickname: str | None = None
    discontinued: int = 0


class Customer(NamedTuple):
    name: str
    industry: str
    address: str
    contact: str
    machines: dict[int, int]
    """For each product, how many days ago it was installed."""
    level: str = "standard"


PRODUCTS = {
    1: Product(COMPRESSOR, "KY-75A", "风冷螺杆空压机（75 千瓦）", "大蓝"),
    2: Product(COMPRESSOR, "KY-37A", "风冷螺杆空压机（37 千瓦）", "小金刚"),
    3: Product(COMPRESSOR, "KY-90V", "永磁变频空压机（90 千瓦）", "永磁机"),
    4: Product(COMPRESSOR, "KY-75", "第一代螺杆空压机（75 千瓦）", "老75", discontinued=1),
    5: Product(PACKER, "BZ300", "枕式包装机", "枕包机"),
    6: Product(PACKER, "BZ600", "立式称重包装机", "立包机"),
    7: Product(CHILLER, "LS20P", "风冷式冷水机", "20匹"),
    8: Product(CHILLER, "LS40P", "水冷式冷水机", "40匹"),
}
CUSTOMERS = {
    1: Customer("青禾食品有限公司", "食品", "嘉兴市禾园路 18 号", "许文静", {1: 300, 5: 900, 7: 500}, "key"),
    2: Customer("北辰纺织有限公司", "纺织", "绍兴市织锦路 66 号", "高建平", {3: 420, 4: 2100}),
    3: Customer("云帆制药股份有限公司", "制药", "台州市药谷大道 9 号", "宋雨薇", {2: 260, 6: 610, 8: 350}, "key"),
    4: Customer("鼎盛塑胶有限公司", "注塑", "宁波市模具路 120 号", "吕志刚", {1: 1100, 7: 800}),
    5: Customer("远山五金厂", "五金", "永康市工具街 7 号", "应大勇", {2: 760}),
    6: Customer("远山五金厂", "五金", "温州市阀门路 33 号", "潘海波", {4: 1900}),
    7: Customer("蓝湾电子有限公司", "电子", "苏州市芯源路 5 号", "陆佳宁", {3: 230, 8: 640}, "key"),
    8: Customer("金穗粮油有限公司", "食品", "湖州市粮仓路 2 号", "麦冬青", {6: 400, 1: 950}),
    9: Customer("恒泰印务有限公司", "印刷", "杭州市墨香路 41 号", "文守仁", {2: 1300, 7: 280}),
    10: Customer("绿洲日化有限公司", "日化", "金华市香樟路 88 号", "叶清扬", {5: 330, 6: 1200}),
    101: Customer("青禾食品有限公司", "食品", "佛山市桑园路 3 号", "邝丽华", {1: 250, 5: 700}),
    102: Customer("白鹭陶瓷有限公司", "陶瓷", "潮州市瓷都大道 16 号", "陶景明", {3: 380, 8: 1000}, "key"),
    103: Customer("南岭饮料有限公司", "饮料", "河源市清泉路 27 号", "甘小泉", {6: 540, 7: 820}),
}
_TECHNICIANS = {ELECTRICAL: "electrician", MECHANICAL: "mechanic"}
# id, name, role, company, and the customer or the group
_ACCOUNTS = [
    ("contact", "许文静", "contact", 1, 1),
    ("contact-beichen", "高建平", "contact", 1, 2),
    ("contact-hengtai", "文守仁", "contact", 1, 9),
    ("contact-disabled", "吕志刚", "contact", 1, 4),
    ("dispatcher", "唐晓棠", "dispatcher", 1, None),
    ("dispatcher-night", "夜明轩", "dispatcher", 1, None),
    ("supervisor", "季云川", "supervisor", 1, None),
    ("contact2", "邝丽华", "contact", 2, 101),
    ("dispatcher2", "岑佩珊", "dispatcher", 2, None),
    ("supervisor2", "欧阳航", "supervisor", 2, None),
    ("system", "工单系统", "system", None, None),
]


def company_of(customer: int) -> int:
    return 1 + customer // 100


def own(company: int, key: int) -> int:
    """The id of a company's group, product line or product."""
    return key + 100 * (company - 1)


def maker_rows(today: date) -> Tables:
    def of_both(rows: dict[int, Row]) -> list[Row]:
        return [{"id": own(one, key), "company_id": one, **row} for one in COMPANIES for key, row in rows.items()]

    products = of_both({key: one._asdict() for key, one in PRODUCTS.items()})
    technicians = [
        (_TECHNICIANS.get(team := own(company, key), f"technician{team}"), name, "technician", company, team)
        for company, names in ENGINEERS.items()
        for key, name in names.items()
    ]
    for product in products:
        product["line_id"] = own(product["company_id"], product.pop("line"))
    return {
        "companies": [{"id": key, "name": name} for key, name in COMPANIES.items()],
        "teams": of_both({key: {"name": name, "active": 1} for key, name in TEAMS.items()}),
        "product_lines": of_both({key: {"name": name} for key, name in LINES.items()}),
        "products": products,
        "customers": [
            {"id": key, "company_id": company_of(key), "name": one.name, "short_name": one.name[:2]}
            | {"level": one.level, "industry": one.industry, "address": one.address}
            | {"contact": one.contact, "phone": f"0500-5550{key:04}"}
            for key, one in CUSTOMERS.items()
        ],
        "machines": [{"id": key, **row} for key, row in enumerate(_machines(today), 1)],
        "accounts": [
            {"id": key, "name": name, "role": role, "company_id": company}
            | {"customer_id": held if role == "contact" else None, "team_id": held if role == "technician" else None}
            | {"on_duty": int("night" not in key), "status": "disabled" if "disabled" in key else "active"}
            for key, name, role, company, held in (*_ACCOUNTS, *technicians)
        ],
    }


def _machines(today: date) -> Iterator[Row]:
    for key, customer in CUSTOMERS.items():
        for product, days in customer.machines.items():
            installed = today - timedelta(days=days)
            yield {
                "customer_id": key,
                "product_id": own(company_of(key), product),
                "serial": f"S{product}-{key:03}",
                "installed_on": installed,
                "warranty_ends_on": installed + _WARRANTY,
            }
