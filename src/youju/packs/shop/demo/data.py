"""Two invented shops. It is seeded, and every date is relative to the day of building."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from itertools import product as combinations
from random import Random
from typing import Any

from . import stories
from .goods import CATEGORIES, NOT_RETURNABLE, OUTFITS, PRODUCTS, SIZES, UNLISTED, shop_of
from .stories import Order

_DAYS = 100
_ORDERS_A_DAY = {1: 24, 2: 4}
_CUSTOMERS = {1: 260, 2: 40}
_SURNAMES = "赵钱孙李周吴郑王冯陈蒋杨朱秦许何吕张孔曹"
_GIVEN = "子涵 思远 雅琴 俊杰 晓彤 志强 梦瑶 浩然 婉婷 建华 丽娜 宇轩 慧敏 家豪 静怡"
_DAYS_OF_VISITS, _VISITS_AN_ORDER = 63, {"view": 5, "cart": 1.5}
_SPOILT_FRUIT = 18
_REASONS = ("不想要了", "和图片有出入", "包装破损")
_DAYS_TO_SHIP, _DAYS_TO_ARRIVE, _DAYS_PROTECTED = 2, 3, 7


def rows(now: datetime) -> dict[str, list[dict[str, Any]]]:
    shops = Shops(now.date())
    shops.add_goods()
    shops.add_people()
    shops.add_marketing()
    for order in [*stories.ORDERS, *shops.trade()]:
        shops.add_order(order)
    shops.add_visits()
    return dict(shops.tables)


class Shops:
    def __init__(self, today: date) -> None:
        self.tables: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
        self._today, self._random = today, Random(7)
        self._crowd: dict[int, list[int]] = {}

    def add_goods(self) -> None:
        for shop, name in CATEGORIES.values():
            self._add("categories", shop_id=shop, name=name)
        for key, one in PRODUCTS.items():
            texts = {field: getattr(one, field) for field in ("name", "short_name", "kind", "pitch", "details")}
            flags = {"listed": int(key not in UNLISTED), "returnable": int(one.category not in NOT_RETURNABLE)}
            figures = {"price_fen": one.yuan * 100, "stock": one.stock, "reorder_at": 10}
            self._add("products", shop_id=shop_of(key), category_id=one.category, **texts, **flags, **figures)
            for word in one.keywords.split():
                self._add("product_keywords", shop_id=shop_of(key), product_id=key, word=word)
            for name, height, weight in SIZES.get(key, []):
                limits = {"tallest_cm": height, "heaviest_jin": weight}
                self._add("product_sizes", shop_id=shop_of(key), product_id=key, name=name, **limits)
        for outfit, pieces in OUTFITS.items():
            for key, part in pieces.items():
                self._add("outfit_pieces", shop_id=shop_of(key), outfit=outfit, product_id=key, part=part)

    def add_people(self) -> None:
        for account, shop, name in stories.SHOPPERS:
            self._add_account(account, name, "shopper", None, shop, None, self._add_customer(shop, name))
        for member in stories.STAFF:
            self._add_account(*member, None)
        names = ["".join(parts) for parts in combinations(_SURNAMES, _GIVEN.split())]
        self._random.shuffle(names)
        for shop, count in _CUSTOMERS.items():
            self._crowd[shop] = [self._add_customer(shop, names.pop()) for _ in range(count)]
        for customer, kind, what, day in stories.INTERESTS:
            subject = {"product_id": None, "words": what} if kind == "search" else {"product_id": what, "words": None}
            whose = {"shop_id": stories.SHOPPERS[customer - 1][1], "customer_id": customer}
            self._add("interests", **whose, kind=kind, **subject, happened_on=self._ago(day))

    def add_marketing(self) -> None:
        for shop, category, product, name, offer, gift, status, first, last, days in stories.CAMPAIGNS:
            cover = {"shop_id": shop, "category_id": category, "product_id": product}
            dates = {"starts_on": self._ago(first), "ends_on": self._ago(last)}
            terms = {"name": name, "offer": offer, "gift": gift, "protection_days": days}
            self._add("campaigns", **cover, **terms, status=status, **dates)
        for shop, category, name, threshold, face, stock, taken, status, last in stories.COUPONS:
            terms = {"name": name, "threshold_fen": threshold * 100, "face_fen": face * 100, "stock": stock}
            dates = {"starts_on": self._ago(26), "ends_on": self._ago(last)}
            coupon = self._add("coupons", shop_id=shop, category_id=category, **terms, status=status, **dates)
            for who in self._crowd[shop][:taken]:
                self._add("coupon_claims", shop_id=shop, coupon_id=coupon, customer_id=who, claimed_on=self._ago(21))
        for shop, name, medium in stories.CHANNELS:
            self._add("channels", shop_id=shop, name=name, medium=medium)
        for channel, hook, rest, day, views, clicks, conversions in stories.COPIES:
            where = {"shop_id": stories.CHANNELS[channel - 1][0], "channel_id": channel}
            words = {"body": f"{hook}。{rest}" if hook else rest, "hook": hook}
            figures = {"views": views, "clicks": clicks, "conversions": conversions}
            self._add("copies", **where, **words, published_on=self._ago(day), withdrawn=0, **figures)

    def trade(self) -> Iterator[Order]:
        """The crowd's orders. Yesterday the first shop took half as many, and refunded a batch of spoilt fruit."""
        for day, (shop, usual) in combinations(range(_DAYS, -1, -1), _ORDERS_A_DAY.items()):
            count = usual // 2 if (shop, day) == (1, 1) else usual + self._random.randint(0, usual // 8)
            for key in self._popular(shop, count):
                order = Order(self._random.choice(self._crowd[shop]), key, day, "delivered")
                if day < _DAYS_TO_ARRIVE:
                    yield order._replace(status="shipped" if day else "paid")
                elif day > 6 and self._random.random() < 0.04:
                    yield order._replace(status="refunded", refunded=day - 5)
                else:
                    yield order
        yield from (Order(who, _SPOILT_FRUIT, 5, "refunded", refunded=1) for who in self._crowd[1][:4])
        yield Order(self._crowd[1][0], 1, 1, "paid", quantity=20, is_test=True)

    def add_visits(self) -> None:
        """The crowd's. They were as many as ever yesterday, so it is the conversion that fell."""
        days = range(_DAYS_OF_VISITS)
        for day, (shop, usual), (kind, ratio) in combinations(days, _ORDERS_A_DAY.items(), _VISITS_AN_ORDER.items()):
            for key in self._popular(shop, round(usual * ratio * self._random.uniform(0.95, 1.15))):
                whose = {"shop_id": shop, "customer_id": self._random.choice(self._crowd[shop])}
                self._add("interests", **whose, kind=kind, product_id=key, words=None, happened_on=self._ago(day))

    def add_order(self, order: Order) -> None:
        product, day = PRODUCTS[order.product], order.day
        price = (order.yuan or product.yuan) * 100
        paid, arrived = price * order.quantity, order.status in ("delivered", "refunded")
        protected = stories.CAMPAIGNS[order.campaign - 1][-1] if order.campaign else _DAYS_PROTECTED
        refunded_on = None if order.refunded is None else self._ago(order.refunded)
        key = self._add(
            "orders",
            shop_id=shop_of(order.product),
            customer_id=order.customer,
            category_id=product.category,
            product_id=order.product,
            campaign_id=order.campaign,
            order_no=f"SO{self._ago(day):%y%m%d}{len(self.tables['orders']) + 1:05}",
            quantity=order.quantity,
            unit_price_fen=price,
            paid_fen=paid,
            refunded_fen=paid if refunded_on else 0,
            status=order.status,
            ordered_on=self._ago(day),
            ships_by=self._ago(day - _DAYS_TO_SHIP),
            signed_on=self._ago(day - _DAYS_TO_ARRIVE) if arrived else None,
            refunded_on=refunded_on,
            protected_until=self._ago(day - protected),
            is_test=int(order.is_test),
        )
        if refunded_on:
            reason = "到手有坏果" if order.product == _SPOILT_FRUIT else _REASONS[key % len(_REASONS)]
            self._add("refunds", order_id=key, amount_fen=paid, reason=reason, refunded_on=refunded_on)
        if order.status != "paid" and day <= 15:
            self._add(
                "parcels",
                order_id=key,
                carrier="云雀快递",
                tracking_no=f"YQ{70_000_000 + key * 37}",
                last_event="由本人签收" if arrived else "到达杭州转运中心",
                last_event_at=datetime.combine(self._ago(day - _DAYS_TO_ARRIVE if arrived else 1), time(18, 20)),
                expected_on=self._ago(day - _DAYS_TO_ARRIVE),
            )

    def _popular(self, shop: int, count: int) -> list[int]:
        goods = [key for key in PRODUCTS if shop_of(key) == shop]
        return self._random.choices(goods, [PRODUCTS[key].popularity for key in goods], k=count)

    def _add_customer(self, shop: int, name: str) -> int:
        return self._add("customers", shop_id=shop, name=name, phone=f"139{len(self.tables['customers']) + 1:08}")

    def _add_account(self, *values: object) -> None:
        row = dict(zip(("id", "name", "role", "team", "shop_id", "reports_to", "customer_id"), values, strict=True))
        self.tables["accounts"].append(row | {"on_duty": 1, "status": "active"})

    def _add(self, table: str, **row: object) -> int:
        self.tables[table].append({"id": len(self.tables[table]) + 1, **row})
        return len(self.tables[table])

    def _ago(self, days: int) -> date:
        return self._today - timedelta(days=days)
