"""The little of WordprocessingML that both the text and its numbering need."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"


def find(element: Element | None, path: str) -> Element | None:
    for tag in path.split("/"):
        element = None if element is None else element.find(W + tag)
    return element


def value(element: Element | None, path: str) -> str | None:
    found = find(element, path)
    return None if found is None else found.get(W + "val", "true")


def is_on(setting: str | None) -> bool:
    return setting in ("true", "1", "on")


class Styles:
    def __init__(self, root: Element | None) -> None:
        self._by_id = {style.get(W + "styleId"): style for style in ([] if root is None else root.iter(W + "style"))}

    def of(self, paragraph: Element) -> Iterator[Element]:
        """The paragraph's style, then those that it is based on."""
        seen: set[str | None] = {None}
        name = value(paragraph, "pPr/pStyle")
        while name not in seen and (style := self._by_id.get(name)) is not None:
            yield style
            seen.add(name)
            name = value(style, "basedOn")

    def setting(self, paragraph: Element, path: str) -> str | None:
        values = (value(holder, path) for holder in (paragraph, *self.of(paragraph)))
        return next((found for found in values if found is not None), None)
