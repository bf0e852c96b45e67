"""The extraction prompt: guidelines, flowsheet and examples, fitted to a context window."""

from collections.abc import Sequence

from chartgate.llm import wording
from chartgate.llm.budget import estimate_tokens, reply_tokens, split_with_overlap
from chartgate.llm.entries import digest
from chartgate.llm.examples import Example, Passage, choose_for_coverage
from chartgate.llm.provider import Request
from chartgate.llm.shortlist import Shortlist
from chartgate.schema.concept import Schema

PROMPT_VERSION = 1  # Raise it when requests change in a way that `fingerprint` does not see.
MAX_PIECE_TOKENS = 2500  # Longer input risks a reply that is cut short.
MAX_ENUMERATED_IDS = 500
EXAMPLE_GROUPS = 6


class Prompt:
    def __init__(
        self, schema: Schema, examples: Sequence[Example], context: int, example_tokens: int
    ) -> None:
        self.context = context
        self._example_tokens = example_tokens
        self._piece_tokens = min(context // 6, MAX_PIECE_TOKENS)
        fixed = estimate_tokens(wording.GUIDELINES + wording.EXAMPLES_HEADING + wording.FOLLOW_UP)
        follow_up = reply_tokens(context) // 4
        self._room = context - reply_tokens(context) - follow_up - self._piece_tokens - fixed

        flowsheet = wording.flowsheet_block(schema)
        self._instructions = f"{wording.GUIDELINES}\n\n{flowsheet}"
        spare = self._room - estimate_tokens(flowsheet)
        self._shortlist = Shortlist(schema, examples) if spare < 0 else None
        self._examples = (
            examples
            if self._shortlist
            else choose_for_coverage(examples, min(spare, example_tokens))
        )
        self._example_prefix = _example_section([example.text for example in self._examples])

        ids = {"enum": [row.id for row in schema]} if len(schema) <= MAX_ENUMERATED_IDS else {}
        text = {"type": "string"}
        fields = {"id": text | ids, "quote": text, "value": text, "confidence": {"type": "number"}}
        self._reply_schema = wording.list_schema("observations", fields)
        shortlisting = (context, example_tokens) if self._shortlist else None
        shape = (PROMPT_VERSION, self._piece_tokens, shortlisting, self._reply_schema)
        self.fingerprint = digest([shape, self._instructions, self._example_prefix])

    def requests(self, transcript: str) -> list[Request]:
        """One for each piece of the dictation, which is never among its own examples."""
        passage = Passage(transcript)
        own = {n for n, example in enumerate(self._examples) if passage.comes_from(example.passage)}
        requests = []
        for piece in split_with_overlap(transcript, self._piece_tokens):
            prefix, particular = (
                self._shortlisted(self._shortlist, piece, own)
                if self._shortlist
                else self._whole(own)
            )
            message = "\n\n".join([*particular, wording.dictation_block(piece)])
            requests.append(
                Request(prefix, message, self._reply_schema, reply_tokens(self.context))
            )
        return requests

    def _whole(self, own: set[int]) -> tuple[tuple[str, ...], list[str]]:
        """The shared prefix, and what only this dictation's message holds.

        Dropping one example would make a new prefix for each dictation being fitted. So its whole
        group leaves the prefix, which then has few forms, and the rest of the group follows it.
        """
        if not own:
            return (self._instructions, *self._example_prefix), []
        groups = {index % EXAMPLE_GROUPS for index in own}
        shared, moved = [], []
        for index, example in enumerate(self._examples):
            if index % EXAMPLE_GROUPS not in groups:
                shared.append(example.text)
            elif index not in own:
                moved.append(example.text)
        return (self._instructions, *_example_section(shared)), _example_section(moved)

    def _shortlisted(
        self, shortlist: Shortlist, piece: str, own: set[int]
    ) -> tuple[tuple[str, ...], list[str]]:
        room = self._room + self._piece_tokens - estimate_tokens(piece)
        others = [example for index, example in enumerate(self._examples) if index not in own]
        for_examples = min(room // 3, self._example_tokens)
        if not any(example.tokens <= for_examples for example in others):
            for_examples = 0
        concepts = shortlist.choose(piece, room - for_examples, own)
        ids = frozenset(concept.id for concept in concepts)
        shown = [each.limited_to(ids) for each in choose_for_coverage(others, for_examples, ids)]
        return (wording.GUIDELINES,), [wording.flowsheet_block(concepts), *_example_section(shown)]


def _example_section(texts: list[str]) -> list[str]:
    return ["\n".join([wording.EXAMPLES_HEADING, *texts])] if texts else []
