"""What a rubric's line asks for."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from chartgate.semantic.amounts import Amount, read_amounts
from chartgate.semantic.denials import NORMAL, RELIEF, SCANT
from chartgate.semantic.note import FEMALE, MALE, PERSON
from chartgate.semantic.vocabulary import COMMON, NO, SLIGHT, Phrase, Vocabulary, written_tokens
from chartgate.text.view import View
from chartgate.text.words import stem, word_set

_BULLET = re.compile(r"^(?:[-*•–]+\s+|[•*]|\(?(?:\d{1,3}|[a-z])[.)]\s+|\[ ?\]\s*)")
_POINTS = re.compile(r"\s*[(\[]\s*\d+(?:\.\d+)?\s*(?:pts?|points?|marks?)\s*[)\]]\s*$", re.I)
_EXAMPLES = re.compile(r"\((?:e\.?g\.?,?|such as|or)\s*([^()]*)\)", re.I)
_WHOLE_ALTERNATIVE = re.compile(r"[\s-]OR[\s-]|;")
_ENDS_HEAD = word_set("with by of in on to from after when is are has had at for during into :")
_ADVICE = re.compile(r"\b(?:if|return|advi[cs]|warn|counsel|precaution|safety|instruct|educat)")
_BARE_AGE = re.compile(r"^([1-9]\d|[2-9])[ -]year$", re.I)
_CONCEDES = word_set("despite but though although with")
_PAST = word_set("history previous previously prior past ago former pmh had")
_PERSON_WEIGHT = 0.25  # The wrong person rules a passage out; the right one proves little.
_DECREASE = stem("decrease")


class Need(NamedTuple):
    word: str
    said: str  # The line's own word for it.
    weight: float
    denied: bool


class Criterion(NamedTuple):
    """One way to document a line. "A or B" has two."""

    text: str
    needs: tuple[Need, ...]
    amounts: tuple[Amount, ...]
    age: Amount | None
    sex: str | None
    person: str | None  # Whom it is about, if not the patient.
    concerns: str | None  # Who else it may be said of: any person, or a partner.
    is_past: bool

    @property
    def is_negative(self) -> bool:
        return any(need.denied for need in self.needs)

    @property
    def is_finding(self) -> bool:
        """Not a piece of advice, which a rubric may also ask for."""
        return not _ADVICE.search(self.text)

    @property
    def is_demographic(self) -> bool:
        says_more = self.amounts or any(need.weight > SLIGHT for need in self.needs)
        return bool(self.age or self.sex) and not says_more


def read_criteria(lines: Sequence[str], vocabulary: Vocabulary) -> list[list[Criterion]]:
    """Each line's criteria. A word that many lines share is the case's topic, and weighs less."""
    criteria = [list(_line_criteria(line, vocabulary)) for line in lines]
    shared = Counter(w for line in criteria for w in {n.word for c in line for n in c.needs})

    def reweighed(criterion: Criterion) -> Criterion:
        needs = (n._replace(weight=n.weight * shared[n.word] ** -0.5) for n in criterion.needs)
        return criterion._replace(needs=tuple(needs))

    return [list(map(reweighed, line)) for line in criteria]


def _line_criteria(line: str, vocabulary: Vocabulary) -> Iterator[Criterion]:
    line = _EXAMPLES.sub(r"or \1", _POINTS.sub("", _BULLET.sub("", line)))
    line = _BARE_AGE.sub(r"\1 years old", line)
    for part in [line] if line.isupper() else _WHOLE_ALTERNATIVE.split(line):
        tokens = [token for token in written_tokens(View(part)) if token not in ".()"]
        for words, optional in _alternatives(_main_clause(tokens, vocabulary), vocabulary):
            criterion = _criterion(words, optional, vocabulary)
            if criterion.needs or criterion.amounts or criterion.is_demographic:
                yield criterion


def _main_clause(tokens: list[str], vocabulary: Vocabulary) -> list[str]:
    """In "weight loss despite a good appetite", what is normal does not deny the finding."""
    for at, token in enumerate(tokens[1:], 1):
        if token in _CONCEDES:
            before, after = (vocabulary.read(part) for part in (tokens[:at], tokens[at + 1 :]))
            if [any(p.word == NORMAL for p in part) for part in (before, after)] == [False, True]:
                return tokens[:at]
    return tokens


def _alternatives(tokens: list[str], vocabulary: Vocabulary) -> Iterator[tuple[list[str], range]]:
    """ "Worse with A or B" gives "worse with A" and "worse with B".

    Where it is unclear whether the items share some words, those are marked optional.
    """
    whole: list[Phrase | Amount] = [*vocabulary.read(tokens), *read_amounts(tokens)]
    within = {
        at for item in whole if item.end - item.start > 1 for at in range(item.start, item.end)
    }
    is_list = "or" in tokens or tokens[:1] in (["no"], ["denies"])
    joiners = ("or", "nor", "/", ",") if is_list else ("/",)
    cuts = [
        at
        for at, token in enumerate(tokens)
        if token in joiners and at not in within and not tokens[at - 1][0].isdigit()
    ]
    bounds = zip([-1, *cuts], [*cuts, len(tokens)], strict=True)
    items = [tokens[before + 1 : end] for before, end in bounds if end > before + 1]
    if len(items) < 2:
        yield tokens, range(0)
        return
    first, last = items[0], items[-1]
    negators = [p.end for p in vocabulary.read(first) if p.senses[0].word == NO]
    links = [
        at + 1 for at, word in enumerate(first[:-1]) if word in _ENDS_HEAD and at not in within
    ]
    head = first[: max([0, *negators, *links])]
    maybe_head = [] if links else first[len(head) : -1]
    tail = next((last[at:] for at in range(1, len(last)) if last[at] in _ENDS_HEAD), last[1:])
    if len(first) - len(head) > 1 or (len(tokens) - len(tail) in within and cuts[-1] + 1 in within):
        tail = []
    yield first + tail, range(len(first), len(first) + len(tail))
    for item in items[1:]:
        if item[0] in ("no", "not", "denies") or item[0] == first[0]:
            yield item, range(0)
        else:
            shared = maybe_head if len(item) == 1 else []
            yield head + shared + item, range(len(head), len(head) + len(shared))


def _criterion(tokens: list[str], optional: range, vocabulary: Vocabulary) -> Criterion:
    amounts = list(read_amounts(tokens))
    counted = {at for amount in amounts for at in range(amount.start, amount.end)}
    phrases = [p for p in vocabulary.read(tokens) if not counted.issuperset(range(p.start, p.end))]
    words = [sense.word for phrase in phrases for sense in phrase.senses]
    person = next((word for word in words if vocabulary.is_a(word, PERSON)), None)
    sex = None if person else next((word for word in words if word in (MALE, FEMALE)), None)
    is_relief = RELIEF in words
    negators = (NO, SCANT, _DECREASE) if is_relief else (NO,)
    denies = NORMAL in words and not is_relief and NO not in words
    needs: dict[str, Need] = {}
    for start, end, senses in phrases:
        for word, denied in senses:
            if word in negators and (word == NO or RELIEF not in needs):
                denies = True
            elif word not in (sex, NORMAL):
                weight = _PERSON_WEIGHT if word == person else vocabulary.weight(word)
                weight *= COMMON if start in optional else 1
                said = " ".join(tokens[start:end])
                is_denied = denied or (denies and (word == RELIEF or not is_relief))
                needs.setdefault(word, Need(word, said, weight, is_denied))
    if denies and not any(need.denied for need in needs.values()):  # "Fever absent"
        needs = {word: need._replace(denied=True) for word, need in needs.items()}
    age = None if person else next((amount for amount in amounts if amount.kind == "age"), None)
    return Criterion(
        text=" ".join(vocabulary.abbreviations.get(token, token) for token in tokens),
        needs=tuple(needs.values()),
        amounts=tuple(amount for amount in amounts if amount is not age),
        age=age,
        sex=sex,
        person=person,
        concerns=_concerns(needs.keys(), vocabulary),
        is_past=not _PAST.isdisjoint(tokens),
    )


def _concerns(words: Iterable[str], vocabulary: Vocabulary) -> str | None:
    if not vocabulary.social.isdisjoint(words):
        return PERSON
    return None if vocabulary.intimate.isdisjoint(words) else stem("partner")
