"""Editing an agent's skills, and what a model is told of its job."""

from typing import Any

from fastapi import HTTPException, Response

from youju.console.changes import Seen, live, submit
from youju.console.fields import Fields
from youju.console.page import Viewing
from youju.console.pages.editing import section
from youju.pack.bundle import Bundle
from youju.pack.format.team import Agent
from youju.releases.texts import files_for
from youju.releases.trees import Keys


@section.get("/agents")
def agents(page: Viewing) -> Response:
    return page.render("editing/agents.html", live=live(page))


@section.get("/agents/{name}")
def agent_form(page: Viewing, name: str) -> Response:
    now = live(page)
    agent, skills = _agent(now.bundle, name), now.bundle.skills
    titles = [(key, skills[key].title) for key in dict.fromkeys([*agent.skills, *skills])]
    return page.render("editing/agent.html", live=now, agent=agent, titles=titles)


@section.post("/agents/{name}")
def save_agent(page: Viewing, name: str, seen: Seen) -> Response:
    bundle, fields = live(page).bundle, Fields(page)
    agent = _agent(bundle, name)
    texts = {key: fields.text(key) for key in ("label", "duties", "tone")}
    changed: dict[str, Any] = {key: text for key, text in texts.items() if text != getattr(agent, key).strip()}
    changed["skills"] = fields.chosen("skills")
    wanted: dict[Keys, Any] = {("pack", "agents", name, key): value for key, value in changed.items()}
    return submit(page, page.t("titles.agent", name=agent.label[:100]), files_for(bundle.tree, wanted), seen)


def _agent(bundle: Bundle, name: str) -> Agent:
    if name not in bundle.manifest.agents:
        raise HTTPException(404)
    return bundle.manifest.agents[name]
