"""From rules to drafts, which the same checks as any contract then judge."""

import json
import re
import tempfile
from collections.abc import Generator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from youju.errors import SetupError
from youju.pack.bundle import Bundle
from youju.pack.faults import Fault, PackError, Place
from youju.pack.loader import load_pack
from youju.pack.rules.clauses import Clause, Undoing, read_clause, split_undoing
from youju.pack.rules.drafting import Drafter
from youju.pack.rules.layout import lay_out
from youju.pack.rules.lexicon import Lexicon
from youju.pack.rules.lines import Rule, read_rules
from youju.pack.rules.opening import Opening, read_opening
from youju.pack.rules.words import RuleError


@dataclass(frozen=True, slots=True)
class Draft:
    name: str
    text: str
    replaces: bool
    """The pack has a contract of this name."""
    notes: tuple[str, ...]
    """What the author should know, and no check refuses."""

    @property
    def file(self) -> Path:
        return Path("actions", f"{self.name}.yaml")


def compile_rules(bundle: Bundle, text: str, source: Path) -> tuple[list[Draft], list[Fault]]:
    """The drafts, and the faults that the pack has with them. Raises PackError for every rule that cannot be read."""
    lexicon, drafts, errors = Lexicon(bundle.content), list[Draft](), list[Fault]()
    lines: dict[str, int] = {}
    for rule in read_rules(text):
        try:
            drafts.append(_draft(rule, bundle, lexicon))
            if (first := lines.setdefault(drafts[-1].name, rule.line)) != rule.line:
                raise RuleError(f"line {first} has the same request and conditions; tell the two apart")
        except RuleError as error:
            errors.append(Fault(Place(source, rule.line), str(error)))
    if errors:
        raise PackError(errors)
    if not drafts:
        raise SetupError(f"{source}: there is no rule; write one a line, as WHO asks WHAT → STEP → STEP")
    return drafts, _gaps(bundle, drafts)


def save(drafts: Sequence[Draft], folder: Path) -> list[Path]:
    """All of them, or none if one would replace a contract."""
    if taken := [str(draft.file) for draft in drafts if draft.replaces or (folder / draft.file).exists()]:
        raise SetupError(f"the pack has {', '.join(taken)} already; nothing was written")
    try:
        return [_write(folder / draft.file, draft.text) for draft in drafts]
    except OSError as error:
        raise SetupError(f"{error.filename}: {error.strerror}") from error


def _draft(rule: Rule, bundle: Bundle, lexicon: Lexicon) -> Draft:
    if len(rule.clauses) < 2 or not all(rule.clauses):
        raise RuleError("a rule is on one line, and has a clause on each side of every →")
    with _blaming(rule.clauses[0]):
        opening = read_opening(rule.clauses[0], lexicon)
    clauses, undoing = list[Clause](), None
    for text in rule.clauses[1:]:
        with _blaming(text):
            rest, said = split_undoing(text)
            if said and undoing:
                raise RuleError("the rule has said already whether it can be undone")
            undoing = said or undoing
            clauses += [read_clause(rest, opening, lexicon)] if rest else []
    contract = Drafter(bundle, opening, clauses, undoing or Undoing(False)).contract()

    name, skill = _name(opening), bundle.skills.get(opening.request)
    replaces, notes = name in bundle.content.actions, list[str]()
    if replaces:
        notes.append(f"The pack has `{name}` already. The draft was checked in its place.")
    if bundle.skills and not (skill and name in skill.contracts):
        where = f"skills/{opening.request}/SKILL.md" if skill else "a skill"
        notes.append(f"To offer `{name}` in chat, add it to the `contracts` of {where}.")
    return Draft(name, f"# {name}: {rule}\n{lay_out(contract)}", replaces, tuple(notes))


def _name(opening: Opening) -> str:
    """A choice's key may be any text, and a contract's name may not."""
    keys = [key.lower() for keys in opening.when.values() for key in keys]
    return "_".join(
        [opening.request, *(key if re.fullmatch("[a-z0-9_]+", key) else key.encode().hex() for key in keys)]
    )


@contextmanager
def _blaming(clause: str) -> Generator[None]:
    try:
        yield
    except RuleError as error:
        raise RuleError(f"in 「{clause}」: {error}") from None


def _gaps(bundle: Bundle, drafts: Sequence[Draft]) -> list[Fault]:
    """The drafts are laid over the pack, after a layer that empties each contract that one of them replaces."""
    with tempfile.TemporaryDirectory() as scratch:
        emptied, drafted = Path(scratch, "emptied"), Path(scratch, "drafted")
        emptied.mkdir()
        for draft in drafts:
            _write(drafted / draft.file, draft.text)
            if draft.replaces:
                _write(emptied / draft.file, json.dumps(dict.fromkeys(bundle.tree["actions"][draft.name])))
        try:
            load_pack(bundle.folders[0], [*bundle.folders[1:], emptied, drafted], thorough=True)
        except PackError as error:
            files = {layer / draft.file: draft.file for layer in (emptied, drafted) for draft in drafts}
            return [
                Fault(Place(files.get(fault.place.file, fault.place.file), fault.place.line), fault.message)
                for fault in error.faults
            ]
    return []


def _write(path: Path, text: str) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    return path
