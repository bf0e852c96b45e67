"""Labels belong to a whole dictation. Here each is placed in the windows that state it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from chartgate.llm.local_form import Answer, Form
from chartgate.llm.local_windows import Window, Windower
from chartgate.schema.concept import Concept, Value
from chartgate.schema.dictation import Dictation
from chartgate.text.view import normalize

_NEARLY_BEST = 0.8  # A window with this share of the best support states the label too.


@dataclass(frozen=True, slots=True)
class Example:
    window: Window
    answers: list[Answer]


def examples_from(dictation: Dictation, windower: Windower, form: Form) -> list[Example]:
    windows = windower.windows(dictation.transcript)
    values: list[dict[str, list[Value]]] = [{} for _ in windows]
    unplaced = set()
    for label in dictation.labels:
        concept = windower.schema[label.concept_id]
        phrase = normalize(span_of(dictation, concept) or str(label.value))
        value = phrase if form.prompting.is_quoted(concept) else label.value
        support = {
            index: windower.support(concept, phrase, window.text)
            for index, window in enumerate(windows)
            if concept in window.concepts and _can_say(form, window, concept, value)
        }
        best = max(support.values(), default=0)
        if not best and len(support) != 1:
            unplaced.add(concept)
            continue
        for index, score in support.items():
            if score >= _NEARLY_BEST * best:
                values[index].setdefault(concept.id, []).append(value)

    examples = []
    for window, stated in zip(windows, values, strict=True):
        # Where a true value could be in any window, "not stated" must not be taught for its row.
        asked = tuple(row for row in window.concepts if row.id in stated or row not in unplaced)
        narrowed = replace(window, concepts=asked)
        if answers := form.filled(narrowed, stated):
            examples.append(Example(narrowed, answers))
    return examples


def _can_say(form: Form, window: Window, concept: Concept, value: Value) -> bool:
    choices = form.choices(window, concept)
    if form.prompting.is_quoted(concept) and window.as_dictated(str(value)) is None:
        return False
    return choices is None or value in choices


def span_of(dictation: Dictation, concept: Concept) -> str | None:
    """A rubric's notes may give the words that document each feature."""
    features = dictation.fields.get("features")
    span = features.get(concept.name) if isinstance(features, Mapping) else None
    return span if isinstance(span, str) and span.strip() else None
