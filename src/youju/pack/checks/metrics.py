"""metrics.yaml: each metric, and the plans and thresholds that speak of them."""

from sqlglot import exp

from youju.pack.catalog import Catalog
from youju.pack.faults import Address, Faults, TextError
from youju.pack.format import Field, Metric, Metrics
from youju.pack.format.metrics import Judgement
from youju.pack.metrics.formula import Formula
from youju.pack.metrics.measurement import TIME_UNITS
from youju.pack.metrics.registry import Aggregate, Gauge, Registry, declared_shape, parameters
from youju.pack.sql.lineage import aggregates, every_field
from youju.pack.sql.parse import parse
from youju.pack.sql.query import Analyst, Query, Views

MOST_FACTORS = 6
_ONLY_WITH_A_SOURCE = ("grain", "window", "exclusions", "having", "unknowns", "freshness", "scale")


class MetricCheck:
    """Checks a pack's metrics, and registers those that pass."""

    def __init__(self, declared: Metrics, catalog: Catalog, analyst: Analyst, views: Views, faults: Faults) -> None:
        self._declared, self._catalog, self._analyst, self._faults = declared, catalog, analyst, faults
        self._registry = Registry(declared, views)

    def run(self) -> Registry:
        declared, catalog, faults = self._declared, self._catalog, self._faults
        for name, dimension in declared.dimensions.items():
            at, shown = ("metrics", "dimensions", name), dimension.name or dimension.key
            having = [fields[shown] for fields in catalog.fields.values() if {dimension.key, shown} <= fields.keys()]
            if name in TIME_UNITS or name in declared.metrics:
                faults.add(at, f"the name `{name}` is taken by a unit of time or a metric")
            elif not having or any(field.type == "id" for field in having):
                faults.add(
                    at, f"a dimension needs objects with the field `{dimension.key}`, and a `name` that is no id"
                )
        for name in declared.metrics:
            self._register(name, ())
        self._check_judgement(("metrics",), declared)
        owners = {owner for held in catalog.owners.values() for owner in held}
        faults.require(("metrics", "overrides"), "owner", declared.overrides, owners)
        for owner, each in declared.overrides.items():
            for key, judgement in each.items():
                self._check_judgement(("metrics", "overrides", owner, key), judgement)
        return self._registry

    def _register(self, name: str, users: tuple[str, ...]) -> Gauge | None:
        faults, gauges, metric = self._faults, self._registry.gauges, self._declared.metrics[name]
        at, before = ("metrics", "metrics", name), len(self._faults.found)
        if name in gauges or name in faults.broken:
            return gauges.get(name)
        faults.require((*at, "owner"), "role", [metric.owner], self._catalog.manifest.roles)
        if name in self._catalog.objects or name in self._registry.views:
            faults.add(at, f"the name `{name}` is taken by an object or a view")
        if any(other.label == metric.label for key, other in self._declared.metrics.items() if key < name):
            faults.add((*at, "label"), f"another metric is labelled `{metric.label}`; share a word, and not the label")
        gauge = None
        with faults.at(*at, "formula"):
            gauge = self._base(at, name, metric) if metric.source else self._derived(at, name, metric, users)
        if gauge is None or len(faults.found) > before:
            faults.broken.add(name)
            return None
        return gauges.setdefault(name, gauge)

    def _base(self, at: Address, name: str, metric: Metric) -> Gauge | None:
        faults, catalog, source = self._faults, self._catalog, metric.source or ""
        if not faults.require((*at, "source"), "object", [source], catalog.objects):
            return None
        fields, before = catalog.fields[source], len(faults.found)
        faults.require((*at, "grain"), "field", metric.grain, fields)
        faults.require((*at, "having"), "field", metric.having, fields)
        if ":period" not in metric.window:
            faults.add((*at, "window"), "a metric with a `source` needs a `window`, such as `FIELD IN :period`")
            return None
        aggregate, monthly = _aggregate(metric, fields)
        try:
            query = self._registry.analyse([(metric, aggregate)], None, self._analyst, catalog)
        except TextError:
            self._place_fault(at, metric)
            if len(faults.found) > before:
                return None
            raise
        shown = query.columns[0].field
        if shown.type not in ("number", "money") or shown.mask or not _sums_only_its_source(query):
            raise TextError("a metric is a number made of aggregates, such as SUM(amount) or COUNT(*), over its source")
        roles = frozenset(role for role in query.shown if shown.visible_to(role))
        dimensions = (
            key for key, one in self._declared.dimensions.items() if {one.key, one.name or one.key} <= fields.keys()
        )
        field = shown.model_copy(update={"values": {}})
        return Gauge(
            name,
            metric,
            field,
            aggregate,
            (name,),
            query.objects,
            roles,
            frozenset(dimensions),
            monthly,
            every_field(query.tree),
        )

    def _place_fault(self, at: Address, metric: Metric) -> None:
        """Each condition on its own, so that its fault is reported at its own line."""
        exclusions = {("exclusions", reason): text for reason, text in metric.exclusions.items()}
        for keys, text in {("window",): metric.window, **exclusions}.items():
            with self._faults.at(*at, *keys):
                alone = f"SELECT 1 AS one FROM {metric.source} WHERE {text}"
                self._analyst.analyse(alone, parameters(self._catalog), views=self._registry.views)

    def _derived(self, at: Address, name: str, metric: Metric, users: tuple[str, ...]) -> Gauge | None:
        for key in metric.model_fields_set.intersection(_ONLY_WITH_A_SOURCE):
            self._faults.add((*at, key), f"a metric with no `source` takes `{key}` from those that it is made of")
        formula = Formula.read(metric.formula)
        if not formula.inputs or {name, *users} & set(formula.inputs):
            raise TextError("a formula is made of other metrics, none of which is made of this one")
        if not self._faults.require((*at, "formula"), "metric", formula.inputs, self._declared.metrics):
            return None
        inputs = [gauge for one in formula.inputs if (gauge := self._register(one, (*users, name)))]
        if len(inputs) < len(formula.inputs):
            return None
        in_currency = {"unit": self._catalog.manifest.currency} if metric.type == "money" else {}
        return Gauge(
            name,
            metric,
            Field.model_validate({"type": "number"} | in_currency | declared_shape(metric)),
            formula,
            bases=tuple(dict.fromkeys(base for gauge in inputs for base in gauge.bases)),
            objects=frozenset[str]().union(*(gauge.objects for gauge in inputs)),
            roles=frozenset.intersection(*(gauge.roles for gauge in inputs)),
            dimensions=frozenset.intersection(*(gauge.dimensions for gauge in inputs)),
            monthly=any(gauge.monthly for gauge in inputs),
        )

    def _check_judgement(self, at: Address, judgement: Judgement) -> None:
        faults, metrics, gauges = self._faults, self._declared.metrics, self._registry.gauges
        faults.require((*at, "diagnoses"), "metric", judgement.diagnoses, metrics)
        faults.require((*at, "thresholds"), "metric", judgement.thresholds, metrics)
        for name, plan in judgement.diagnoses.items():
            faults.require((*at, "diagnoses", name, "watch"), "metric", plan.watch, metrics)
            for heading, text in plan.splits.items():
                with faults.at(*(split := (*at, "diagnoses", name, "splits", heading))):
                    if text in self._declared.dimensions:
                        if name in gauges and text not in gauges[name].dimensions:
                            raise TextError(f"a source of `{name}` lacks the fields of the dimension `{text}`")
                    elif len(inputs := Formula.read(text).inputs) > MOST_FACTORS:
                        raise TextError(f"a change is split among at most {MOST_FACTORS} metrics")
                    else:
                        faults.require(split, "metric or dimension", inputs, [*metrics, *self._declared.dimensions])


def _aggregate(metric: Metric, fields: dict[str, Field]) -> tuple[Aggregate, bool]:
    """And whether its rows are for whole months."""
    formula, window = parse(metric.formula).unnest(), parse(f"({metric.window}\n)").unnest()
    arguments = [call.this for call in formula.find_all(exp.AggFunc)]
    distinct = any(isinstance(one, exp.Distinct) for one in arguments)
    values = [one.expressions[0] if isinstance(one, exp.Distinct) else one for one in arguments if one]
    # A CASE picks rows. Those that it passes over are not unknown.
    unknown = [f"({one.sql()}) IS NULL" for one in values if one.find(exp.Column) and not one.find(exp.Case)]

    times = [fields[one.name].type for one in window.find_all(exp.Column) if one.name in fields]
    adds_up = isinstance(formula, exp.Sum | exp.Count) and not distinct and ":period" not in metric.formula
    adds_up &= not metric.having and not any(":period" in text for text in metric.exclusions.values())
    day = None
    if adds_up and isinstance(window, exp.In) and isinstance(window.this, exp.Column) and window.args.get("field"):
        day = f"date({window.this.name})" if times == ["datetime"] else window.this.name
    aggregate = Aggregate(_as_run(metric), " OR ".join(unknown) or None, isinstance(formula, exp.Count), day)
    return aggregate, "month" in times


def _as_run(metric: Metric) -> str:
    """To a sum NULL is as good as 0. The other aggregates would pass it over."""
    formula = parse(metric.formula)
    passing = [call for call in formula.find_all(exp.Avg, exp.Min, exp.Max) if not call.find(exp.Case, exp.Distinct)]
    if metric.unknowns != "zero" or not passing:
        return metric.formula
    for call in passing:
        call.set("this", exp.Coalesce(this=call.this, expressions=[exp.Literal.number(0)]))
    return formula.sql()


def _sums_only_its_source(query: Query) -> bool:
    """SQLite would take a bare field beside an aggregate from any one row."""
    output = query.tree.selects[0]
    bare = any(one.find_ancestor(exp.AggFunc) is None for one in output.find_all(exp.Column))
    return aggregates(exp.select(output.copy())) and not bare
