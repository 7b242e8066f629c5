"""The rows of the demo business, for schema.sql."""

from collections.abc import Iterator
from datetime import date, datetime, timedelta
from itertools import product
from random import Random

from .chain import BUDGETS, CAMPAIGNS, COUPON_DAYS, PRICES, STORES, Row, Tables, chain_rows
from .stories import COUPONS, ORDERS, RECORDS, VISITS, Order, Record

_DAYS = 430
_REFUND_AFTER_DAYS = 3
_SURNAMES = "李张刘杨黄徐朱胡郭宋韩曹彭曾董袁潘蒋蔡余"
_GIVEN_NAMES = "子轩 雨桐 俊杰 欣怡 浩宇 诗涵 志远 梦琪 天佑 若曦 文昊 思源 秀兰 国栋 美玲 家豪"
_GRADES = {"basic": 1, "silver": 2, "gold": 3}
_SLOW_STORE, _FAULTY_STORE = 2, 3


def rows(now: datetime) -> Tables:
    """Every table's rows, dated up to `now`, which is naive local time. The same `now` gives the same rows."""
    today, crowd = now.date(), list(_crowd(Random(1)))
    orders = sorted([*ORDERS, *_orders(crowd, today)], key=lambda order: -order.days_ago)
    sold = [_order(number, order, today) for number, order in enumerate(orders, 1)]
    visits = [(one.member, one.store, one.days_ago) for one in orders if one.member and not one.test]
    visits += [*VISITS, *_browsing(crowd, Random(2))]
    coupons = COUPONS + [(1, one.store, one.id, 12, "issued") for one in crowd[::20] if _may_be_sent_one(one)]
    tables = chain_rows(today) | {
        "legacy_cards": [_card(one, today) for one in RECORDS + crowd if one.id[0] == "V"],
        "crm_members": [_member(one, today) for one in RECORDS + crowd if one.id[0] == "M"],
        "pos_orders": sold,
        "pos_refunds": [
            {"order_id": one["id"], "amount_fen": one["refunded_fen"]}
            | {"refunded_on": min(one["sold_on"] + timedelta(days=_REFUND_AFTER_DAYS), today)}
            for one in sold
            if one["refunded_fen"]
        ],
        "visits": [_scanned(member, store) | {"visited_on": _ago(today, days)} for member, store, days in visits],
        "coupons": [
            {"brand_id": STORES[store].brand, "campaign_id": campaign, "store_id": store, "member_id": member}
            | {"issued_on": _ago(today, days), "expires_on": _ago(today, days - COUPON_DAYS)}
            | {"cost_fen": CAMPAIGNS[campaign].cost * 100, "status": status}
            for campaign, store, member, days, status in coupons
        ],
    }
    for table in ("pos_refunds", "visits", "coupons"):
        for number, row in enumerate(tables[table], 1):
            row["id"] = number
    return tables


def _crowd(chance: Random) -> Iterator[Record]:
    """Members with no story, each with a name of their own. One in five is in both CRMs, under one WeChat id."""
    names = ["".join(parts) for parts in product(_SURNAMES, _GIVEN_NAMES.split())]
    chance.shuffle(names)
    homes = [key for key, store in STORES.items() for _ in range(store.members)]
    for number, (store, name) in enumerate(zip(homes, names, strict=False), 101):
        born = date(1960, 1, 1) + timedelta(days=chance.randrange(15000))
        for crm in chance.choices(["V", "M", "VM"], [3, 5, 2])[0]:
            (tier,) = chance.choices(list(_GRADES), [6, 3, 2])
            (consent,) = chance.choices(["granted", "refused", "unknown"], [8, 1, 1])
            joined = chance.randrange(450, 1200) if crm == "V" else chance.randrange(450)
            person = (store, name, f"1390000{number:04}", born, f"u-{number}")
            yield Record(f"{crm}{number:06}", *person, tier, consent, joined, closed=chance.random() < 0.03)


def _orders(crowd: list[Record], today: date) -> Iterator[Order]:
    """Last month, one store sold far less than usual, and another took much of what it sold back."""
    last_month = (today.replace(day=1) - timedelta(days=1)).replace(day=1)
    for key, store in STORES.items():
        locals_ = [one for one in crowd if one.store == key]
        neighbours = [one for one in crowd if STORES[one.store].city == store.city]
        for days_ago in range(_DAYS):
            chance, troubled = Random(key * _DAYS + days_ago), _ago(today, days_ago).replace(day=1) == last_month
            usual = store.orders_a_day * (0.55 if troubled and key == _SLOW_STORE else 1)
            refunds = 30 if troubled and key == _FAULTY_STORE else 3
            for _ in range(int(usual + chance.random())):
                buyer = chance.choice(locals_ if chance.random() < 0.9 else neighbours)
                known = buyer.joined >= days_ago and chance.random() < 0.55
                (goods,) = chance.choices(list(PRICES), [8, 5, 7, 5, 5, 1])
                (refunded,) = chance.choices([0, 100, 20], [100 - refunds, refunds, 3])
                paid, test = chance.choice([100, 100, 95, 88]), chance.random() < 0.015
                yield Order(buyer.id if known else None, key, days_ago, goods, paid, refunded, test)


def _browsing(crowd: list[Record], chance: Random) -> list[tuple[str, int, int]]:
    return [(one.id, one.store, chance.randint(0, min(one.joined, 200))) for one in crowd if chance.random() < 0.5]


def _may_be_sent_one(one: Record) -> bool:
    return one.store in BUDGETS[1] and one.consent == "granted" and one.joined > 42 and not one.closed


def _ago(today: date, days: int) -> date:
    return today - timedelta(days=days)


def _scanned(member: str | None, store: int) -> Row:
    column = "card_no" if member and member[0] == "V" else "crm_member_id"
    return {"brand_id": STORES[store].brand, "store_id": store, "card_no": None, "crm_member_id": None, column: member}


def _order(number: int, order: Order, today: date) -> Row:
    paid = PRICES[order.goods] * order.percent_paid
    return _scanned(order.member, order.store) | {
        "id": f"S{number:06}",
        "sold_on": _ago(today, order.days_ago),
        "goods": order.goods,
        "paid_fen": paid,
        "refunded_fen": paid * order.percent_refunded // 100,
        "is_test": int(order.test),
    }


def _card(one: Record, today: date) -> Row:
    return {
        "card_no": one.id,
        "brand_id": STORES[one.store].brand,
        "shop_id": one.store,
        "cust_name": one.name,
        "mobile": one.phone,
        "birthday": one.born_on,
        "wx_unionid": one.union_id,
        "grade": _GRADES[one.tier],
        "sms_ok": {"granted": "Y", "refused": "N"}.get(one.consent),
        "opened": _ago(today, one.joined),
        "cancelled": int(one.closed),
    }


def _member(one: Record, today: date) -> Row:
    return {
        "id": one.id,
        "brand_id": STORES[one.store].brand,
        "store_id": one.store,
        "full_name": one.name,
        "phone": one.phone,
        "birth_date": one.born_on,
        "union_id": one.union_id,
        "tier": one.tier,
        "marketing": one.consent,
        "marketing_on": None if one.consent == "unknown" else _ago(today, one.joined),
        "registered_on": _ago(today, one.joined),
        "status": "closed" if one.closed else "active",
    }
