"""What a person does on the chat page."""

import re

from playwright.sync_api import expect

MARKUP = "<img src=x onerror=alert(1)>"
PHONE = {"viewport": {"width": 360, "height": 720}, "is_mobile": True, "has_touch": True}
NAMES = {"worker": "林晓雨", "manager": "周明远"}


def last_answer(page):
    answer = page.locator(".answer").last
    expect(answer).to_have_attribute("data-outcome", re.compile(".+"))
    return answer


def ask(page, text):
    page.locator("#message").fill(text)
    page.keyboard.press("Enter")
    return last_answer(page)


def become(page, subject):
    switcher = page.get_by_role("combobox", name="演示身份")
    if switcher.input_value() != f"gig/{subject}":
        switcher.select_option(f"gig/{subject}")
    expect(page.locator("#who")).to_contain_text(NAMES[subject])
    expect(page.locator("#message")).to_be_visible()
    return page


def scrolling_sideways(page, *parts):
    return [part for part in parts if page.locator(part).evaluate("node => node.scrollWidth > node.clientWidth")]
