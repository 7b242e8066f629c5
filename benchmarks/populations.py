"""Invented people, each with one record or several, and the truth about who is who."""

import random
from datetime import date, timedelta
from itertools import accumulate

from youju.identity.values import check_digit

Record = dict[str, str]
CHINESE_RULES = {
    "keys": {"id_number": "resident_id", "union_id": "opaque"},
    "evidence": {"name": "name", "phone": "phone", "born_on": "date", "sex": "sex", "address": "address"},
}
LATIN_RULES = {
    "keys": {"number": "code"},
    "evidence": {"given": "name", "surname": "name", "born_on": "date", "house": "code", "street": "address"}
    | {"town": "text", "postcode": "code", "region": "code"},
}
_SURNAMES = "王李张刘陈杨黄赵吴周徐孙马朱胡郭何高林罗郑梁谢宋唐许韩冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈"
_GIVEN = "伟芳娜敏静丽强磊军洋勇艳杰娟涛明超秀霞平刚英华玉萍红玲燕彬鹏辉婷宇浩欣怡轩涵博文雪梅琳晨阳佳慧志建国春海波宁"
_HOMOPHONES = dict(
    zip("伟芳敏静丽军洋艳杰明平英红玲辉宇欣琳晨佳", "玮方闽婧莉君扬燕洁铭萍瑛虹铃晖雨新林辰嘉", strict=True)
)
_FULL_WIDTH = {code: code + 0xFEE0 for code in range(0x21, 0x7F)}
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


class _Draws(random.Random):
    def chance(self, share: float) -> bool:
        return self.random() < share

    def digits(self, count: int) -> str:
        return f"{self.randrange(10**count):0{count}}"

    def birthday(self) -> date:
        return date(1945, 1, 1) + timedelta(days=self.randrange(23_000))

    def skewed(self, values: str | list[str]) -> "Skewed":
        return Skewed(self, values)

    def slip(self, text: str, alphabet: str) -> str:
        at = self.randrange(len(text))
        head, tail, stray = text[:at], text[at + 1 :], self.choice(alphabet)
        return self.choice(
            [head + stray + tail, head + tail, head + stray + text[at:], head + tail[:1] + text[at] + tail[1:]]
        )


class Skewed:
    """Draws the first values far more often than the last."""

    def __init__(self, draws: random.Random, values: str | list[str]) -> None:
        self._draws, self._values = draws, values
        self._weights = list(accumulate(1 / (rank + 4) for rank in range(len(values))))

    def __call__(self) -> str:
        return self._draws.choices(self._values, cum_weights=self._weights)[0]


def chinese(count: int, seed: int) -> list[Record]:
    """Households that share phones and addresses, phones that pass to strangers, namesakes born on one day, children
    signed up with a parent's ID number, and stand-ins for ID numbers."""
    draws, records, people, given_up = _Draws(seed), [], [], []
    surname, given = draws.skewed(_SURNAMES), draws.skewed(_GIVEN)

    def phone() -> str:
        return given_up.pop() if given_up and draws.chance(0.3) else f"1{draws.choice('3589')}{draws.digits(9)}"

    def address() -> str:
        town, street = draws.choice(["杭州市", "成都市", "西安市"]), given() + given() + draws.choice("路街巷")
        house = f"{draws.randint(1, 300)}号{draws.randint(1, 30)}幢"
        return f"{town}{street}{house}{draws.randint(1, 20)}0{draws.randint(1, 4)}室"

    while len(records) < count:
        family, home, family_phone, household = surname(), address(), phone(), []
        for _ in range(draws.choice([1, 1, 1, 2, 2, 3, 4])):
            name = (family if draws.chance(0.7) else surname()) + given() + (given() if draws.chance(0.65) else "")
            born, sex = draws.birthday(), draws.choice("男女")
            if people and draws.chance(0.03):
                twin = draws.choice(people)
                name, sex, born = twin["name"], twin["sex"], twin["born"] if draws.chance(0.2) else born
            if any(name == other["name"] for other in household):
                continue
            stem = f"{draws.randint(11, 65)}{draws.digits(4)}{born:%Y%m%d}{draws.digits(3)}"
            person = {"person": str(len(people)), "name": name, "born": born, "sex": sex, "address": home}
            person |= {"id_number": stem + check_digit(stem), "union_id": "o" + "".join(draws.choices(_LETTERS, k=20))}
            person |= {"phone": family_phone if draws.chance(0.5) else phone(), "lends": draws.chance(0.1)}
            lender = next((other for other in household if other["lends"]), None)
            for _ in range(draws.choice([1, 1, 1, 2, 2, 3])):
                borrowed = lender["id_number"] if lender and draws.chance(0.3) else None
                records.append(_entered(draws, person, borrowed))
                if draws.chance(0.2):
                    given_up.append(person["phone"])
                    person["phone"] = f"17{draws.digits(9)}"
                if draws.chance(0.15):
                    person["address"] = address()
            household.append(person)
            people.append(person)
    return _numbered(draws, records[:count])


def _entered(draws: _Draws, person: dict, borrowed: str | None) -> Record:
    name, born, phone, number = person["name"], person["born"], person["phone"], borrowed or person["id_number"]
    # Whoever lends or borrows a number gives a full name. With none, nothing in the records could tell them apart.
    if not (borrowed or person["lends"]) and draws.chance(0.08):
        name = draws.choice([name[0] + ("先生" if person["sex"] == "男" else "女士"), "", "微信用户"])
    elif draws.chance(0.08):
        name = draws.choice([name[:-1] + _HOMOPHONES.get(name[-1], name[-1]), " ".join(name)])
    if draws.chance(0.3):
        phone = draws.choice([f"+86 {phone}", f"{phone[:3]}-{phone[3:7]}-{phone[7:]}", phone.translate(_FULL_WIDTH)])
    short = number[:6] + number[8:17] if number[6:8] == "19" else number
    number = draws.choice([number, number.upper(), number.upper(), number.upper(), short])
    if draws.chance(0.03):
        number = draws.slip(number, "0123456789")
    nothing = draws.choice(["", "", "", "无", "N/A", "000000"])
    return {
        "person": person["person"],
        "name": name,
        "id_number": number if borrowed or draws.chance(0.5) else draws.choice([nothing] * 30 + ["110101199001011237"]),
        "union_id": person["union_id"] if draws.chance(0.35) else "",
        "phone": phone if draws.chance(0.95) else draws.choice([nothing, "13800138000"]),
        "born_on": draws.choice([str(born), f"{born.year}/{born.month}/{born.day}"])
        if draws.chance(0.7)
        else draws.choice(["", "", "1900-01-01"]),
        "sex": person["sex"] if draws.chance(0.8) else "",
        "address": person["address"][draws.choice([0, 0, 3]) :] if draws.chance(0.6) else nothing,
    }


def latin(count: int, seed: int) -> list[Record]:
    """Copies with up to five faults each: a slip, a blank, another value altogether, or the names swapped."""
    draws, records = _Draws(seed), []

    def words(many: int) -> list[str]:
        syllables = [onset + vowel + end for onset in "bcdfghjklmnprstw" for vowel in "aeiou" for end in ("", "n", "r")]
        return ["".join(draws.choices(syllables, k=draws.choice([2, 2, 3]))) for _ in range(many)]

    given, surname, street, town = (draws.skewed(words(many)) for many in (800, 3000, 3000, 1500))
    region = draws.skewed(["north", "south", "east", "west", "coast", "hills"])
    fields = {
        "given": given,
        "surname": surname,
        "born_on": lambda: f"{draws.birthday():%Y%m%d}",
        "number": lambda: draws.digits(8),
        "house": lambda: str(int(draws.expovariate(1 / 40)) + 1),
        "street": lambda: f"{street()} {draws.choice(['street', 'road', 'place', 'lane'])}",
        "town": town,
        "postcode": lambda: str(draws.randint(2000, 5000)),
        "region": region,
    }
    while len(records) < count:
        original = {name: draw() for name, draw in fields.items()} | {"person": str(len(records))}
        records.append(original)
        for _ in range(draws.choice([0, 0, 1, 1, 2, 4])):
            records.append(copy := dict(original))
            for name in draws.choices(list(fields), k=draws.randint(1, 5)):
                if (fault := draws.random()) < 0.6 and copy[name]:
                    copy[name] = draws.slip(copy[name], "0123456789" if copy[name].isdigit() else _LETTERS)
                elif fault < 0.95:
                    copy[name] = "" if fault < 0.75 else fields[name]()
                else:
                    copy["given"], copy["surname"] = copy["surname"], copy["given"]
    return _numbered(draws, records[:count])


def _numbered(draws: _Draws, records: list[Record]) -> list[Record]:
    draws.shuffle(records)
    return [{"id": str(number)} | record for number, record in enumerate(records, 1)]
