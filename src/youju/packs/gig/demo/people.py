"""The whole cast, planted and ordinary, and the papers of each."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from .clock import MONTHS_BACK, Clock
from .organisation import ENTERPRISES, STORES, Account, Row, Store, Tables, account_row
from .person import Cover, Person
from .stories import PLANTED

_FIRST_ORDINARY_ID = 101
_REGULARS = 5  # in each store
_STAY_MONTHS = 3
# Their lengths share no factor, so pairing them in step repeats no name.
_SURNAMES = "刘杨徐金秦孟薛侯邵龚贺毛郝孔崔康史"
_GIVEN_NAMES = ("建军", "桂芳", "宇航", "若曦", "伟东", "红霞", "泽楷", "思琪", "成林", "月华", "博文", "安琪", "庆丰")
_ID_WEIGHTS = (7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2)


def cast(clock: Clock) -> list[Person]:
    ordinary = (_ordinary(n, *stay) for n, stay in enumerate(_stays(clock)))
    return [*PLANTED, *ordinary]


def _stays(clock: Clock) -> Iterator[tuple[Store, int, int | None]]:
    """Where each ordinary person works, and the days on which they were hired and left."""
    random = Random("stays")

    def day_in(month: int) -> int:
        return min(0, (clock.month(month) - clock.today).days + random.randrange(28))

    for store in STORES:
        for _ in range(_REGULARS):
            yield store, -random.randrange(240, 900), None
    # In every enterprise, each month one person joins and another leaves.
    for enterprise_id in ENTERPRISES:
        stores = [store for store in STORES if store.company.enterprise_id == enterprise_id]
        for joined in range(-MONTHS_BACK - _STAY_MONTHS, 1):
            leaves = joined + _STAY_MONTHS
            yield stores[(joined + leaves // 3) % len(stores)], day_in(joined), day_in(leaves) if leaves <= 0 else None


def _ordinary(n: int, store: Store, hired: int, left: int | None) -> Person:
    random = Random(f"person {n}")
    return Person(
        _FIRST_ORDINARY_ID + n,
        _SURNAMES[n % len(_SURNAMES)] + _GIVEN_NAMES[n % len(_GIVEN_NAMES)],
        store,
        ordinary=True,
        hired=hired,
        left=left,
        starts=(7, 9, 11, 14, 22)[n % _REGULARS],
        shifts=random.randint(15, 20),
        rate=random.randint(21, 28),
    )


def person_rows(person: Person, clock: Clock) -> Tables:
    enterprise_id = person.store.company.enterprise_id
    accounts = (Account(id_, "worker", enterprise_id, person.name) for id_ in (f"w{person.id}", *person.accounts))
    tables: Tables = {
        "workers": [_worker_row(person, clock)],
        "accounts": [account_row(account, person.id) for account in accounts],
    }
    return tables if person.onboarding else tables | _papers(person, clock)


def _worker_row(person: Person, clock: Clock) -> Row:
    return person.store.keys | {
        "id": person.id,
        "name": person.name,
        "nickname": person.nickname,
        "phone": f"1390000{person.id:04d}",
        "id_card_no": None if person.realname == "none" else _id_card_no(person.id),
        "bank_card_no": None if person.onboarding else _bank_card_no(person.id),
        "status": "onboarding" if person.onboarding else "active" if person.left is None else "left",
        "hired_on": None if person.onboarding else clock.day(person.hired),
        "left_on": None if person.left is None else clock.day(person.left),
        "onboarding_step": person.step,
        "realname_status": person.realname,
        "login_status": person.login,
        "hourly_rate_fen": person.rate * 100,
    }


def _papers(person: Person, clock: Clock) -> Tables:
    hired_on = clock.day(person.hired)
    far_ahead = 90 + person.id * 37 % 270

    def term(cover: Cover, status_on_leaving: str) -> Row:
        if person.left is not None:
            cover = Cover(status_on_leaving, person.left)
        ends_on = clock.day(far_ahead if cover.ends is None else cover.ends)
        return {"worker_id": person.id, "status": cover.status, "starts_on": hired_on, "ends_on": ends_on}

    def contract(kind: str, cover: Cover) -> Row:
        signed_on = None if cover.status == "unsigned" else hired_on
        return term(cover, "terminated") | {"kind": kind, "sent_on": hired_on - timedelta(2), "signed_on": signed_on}

    contracts = {"service": person.service, "confidentiality": person.confidentiality}
    certificates = {"health": far_ahead - 25, "id_card": far_ahead * 10, **person.certificates}
    return {
        "contracts": [contract(kind, cover) for kind, cover in contracts.items() if cover],
        "insurance": [term(person.insurance, "cancelled") | {"insurer": "安桥保险"}] if person.insurance else [],
        "certificates": [
            {"worker_id": person.id, "kind": kind, "expires_on": clock.day(day)} for kind, day in certificates.items()
        ],
    }


# Both numbers have a valid check digit, so that masking treats them as real, after an invented prefix.
def _id_card_no(worker_id: int) -> str:
    born = date(1980, 1, 1) + timedelta(days=worker_id * 397 % 8000)
    digits = f"339900{born:%Y%m%d}{worker_id:03d}"
    return digits + "10X98765432"[sum(int(d) * weight for d, weight in zip(digits, _ID_WEIGHTS, strict=True)) % 11]


def _bank_card_no(worker_id: int) -> str:
    digits = f"620000{worker_id * 7919:012d}"
    total = sum(sum(divmod(int(d) * (2 - n % 2), 10)) for n, d in enumerate(reversed(digits)))
    return digits + str(-total % 10)
