"""A second reading: each observation as one statement, scored from 0 to 3 against the text."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from chartgate.llm import wording
from chartgate.llm.budget import estimate_tokens, reply_tokens, split_with_overlap
from chartgate.llm.entries import digest
from chartgate.llm.options import LLMOptions
from chartgate.llm.provider import Provider, ProviderFailed, Request
from chartgate.llm.replies import REFUSED, TOO_LONG, read_reply
from chartgate.schema.concept import Schema, ValueType
from chartgate.schema.dictation import Dictation
from chartgate.schema.proposal import Judgement, Proposal, Verdict

SCORES = (0, 1, 2, 3)
TOKENS_FOR_A_VERDICT = 60
MAX_ATTEMPTS = 3

_REPLY_SCHEMA = wording.list_schema(
    "verdicts",
    {
        "statement": {"type": "integer"},
        "explanation": {"type": "string"},
        "score": {"type": "integer", "enum": list(SCORES)},
    },
)


@dataclass(slots=True)
class _Findings:
    best: dict[int, Verdict] = field(default_factory=dict)  # By statement number.
    usage: Counter[str] = field(default_factory=Counter)
    substitutes: set[str] = field(default_factory=set)  # Other models that answered.


class StatementJudge:
    """A `Judge` over any `Provider`. It sees neither the quote nor the confidence of a claim."""

    def __init__(
        self, provider: Provider, name: str, schema: Schema, options: LLMOptions | None = None
    ) -> None:
        self.name = name
        self.identity = f"{name}#{digest([wording.JUDGE_GUIDELINES, _REPLY_SCHEMA])[:16]}"
        self._provider, self._schema = provider, schema
        context = (options or LLMOptions()).context
        self._reply_tokens = reply_tokens(context)
        fixed = estimate_tokens(wording.JUDGE_GUIDELINES)
        self._piece_tokens = context - 2 * self._reply_tokens - fixed

    def judge(self, dictation: Dictation, claims: Sequence[Proposal]) -> Judgement:
        """One call, unless the text or the claims outgrow the context or a reply lacks some."""
        statements = [(number, self.statement(claim)) for number, claim in enumerate(claims, 1)]
        at_once = self._reply_tokens // TOKENS_FOR_A_VERDICT
        pieces = split_with_overlap(dictation.transcript, self._piece_tokens)
        found, failure = _Findings(), None
        try:
            for piece in pieces:
                for start in range(0, len(statements), at_once):
                    self._score(piece, dict(statements[start : start + at_once]), found)
        except ProviderFailed as cause:
            failure = f"judge {self.name}: {cause}"
            if len(pieces) > 1:  # An unread piece may support what the others do not.
                found.best = {n: v for n, v in found.best.items() if v.score == max(SCORES)}
        verdicts = tuple(found.best.get(number) for number, _ in statements)
        identity = "@".join([self.identity, *sorted(found.substitutes)])
        return Judgement(identity, verdicts, failure, dict(found.usage))

    def statement(self, claim: Proposal) -> str:
        concept = self._schema.find(claim.concept_id)
        if concept is None:
            return f"{claim.concept_id} is {claim.value}."
        verb = "includes" if concept.value_type is ValueType.MULTI_SELECT else "is"
        unit = f" {concept.units[0]}" if len(concept.units) == 1 else ""
        return f"{concept.name} {verb} {claim.value}{unit}."

    def _score(self, piece: str, pending: dict[int, str], found: _Findings) -> None:
        """Raises a verdict where this piece supports a statement better than earlier ones did."""
        best = found.best
        for attempt in range(MAX_ATTEMPTS):
            lines = [f"{number}. {wording.as_json(text)}" for number, text in pending.items()]
            message = "\n".join([wording.dictation_block(piece), "", "Statements:", *lines])
            prefix = (wording.JUDGE_GUIDELINES,)
            request = Request(prefix, message, _REPLY_SCHEMA, self._reply_tokens, attempt)
            completion = self._provider.complete(request)
            found.usage.update(completion.usage)
            if completion.substitute:
                found.substitutes.add(completion.substitute)
            entries, problem = read_reply(completion, "verdicts", {"statement", "score"})
            for fields, _ in entries:
                number, verdict = fields["statement"], _verdict(fields)
                if verdict and isinstance(number, int) and pending.pop(number, None):
                    best[number] = max(best.get(number, verdict), verdict, key=lambda v: v.score)
            if not pending:
                return
            if problem in (REFUSED, TOO_LONG):
                break
        raise ProviderFailed(problem or "the reply left statements unscored")


def _verdict(fields: Mapping[str, object]) -> Verdict | None:
    score = fields["score"]
    if isinstance(score, int) and score in SCORES:
        return Verdict(int(score), str(fields.get("explanation", "")))
    return None
