"""Three invented enterprises: their companies, stores, staff accounts and job posts."""

from dataclasses import dataclass

Row = dict[str, object]
Tables = dict[str, list[Row]]


@dataclass(frozen=True)
class Company:
    id: int
    enterprise_id: int
    name: str
    stuck_at: str | None = None  # the state in which its overdue settlement batch has stopped


@dataclass(frozen=True)
class Store:
    id: int
    company: Company
    name: str
    city: str
    fence_m: int
    yuan_per_hour: int  # revenue for each hour worked
    jobs: tuple[str, str, str]  # the last is no longer open

    @property
    def keys(self) -> Row:
        """The columns that tie a row to this store."""
        return {"enterprise_id": self.company.enterprise_id, "company_id": self.company.id, "store_id": self.id}


@dataclass(frozen=True)
class Account:
    id: str
    role: str
    enterprise_id: int | None
    name: str
    reports_to: str | None = None
    stores: tuple[int, ...] = ()
    companies: tuple[int, ...] = ()
    status: str = "active"
    on_duty: int = 1


ENTERPRISES = {1: "青禾小馆", 2: "橙湾便利", 3: "云杉茶事"}

COMPANIES = (
    Company(1, 1, "杭州青禾小馆餐饮有限公司"),
    Company(2, 1, "宁波青禾小馆餐饮有限公司", stuck_at="awaiting_funds"),
    Company(3, 2, "上海橙湾便利商贸有限公司"),
    Company(4, 2, "苏州橙湾便利商贸有限公司", stuck_at="calculating"),
    Company(5, 3, "成都云杉茶事饮品有限公司", stuck_at="paying"),
)

_RESTAURANT = ("服务员", "后厨帮工", "传菜员")
_SHOP = ("收银员", "夜班理货员", "促销员")
_TEA = ("调饮师", "打包员", "迎宾员")
STORES = (
    WEST_LAKE := Store(1, COMPANIES[0], "西湖店", "杭州", 200, 135, _RESTAURANT),
    RIVERSIDE := Store(2, COMPANIES[0], "滨江店", "杭州", 200, 160, _RESTAURANT),
    CENTRAL := Store(3, COMPANIES[1], "中心店", "宁波", 300, 115, _RESTAURANT),
    OTHER_CENTRAL := Store(4, COMPANIES[2], "中心店", "上海", 150, 210, _SHOP),
    Store(5, COMPANIES[2], "虹桥店", "上海", 150, 185, _SHOP),
    SUZHOU := Store(6, COMPANIES[3], "园区店", "苏州", 200, 170, _SHOP),
    CHENGDU := Store(7, COMPANIES[4], "锦江店", "成都", 100, 150, _TEA),
    Store(8, COMPANIES[4], "高新店", "成都", 100, 140, _TEA),
)

STAFF = (
    Account("manager", "store_manager", 1, "周明远", "hr", stores=(1,)),
    Account("hr", "hr", 1, "沈静宜", "executive", companies=(1,)),
    Account("executive", "executive", 1, "顾长风"),
    Account("operator", "operator", None, "陆知行"),
    Account("manager-two-stores", "store_manager", 1, "韩雪松", "executive", stores=(2, 3)),
    Account("manager-no-scope", "store_manager", 1, "白亦凡", "hr"),
    Account("manager-disabled", "store_manager", 1, "石向东", "hr", stores=(1,), status="disabled", on_duty=0),
    Account("hr-ningbo", "hr", 1, "温书瑶", "executive", companies=(2,)),
    Account("manager2", "store_manager", 2, "唐立新", "hr2", stores=(4,)),
    Account("manager2-two-stores", "store_manager", 2, "尹海峰", "hr2", stores=(5, 6)),
    Account("hr2", "hr", 2, "夏文君", companies=(3, 4)),
    Account("manager3", "store_manager", 3, "江映川", "hr3", stores=(7, 8)),
    Account("hr3", "hr", 3, "闻秋实", companies=(5,)),
)


def organisation_rows() -> Tables:
    return {
        "enterprises": [{"id": id_, "name": name} for id_, name in ENTERPRISES.items()],
        "companies": [{"id": c.id, "enterprise_id": c.enterprise_id, "name": c.name} for c in COMPANIES],
        "stores": [_store_row(store) for store in STORES],
        "accounts": [account_row(account) for account in STAFF],
        "account_stores": [{"account_id": a.id, "store_id": id_} for a in STAFF for id_ in a.stores],
        "account_companies": [{"account_id": a.id, "company_id": id_} for a in STAFF for id_ in a.companies],
        "job_posts": [_job_row(store, n) for store in STORES for n in range(len(store.jobs))],
    }


def account_row(account: Account, worker_id: int | None = None) -> Row:
    columns = ("id", "role", "enterprise_id", "name", "status", "on_duty", "reports_to")
    return {"worker_id": worker_id, **{column: getattr(account, column) for column in columns}}


def _store_row(store: Store) -> Row:
    return {
        "id": store.id,
        "enterprise_id": store.company.enterprise_id,
        "company_id": store.company.id,
        "name": store.name,
        "city": store.city,
        "fence_m": store.fence_m,
    }


def _job_row(store: Store, n: int) -> Row:
    closed = n == len(store.jobs) - 1
    return store.keys | {
        "title": store.jobs[n],
        "hourly_rate_fen": 2200 + 200 * n + 100 * (store.id % 3),
        "openings": 0 if closed else 1 + (store.id + n) % 3,
        "status": "closed" if closed else "open",
    }
