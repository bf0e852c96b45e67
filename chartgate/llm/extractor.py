"""A live model as a `Proposer`."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from statistics import fmean

from chartgate.llm import wording
from chartgate.llm.entries import digest, read_entry
from chartgate.llm.examples import prepare_examples
from chartgate.llm.options import MAX_SAMPLES, MIN_CONTEXT_TOKENS, LLMOptions
from chartgate.llm.prompt import Prompt
from chartgate.llm.provider import Provider, ProviderFailed, Request
from chartgate.llm.replies import CUT_SHORT, REFUSED, TOO_LONG, Entry, read_reply
from chartgate.schema.concept import Schema, Value
from chartgate.schema.dictation import Dictation
from chartgate.schema.options import match_value
from chartgate.schema.proposal import Proposal, Reply

MAX_REQUESTS_FOR_A_PIECE = 4

_Found = dict[tuple[str, Value], Proposal]


@dataclass(slots=True)
class _Account:
    """What asking about one dictation cost, and what went wrong."""

    usage: Counter[str] = field(default_factory=Counter)
    problems: list[str] = field(default_factory=list)
    unreachable: bool = False
    substitutes: set[str] = field(default_factory=set)  # Other models that answered.


class Extractor:
    """Asks any `Provider` for a dictation's observations. `name` starts its identity."""

    def __init__(
        self,
        provider: Provider,
        name: str,
        schema: Schema,
        examples: Iterable[Dictation] = (),
        options: LLMOptions | None = None,
    ) -> None:
        self.name = name
        self.examples = tuple(examples)
        self._provider, self._schema = provider, schema
        self._options = options or LLMOptions()
        self._ids = {row.id.casefold(): row for row in schema}
        self._prepared = prepare_examples(self.examples, schema)
        self._prompts: dict[int, Prompt] = {}
        self._context = self._options.context
        self.identity = self._identity(self._prompt(self._context))

    def propose(self, dictation: Dictation) -> Reply:
        account, context = _Account(), self._context
        while True:
            prompt = self._prompt(context)
            proposals = self._sample(prompt, dictation.transcript, account)
            if TOO_LONG not in account.problems or context == MIN_CONTEXT_TOKENS:
                break
            # A smaller prompt has its own identity, so no gate takes it for the usual one.
            account, context = _Account(account.usage), max(context // 2, MIN_CONTEXT_TOKENS)
        identity = "@".join([self._identity(prompt), *sorted(account.substitutes)])
        causes = "; ".join(dict.fromkeys(account.problems))
        failure = f"{self.name}: {causes}" if causes else None
        return Reply(identity, proposals, failure, dict(account.usage))

    def _prompt(self, context: int) -> Prompt:
        if context not in self._prompts:
            budget = self._options.example_tokens
            self._prompts[context] = Prompt(self._schema, self._prepared, context, budget)
        return self._prompts[context]

    def _identity(self, prompt: Prompt) -> str:
        return f"{self.name}#{digest([prompt.fingerprint, self._options.samples])[:16]}"

    def _sample(self, prompt: Prompt, transcript: str, account: _Account) -> tuple[Proposal, ...]:
        if not transcript.strip():
            return ()
        requests, samples = prompt.requests(transcript), self._options.samples
        draws: dict[tuple[str, Value], list[Proposal]] = defaultdict(list)
        for sample in range(samples):
            found: _Found = {}
            for request in requests:
                if not account.unreachable and TOO_LONG not in account.problems:
                    _keep_surest(found, self._ask(replace(request, sample=sample), account))
            for key, proposal in found.items():
                draws[key].append(proposal)
        return tuple(_pooled(proposals, samples) for proposals in draws.values())

    def _ask(self, request: Request, account: _Account) -> Iterable[Proposal]:
        """Keeps what a damaged reply holds, and asks only for the rest while that gains any."""
        found: _Found = {}
        asked = request
        for attempt in range(1, MAX_REQUESTS_FOR_A_PIECE + 1):
            try:
                completion = self._provider.complete(asked)
            except ProviderFailed as failure:
                problem: str | None = str(failure)
                account.unreachable = failure.transient
                break
            account.usage.update(completion.usage)
            if completion.substitute:
                account.substitutes.add(completion.substitute)
            entries, problem = read_reply(completion, "observations", {"id", "value"})
            known = len(found)
            _keep_surest(found, (item for entry in entries for item in self._proposals(entry)))
            if problem == TOO_LONG and found:
                problem = CUT_SHORT
            if problem in (None, REFUSED, TOO_LONG) or (attempt > 1 and len(found) == known):
                break
            if found:
                rest = f"{wording.FOLLOW_UP}\n{wording.as_json(list(found))}"
                asked = replace(request, message=f"{request.message}\n\n{rest}")
            else:  # The same draw would fail in the same way.
                asked = replace(request, sample=request.sample + MAX_SAMPLES)
        if problem:
            account.problems.append(problem)
        return found.values()

    def _proposals(self, entry: Entry) -> Iterable[Proposal]:
        """Spelled as in the schema where they match it, so that samples can be compared."""
        for proposal in read_entry(entry.fields):
            name, value = proposal.concept_id, proposal.value
            if concept := self._schema.find(name) or self._ids.get(name.casefold()):
                matched = match_value(concept, value)
                name, value = concept.id, value if matched is None else matched
            yield Proposal(name, value, proposal.quote, proposal.confidence, entry.token_confidence)


def _keep_surest(found: _Found, proposals: Iterable[Proposal]) -> None:
    for proposal in proposals:
        value = proposal.value
        key = (proposal.concept_id, value.casefold() if isinstance(value, str) else value)
        if key not in found or (proposal.confidence or 0) > (found[key].confidence or 0):
            found[key] = proposal


def _pooled(draws: list[Proposal], samples: int) -> Proposal:
    if samples == 1:
        return draws[0]
    stated = [draw.confidence for draw in draws if draw.confidence is not None]
    tokens = [draw.token_confidence for draw in draws if draw.token_confidence is not None]
    return replace(
        draws[0],
        confidence=fmean(stated) if stated else None,
        token_confidence=fmean(tokens) if tokens else None,
        agreement=len(draws) / samples,
    )
