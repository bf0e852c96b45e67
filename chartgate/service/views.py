"""A stored dictation as its caller, its reviewer and a FHIR server see it."""

from typing import Any

from chartgate.formats import fhir
from chartgate.rules.names import row_units
from chartgate.schema.concept import Concept
from chartgate.schema.observation import FLAG_REASONS
from chartgate.schema.printing import pretty_unit, value_text
from chartgate.service.records import Record
from chartgate.service.sheet import Item

Json = dict[str, Any]


def for_caller(record: Record) -> Json:
    charted = (item for item in record.sheet.items if item.charted)
    values = [item.current.to_dict() | {"status": item.decision or "accepted"} for item in charted]
    return _summary(record) | {"observations": values}


def for_reviewer(record: Record) -> Json:
    sheet = record.sheet
    return _summary(record) | {
        "transcript": record.row["transcript"],
        "items": [_item(item) for item in sheet.items],
        "unplaced": sheet.extraction.get("unplaced", []),
        "confirmable": sum(item.confirmable_in_bulk for item in sheet.items),
        "can_undo": sheet.can_undo,
        "history": record.history,
    }


def as_bundle(record: Record, include_review: bool) -> Json:
    standing = [item for item in record.sheet.items if item.decision != "rejected"]
    decided = [item.current for item in standing if item.decision]
    return fhir.bundle(
        [item.current for item in standing],
        patient=record.fields.get("patient"),
        time=record.fields.get("time"),
        confirmed=lambda value: any(value is each for each in decided),
        include_review=include_review,
        dictation_id=record.row["id"],
    )


def flowsheet_row(concept: Concept) -> Json:
    blank = {"domain": "", "value_enum": [], "synonyms": [], "option_synonyms": {}}
    units = {unit: pretty_unit(unit) for unit in row_units(concept)}
    return blank | concept.to_dict() | {"units": units}


def _summary(record: Record) -> Json:
    row = record.row
    columns = ("id", "state", "pending", "received_at", "model", "revision")
    return {
        **{name: row[name] for name in columns},
        **record.fields,
        "audit": row["draw"] == "random",
        "degraded": record.sheet.extraction.get("degraded"),
    }


def _item(item: Item) -> Json:
    current, extracted = item.current, item.extracted
    return current.to_dict() | {
        "item": item.number,
        "value": current.value,
        "text": value_text(current.value, current.unit),
        "reasons": [FLAG_REASONS[flag] for flag in current.flags],
        "pending": item.pending,
        "decision": item.decision,
        "extracted": extracted and extracted.to_dict(),
        "extracted_text": extracted and value_text(extracted.value, extracted.unit),
    }
