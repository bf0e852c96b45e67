"""Candidates from the flowsheet's own words: its rows' names, its options and their synonyms."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chartgate.rules.binding import Bindings, admitted_by_name
from chartgate.rules.context import Context
from chartgate.rules.names import PLAIN, Words, core, row_names, words_of
from chartgate.rules.vocabulary import BREAKS, LINKS
from chartgate.schema.candidate import Basis, Candidate, Mood
from chartgate.schema.concept import Concept, Schema, ValueType
from chartgate.schema.options import polarity
from chartgate.text.view import View
from chartgate.text.words import stems

NAME_REACH = 10
MAX_TEXT_TOKENS = 8
# An option made of these means nothing without its row's name.
_COMMON = PLAIN | frozenset(
    stems(
        "normal abnormal mild moderate severe good fair poor high medium low left right both "
        "bilateral full partial intact clear clean dry wet weak strong small large regular other "
        "irregular unknown independent assisted dependent stable changed increased decreased "
        "reduced improved complete completed available occasional frequent upper lower on off "
        "red pink white yellow green brown blue black dark pale warm cool cold soft hard loose "
        "limited adequate pain given required same better worse new slight occasionally oral"
    )
)


class Phrase(NamedTuple):
    """Words that give a row one value when affirmed, and perhaps another when denied."""

    concept: Concept
    words: Words
    affirmed: str | None
    denied: str | None
    name: Words  # The rest of the row's name.
    needs_name: bool
    is_partial: bool  # One telling word of it will do.
    admits: tuple[str, ...]


class Hit(NamedTuple):
    start: int
    end: int
    phrase: Phrase
    coverage: float
    name_coverage: float


class OwnWords:
    def __init__(self, schema: Schema, bindings: Bindings) -> None:
        rows = [r for r in schema if r.value_type is not ValueType.NUMERIC and r.unit_of is None]
        meanings = {row: _meanings(row) for row in rows}
        self.rows_with = Counter(word for row in rows for word in set().union(*meanings[row]))
        sharing = Counter(words for row in rows for words in meanings[row])
        reached = {
            (route.concept, option)
            for routes in bindings.routes.values()
            for route in routes
            if not route.qualifier
            for option in route.options.values()
        }
        self._by_word: dict[str, list[Phrase]] = {}
        for row in rows:
            names = frozenset().union(*(core(words_of(name)) for name in row_names(row)[:1]))
            has_rules = bool(bindings.findings_of[row]) and row not in bindings.qualified
            uses = Counter(word for words in meanings[row] for word in words)
            for words, (affirmed, denied) in meanings[row].items():
                is_reached = has_rules and ((row, affirmed or denied) in reached or not row.options)
                is_common = all(word in _COMMON or not word.isalpha() for word in words)
                needs_name = is_common or sharing[words] > 1 or (is_reached and len(words) == 1)
                name, admits = names - words, admitted_by_name(row)
                phrase = Phrase(row, words, affirmed, denied, name, needs_name, False, admits)
                rarest = min(words, key=lambda word: (word in _COMMON, self.rows_with[word], word))
                for word in sorted(words):
                    is_telling = self.rows_with[word] == uses[word] == 1 and word not in _COMMON
                    is_partial = is_telling and not is_reached and len(word) > 3
                    if is_partial or word == rarest:
                        entry = phrase._replace(is_partial=is_partial)
                        self._by_word.setdefault(word, []).append(entry)

    def find(self, view: View, roots: Sequence[str]) -> list[Hit]:
        """`roots` holds the stem of each token."""
        by_word, hits = self._by_word, {}
        for at in [at for at, root in enumerate(roots) if root in by_word]:
            floor, limit, _ = view.sentence_at(at)
            nearby = set(roots[max(floor, at - NAME_REACH) : min(limit, at + NAME_REACH)])
            for phrase in by_word[roots[at]]:
                words, name = phrase.words, phrase.name
                if not (phrase.is_partial or words <= nearby):
                    continue
                named = len(name & nearby) / len(name) if name else 1.0
                if phrase.needs_name and not named:
                    continue
                start, end, said = _extent(view, roots, at, words, floor, limit)
                if phrase.is_partial or said == len(words):
                    hits[start, phrase.concept, words] = Hit(
                        start, end, phrase, said / len(words), named
                    )
        return list(hits.values())

    def candidates(self, hits: Sequence[Hit], context: Context) -> Iterator[Candidate]:
        longest: dict[tuple[Concept, int], tuple[float, int]] = {}
        for hit in hits:
            for at in range(hit.start, hit.end):
                key = (hit.phrase.concept, at)
                longest[key] = max(longest.get(key, (0, 0)), _rank(hit))
        for hit in hits:
            phrase, start, end = hit.phrase, hit.start, hit.end
            if any(longest[phrase.concept, at] > _rank(hit) for at in range(start, end)):
                continue
            moods = dict(context.at(start, end))
            value = phrase.affirmed
            if Mood.NEGATED in moods or not context.negated.isdisjoint(range(start, end)):
                moods.setdefault(Mood.NEGATED, "not")
                if phrase.denied:
                    value = phrase.denied
                    del moods[Mood.NEGATED]
            elif phrase.concept.value_type is ValueType.STRING:
                value, end = _text_after(context.view, end)
            if value:
                signals = {
                    "own_coverage": hit.coverage,
                    "name_coverage": hit.name_coverage,
                    "own_size": len(phrase.words),
                    "own_spread": end - start - len(phrase.words),
                    "own_common": phrase.needs_name,
                }
                cue = f"own words {' '.join(sorted(phrase.words))}"
                yield Candidate(
                    phrase.concept,
                    value,
                    start,
                    end,
                    Basis.OWN_WORDS,
                    cue,
                    moods,
                    admits=phrase.admits,
                    signals=signals,
                    support=context.denials(start, end) if value == phrase.denied else (),
                )


def _rank(hit: Hit) -> tuple[float, int]:
    """ "Fully clotted" outranks "partially clotted" and "clotted" on the words they share."""
    return hit.coverage, round(hit.coverage * len(hit.phrase.words))


def _meanings(row: Concept) -> dict[Words, list[str | None]]:
    """For each set of words, the option when they are affirmed and when they are denied."""
    names = [core(words_of(name)) for name in row_names(row)]
    meanings: dict[Words, list[str | None]] = {}
    if row.value_type is ValueType.STRING:
        return {name: [None, None] for name in names}
    for option in row.options:
        for spelling in (option, *row.option_synonyms.get(option, ())):
            words, sign = words_of(spelling), polarity(spelling)
            is_denied = sign < 0 or "no" in words
            said = words - {"no"}
            short = said - names[0] if names and len(said - names[0] - _COMMON) > 0 else said
            for key in names if sign or not said else {core(said), core(short)}:
                entry = meanings.setdefault(key, [None, None])
                entry[is_denied] = entry[is_denied] or option
    return meanings


def _extent(
    view: View, roots: Sequence[str], at: int, words: Words, floor: int, limit: int
) -> tuple[int, int, int]:
    """The span of the phrase's words around `at`, within its clause, and how many there are."""
    missing = set(words - {roots[at]})
    edges = []
    for step in (1, -1):
        edge, position, slack = at, at + step, 4
        while missing and floor <= position < limit and slack > 0:
            token = view.tokens[position]
            if roots[position] in missing:
                missing.remove(roots[position])
                edge = position
            elif token in BREAKS:
                break
            else:
                slack -= 1 if token in LINKS and token != "," else 2 if token != "," else 3
            position += step
        edges.append(edge)
    return edges[1], edges[0] + 1, len(words) - len(missing)


def _text_after(view: View, end: int) -> tuple[str | None, int]:
    """The text in "dialyser model is FX80"."""
    tokens, limit = view.tokens, view.sentence_at(end - 1).end
    start = end
    while start < limit and tokens[start] in LINKS and tokens[start] not in ("no", "not"):
        start += 1
    stop = start
    while stop < limit and tokens[stop] not in BREAKS and tokens[stop] not in (",", "and", "so"):
        stop += 1
        if stop - start > MAX_TEXT_TOKENS:
            return None, end
    return (view.original(start, stop)[2], stop) if stop > start else (None, end)
