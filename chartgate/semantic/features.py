"""Finding a rubric's features in a note."""

from chartgate.filters.grounding import locate_all
from chartgate.rules.context import Context
from chartgate.schema.candidate import Basis, Candidate
from chartgate.schema.concept import Schema
from chartgate.semantic.rubric import DOCUMENTED


class FeatureFinder:
    def __init__(self, schema: Schema, embeddings: str | None = None) -> None:
        self._schema = schema
        self.identity = "matching gate"
        self.notices = ("Features are matched on words alone.",)

    def find(self, context: Context) -> list[Candidate]:
        found = []
        for row in self._schema:
            for place in locate_all(context.view.transcript, row.name):
                start, end = context.view.locate(place.start, place.end)
                if start < end and not context.at(start, end):
                    signals = {"prior": 0.95 * place.similarity}
                    found.append(
                        Candidate(
                            row,
                            DOCUMENTED,
                            start,
                            end,
                            Basis.OWN_WORDS,
                            row.name,
                            {},
                            signals=signals,
                        )
                    )
                    break
        return found
