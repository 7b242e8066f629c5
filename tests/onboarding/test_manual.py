"""The manual's links and examples, against the product. The tutorial is also followed whole, in a test of its own."""

import json
import re
import tomllib
from contextlib import ExitStack
from functools import cache, partial
from pathlib import Path
from typing import get_args

import pytest
import typer
from onboarding.drafts import fill
from pydantic import BaseModel
from support.business import GIG, NOW, ZONE, write
from support.commands import youju
from support.console import listening
from support.processes import write_config

from youju.cli import app
from youju.config import AppConfig, Config
from youju.demo.backend import SampleBackend
from youju.improve.eval_files import read_scenarios
from youju.knowledge.drafts import uploads_of
from youju.pack.loader import load_pack
from youju.pack.rules.compiler import compile_rules
from youju.pack.source import STARTER
from youju.runtime import Runtime
from youju.server.app import create_app
from youju.tokens import Tokens
from youju.turn.message import Message

ROOT = Path(__file__).parents[2]
PAGES = {page: page.read_text() for page in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])}
MANUAL = {page: text for page, text in PAGES.items() if page.parent != ROOT or page.name.startswith("README")}
BLOCK = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)
NAMED = re.compile(r"(?:---\n)?# (\S+\.(?:yaml|md))\n")
"""A YAML example that starts with its file's name is a part of a pack."""
PACKS = {page.name: STARTER for page in MANUAL} | {"triage.md": ROOT / "examples" / "triage"}


def blocks(*kinds):
    return [
        (f"{page.name}:{text.count(chr(10), 0, block.start()) + 1}", block[2])
        for page, text in MANUAL.items()
        for block in BLOCK.finditer(text)
        if block[1] in kinds
    ]


def each(*kinds):
    return pytest.mark.parametrize("example", [pytest.param(text, id=place) for place, text in blocks(*kinds)])


def anchors(page):
    headings = re.findall(r"^#+ (.*)", BLOCK.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page, text in PAGES.items():
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", BLOCK.sub("", text)):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert [
        page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in PAGES[ROOT / "README.md"]
    ] == []


@each("toml")
def test_a_configuration_loads(example):
    given = tomllib.loads(example)
    bare = {"database": "sqlite:///business.db"}
    apps = {name: bare | own | {"pack": "gig"} for name, own in ({"gig": {}} | given.get("apps", {})).items()}
    Config.model_validate(given | {"apps": apps})


def pack_of(page, folder):
    """The page's examples as overlays, one on another, as a reader would add them. Gives the last."""
    pack = PACKS[page]
    for place, text in blocks("yaml"):
        if place.startswith(f"{page}:") and (named := NAMED.match(text)):
            name, files = named[1], {named[1]: text}
            if name.endswith(".md"):
                files[name.replace("SKILL.md", "examples.txt")] = Path(name).parent.name
            files["pack.yaml"] = f"extends: {pack}\n{files.get('pack.yaml', '')}"
            pack = write(folder / place.replace(":", "-"), files)
    return pack


@pytest.mark.parametrize("page", sorted({at.split(":")[0] for at, text in blocks("yaml") if NAMED.match(text)}))
def test_a_pages_yaml_passes_pack_check(page, tmp_path):
    read_scenarios(load_pack(pack_of(page, tmp_path), thorough=True))


def test_all_other_yaml_describes_documents(tmp_path):
    """The tutorial's is written to its files, in its own test."""
    (text,) = (text for at, text in blocks("yaml") if not (NAMED.match(text) or at.startswith("tutorial.md")))
    write(tmp_path, {"documents.yaml": text, "pt10-manual.pdf": ""})
    (upload,) = uploads_of([tmp_path / "pt10-manual.pdf"])
    assert upload.about.roles == ["librarian"]


def test_the_cases_pass_and_the_rule_compiles(tmp_path):
    assert "1 of 1 cases passed" in youju("eval", pack_of("evaluation.md", tmp_path), "--only", "fines").stdout
    (rule,) = (text for at, text in blocks("text") if at.startswith("actions.md"))
    drafts, gaps = compile_rules(load_pack(pack_of("actions.md", tmp_path)), rule, Path("rules.txt"))
    assert len(drafts) == 1 and not gaps, gaps


def test_the_readmes_answer_is_the_demos(runtime):
    ((subject, question, shown),) = re.findall(r'\$ youju ask .* --as (\w+) "(.*)"\n([^`]*)', PAGES[ROOT / "README.md"])
    assert runtime.apps["gig"].turn(subject, Message(question)).text == shown.strip()


@each("json")
def test_json_parses(example):
    for value in re.split(r"\n(?=\{)", example):
        assert json.loads(value if value.startswith("{") else f"{{{value}}}")


@each("python")
def test_python_runs(example, business, models, learnt, tmp_path, monkeypatch):
    """It may take `config`, `runtime` and `key` as given, and the imports of the first example in deployment.md."""
    monkeypatch.chdir(tmp_path)
    write_config(tmp_path, business.address, models)
    Path("handbook.md").write_text("# 借阅规则\n\n每人最多借五本。")
    opened = partial(Runtime, clock=lambda: NOW.replace(tzinfo=ZONE), cache=models, background=False)
    monkeypatch.setattr("youju.runtime.Runtime", opened)
    with ExitStack() as stack:
        backend = stack.enter_context(SampleBackend(GIG / "demo", business.engine.url.database, lambda: NOW).serving())
        gig = AppConfig(pack="gig", database=business.address, backend=backend, autonomy="act", admins=["operator"])
        apps = {"library": library_in(tmp_path)} if '["library"]' in example else {"gig": gig}
        config = Config(home=tmp_path / "home", apps=apps)
        names = {"Runtime": opened, "Message": Message, "Path": Path, "config": config}
        names["key"] = Tokens(config.home).issue("gig", "manager")
        if "OpenAI(" in example:
            url = stack.enter_context(listening(create_app(opened(config))))
            example = example.replace("http://127.0.0.1:8000", url)
        elif "runtime." in example and "Runtime(" not in example:
            names["runtime"] = stack.enter_context(opened(config, chat=".turn(" in example))
        exec(example, names)


def library_in(folder):
    schema = (STARTER / "demo" / "schema.sql").read_text() + "ALTER TABLE readers ADD id_number TEXT"
    return AppConfig(pack=str(pack_of("identity.md", folder)), database=fill(f"sqlite:///{folder}/library.db", schema))


@cache
def commands():
    def within(command, words):
        yield words, command
        for name, inner in getattr(command, "commands", {}).items():
            yield from within(inner, (*words, name))

    return dict(within(typer.main.get_command(app), ()))


def test_every_command_line_names_a_command_and_its_options():
    lines = [line for _, text in blocks("console", "sh") for line in re.findall(r"\byouju (.*?)(?: +[#>|].*)?\n", text)]
    lines += re.findall(r"`youju\s([^`]*)`", BLOCK.sub("", "\n".join(MANUAL.values())))
    wrong = []
    for line in lines:
        words = line.split()
        path = max((path for path in commands() if tuple(words[: len(path)]) == path), key=len)
        command, rest = commands()[path], words[len(path) :]
        known = {"--help", *(name for one in command.params for name in (*one.opts, *one.secondary_opts))}
        no_command = rest and rest[0] not in known and hasattr(command, "commands")
        if no_command or set(re.findall(r"(?<![\w-])--?[a-z][\w-]*", line)) - known:
            wrong.append(line)
    assert len(lines) > 80 and wrong == []


def test_every_family_of_commands_is_mentioned():
    mentioned = set(re.findall(r"\byouju\s([a-z]+)", "\n".join(MANUAL.values())))
    assert sorted({path[0] for path in commands() if path} - mentioned) == []


def test_every_setting_is_documented():
    def settings(kind):
        for inner in get_args(kind):
            yield from settings(inner)
        for name, field in kind.model_fields.items() if isinstance(kind, type) and issubclass(kind, BaseModel) else ():
            yield field.alias or name
            yield from settings(field.annotation)

    spans = re.findall(r"`([^`]+)`", BLOCK.sub("", "\n".join(MANUAL.values())))
    written = set(re.findall(r"\w+", " ".join([*spans, *(text for _, text in blocks("toml"))])))
    assert sorted(set(settings(Config)) - written) == []
