"""Windows, shortlists and where labels are placed. No model is needed."""

import pytest

from chartgate.llm.local_form import Form
from chartgate.llm.local_prompting import Prompting
from chartgate.llm.local_windows import Windower
from chartgate.schema.concept import Concept, Schema, ValueType
from chartgate.schema.dictation import Dictation, Label
from chartgate.training.examples import examples_from


def as_bytes(text, **_):
    return {"input_ids": list(text.encode())}


def taught(dictation, schema, **settings):
    prompting = Prompting(window_characters=1, **settings)
    examples = examples_from(dictation, Windower(schema, prompting), Form(as_bytes, prompting))
    return [[(a.concept.name, a.value) for a in example.answers] for example in examples]


def test_each_label_is_taught_in_the_window_that_states_it(labelled, flowsheet):
    assert taught(labelled[0], flowsheet, shortlist=2) == [
        [("Pulse", 70)],
        [("Nausea", "No")],
        [("Breath sounds", "wheezes"), ("Breath sounds", "crackles"), ("Breath sounds", None)],
        [("Diet", "soft")],
    ]


def test_a_label_that_cannot_be_placed_is_never_taught_as_absent(flowsheet):
    dictation = Dictation("1", "Feels queasy. Slept well.", (Label("2", "Yes"),))
    assert taught(dictation, flowsheet) == [[("Breath sounds", None), ("Diet", None)]] * 2


def test_a_rubrics_line_is_taught_as_the_words_that_document_it():
    rubric = Schema([Concept("1", "Vomiting", ValueType.SINGLE_SELECT, ("Yes",))])
    fields = {"features": {"Vomiting": "Threw up"}}
    note = Dictation("1", "Woke up early. Threw up at noon.", (Label("1", "Yes"),), fields)
    assert taught(note, rubric, quotes=True) == [[("Vomiting", None)], [("Vomiting", "threw up")]]


def test_copied_words_map_back_to_the_transcript(flowsheet):
    windower = Windower(flowsheet, Prompting(window_characters=1))
    _, window = windower.windows("Slept well.  Pulse is, um, Eighty-Eight today.")
    assert window.as_dictated("is 88") == "is, um, Eighty-Eight"
    assert window.as_dictated("is 8") is None


@pytest.mark.parametrize("text", ["pulse " * 2000, "x" * 12_000])
def test_a_prompt_stays_short_without_sentence_ends(flowsheet, text):
    form = Form(as_bytes, Prompting())
    lengths = [len(form.opening(w)) for w in Windower(flowsheet, Prompting()).windows(text)]
    assert lengths and max(lengths) < 1000
