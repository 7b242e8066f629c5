"""Statements that SQLAlchemy writes once and the driver then runs directly.

Running a statement through SQLAlchemy costs about as much as all the rest of recording a turn.
"""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import ClauseElement, Dialect
from sqlalchemy.sql.compiler import SQLCompiler


class Prepared:
    def __init__(self, statement: ClauseElement, dialect: Dialect) -> None:
        compiled = statement.compile(dialect=dialect)
        assert isinstance(compiled, SQLCompiler)
        self._sql, self._positional = compiled.string, compiled.positional
        self._fixed = {name: bind.value for bind, name in compiled.bind_names.items() if not bind.required}
        self._converters = [
            (name, compiled.binds[name].type.dialect_impl(dialect).bind_processor(dialect))
            for name in compiled.positiontup or compiled.bind_names.values()
        ]

    def run(self, cursor: Any, values: Mapping[str, Any]) -> Any:
        given = {**self._fixed, **values}
        bound = [(name, convert(given[name]) if convert else given[name]) for name, convert in self._converters]
        return cursor.execute(self._sql, [value for _, value in bound] if self._positional else dict(bound))
