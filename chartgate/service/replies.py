"""What the service answers."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from chartgate.schema.concept import ValueType
from chartgate.schema.observation import Flag
from chartgate.service.models import AutoAccept
from chartgate.service.sheet import State, Verdict
from chartgate.service.users import Role

Value = int | float | str


class Problem(BaseModel):
    """The body of every refusal."""

    detail: str


class Health(BaseModel):
    status: Literal["ok"] = "ok"


class Me(BaseModel):
    name: str
    role: Role
    csrf_token: str = Field(description="A signed-in page sends it as X-CSRF-Token.")


class Evidence(BaseModel):
    """transcript[start:end] == text, counted in code points."""

    start: int
    end: int
    text: str


class Finding(BaseModel):
    model_config = ConfigDict(extra="allow")

    id: str
    name: str
    value_type: ValueType
    value: Value | list[str] = Field(description="For a multi-select, a list of one member.")
    unit: str | None = Field(None, description="UCUM.")
    site: str | None = None
    time: str | None = Field(None, description="As spoken.")
    confidence: float
    sources: list[str]
    flags: list[Flag]
    evidence: list[Evidence]


class Observation(Finding):
    status: Literal["accepted", "review"]


class Charted(Finding):
    status: Literal["accepted", "confirmed", "corrected", "added"] = Field(
        description="All but accepted are a person's decision."
    )


class Unplaced(BaseModel):
    """Heard, but not charted."""

    name: str
    value: Value
    reason: str
    evidence: list[Evidence]


class Row(BaseModel):
    """The row of `chartgate extract --format jsonl`."""

    id: str
    observations: list[Observation]
    unplaced: list[Unplaced] = []
    degraded: str | None = Field(None, description="Why the language model's part is missing.")


class Bundle(BaseModel):
    """A FHIR R4 Bundle of Observations."""

    resourceType: Literal["Bundle"]
    type: Literal["collection"]
    entry: list[dict[str, Any]] = []


class Summary(BaseModel):
    id: str
    state: State = Field(description="Accepted: it never needed a person. Reviewed: one finished.")
    pending: int = Field(description="Values that await a decision.")
    audit: bool = Field(description="Whether it was drawn for the random sample.")
    received_at: str
    patient: str | None = None
    time: str | None = None
    nurse: str | None = None
    reference: str | None = None


class Stored(Summary):
    model: str
    revision: int = Field(description="Rises with each decision.")
    degraded: str | None = None


class Dictation(Stored):
    observations: list[Charted] = Field(description="What may be charted now.")


class Change(BaseModel):
    number: int = Field(description="Give the last one as `after` to go on.")
    at: str
    action: str
    id: str = Field(description="The dictation to fetch again.")


class Event(BaseModel):
    number: int
    at: str
    user: str | None = Field(description="Null for the service itself and the command line.")
    model: str | None
    dictation: str | None
    action: str
    detail: dict[str, Any]


class Item(Finding):
    item: int
    text: str = Field(description="The value and its unit, as a chart prints them.")
    reasons: list[str]
    pending: bool
    decision: Verdict | None
    extracted: Observation | None = Field(description="Null for an added value.")
    extracted_text: str | None


class Review(Stored):
    transcript: str
    items: list[Item]
    unplaced: list[Unplaced]
    confirmable: int = Field(description="How many values confirm_rest would confirm.")
    can_undo: bool
    history: list[Event]


class QueueEntry(Summary):
    preview: str
    critical: bool


class Queue(BaseModel):
    total: int
    dictations: list[QueueEntry]


class FlowsheetRow(BaseModel):
    id: str
    name: str
    value_type: ValueType
    domain: str
    value_enum: list[str]
    synonyms: list[str]
    option_synonyms: dict[str, list[str]]
    units: dict[str, str] = Field(description="Each UCUM code, and how a chart prints it.")


class Imported(BaseModel):
    added: int
    repeated: int = Field(description="Rows imported before.")
    failed: int
    problems: list[str] = Field(description="Why the first failed rows did.")


class Bound(BaseModel):
    risk: float
    description: list[str]


class QueueCounts(BaseModel):
    open: int
    critical: int
    audit: int


class AuditCounts(BaseModel):
    """Finished audits, and the auto-accepted values in them."""

    dictations: int
    values: int
    wrong: int


class LabelCounts(BaseModel):
    total: int
    calibrating: int = Field(description="Those that are a fair sample.")
    needed: int = Field(description="Roughly how many more of those a refit needs.")


class Dashboard(BaseModel):
    model: str
    notices: list[str]
    auto_accept: AutoAccept
    switched_on: bool
    stopped_at: str | None
    audit_share: float = Field(description="The share of submissions drawn for audit.")
    gate: Bound | None
    drift: str | None = Field(description="A warning that scores are unlike the calibration set's.")
    queue: QueueCounts
    extracted: int = Field(description="Values in the dictations stored under this model.")
    auto_accepted: int
    audit: AuditCounts
    labels: LabelCounts
