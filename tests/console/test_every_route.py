"""Every route, as each role of two tenants, with and without grants. A new page is covered with no edit here."""

import io
import zipfile

import pytest
from console.walk import SAFE, Route, Unknown, routes_of
from fastapi import Response
from fastapi.routing import APIRoute
from sqlalchemy import func, select
from support.console import open_site
from support.scenes import ACCOUNTS, add_second_executive, play

from youju.actions.grants import GRANTS, take_back
from youju.oversight.upkeep import catch_up
from youju.server.channels import add_channels
from youju.store.tables import metadata, tasks, turns

POLICY = "default-src 'self'"


class Walk:
    """Each method gives what it found wrong."""

    def __init__(self, site):
        add_second_executive(site)
        site.client().get("/healthz")  # once it has started, so that it has the routes of channels and works on none
        add_channels(site.app, site.runtime)
        self.site, self.routes = site, routes_of(site)
        self.scenes = {tenant: play(site, tenant) for tenant in ACCOUNTS}
        self.rounds, self.shown = iter(range(1, 19)), set()

    def viewers(self, granted):
        for tenant, accounts in ACCOUNTS.items():
            (other,) = (scene for scene in self.scenes.values() if scene.tenant != tenant)
            for role, subject in accounts.items():
                self._hold(subject, granted)
                yield Viewer(self.site, subject), role, self.scenes[tenant], other

    def reading(self, routes, granted):
        for viewer, role, own, other in self.viewers(granted):
            hidden = own.out_of_scope if granted else own.out_of_scope | own.private
            secrets = [*other.marks, *(words for words, roles in hidden.items() if role not in roles)]
            foreign = [id for id in other.ids.values() if len(id) > 20]
            for route in (one for one in routes if one.method in SAFE):
                text = text_of(answer := viewer.ask(route, own.ids))
                self.shown |= {(granted, words) for words in own.private if words in text}
                yield from viewer.faults(route, answer, [*secrets, *foreign])
                if route.takes_query:
                    yield from viewer.faults(route, viewer.ask(route, own.ids, other.ids), secrets)
                if route.address(own.ids) != route.address(other.ids):
                    answer = viewer.ask(route, other.ids)
                    yield from viewer.faults(route, answer, secrets)
                    made_up = dict.fromkeys(other.ids, "0" * 32)
                    if answer.status_code != 404 and answer.status_code != viewer.ask(route, made_up).status_code:
                        yield f"{route} tells {viewer.subject} that the other tenant's id exists"

    def counting(self, routes):
        """What one tenant reads stays the same while the other works. That finds counts, sums and charts too."""
        for tenant, other in (("1", "2"), ("2", "1")):
            subject, ids = ACCOUNTS[tenant]["executive"], self.scenes[tenant].ids
            self._hold(subject, True)
            viewer = Viewer(self.site, subject)
            readings = []
            for between in (lambda: None, lambda other=other: play(self.site, other, next(self.rounds)), lambda: None):
                readings.append({str(one): text_of(viewer.ask(one, ids)) for one in routes if one.method in SAFE})
                between()
            # Reading changes some pages by itself, such as the audit's.
            first, second, third = readings
            yield from (
                f"{route} shows {subject} that the other tenant has worked"
                for route in first
                if first[route] == second[route] != third[route]
            )

    def writing(self, routes, granted):
        for viewer, _, _, other in self.viewers(granted):
            before = self._rows_of(other.tenant)
            for route in (one for one in routes if one.method not in SAFE):
                yield from viewer.faults(route, viewer.ask(route, other.ids, other.ids), other.marks)
            after = self._rows_of(other.tenant)
            yield from (
                f"{viewer.subject} changed the other's {name}" for name in before if before[name] != after[name]
            )

    def forging(self, routes):
        operator, ids = Viewer(self.site, "operator"), self.scenes["1"].ids
        for proof in ({}, self.site.client("worker").proof()):
            for route in (one for one in routes if one.method not in SAFE):
                answer = operator.client.request(route.method, route.address(ids), headers=proof, **route.body(ids))
                # One that takes no cookie at all treats the request as a stranger's.
                if answer.status_code not in (401, 403):
                    bare = self.site.client().request(route.method, route.address(ids), **route.body(ids))
                    if not (answer.status_code == bare.status_code >= 400):
                        yield f"{route} does not refuse a request without the proof"

    def _hold(self, subject, granted):
        if granted:
            return self.site.grant(subject)
        return self.site.desk.office.serve(
            "operator", lambda work, admin: [take_back(work, admin, subject, grant) for grant in GRANTS]
        )

    def _rows_of(self, tenant):
        """But for the audit, which rightly notes an attempt. What is counted from it is first brought up to date."""
        catch_up(self.site.runtime.store)
        owned = [table for table in metadata.tables.values() if "tenant" in table.c and "audit" not in table.name]
        return {table.name: self.site.runtime.store.select(select(table).filter_by(tenant=tenant)) for table in owned}


class Viewer:
    def __init__(self, site, subject):
        self.site, self.subject = site, subject
        self._sign_in()

    def ask(self, route, in_path, elsewhere=None):
        ids = elsewhere or in_path
        body = {} if route.method in SAFE else route.body(ids)
        query = route.query(ids, every=elsewhere is not None)
        answer = self.client.request(route.method, route.address(in_path), params=query, headers=self.proof, **body)
        if route.path == "/console/sign-out":
            self._sign_in()
        assert '"session_ended"' not in answer.text, "the rest of the walk would be a stranger's"
        return answer

    def faults(self, route, answer, secrets):
        text, who = text_of(answer), f"{route} as {self.subject}"
        yield from (f"{who} shows `{secret}`" for secret in secrets if secret in text)
        yield from [f"{who} fails with {answer.status_code}"] if answer.status_code >= 500 else []
        yield from [f"{who} has no policy"] if POLICY not in answer.headers.get("content-security-policy", "") else []
        yield from [f"{who} offers personas"] if 'id="switcher"' in text else []

    def _sign_in(self):
        self.client = self.site.client(self.subject)
        self.proof = self.client.proof()


def text_of(answer):
    """Of a spreadsheet too."""
    if not answer.content.startswith(b"PK"):
        return answer.text
    with zipfile.ZipFile(io.BytesIO(answer.content)) as parts:
        return "".join(parts.read(name).decode(errors="replace") for name in parts.namelist() if "docProps" not in name)


@pytest.fixture(scope="module")
def walk(sample_file, models, learnt, tmp_path_factory):
    with open_site(tmp_path_factory.mktemp("walk"), sample_file, models) as site:
        yield Walk(site)


@pytest.mark.parametrize("granted", [False, True])
def test_nobody_reads_what_is_not_theirs(walk, granted):
    assert len(walk.routes) > 70
    assert list(walk.reading(walk.routes, granted)) == []
    # Otherwise the walk would be looking for words that no page ever shows.
    assert {(granted, words) for scene in walk.scenes.values() for words in scene.private} - walk.shown == set()


def test_no_count_follows_the_other_tenant(walk):
    assert list(walk.counting(walk.routes)) == []


def test_every_unsafe_route_needs_the_proof(walk):
    assert list(walk.forging(walk.routes)) == []


@pytest.mark.parametrize("granted", [False, True])
def test_nobody_changes_what_is_the_other_tenants(walk, granted):
    assert list(walk.writing(walk.routes, granted)) == []


def test_an_installation_has_no_personas(walk):
    client = walk.site.client("operator")
    assert [str(route) for route in walk.routes if "persona" in route.path] == []
    assert client.post("/console/persona", data={"persona": "gig/hr"}, headers=client.proof()).status_code == 404


def test_the_walk_finds_each_kind_of_fault(walk):
    store = walk.site.runtime.store

    def one_turn(turn: str):
        return [text for (text,) in store.select(select(turns.c.text).filter_by(id=turn))] or Response(None, 404)

    def touch(task: str):
        with store.engine.begin() as connection:
            connection.execute(tasks.update().filter_by(id=task).values(leases=tasks.c.leases + 1))

    walk.site.app.router.routes += [
        APIRoute("/faulty/turns/{turn}", one_turn),
        APIRoute("/faulty/count", lambda: store.select(select(func.count()).select_from(turns))[0][0]),
        APIRoute("/faulty/tasks/{task}", touch, methods=["POST"]),
    ]
    faulty = [route for route in routes_of(walk.site) if route.path.startswith("/faulty")]
    found = [*walk.reading(faulty, False), *walk.counting(faulty), *walk.writing(faulty, False), *walk.forging(faulty)]
    assert {
        f"GET /faulty/turns/{{turn}} as manager shows `{walk.scenes['2'].marks[1]}`",
        f"GET /faulty/turns/{{turn}} as worker shows `{walk.scenes['1'].marks[1]}`",
        "GET /faulty/turns/{turn} tells hr2 that the other tenant's id exists",
        "GET /faulty/count shows executive that the other tenant has worked",
        "worker2 changed the other's tasks",
        "POST /faulty/tasks/{task} does not refuse a request without the proof",
    } <= set(found)
    with pytest.raises(Unknown, match="say what `widget` is"):
        Route("GET", "/faulty/things/{widget}", {}, {}).address(walk.scenes["1"].ids)
