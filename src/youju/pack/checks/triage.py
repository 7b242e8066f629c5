"""triage.yaml: its fields, queries and contracts."""

from dataclasses import dataclass

from youju.pack.catalog import Catalog
from youju.pack.faults import Faults, TextError
from youju.pack.format import Content, Contract, Triage
from youju.pack.sql.parse import parse
from youju.pack.sql.query import Analyst, Query, Views
from youju.pack.triage import TriageCompiler, TriageQueries, filed_as

_ADVISED = ("number", "label", "text")


@dataclass(frozen=True)
class TriageCheck:
    rules: Triage
    content: Content
    catalog: Catalog
    faults: Faults

    def run(self, analyst: Analyst, views: Views) -> TriageQueries | None:
        rules, faults, before = self.rules, self.faults, len(self.faults.found)
        if not self._names_are_known():
            return None
        self._check_fields()
        self._check_contracts()
        compiler = TriageCompiler(rules, self.catalog, analyst, views)
        for key in ("history", "confirmed"):
            with faults.at("triage", key):
                if condition := getattr(rules, key):
                    parse(condition)
                    compiler.history(condition)
        with faults.at("triage", "labels"):
            compiler.labels()
        if len(faults.found) > before:
            return None
        names = {name: compiler.names(one.entity) for name, one in rules.lookups.items()}
        history, labels = compiler.history(rules.history, rules.confirmed), compiler.labels()
        for query in (history, labels, *names.values()):
            self._check_readable(query)
        filed = rules.intake and filed_as(rules, self.content.actions[rules.intake])
        return TriageQueries(rules, history, compiler.records(), compiler.keyed(), labels, names, filed)

    def _names_are_known(self) -> bool:
        rules, catalog, require = self.rules, self.catalog, self.faults.require
        known = [require(("triage", "role"), "role", [rules.role], catalog.manifest.roles)]
        for key in ("intake", "dispatch", "send_back"):
            known += [require(("triage", key), "contract", filter(None, [getattr(rules, key)]), self.content.actions)]
        for name, one in rules.lookups.items():
            known += [require(("triage", "lookups", name), "entity", [one.entity], catalog.entities)]
        if not require(("triage", "object"), "object", [rules.object], catalog.objects):
            return False
        for key in ("number", "text", "label", "arrived_at", "labelled_at", "group", "shows"):
            named: str | list[str] = getattr(rules, key) or []
            names, what = [named] if isinstance(named, str) else named, f"field of `{rules.object}`"
            known += [require(("triage", key), what, names, catalog.fields[rules.object])]
        return all(known)

    def _check_fields(self) -> None:
        rules, manifest, fields = self.rules, self.catalog.manifest, self.catalog.fields[self.rules.object]
        rule = self.catalog.rule(rules.object, rules.role)
        if manifest.tenant and (manifest.roles[rules.role].scope != [manifest.tenant] or not (rule and rule.owners)):
            problem = f"the scope of `{rules.role}` must be `[{manifest.tenant}]`, and hold for `{rules.object}`"
            self.faults.add(("triage", "role"), f"{problem}: each tenant's history is learnt whole, and alone")
        elif not manifest.tenant and manifest.roles[rules.role].scope != "unrestricted":
            self.faults.add(("triage", "role"), f"with no tenants, the scope of `{rules.role}` must be `unrestricted`")
        for key in ("arrived_at", "labelled_at"):
            if (name := getattr(rules, key)) and fields[name].type not in ("date", "datetime"):
                self.faults.add(("triage", key), f"`{name}` must be a date or a datetime")
        for key, names in {"number": [rules.number], "label": [rules.label], "text": rules.text}.items():
            for name in (name for name in names if fields[name].mask or fields[name].roles is not None):
                self.faults.add(("triage", key), f"`{name}` has `mask` or `roles`, and every reviewer reads it")
        for name in rules.shows:
            if name in (*_ADVISED, rules.number, rules.label, *rules.text) or fields[name].type == "id":
                self.faults.add(("triage", "shows"), f"`{name}` is an id, or a similar case has it anyway")
        if rules.group and fields[rules.group].type == "id":
            self.faults.add(("triage", "group"), f"`{rules.group}` is an id, which is never shown; group by a name")

    def _check_readable(self, query: Query) -> None:
        role = self.rules.role
        hidden = [f"`{name}`" for thing, name in query.reads if not self.catalog.fields[thing][name].visible_to(role)]
        if role not in query.shown or hidden:
            what = min(hidden, default=" or ".join(f"`{name}`" for name in sorted(query.objects)))
            self.faults.add(("triage", "role"), f"triage reads {what}, and `{role}` may not see all of that")

    def _check_contracts(self) -> None:
        rules, actions = self.rules, self.content.actions
        if len(set(rules.contracts)) < len(rules.contracts):
            self.faults.add(("triage", "dispatch"), "`intake`, `dispatch` and `send_back` are different contracts")
        for key in ("dispatch", "send_back"):
            name = getattr(rules, key)
            with self.faults.at("triage", key):
                self._check_labelling(name, actions[name], label_is_optional=key == "send_back")
        if rules.intake:
            with self.faults.at("triage", "intake"):
                self._check_intake(rules.intake, actions[rules.intake])
        for contract in rules.contracts:
            for name, one in rules.lookups.items():
                given, objects = actions[contract].inputs.get(name), self.catalog.entities[one.entity].objects
                if given and (given.record_of not in objects or given.many):
                    problem = f"the input `{name}` of `{contract}` must be one record of `{objects[0]}`"
                    self.faults.add(("triage", "lookups", name), problem)

    def _check_labelling(self, name: str, contract: Contract, label_is_optional: bool) -> None:
        rules, (first, record) = self.rules, next(iter(contract.inputs.items()))
        if record.record_of != rules.object or record.many:
            raise TextError(f"the first input of `{name}` must be one record of `{rules.object}`")
        label = contract.inputs.get(rules.label)
        if label is None or label.many or (label_is_optional and label.optional is not True):
            wanted = "an optional input" if label_is_optional else "an input"
            raise TextError(f"`{name}` needs {wanted} `{rules.label}`, which takes one label")
        for key, given in contract.inputs.items():
            if key not in (first, rules.label) and given.optional is not True:
                raise TextError(f"triage may have no value for the input `{key}` of `{name}`; make it optional")

    def _check_intake(self, name: str, contract: Contract) -> None:
        rules, number = self.rules, contract.inputs.get(self.rules.number)
        if number is None or number.type != "text":
            raise TextError(f"`{name}` needs a text input `{rules.number}`; make it optional if chat files records too")
        if (contract.same or number.optional) and rules.number not in contract.same:
            raise TextError(f"list `{rules.number}` under `same` in `{name}`, or two records could be taken for one")
        if rules.label in contract.inputs:
            raise TextError(f"`{name}` has the input `{rules.label}`; a record is filed with no label")
        if filed_as(rules, contract) is None:
            raise TextError(f"`{name}` needs a `read` step that selects the new record's `{rules.number} AS` a name")
