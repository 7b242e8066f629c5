"""Every route of a site, found from its routers, and requests for each that name one tenant's things."""

from dataclasses import dataclass
from urllib.parse import quote

from fastapi.routing import iter_route_contexts
from starlette.routing import Mount

NAMING = {
    "turn": ["turns", "before"],
    "conversation": ["conversations"],
    "action": ["actions", "requests"],
    "task": ["tasks"],
    "revision": ["knowledge", "documents"],
    "key": ["keys"],
    "attachment": ["attachments"],
    "binding": ["bindings"],
    "release": ["releases"],
    "cluster": [],
    "subject": ["holder", "account"],
    "tenant": ["tenants"],
}
"""For each of a scene's ids, the other names of a parameter that takes it, or of the segment before that."""
NO_TENANTS = {
    "app": "gig",
    "model": "gig",
    "contract": "leave_request",
    "skill": "payslip",
    # It has no cases or examples, which would name the sample businesses as any copy of the pack does.
    "skills": "staffing_alarms",
    "market": "staffing_alarms",
    "chains": "leave_request",
    "agents": "pay",
    "thing": "worker",
    "topic": "language",
    "schedules": "weekly_report",
    "grant": "audit",
    "object": "payslip",
    "metric": "labour_cost",
    "score": 5,
    # Of what gig does not have. Their own tests have two tenants.
    "entries": "1",
    "batches": "1",
    "records": "1",
    "undelivered": "1",
    "channels": "none",
    "oidc/{app}": "none",
    "models": "none",
    "bindings": "none",
}
"""Values for the parameters that name nothing of one tenant's."""
SAFE = ("GET", "HEAD", "OPTIONS")


class Unknown(Exception):
    pass


@dataclass(frozen=True)
class Route:
    method: str
    path: str
    operation: dict
    schemas: dict

    def __str__(self):
        return f"{self.method} {self.path}"

    @property
    def takes_query(self):
        """The API declares its own. A page, or a route with no description, may read any."""
        described = self.path.startswith("/v1") and self.operation
        return not described or any(one["in"] == "query" for one in self.operation.get("parameters", []))

    def address(self, ids):
        given = self.path.split("/")
        parts = given.copy()
        for at, part in enumerate(given):
            if part.startswith("{"):
                names = "/".join(given[at - 2 : at]), part.strip("{}"), given[at - 1]
                if (value := next(filter(None, (_named(name, ids) for name in names)), None)) is None:
                    raise Unknown(f"{self}: say what `{names[1]}` is in {__file__}, and seed it in support/scenes.py")
                parts[at] = quote(value)
        return "/".join(parts)

    def query(self, ids, *, every=False):
        """What it needs; or with `every`, also each id under each name, whether or not the route declares it."""
        declared = [one for one in self.operation.get("parameters", []) if one["in"] == "query"]
        needed = {one["name"]: self._value(one["name"], one["schema"], ids) for one in declared if one.get("required")}
        return needed | (_under_every_name(ids) if every else {})

    def body(self, ids):
        """As keywords for httpx."""
        for media, content in self.operation.get("requestBody", {}).get("content", {}).items():
            value = self._value("", content.get("schema", {}), ids)
            if media == "application/json":
                return {"json": value}
            return {"data": _under_every_name(ids) | value}
        return {"data": _under_every_name(ids)}

    def _value(self, name, schema, ids):
        while "$ref" in schema or "anyOf" in schema:
            schema = self.schemas.get(schema["$ref"].split("/")[-1], {}) if "$ref" in schema else schema["anyOf"][0]
        if "properties" in schema:
            wanted = (key for key in schema["properties"] if key in schema.get("required", ()) or _named(key, ids))
            return {key: self._value(key, schema["properties"][key], ids) for key in wanted}
        plain = {"integer": 1, "number": 1, "boolean": True, "array": [], "object": {}, "date": "2026-03-27"}
        usual = plain.get(schema.get("format"), plain.get(schema.get("type"), "随便写写"))
        return _named(name, ids) or schema.get("enum", [schema.get("const", usual)])[0]


def routes_of(site):
    console, found = site.app.state.console, []
    for app in (site.app, console.site):
        app.openapi_schema = None
        document = app.openapi()
        for route in iter_route_contexts(app.routes):
            if isinstance(route.original_route, Mount) or route.endpoint is console:
                assert route.endpoint is console or route.path == "/static", f"{route.path} cannot be walked"
                continue
            operations, schemas = document["paths"].get(route.path_format, {}), document.get("components", {})
            for method in sorted((route.methods or {"GET", "POST"}) - {"HEAD"}):
                operation = operations.get(method.lower(), {})
                found.append(Route(method, route.path_format, operation, schemas.get("schemas", {})))
    # The same megabyte for everyone.
    return [route for route in found if route.path not in ("/vega.js", "/openapi.json")]


def _named(name, ids):
    kind = next((kind for kind, others in NAMING.items() if name in (kind, *others)), None)
    return ids[kind] if kind else NO_TENANTS.get(name)


def _under_every_name(ids):
    return {name: ids[kind] for kind, others in NAMING.items() for name in (kind, *others)}
