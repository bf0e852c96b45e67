"""What callers send. An unknown field is refused, so that a typo never passes for a default."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StrictBool,
    StrictFloat,
    StrictInt,
    StringConstraints,
)

from chartgate.formats.fhir import fhir_time
from chartgate.service.sheet import Action

# Well over an hour of speech. The engine's own limit would let one call hold up all the others.
MAX_TRANSCRIPT_CHARACTERS = 100_000
MAX_ERRORS = 5
Name = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=200),
    Field(coerce_numbers_to_str=True),
]
Time = Annotated[str, StringConstraints(max_length=50), AfterValidator(fhir_time)]
Text = Annotated[str, StringConstraints(max_length=1000)]
Count = Annotated[int, Field(ge=0, le=2**53)]


def _not_blank(transcript: str) -> str:
    if not transcript.strip():
        raise ValueError("it is blank")
    return transcript


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Spoken(Request):
    transcript: str = Field(max_length=MAX_TRANSCRIPT_CHARACTERS)
    patient: Name | None = Field(None, description="A FHIR id or URL, or any other identifier.")
    time: Time | None = Field(None, description="ISO 8601: a date, or a time with its zone.")


class Extraction(Spoken):
    model_config = ConfigDict(
        json_schema_extra={"examples": [{"transcript": "Pulse 88, denies nausea."}]}
    )

    id: Name = Field("1", description="Returned as the row's id.")
    final: StrictBool = Field(
        True, description="False while the nurse is still speaking: nothing is auto-accepted."
    )


class Submission(Spoken):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [
                {"transcript": "Pulse 88.", "patient": "p-17", "time": "2027-01-02T08:30:00Z"}
            ]
        }
    )

    transcript: Annotated[
        str, StringConstraints(max_length=MAX_TRANSCRIPT_CHARACTERS), AfterValidator(_not_blank)
    ]
    nurse: Name | None = Field(None, description="Who dictated it.")
    reference: Name | None = Field(None, description="The caller's own id for it.")
    final: Literal[True] = Field(True, description="Send unfinished text to /v1/extract.")


class Decision(Request):
    model_config = ConfigDict(
        json_schema_extra={
            "examples": [{"revision": 0, "action": "correct", "item": 0, "value": 98}]
        }
    )

    revision: Count = Field(description="The revision that the reviewer saw.")
    action: Action
    item: Count | None = Field(None, description="To confirm, correct or reject.")
    id: Text | None = Field(None, description="The flowsheet row to add to.")
    value: StrictInt | StrictFloat | Text | None = Field(
        None, description="To correct or add. For a multi-select, one member."
    )
    unit: Text | None = Field(None, description="Needed to add to a row with several units.")


class Search(Request):
    text: str = Field("", max_length=200, description="Every word must begin one in the dictation.")
    state: Literal["open", "accepted", "reviewed", "all"] = "open"
    order: Literal["arrival", "newest", "active"] = "arrival"
    critical: StrictBool = Field(False, description="Only those with a critical value.")
    audit: StrictBool = Field(False, description="Only the random sample.")
    patient: Name | None = None
    limit: int = Field(50, ge=1, le=200)
    offset: Count = 0


class Switch(Request):
    enabled: StrictBool


def describe_errors(errors: Iterable[Mapping[str, Any]]) -> str:
    """Pydantic's errors without their inputs, which may be a dictation."""
    return "; ".join(list(dict.fromkeys(map(_describe, errors)))[:MAX_ERRORS])


def _describe(error: Mapping[str, Any]) -> str:
    place = [str(part) for part in error["loc"] if part not in ("body", "query", "header", "path")]
    if error["type"] == "json_invalid":
        return "the body is not valid JSON"
    if not place:
        return "the body must be a JSON object, sent as application/json"
    if error["type"] == "extra_forbidden":
        is_name = place[0].isascii() and place[0].isidentifier() and len(place[0]) <= 20
        return f"{place[0]}: unknown field" if is_name else "unknown field"
    message = error["msg"].removeprefix("Value error, ")
    return f"{place[0]}: {message[:1].lower()}{message[1:]}"
