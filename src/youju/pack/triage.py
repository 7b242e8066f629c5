"""The queries behind triage.yaml. They are written over the ontology, and so are scoped like any other."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from youju.pack.catalog import Catalog
from youju.pack.faults import TextError
from youju.pack.format import Contract, Field, Shape, Tool, Triage
from youju.pack.sql.columns import Column
from youju.pack.sql.parse import parse_select
from youju.pack.sql.query import Analyst, Query, Selection, Views, standing_parameters

MOST_HISTORY, MOST_AT_ONCE, MOST_ADVISED = 50_000, 5_000, 3
SEPARATORS = " -_/·—–－()（）"
"""A name is the same with or without these. A dot is not among them: 7.5 is not 75."""
KEY, CONFIRMED = "triage_key", "triage_confirmed"
_WHOLE = Shape(type="code")
_LIKELY = Field(type="number", label="把握", unit="%")
_SURE = Field(type="flag", label="可直接分派")


@dataclass(frozen=True, eq=False)
class TriageQueries:
    rules: Triage
    history: Query
    """The labelled records, the latest first."""
    records: Query
    """Those with one of `:numbers`."""
    keyed: Query
    """The one with `:key`."""
    labels: Query
    names: Mapping[str, Query]
    """For each look-up, the key and names of the records that have one of `:spellings`."""
    filed_as: str | None
    """What the intake contract calls the number of the record that it has filed."""


@dataclass(frozen=True, eq=False)
class Advice(Selection):
    """A skill's tool that asks the classifier."""

    queries: tuple[Query, ...]


@dataclass(frozen=True)
class TriageCompiler:
    """Raises TextError. Texts and ids are selected whole, as codes: none is shown as it is read."""

    rules: Triage
    catalog: Catalog
    analyst: Analyst
    views: Views

    def history(self, condition: str | None = None, confirmed: str | None = None) -> Query:
        rules, flag = self.rules, f"CASE WHEN ({confirmed or '1 = 0'}) THEN 1 ELSE 0 END AS {CONFIRMED}"
        where = f'"{rules.label}" IS NOT NULL AND "{rules.arrived_at}" IS NOT NULL AND ({condition or "1 = 1"})'
        order = f'"{rules.arrived_at}" DESC, "{rules.number}" DESC LIMIT {MOST_HISTORY}'
        return self._select(f"{where} ORDER BY {order}", MOST_HISTORY, flag)

    def records(self) -> Query:
        number = f'"{self.rules.number}"'
        if self.catalog.fields[self.rules.object][self.rules.number].type not in ("code", "text"):
            number = f"CAST({number} AS TEXT)"
        return self._select(f"{number} IN :numbers", MOST_AT_ONCE)

    def keyed(self) -> Query:
        return self._select(f'"{self.catalog.objects[self.rules.object].key}" = :key', 1)

    def labels(self) -> Query:
        def analysed(shapes: Mapping[str, Shape]) -> Query:
            parameters = standing_parameters(self.catalog)
            return self.analyst.analyse(
                self.rules.labels, parameters, views=self.views, shapes=shapes, limit=MOST_AT_ONCE
            )

        if len(columns := analysed({}).columns) != 2:
            raise TextError("select two columns: a label's value, and its name")
        return analysed({column.name: _WHOLE for column in columns})

    def names(self, kind: str) -> Query:
        entity = self.catalog.entities[kind]
        name, fields = entity.objects[0], entity.names
        fits = " OR ".join(f"{_squeezed(field)} IN :spellings" for field in fields)
        text = f'SELECT "{self.catalog.objects[name].key}" AS {KEY}, {_listed(fields)} FROM "{name}" WHERE {fits}'
        shapes = dict.fromkeys([KEY, *fields], _WHOLE)
        return self.analyst.analyse(text, {"spellings": "choice"}, shapes=shapes, limit=MOST_AT_ONCE)

    def _select(self, rest: str, limit: int, *more: str) -> Query:
        rules, declared = self.rules, self.catalog.fields[self.rules.object]
        typed = [one.from_ for one in rules.lookups.values() if one.from_ in declared]
        whole = [rules.number, rules.label, *rules.text, *typed]
        fields = [*whole, rules.arrived_at, *filter(None, [rules.labelled_at, rules.group]), *rules.shows]
        outputs = ", ".join([f'"{self.catalog.objects[rules.object].key}" AS {KEY}', _listed(fields), *more])
        return self.analyst.analyse(
            f'SELECT {outputs} FROM "{rules.object}" WHERE {rest}',
            standing_parameters(self.catalog) | {"numbers": "choice", "key": "value"},
            views=self.views,
            shapes=dict.fromkeys([KEY, *whole], Shape(type="code", values={})),
            limit=limit,
        )


def advice_of(tool: Tool, triage: TriageQueries, catalog: Catalog) -> Advice:
    """For the roles that may read the records and the labels."""
    assert tool.triage is not None
    rules, fields, queries = triage.rules, catalog.fields[triage.rules.object], (triage.records, triage.labels)

    def code(name: str, otherwise: str) -> Field:
        return Field(type="code", label=fields[name].label or otherwise)

    shapes = {"number": code(rules.number, "编号"), "label": code(rules.label, "分类")}
    if tool.triage.give == "suggestions":
        shapes |= {"likelihood": _LIKELY, "sure": _SURE}
    else:
        shapes |= {"text": code(rules.text[-1], "内容")} | {name: fields[name] for name in rules.shows}
    columns = tuple(Column(name, field) for name, field in shapes.items())
    roles = triage.records.shown.keys() & triage.labels.shown.keys()
    return Advice(
        columns=columns,
        objects=triage.records.objects | triage.labels.objects,
        parameters={},
        shown={role: tuple(one for one in columns if one.shown_to(role)) for role in roles},
        lacks_data=any(query.lacks_data for query in queries),
        limit=tool.limit if "limit" in tool.model_fields_set else MOST_ADVISED,
        queries=queries,
    )


def filed_as(rules: Triage, intake: Contract) -> str | None:
    outputs = (one for step in intake.steps.values() if step.sql for one in parse_select(step.sql).selects)
    return next((one.alias_or_name for one in outputs if one.unalias().name == rules.number), None)


def _listed(fields: Iterable[str]) -> str:
    return ", ".join(f'"{field}"' for field in dict.fromkeys(fields))


def _squeezed(field: str) -> str:
    text = f'LOWER("{field}")'
    for separator in SEPARATORS:
        text = f"REPLACE({text}, '{separator}', '')"
    return text
