import shutil

import pytest
from console.chat_page import become
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        # Without a system Chromium, this is the one from `playwright install chromium`.
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def visit(browser):
    """Opens pages, and fails the test on a script error, a dialog or a breach of the content security policy."""
    faults = []

    def visit(url, **device):
        page = browser.new_page(**device)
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
def page(visit, demo_server):
    return become(visit(demo_server), "worker")
