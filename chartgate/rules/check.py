"""Checking a rule pack: its form, its patterns and its examples."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from chartgate.errors import InputError
from chartgate.rules.library import Library
from chartgate.rules.pack import Rule
from chartgate.rules.patterns import marked_text
from chartgate.rules.reading import builtin_packs, read_pack
from chartgate.rules.statements import Listener
from chartgate.schema.candidate import vetoing_mood
from chartgate.schema.concept import Value
from chartgate.text.view import View

__all__ = ["PackReport", "builtin_packs", "check_pack"]

# Words and digits that make a badly nested pattern backtrack.
_STRAIN = " ".join(["a" * 40 + "z1", "1" * 11, "a b " * 18])


class PackReport(NamedTuple):
    name: str
    rules: int
    problems: list[str]


def check_pack(path: str | Path) -> PackReport:
    """Raises InputError for a file that is no pack at all."""
    name = read_pack(path)["name"]
    builtin = Library.builtin()
    library = builtin.extended([path])
    rules = library.rules[len(builtin.rules) :] or [
        rule for rule in builtin.rules if library is builtin and builtin.pack_of[rule] == name
    ]
    listener = Listener(library)
    problems: list[str] = []
    for rule in rules:
        try:
            problems += [f"rule {rule.name}: {problem}" for problem in _problems(listener, rule)]
        except InputError as error:
            return PackReport(name, len(rules), [*problems, str(error)])
    return PackReport(name, len(rules), problems)


def _problems(listener: Listener, rule: Rule) -> Iterator[str]:
    for pattern in filter(None, (rule.pattern, rule.near, rule.unless)):
        pattern.search(_STRAIN, 0, len(_STRAIN))
    if not rule.match or not rule.no_match:
        yield "needs a `match` and a `no_match` example"
    for example, expected in rule.match.items():
        view = View(example)
        values = _values(listener, rule, view)
        if not values:
            yield f"should match {example!r} (seen as {view.text!r})"
        elif expected is not None and expected not in values and str(expected) not in values:
            yield f"gives {values[0]!r} for {example!r}, not {expected!r}"
    for example in rule.no_match:
        if _values(listener, rule, View(example)):
            yield f"should not match {example!r}"


def _values(listener: Listener, rule: Rule, view: View) -> list[Value]:
    """What the rule affirms. An `ignore` rule yields nothing, so its pattern alone counts."""
    if rule.ignore:
        return [rule.value] if rule.pattern.search(marked_text(view), 0, len(view.text)) else []
    return [
        value
        for mention, value, moods in listener.hear(view).statements
        if mention.rule is rule and not mention.negated and not vetoing_mood(moods, rule.admits)
    ]
