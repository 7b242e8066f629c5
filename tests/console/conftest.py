import shutil

import pytest
from playwright.sync_api import expect, sync_playwright
from support.console import open_site

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def site(sample_file, models, learnt, tmp_path_factory):
    """Shared, so a test leaves its grants, switches and business as they are."""
    with open_site(tmp_path_factory.mktemp("site"), sample_file, models) as site:
        yield site


@pytest.fixture
def own_site(sample_file, models, learnt, tmp_path):
    with open_site(tmp_path, sample_file, models) as site:
        yield site


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        # Without a system Chromium, this is the one from `playwright install chromium`.
        program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture
def visit(browser):
    """Opens pages, and fails the test on a script error, a dialog or a breach of the content security policy."""
    faults = []

    def visit(url, cookies=(), **device):
        page = browser.new_page(**device)
        whole_server = {"domain": "127.0.0.1", "path": "/"}
        page.context.add_cookies([{"name": name, "value": value} | whole_server for name, value in cookies])
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: (faults.append(dialog), dialog.dismiss()))
        page.on("console", lambda line: faults.append(line) if "Content Security Policy" in line.text else None)
        page.goto(url)
        return page

    yield visit
    for context in browser.contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(browse):
    return browse("worker")


@pytest.fixture
def browse(visit, site):
    """Opens a page, signed in."""

    def browse(subject, path="/", *, site=site, language=None, **device):
        return visit(site.url + path, list(site.client(subject, language).cookies.items()), **device)

    return browse
