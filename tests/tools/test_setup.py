"""What `pack check` and the start refuse."""

import pytest
from tools.library import PACK, overlay

from youju.errors import SetupError
from youju.pack.faults import PackError
from youju.pack.loader import load_pack


def tool(name="list_holds", **changes):
    return {"backend": {"tools": {name: changes}}}


def calling(skill="holds", **changes):
    return {"skills": {skill: {"tools": {skill: changes}}}}


def test_the_pack_passes_and_takes_no_write_defaults_to_other_servers():
    backend = load_pack(PACK, thorough=True).content.backend
    assert backend.tool("restore_fine").idempotent
    assert not any(backend.tool(name).idempotent for name in ("waive_fine", "get_card", "get_hours"))


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        (calling(call="waive_fine"), "`waive_fine` is a write tool, which only a contract may reach"),
        (tool(access=None), "`list_holds` is a write tool"),
        (tool(mcp={"tool": "fines.waive"}), "the same call as the write tool `waive_fine`"),
        (tool("get_card", request={"method": "DELETE"}), "DELETE is for a write"),
        ({"actions/waive_fine": {"steps": {"waive": {"tool": "get_card"}}}}, "`get_card` is a read tool: it changes"),
        ({"actions/waive_fine": {"undo": {"steps": {"waive": "get_card"}}}}, "`get_card` is a read tool"),
        *((tool(**{key: None}), f"needs `{key}`") for key in ("use_when", "not_for", "output_schema", "rows")),
        (tool("get_hours", input_schema=None), "needs `input_schema`"),
        (tool("get_hours", request=None), "needs a `request`, or `mcp`"),
        (tool(request={"path": "/x"}), "a tool with `mcp` has no `request`"),
        (tool(idempotent=True), "`idempotent` has no effect on a read tool"),
        (tool(output_schema={"type": "list"}), "this is no JSON Schema"),
        (tool(output_schema={"$ref": "other.json"}), "`other.json` is not in this schema"),
        (tool(mcp={"arguments": {"key": "$key"}}), "unknown input, secret or standard value `key`"),
        (tool(mcp={"arguments": {"since": None}}), "never sends `$since`"),
        (tool("waive_fine", mcp={"arguments": {"key": None}}), "never sends `$key`"),
        (tool("waive_fine", lookup={"argument": {}}), "unknown key `argument`"),
        (tool("waive_fine", lookup={"tool": "fines.waive"}), "would make the write again"),
        (tool("get_card", input_schema={"required": []}), "the path cannot do without `reader`"),
        (tool(rows={"owner": None}), "which fields name each row's owners"),
        (tool(rows={"owner": {"readers": "x"}}), "unknown owner `readers`"),
        (tool(rows={"owner": {"reader": None}}), "have no owner `reader`"),
        (tool(rows={"shared": True}), "are not shared"),
        (tool(rows={"access": {"reader": ["reader"]}}), "must keep the tenant"),
        (tool(rows={"fields": {"holder": {"from": "reader.nam"}}}), "did you mean `reader.name`"),
        (tool(rows={"fields": {"extra": {"type": "date"}}}), "give the field `extra` a `label`"),
        (tool(rows={"fields": {"remark": {"roles": ["boss"]}}}), "unknown role `boss`"),
        (tool(input_schema={"required": ["since"]}), "`period.first_day` may be absent"),
        (tool(input_schema={"required": ["reader"]}), "`reader` may be absent"),
        (calling(call="list_hold"), "unknown tool `list_hold`; did you mean `list_holds`?"),
        (calling(call=None), "exactly one of `sql`, `call`"),
        (calling(sql="SELECT 1"), "exactly one of `sql`, `call`"),
        (calling(each="{{ isbn }}"), "unknown name in wording `isbn`"),
        (calling(**{"with": {"since": "period"}}), "which part of `period`"),
        (calling(**{"with": {"since": "token"}}), "unknown entity, slot, setting or scope `token`"),
        (calling(**{"with": {"until": "today"}}), "unknown input of `list_holds` `until`"),
        (calling(**{"with": {"reader": "most_renewals"}}), "send `reader` under `with`"),
    ],
)
def test_pack_check_refuses(tmp_path, files, fault):
    with pytest.raises(PackError) as raised:
        load_pack(overlay(tmp_path, **files), thorough=True)
    assert fault in str(raised.value)


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        (tool("get_hours", request={"path": "/admin/reset"}), "cannot add or change a read tool"),
        (tool(rows={"access": {"reader": ["library"]}}), "cannot add or change a read tool"),
        (tool("waive_fine", server="cards"), "cannot choose the `server`"),
        (tool("extra", label="另一个", server="cards", request={"path": "/x"}), "cannot choose the `server`"),
    ],
)
def test_a_tenant_cannot_turn_the_credentials_to_its_own_use(library, files, fault):
    library.configure(tenants={"1": overlay(library.folder, extends=False, **files)})
    with pytest.raises(SetupError, match=fault):
        library.say("reader", "几点开门")


@pytest.mark.parametrize(
    ("name", "secrets", "fault"),
    [
        ("catalogue", {}, "no tool is on `catalogue`; the pack has cards, catalog"),
        ("backend", {}, "give this one as `backend`"),
        ("cards", {"token": "UNSET_VARIABLE"}, r"servers.cards\]: `token` must name an environment variable"),
        ("cards", {"tokn": "CARDS_KEY"}, "the pack uses no `tokn`"),
    ],
)
def test_the_start_refuses_a_misconfigured_server(library, api, name, secrets, fault):
    library.configure(servers={name: {"url": api.url, "secrets": secrets}})
    with pytest.raises(SetupError, match=fault):
        library.say("reader", "几点开门")
