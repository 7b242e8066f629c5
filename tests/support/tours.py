"""The businesses that scripts/screenshots shows, and the pages in them that no link, or only one of many, leads to."""

import os
import shutil
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

from access.provider import CLIENT, SECRET, Provider
from distillation.quarter import ABOUT_PARKING, ABOUT_SEATS, Quarter
from releases.town import BAD, HOURS, Town, seen_by, worded

from support.business import GIG, NOW, Chat
from support.chat_apps.feishu import FeishuHttp
from support.chat_apps.platform import ENVIRONMENT
from support.console import Site, open_site, serving
from support.ports import free_port
from support.scenes import ACCOUNTS, add_second_executive, play
from youju.demo.data import build_demo_database
from youju.improve.sandbox import APP
from youju.models.scripted import ScriptedModel, call, pick
from youju.pack.loader import load_pack
from youju.pack.source import find_pack
from youju.releases.release import Change as PackChange
from youju.samples import open_sandbox
from youju.store.store import Change, new_id
from youju.store.tables.channels import attachments, letters
from youju.store.tables.schedules import subscriptions
from youju.vault.custody import Custody


@dataclass(frozen=True)
class Stop:
    name: str
    address: str
    then: Callable = lambda page: None
    """What is done in the browser before the picture."""


@dataclass(frozen=True)
class Tour:
    site: Site
    subject: str | None
    pages: str = ""
    """A pattern for those of the linked pages that are taken."""
    stops: tuple[Stop, ...] = ()
    starts: tuple[str, ...] = ("/",)


def sending(form, **fields):
    def send(page):
        for name, value in fields.items():
            page.fill(f"{form} [name='{name}']", value)
        with page.expect_navigation():
            page.click(f"{form} button:not([hidden])")

    return send


def bare(stack, folder, cache):
    """A pack with no skill and no contract."""
    town = stack.enter_context(Town(folder, cache))
    for part in ("skills", "actions", "cases"):
        shutil.rmtree(town.pack / part)
    hidden = ("autonomy", "diagnoses", "distillation", "memory", "schedules", "chat-accounts")
    pages = (
        "^(editing|market|metrics|terms|documents|autonomy|diagnoses|memory|chat_accounts)[a-z]*(-chains|-accounts)?$"
    )
    yield Tour(
        stack.enter_context(serving(town.runtime)), "head", pages, starts=("/", *map("/console/{}".format, hidden))
    )


def empty(stack, folder, cache):
    """Before anyone has asked anything."""
    yield Tour(site := _gig(stack, folder, cache), "executive", "^(?!editing|market|metrics|ontology|terms|diagnoses)")
    yield Tour(site, "operator", "^(distillation|documents)$")
    yield Tour(site, "worker", "^chat$", (Stop("refused", "/console/audit"), Stop("missing", "/console/nowhere")))
    strangers = (
        Stop("sign-in", "/console/sign-in"),
        Stop("link", "/console/sign-in/link"),
        Stop("missing", "/console/x"),
    )
    yield Tour(site, None, stops=(*strangers, Stop("sign-in-failed", "/", sending("#sign-in", token="x"))), starts=())


def full(stack, folder, cache):
    """After a day's work in two tenants."""
    site = _gig(stack, folder, cache)
    add_second_executive(site)
    first, *_ = [play(site, tenant, round) for round, tenant in product(range(2), ACCOUNTS)]
    site.runtime.timetables["gig"].subscribe("manager", "weekly_report")
    picture = (GIG.parents[3] / "docs" / "inbox.png").read_bytes()
    site.runtime.store.commit(
        [Change(subscriptions.update().values(wake_at=1)), Change(attachments.update().values(content=picture))]
    )
    site.runtime.catch_up()
    cost = Chat(site.runtime, "executive").say("上个月的人工成本为什么变了")

    def talked(page):
        page.wait_for_selector(".answer")

    def task(kind):
        return Stop(kind, f"/console/inbox/tasks/{next(one.id for one in tasks if one.kind == kind)}")

    stops = (
        Stop("chat-answered", f"/?conversation={cost.conversation}", talked),
        Stop("replay-pay", f"/console/turns/{first.ids['turn']}"),
        Stop("replay-chart", f"/console/turns/{cost.turn}"),
        Stop("key-made", "/console/keys", sending("#new-key", name="报表脚本")),
        Stop("form-failed", "/console/metrics/labour_cost", sending("#metric", formula="SUM(nothing")),
    )
    yield Tour(site, "executive", "^(?!inbox|requests)", stops)
    yield Tour(site, "operator", "^(dashboard|access|turns|audit)$")
    tasks = site.desk.tasks("manager").tasks
    yield Tour(site, "manager", "^(inbox(?!-tasks)|schedules|requests-id)", (task("approval"), task("handoff")))
    yield Tour(site, "hr", "^inbox-tasks-id$")
    site.grant("worker", "audit")
    yield Tour(site, "worker", "^(requests|inbox-notices)", (Stop("replay-withheld", f"/console/turns/{cost.turn}"),))


def managed(stack, folder, cache):
    """With a release in each state, drafts, models, a channel and an identity provider."""
    town, robot, provider = stack.enter_context(Quarter(folder, cache)), stack.enter_context(FeishuHttp()), Provider()
    model = stack.enter_context(ScriptedModel(otherwise=lambda body: call("ping") if body.get("tools") else pick()))
    stack.callback(provider.close)
    os.environ.update(ENVIRONMENT, CLIENT_SECRET=SECRET)
    town.configure(
        f'model_addresses = ["{model.base_url}"]\nadmins_bind = true\nreasoning = "never"\n'
        f'[apps.library.sign_in.oidc.corp]\nissuer = "{provider.url}"\nclient_id = "{CLIENT}"\nlabel = "统一身份"\n'
        'client_secret_env = "CLIENT_SECRET"\nalgorithm = "ES256"\ntenant = "*"\n'
        f'[[models]]\nname = "shared"\nbase_url = "{model.base_url}"\nmodel = "big"\nuse = ["reasoning"]\n'
        f'[channels.feishu]\nkind = "{robot.kind}"\napp = "library"\ntenant = "1"\n'
        f'id = "{robot.id}"\napi = "{robot.address}"\n'
        f"secrets = {{{', '.join(f'{name} = {variable!r}' for name, variable in robot.config()['secrets'].items())}}}\n"
    )
    town.config.write_text(f'public_url = "http://127.0.0.1:{(port := free_port())}"\n{town.config.read_text()}')
    site = stack.enter_context(serving(town.runtime, port))
    Custody(town.runtime.vault, town.office, "head").add({"base_url": model.base_url, "model": "small"}, "sk-1")
    town.miss(ABOUT_SEATS)
    town.miss(ABOUT_PARKING)
    seats, _ = town.distiller().survey().clusters
    town.live(town.distiller().submit(seats.id, town.distiller().open(seats.id).draft))
    letter = {"id": new_id(), "channel": "feishu", "app": "library", "tenant": "1", "chat": "ou_71c4", "subject": "li"}
    letter |= {
        "kind": "reply",
        "state": "undelivered",
        "cause": "HTTP 503",
        "sent": 0,
        "failures": 5,
        "posted_at": time.time(),
    }
    town.runtime.store.commit([Change(letters.insert().values(**letter, parts=[], grounds=[], buttons={}, tries=[]))])
    stops = (
        *_releases(town),
        Stop("cluster-live", f"/console/distillation/{seats.id}"),
        Stop("code-made", "/console/chat-accounts", sending("#new-code")),
    )
    yield Tour(site, "head", "^(releases$|distillation|models|channels|chat-accounts|autonomy|terms$)", stops)

    start, provider.claims = "/console/sign-in/oidc/library/corp", {"sub": "head"}
    provider.back = f"{site.url}{start}/back"
    stops = Stop("sign-in", "/"), Stop("sign-in-failed", f"{start}/back"), Stop("signed-in", start)
    yield Tour(site, None, stops=stops, starts=())


def sorted_out(stack, folder, cache):
    """Triage and identity, which gig has not."""
    tickets, retail = (
        stack.enter_context(open_sandbox(load_pack(find_pack(one)), cache)) for one in ("tickets", "retail")
    )
    sorter, file = tickets.runtime.sorters[APP], find_pack("tickets") / "demo" / "batch.csv"
    batch = sorter.hand_in_file("dispatcher", file.name, file.read_bytes())
    sorter.send_back("dispatcher", "WX100001", "机械组")
    stops = (Stop("triage-batch", f"/console/triage/batches/{batch}"),)
    yield Tour(stack.enter_context(serving(tickets.runtime)), "dispatcher", "^triage$", stops)
    stops = (Stop("identity-person", "/console/identity?words=V000001"),)
    yield Tour(stack.enter_context(serving(retail.runtime)), "platform", "^identity$", stops)


def _releases(town):
    def page(id, rest=""):
        return f"/console/releases/{id}{rest}"

    def checked(title, files):
        id = town.by("deputy").submit(PackChange(title, files)).id
        town.runtime.catch_up()
        return id

    town.move("approve", hidden := checked("罚款只给馆员看", seen_by("fine", "librarian", "head")), ())
    town.move("promote", hidden)
    yield Stop("release-live", page(hidden))
    town.move("approve", tried := checked("新增开馆时间", HOURS), (), 50)
    town.miss(ABOUT_SEATS)
    town.count_turns()
    yield Stop("release-trial", page(tried))
    yield Stop("release-failed", page(failed := checked("书名写短些", BAD)))
    yield Stop("release-resubmit", page(failed, "/files"))
    yield Stop("release-faulty", page(checked("改查询", {"skills/loans/SKILL.md": "---\ntitel: 在借\n---\n"})))
    yield Stop("release-ready", page(ready := checked("结尾加一句问候", worded("欢迎再来"))))
    yield Stop("release-preview", page(ready, "/preview"))
    yield Stop("release-previewed", page(ready, "/preview"), sending("main form", messages="我借了哪些书"))
    yield Stop("release-checking", page(town.by("head").submit(PackChange("改名", {"pack.yaml": "title: 小图"})).id))


def _gig(stack, folder, cache):
    build_demo_database(GIG / "demo", sample := folder / "sample.db", NOW)
    return stack.enter_context(open_site(folder, sample, cache))


TOURS = {tour.__name__: tour for tour in (bare, empty, full, managed, sorted_out)}
