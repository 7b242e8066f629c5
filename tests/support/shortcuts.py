"""Work that a thousand runtimes would each repeat, done once in a process. Servers and commands still do it all."""

import re
import tempfile
from collections import deque
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path
from types import MappingProxyType
from unittest.mock import patch
from weakref import WeakKeyDictionary

import yaml

from youju import files
from youju.demo.data import build_demo_database
from youju.engines import database_url
from youju.pack.bundle import Bundle
from youju.pack.source import BUILT_IN
from youju.pack.sql import columns, compiler, dialects, lineage, parse, query, scope
from youju.pack.templates import Templates
from youju.store.schema import open_engine
from youju.understand.prose.claims import train_claims

_compiled = lru_cache(maxsize=4096)(compiler.compile_query)
_AS_WRITTEN = {module: dict(vars(module)) for module in (columns, compiler, dialects, lineage, parse, query, scope)}
_analyse, _analysed, _of_catalog = query.Analyst.analyse, {}, WeakKeyDictionary()
_document, _documents = Bundle.document.fget, deque(maxlen=8)


@contextmanager
def taking_shortcuts():
    shortcuts = {
        "youju.store.store.open_engine": _open_a_copy,
        "youju.samples.build_demo_database": build_sample_once,
        "youju.pack.bundle.compile_query": _compile_once,
        "youju.pack.sql.query.Analyst.analyse": _analyse_once,
        "youju.pack.bundle.Bundle.document": property(_document_once),
        "youju.pack.templates.Templates._find_variables": _once_a_source(Templates._find_variables),
        "youju.pack.templates.Templates._compile": _once_a_source(Templates._compile),
        "youju.understand.learner.train_claims": cache(train_claims),
        "youju.files.decode": lru_cache(maxsize=512)(files.decode),
        "yaml.compose": lru_cache(maxsize=512)(yaml.compose),
    }
    with ExitStack() as patches:
        for name, shortcut in shortcuts.items():
            patches.enter_context(patch(name, shortcut))
        yield


def _untouched():
    """A test that has broken the compiler on purpose neither gets nor leaves a shared query."""
    return all(vars(module) == names for module, names in _AS_WRITTEN.items())


def _compile_once(*arguments, **options):
    return (_compiled if _untouched() else compiler.compile_query)(*arguments, **options)


def _analyse_once(analyst, text, parameters, *, views=MappingProxyType({}), **options):
    """A pack that differs from another in a skill or two shares the rest. No fault is kept."""
    catalog, words = analyst._catalog, set(re.findall(r"\w+", text.lower()))
    if catalog not in _of_catalog:
        manifest = catalog.manifest.model_dump(include={"roles", "tenant", "currency"})
        _of_catalog[catalog] = _analysed.setdefault(repr([catalog.objects, catalog.entities, manifest]), {})
    known = _of_catalog[catalog] if _untouched() else {}
    used = [(name, hash(view), view.meta.get("metric")) for name, view in views.items() if name.lower() in words]
    if (key := repr([text, parameters, used, options])) in known:
        analyst.trees.append(known[key].tree)
    else:
        known[key] = _analyse(analyst, text, parameters, views=views, **options)
    return replace(known[key])


def _document_once(bundle):
    for tree, examples, document in tuple(_documents):
        if tree is bundle.tree and examples is bundle.examples:
            return document
    _documents.append((bundle.tree, bundle.examples, document := _document(bundle)))
    return document


def _once_a_source(method):
    of_gap = cache(Templates)
    done = cache(lambda gap, source: method(of_gap(gap), source))
    return lambda templates, source: done(templates._gap, source)


@cache
def _made_by(make, *arguments):
    with tempfile.TemporaryDirectory() as folder:
        make(path := Path(folder, "made.db"), *arguments)
        return path.read_bytes()


def _migrate(path):
    open_engine(database_url(f"sqlite:///{path}")).dispose()


def _open_a_copy(url):
    """A new store on SQLite is a copy of one that the migrations made."""
    path = Path(url.database or "")
    if url.get_backend_name() == "sqlite" and path.is_absolute() and not path.exists():
        with suppress(OSError), tempfile.NamedTemporaryFile(dir=path.parent, buffering=0) as copy:
            copy.write(_made_by(_migrate))
            path.hardlink_to(copy.name)  # whole or not at all, since a test may open it twice at once
    return open_engine(url)


def _build(path, folder, now):
    build_demo_database(folder, path, now)


def build_sample_once(folder, path, now):
    """No test changes a built-in pack's folder."""
    if folder.is_relative_to(BUILT_IN):
        path.write_bytes(_made_by(_build, folder, now))
    else:
        build_demo_database(folder, path, now)
