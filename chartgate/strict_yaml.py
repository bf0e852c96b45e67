"""YAML without its surprises: no alias bombs, no repeated keys, and `No` is not false."""

import re
from collections.abc import Hashable
from typing import Any, ClassVar

import yaml

from chartgate.errors import InputError

MAX_VALUES = 300_000  # With every alias expanded.
_CHARACTERS_A_VALUE = 100  # A long text counts as several values.


class _AsTyped(yaml.CSafeLoader):
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {}  # type: ignore[misc]

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Hashable, Any]:
        seen = set()
        for key, _ in node.value if isinstance(node, yaml.MappingNode) else ():
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise _problem(f"the key {key.value[:40]!r} appears twice", key)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


class _WithNumbers(_AsTyped):
    pass


def _resolve(loader: Any, tag: str, pattern: str, first: list[str]) -> None:
    loader.add_implicit_resolver(f"tag:yaml.org,2002:{tag}", re.compile(f"(?:{pattern})$"), first)


_resolve(_AsTyped, "merge", "<<", ["<"])
_resolve(_AsTyped, "null", "~|null|", ["~", "n", ""])
_resolve(_WithNumbers, "bool", "true|True|TRUE|false|False|FALSE", list("tTfF"))
_resolve(_WithNumbers, "int", "-?(?:0|[1-9][0-9]{0,17})", list("-0123456789"))
_resolve(
    _WithNumbers,
    "float",
    r"-?(?:[0-9]*\.[0-9]+(?:[eE][-+]?[0-9]+)?|[0-9]+[eE]-[0-9]+|\.inf)",
    list("-.0123456789"),
)


def parse_yaml(text: str, source: str, max_depth: int, *, as_typed: bool = False) -> Any:
    try:
        _check_limits(text, max_depth)
        return yaml.load(text, _AsTyped if as_typed else _WithNumbers)
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        context = f" ({error.context})" if error.context else ""
        rest = text[error.problem_mark.index :] if error.problem_mark else ""
        if rest.startswith("\t"):
            context = " (indent with spaces, not tabs)"
        elif rest.startswith("```"):
            context = " (remove the Markdown fence)"
        raise InputError(f"{source}{line}: not usable YAML: {error.problem}{context}") from None
    except yaml.YAMLError:
        raise InputError(f"{source}: not usable YAML: it holds a control character") from None
    except (ValueError, LookupError, AttributeError):
        raise InputError(f"{source}: not usable YAML: a value does not fit its tag") from None


def _problem(cause: str, at: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=cause, problem_mark=at.start_mark)


def _check_limits(text: str, max_depth: int) -> None:
    """Measures the expanded document from the parser's events, before anything is built."""
    size = 0
    anchors: dict[str | None, tuple[int, int]] = {}  # Size and height.
    parents: list[list[Any]] = []  # Anchor, size before it, and tallest child.
    for event in yaml.parse(text, yaml.CSafeLoader):
        height = 0
        if isinstance(event, yaml.ScalarEvent):
            weight = 1 + len(event.value) // _CHARACTERS_A_VALUE
            anchors[event.anchor] = weight, 0
            size += weight
        elif isinstance(event, yaml.CollectionStartEvent):
            anchors.pop(event.anchor, None)
            parents.append([event.anchor, size, 0])
            size += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before, tallest = parents.pop()
            height = tallest + 1
            anchors[anchor] = size - before, height
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise _problem("an alias is undefined or contains itself", event)
            weight, height = anchors[event.anchor]
            size += weight
        if height and parents:
            parents[-1][2] = max(parents[-1][2], height)
        if len(parents) + height > max_depth:
            raise _problem(f"nested more than {max_depth} levels deep", event)
        if size > MAX_VALUES:
            raise _problem(f"over the limit of {MAX_VALUES:,} values, aliases expanded", event)
