"""Identity resolution: accuracy by threshold, the time of a whole run, and the time of counting by canonical id.

python benchmarks/identity.py febrl FILE                 FEBRL's records, with the columns `id` and `entity_id` added
python benchmarks/identity.py chinese|latin [--records N] [--seed S]
python benchmarks/identity.py count [--database URL]     an empty database; a SQLite file when left out

The first two go through the product: a database that does not hold the truth, a pack, a run and the store.
"""

import argparse
import csv
import json
import resource
import tempfile
from collections.abc import Generator, Iterable, Mapping
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from time import perf_counter, process_time

import populations
from sqlalchemy import create_engine, text

from youju.actions.desk import Desk
from youju.actions.work import Office
from youju.engines import database_url
from youju.files import read_text
from youju.identity.registrar import Registrar
from youju.identity.report import as_table
from youju.offices import office_in
from youju.pack.sql.query import Analyst

FEBRL_RULES = {
    "keys": {"soc_sec_id": "code"},
    "evidence": {"given_name": "name", "surname": "name", "date_of_birth": "date", "street_number": "code"}
    | {"address_1": "address", "address_2": "address", "suburb": "text", "postcode": "code", "state": "code"},
}
MANIFEST = {
    "name": "benchmark",
    "title": "benchmark",
    "timezone": "Asia/Shanghai",
    "domains": {"all": "all"},
    "roles": {"admin": {"label": "admin", "scope": "unrestricted"}},
    "account": {"sql": "SELECT 'admin' AS name, 'admin' AS role WHERE :subject = 'admin'"},
}


@contextmanager
def timed(what: str) -> Generator[None]:
    began, cpu = perf_counter(), process_time()
    yield
    print(f"{what}: {perf_counter() - began:.2f} s ({process_time() - cpu:.2f} s of this process's CPU)", flush=True)


@contextmanager
def installed(rules: Mapping, records: list[dict], visits: Iterable[dict], database: str | None) -> Generator[Office]:
    names = [*rules["keys"], *rules["evidence"]]
    objects = {
        "record": {"label": "record", "table": "records", "fields": {name: {"label": name} for name in names}},
        "visit": {
            "label": "visit",
            "table": "visits",
            "fields": {"record_id": {"type": "id"}, "person": {"canonical": "record", "of": "record_id"}},
        },
    }
    with tempfile.TemporaryDirectory() as folder:
        home, address = Path(folder), database or f"sqlite:///{folder}/business.db"
        for name, content in {
            "pack": MANIFEST,
            "ontology": {"objects": objects},
            "identity": {"record": rules},
        }.items():
            (home / f"{name}.yaml").write_text(json.dumps(content))
        app = {"pack": ".", "database": address, "admins": ["admin"], "statement_timeout": 60}
        settings = "\n".join(f"{key} = {json.dumps(value)}" for key, value in app.items())
        (home / "youju.toml").write_text(f'home = "state"\n[apps.benchmark]\n{settings}')
        with create_engine(database_url(address)).begin() as connection:
            connection.execute(text(f"CREATE TABLE records (id INTEGER PRIMARY KEY, {' TEXT, '.join(names)} TEXT)"))
            connection.execute(text(f"INSERT INTO records VALUES (:id, :{', :'.join(names)})"), records)
            connection.execute(text("CREATE TABLE visits (id INTEGER PRIMARY KEY, record_id INTEGER)"))
            rows = iter(visits)
            while batch := list(islice(rows, 50_000)):
                connection.execute(text("INSERT INTO visits VALUES (:id, :record_id)"), batch)
        with office_in(home / "youju.toml", "benchmark") as office:
            yield office


def resolve(rules: Mapping, records: list[dict], truth: str, database: str | None) -> None:
    with installed(rules, records, [], database) as office:
        registrar, desk = Registrar(office, "benchmark"), Desk(office)
        for what in ("a whole run", "running again"):
            with timed(what):
                print(*registrar.resolve())
        print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")
        for task in desk.tasks("admin").tasks[:1]:
            with timed("deciding a review"):
                desk.decide("admin", task.id, "approve")
        print(as_table(registrar.report(truth={record["id"]: record[truth] for record in records})))


def count(database: str | None) -> None:
    """50,000 of 200,000 records are merged into others, and a million rows name them."""
    records = [{"id": id, "number": f"n{id // 2 if id < 100_000 else id}"} for id in range(200_000)]
    visits = ({"id": id, "record_id": id * 7919 % 200_000} for id in range(1_000_000))
    with installed({"keys": {"number": "opaque"}, "evidence": {}}, records, visits, database) as office:
        Registrar(office, "benchmark").resolve()
        for rows, field in [("> -1", "record_id"), ("> -1", "person"), ("> -1", "person"), ("< 100", "person")]:
            sql = f"SELECT COUNT(DISTINCT {field}) AS n FROM visit WHERE id {rows}"
            query = Analyst(office.bundle.catalog).analyse(sql, {})
            with timed(sql):
                result = office.serve(
                    "admin", lambda work, asker, query=query: work.reader(asker, office.bundle).run(query)
                )
            print(f"  = {result.rows[0].first}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["febrl", "chinese", "latin", "count"])
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--records", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--database")
    options = parser.parse_args()
    if options.what == "count":
        count(options.database)
    elif options.what == "febrl":
        records = list(csv.DictReader(read_text(options.file or parser.error("febrl needs its file")).splitlines()))
        resolve(FEBRL_RULES, records, "entity_id", options.database)
    else:
        records = getattr(populations, options.what)(options.records, options.seed)
        resolve(getattr(populations, f"{options.what.upper()}_RULES"), records, "person", options.database)


if __name__ == "__main__":
    main()
