"""backend.yaml: each tool's requests."""

from collections.abc import Iterator
from string import Template

from youju.pack.checks.subject import Findings, strangers
from youju.pack.faults import Address
from youju.pack.format import Backend, Operation
from youju.pack.format.backend import MAIN_SERVER, McpCall, Request
from youju.pack.json_schema import flaws

_STANDARD = ("tool", "key", "tenant", "actor", "inputs", "timestamp")
_SIGNED = ("method", "path", "body")


def backend_findings(backend: Backend) -> Findings:
    for secret in backend.secrets:
        if secret in (*_STANDARD, *_SIGNED, "signature", "callback"):
            yield ("backend", "secrets"), f"the name `{secret}` is taken by Youju itself; rename the secret"
    for name in backend.tools:
        for rule in (_inputs_are_free, _requests_are_whole, _schemas_are_whole, _signing_is_whole, _all_is_sent):
            yield from rule(backend, name, backend.tool(name))


def sends(request: Request | McpCall, name: str) -> bool:
    return any(name in _names(part) for part in _parts(request).values())


def _inputs_are_free(backend: Backend, name: str, tool: Operation) -> Findings:
    for given in tool.inputs:
        if given in (*_STANDARD, "signature", *backend.secrets):
            by = "a secret" if given in backend.secrets else "Youju itself"
            yield _at(backend, name, "inputs"), f"the name `{given}` is taken by {by}; rename the input"


def _requests_are_whole(backend: Backend, name: str, tool: Operation) -> Findings:
    own = ("backend", "tools", name)
    if tool.how is None:
        inherits = tool.access == "write" and tool.server == MAIN_SERVER
        yield own, f"`{name}` needs a `request`{', here or under `defaults`' if inherits else ''}, or `mcp`"
    if tool.mcp and (tool.request or isinstance(tool.lookup, Request) or tool.signing != "none"):
        yield (*own, "mcp"), "a tool with `mcp` has no `request` or `signing`, and its `lookup` names a `tool`"
    if tool.request and not tool.mcp and (isinstance(tool.lookup, McpCall) or tool.refusals):
        yield own, "`refusals`, and a `lookup` that names a `tool`, are only for a tool with `mcp`"
    if tool.mcp and isinstance(tool.lookup, McpCall) and tool.lookup.tool == tool.mcp.tool:
        yield (*own, "lookup"), "this lookup would make the write again; name a tool that changes nothing"
    standard = [one for one in _STANDARD if one != "key" or tool.access == "write"]
    for key, request in (("request", tool.request), ("mcp", tool.mcp), ("lookup", tool.lookup)):
        if not isinstance(request, Request | McpCall):
            continue
        at = _at(backend, name, key)
        if isinstance(request, Request) and not request.path.startswith("/"):
            yield (*at, "path"), "a path starts with `/`; it is added to the app's `backend` address"
        if isinstance(request, Request) and ("?" in request.path or "#" in request.path):
            yield (*at, "path"), "a path has no `?` or `#`; put parameters under `query`"
        # What names a missing value is left out, so the defaults may name what only some tools have.
        sharing = [backend.tool(other) for other in backend.tools] if at[1] == "defaults" else [tool]
        for part, shape in _parts(request).items():
            tools = [tool] if part == "path" else sharing
            signed = part in ("query", "headers") and any(one.signing != "none" for one in tools)
            known = [*standard, *backend.secrets, *(given for one in tools for given in one.inputs)]
            yield from _unknown((*at, part), shape, [*known, *(["signature"] if signed else [])])


def _schemas_are_whole(backend: Backend, name: str, tool: Operation) -> Findings:
    for key, schema in (("input_schema", tool.input_schema), ("output_schema", tool.output_schema)):
        for place, flaw in flaws(schema) if schema else ():
            yield (*_at(backend, name, key), *place), flaw
    if tool.input_schema:
        at, properties = _at(backend, name, "input_schema"), tool.input_schema.get("properties")
        described = list(properties) if isinstance(properties, dict) else []
        yield from strangers(_at(backend, name, "inputs"), "property of `input_schema`", tool.inputs, described)
        yield from strangers((*at, "required"), "input", map(str, tool.required), tool.inputs)


def _signing_is_whole(backend: Backend, name: str, tool: Operation) -> Findings:
    if tool.signing == "none":
        return
    at = _at(backend, name, "signing")
    if tool.signing.secret not in backend.secrets:
        yield (*at, "secret"), f"add `{tool.signing.secret}` to `secrets`; until then nothing is signed"
    yield from _unknown((*at, "text"), tool.signing.text, [*_STANDARD, *_SIGNED, *backend.secrets, *tool.inputs])


def _all_is_sent(backend: Backend, name: str, tool: Operation) -> Findings:
    if tool.how is None:
        return
    at = _at(backend, name, "mcp" if tool.mcp else "request")
    needs_key = {
        "`idempotent` cannot be true": tool.idempotent,
        "its `lookup` has nothing to find": tool.lookup != "none",
        "no callback can name it": tool.callback_within is not None,
    }
    if not sends(tool.how, "key") and (harm := next((harm for harm, so in needs_key.items() if so), None)):
        yield at, f"this request never sends `$key`, so {harm}"
    if tool.lookup != "none" and not sends(tool.lookup, "key"):
        yield _at(backend, name, "lookup"), "this lookup never sends `$key`, so it could give another action's receipt"
    for given in tool.inputs:
        if not sends(tool.how, given) and not sends(tool.how, "inputs"):
            yield _at(backend, name, "inputs"), f"the request of `{name}` never sends `${given}`, or all `$inputs`"


def _at(backend: Backend, name: str, key: str) -> Address:
    own = key in backend.tools[name].model_fields_set
    return ("backend", "tools", name, key) if own else ("backend", "defaults", key)


def _parts(request: Request | McpCall) -> dict[str, object]:
    if isinstance(request, McpCall):
        return {"arguments": request.arguments, "headers": request.headers}
    return {"path": request.path, "query": request.query, "headers": request.headers, "body": request.body}


def _texts(at: Address, shape: object) -> Iterator[tuple[Address, str]]:
    if isinstance(shape, str):
        yield at, shape
    elif isinstance(shape, dict | list):
        for key, part in shape.items() if isinstance(shape, dict) else enumerate(shape):
            yield from _texts((*at, key), part)  # pyright: ignore[reportUnknownArgumentType]


def _names(shape: object) -> list[str]:
    return [name for _, text in _texts((), shape) for name in Template(text).get_identifiers()]


def _unknown(at: Address, shape: object, known: list[str]) -> Findings:
    for place, text in _texts(at, shape):
        yield from strangers(place, "input, secret or standard value", Template(text).get_identifiers(), known)
