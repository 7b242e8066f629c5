"""The pack's wording: sandboxed Jinja."""

import re
from collections.abc import Collection, Mapping

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, meta
from jinja2.sandbox import ImmutableSandboxedEnvironment

from youju.pack.facts import clock, short
from youju.pack.faults import TextError, unknown

# A line break in a template's source only wraps it.
_WRAP = re.compile(r"\s*\n\s*")


class Templates:
    def __init__(self) -> None:
        self._environment = ImmutableSandboxedEnvironment(undefined=StrictUndefined, autoescape=False)
        self._environment.globals.clear()
        self._environment.filters |= {"short": short, "clock": clock}
        self._compiled: dict[str, Template] = {}

    def variables(self, source: str) -> set[str]:
        try:
            return meta.find_undeclared_variables(self._environment.parse(source))
        except TemplateSyntaxError as error:
            raise TextError(f"wording is not valid Jinja: {error.message}", error.lineno) from None

    def check(self, source: str, known: Collection[str]) -> None:
        if "{" in source and (strange := self.variables(source) - set(known)):
            name = min(strange)
            raise unknown("name in wording", name, known, source[: source.find(name)].count("\n") + 1)

    def render(self, source: str, context: Mapping[str, object]) -> str:
        if not source:
            return ""
        if (template := self._compiled.get(source)) is None:
            template = self._compiled[source] = self._environment.from_string(_WRAP.sub("", source))
        return template.render(context).strip()
