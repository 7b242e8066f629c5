"""The retail pack's metrics on the UCI Online Retail invoices, against a calculation in plain Python.

python benchmarks/online_retail.py transactions.csv                  on SQLite
python benchmarks/online_retail.py transactions.csv --servers        and on a PostgreSQL and a MySQL that it starts
python benchmarks/online_retail.py transactions.csv --database URL   and on an empty database of yours

The file goes into one table as it is. The overlay in online-retail/ holds only the ontology's mapping and the account
lookup. Every metric that the data can give is compared to nine decimals: as head office for all time and each month,
in all and by country; and as each country's manager. It exits with 1 if any figure differs.
"""

import argparse
import csv
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import ExitStack
from datetime import date, datetime, time
from decimal import Decimal
from pathlib import Path

from sqlalchemy import text

from youju.business.reader import Reader
from youju.config import AppConfig, Config
from youju.period import Period
from youju.runtime import Runtime

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.retail import Books, Entry, comparisons, idle_comparisons, months
from support.servers import MySQL, PostgreSQL, engine_for

OVERLAY = Path(__file__).with_name("online-retail")
COLUMNS = {
    "InvoiceNo": "VARCHAR(20)",
    "StockCode": "VARCHAR(20)",
    "Description": "VARCHAR(200)",
    "Quantity": "INTEGER",
    "InvoiceDate": "TIMESTAMP",
    "UnitPrice": "DECIMAL(12, 3)",
    "CustomerID": "VARCHAR(20)",
    "Country": "VARCHAR(40)",
}
Lines = list[dict[str, str]]


def load(lines: Lines, address: str) -> None:
    columns = ", ".join(map(" ".join, COLUMNS.items()))
    if address.startswith("mysql"):  # whose TIMESTAMP moves with the session's time zone
        columns = columns.replace("TIMESTAMP", "DATETIME")
    with engine_for(address).begin() as connection:
        connection.execute(text(f"CREATE TABLE transactions ({columns})"))
        connection.execute(text(f"INSERT INTO transactions VALUES ({', '.join(f':{key}' for key in COLUMNS)})"), lines)


def books_of(lines: Lines) -> Books:
    invoices: defaultdict[str, Lines] = defaultdict(list)
    for line in lines:
        invoices[line["InvoiceNo"]].append(line)
    books = Books([], [])
    for number, own in invoices.items():
        day = min(date.fromisoformat(line["InvoiceDate"][:10]) for line in own)
        amount = sum(Decimal(line["UnitPrice"]) * int(line["Quantity"]) for line in own)
        entries, sign = (books.refunds, -1) if number.startswith("C") else (books.orders, 1)
        entries.append(Entry(own[0]["Country"], day, own[0]["CustomerID"] or None, Decimal(sign * amount)))
    return books


def compare(books: Books, address: str, home: Path) -> tuple[Counter[str], list[str]]:
    """How many figures of each metric were compared, and those that differ."""
    entries = books.orders + books.refunds
    countries, days = {one.store for one in entries}, sorted(one.day for one in entries)
    periods = [Period.of_days(days[0], days[-1]), *months(days[0], days[-1])]
    app = AppConfig(pack=str(OVERLAY), database=address, statement_timeout=120)
    compared, differing = Counter[str](), list[str]()
    with Runtime(Config(home=home, apps={"retail": app}), chat=False, background=False) as runtime:
        office, now = runtime.desks["retail"].office, datetime.combine(days[-1], time(23))
        for subject, stores in {"hq": countries, **{one: {one} for one in sorted(countries)}}.items():
            with office.database.session() as session:
                reader = Reader(office.bundle, session, office.accounts.look_up(subject, session), now, {}, office.held)
                figures = [*comparisons(reader, books, stores, periods if subject == "hq" else periods[:1])]
                figures += idle_comparisons(reader, books, stores, periods[0])
            compared.update(name for name, *_ in figures)
            differing += [
                f"{subject}: {name} of {where} is {found}, not {reckoned}"
                for name, where, found, reckoned in figures
                if found != reckoned
            ]
    return compared, differing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--servers", action="store_true")
    parser.add_argument("--database", action="append", default=[])
    options = parser.parse_args()
    with options.file.open(encoding="utf-8-sig", newline="") as file:
        lines = list(csv.DictReader(file))
    books, failed = books_of(lines), False
    print(f"{len(lines):,} lines, {len(books.orders):,} orders, {len(books.refunds):,} cancellations")

    with ExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        addresses = [f"sqlite:///{home}/retail.db", *options.database]
        for kind in (PostgreSQL, MySQL) if options.servers else ():
            stack.callback((server := kind()).remove)
            addresses.append(server.new_database())
        for address in addresses:
            load(lines, address)
            compared, differing = compare(books, address, home)
            engine, failed = address.partition(":")[0], failed or bool(differing)
            print(f"{engine}: {compared.total():,} figures of {len(compared)} metrics, {len(differing):,} differ")
            print("".join(f"  {one}\n" for one in differing[:20]), end="")
    print("metrics:", ", ".join(compared))
    sys.exit(failed)


if __name__ == "__main__":
    main()
