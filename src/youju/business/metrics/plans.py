"""The plan and the thresholds that hold for one record, with the overrides of all that owns it."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from youju.pack.format import Plan, Threshold
from youju.pack.metrics.formula import Formula
from youju.pack.metrics.registry import Registry


@dataclass(frozen=True, slots=True)
class Criteria:
    plan: Plan
    thresholds: Mapping[str, Threshold]
    """Of the metric and of those that are watched."""
    overrides: tuple[str, ...]
    """The owners whose overrides changed either."""

    @property
    def digest(self) -> str:
        texts = (f"{name}{part.model_dump_json()}" for name, part in {"": self.plan, **self.thresholds}.items())
        return hashlib.sha256("".join(texts).encode()).hexdigest()[:8]


def criteria(registry: Registry, name: str, owners: Mapping[str, object], own_split: str) -> Criteria:
    """A derived metric with no plan is split as its formula is, under the heading `own_split`."""
    declared, gauge = registry.declared, registry.gauges[name]
    layers = {
        owner: layer
        for owner, each in declared.overrides.items()
        if owners.get(owner) is not None and (layer := each.get(str(owners[owner])))
    }
    plan = Plan(splits={own_split: gauge.metric.formula} if isinstance(gauge.how, Formula) else {})
    for layer in (declared, *layers.values()):
        if change := layer.diagnoses.get(name):
            plan = plan.model_copy(update={key: getattr(change, key) for key in change.model_fields_set})

    thresholds: dict[str, Threshold] = {}
    for layer in (declared, *layers.values()):
        for metric in (name, *plan.watch):
            if change := layer.thresholds.get(metric):
                changed = change.model_dump(exclude_unset=True)
                thresholds[metric] = thresholds.get(metric, change).model_copy(update=changed)
    applied = (
        owner for owner, layer in layers.items() if name in layer.diagnoses or thresholds.keys() & layer.thresholds
    )
    return Criteria(plan, thresholds, tuple(applied))
