"""Proposals to and from the entries of a reply or a recorded run."""

import hashlib
import json
import math
from collections.abc import Mapping
from typing import Any

from chartgate.schema.concept import Schema, ValueType
from chartgate.schema.proposal import Proposal

_SIGNALS = ("confidence", "token_confidence", "agreement")


def digest(content: object) -> str:
    """A short, stable fingerprint of anything that JSON can hold."""
    text = json.dumps(content, sort_keys=True, default=str)
    return hashlib.sha256(text.encode()).hexdigest()[:32]


def read_entry(entry: object) -> list[Proposal]:
    """One proposal for each usable member of the entry's value."""
    if not isinstance(entry, Mapping) or not isinstance(entry.get("id"), str | int):
        return []
    value, quote = entry.get("value"), entry.get("quote")
    quote = quote if isinstance(quote, str) and quote.strip() else None
    signals = {name: _probability(entry.get(name)) for name in _SIGNALS}
    members: list[Any] = value if isinstance(value, list) else [value]
    members = [("Yes" if item else "No") if isinstance(item, bool) else item for item in members]
    return [
        Proposal(str(entry["id"]).strip(), member, quote, **signals)
        for member in members
        if _is_number(member) or (isinstance(member, str) and member.strip())
    ]


def write_entry(proposal: Proposal, schema: Schema) -> dict[str, Any]:
    """The proposal in the submission format, with its quote and signals."""
    entry: dict[str, Any] = {"id": proposal.concept_id, "value": proposal.value}
    if concept := schema.find(proposal.concept_id):
        entry |= {"name": concept.name, "value_type": concept.value_type.value}
        if concept.value_type is ValueType.MULTI_SELECT:
            entry["value"] = [proposal.value]
    stated = {name: getattr(proposal, name) for name in ("quote", *_SIGNALS)}
    return entry | {name: value for name, value in stated.items() if value is not None}


def _is_number(value: object) -> bool:
    return isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))


def _probability(stated: Any) -> float | None:
    """A number on any other scale says nothing that can be trusted."""
    return float(stated) if _is_number(stated) and 0 <= stated <= 1 else None
