"""Candidates from the flowsheet's own words: its rows' names, its options and their synonyms."""

from collections.abc import Iterator, Sequence

from chartgate.merge.hit_finder import HitFinder
from chartgate.merge.hits import Hit
from chartgate.merge.misreadings import is_in_anchor, is_misread
from chartgate.merge.own_denials import nothing_of, stance_of
from chartgate.merge.own_moods import own_moods
from chartgate.merge.own_numbers import OwnNumbers
from chartgate.merge.own_text import text_near
from chartgate.merge.weights import Weigher
from chartgate.merge.wordings import nothing_option, phrases_of
from chartgate.rules.binding import Bindings
from chartgate.rules.context import Context
from chartgate.rules.patterns import Pattern
from chartgate.schema.candidate import Basis, Candidate, Mood
from chartgate.schema.concept import Concept, Schema, ValueType
from chartgate.schema.observation import Flag
from chartgate.text.view import View

COMPANY_REACH = 12

_OnToken = dict[int, list[tuple[float, Hit]]]  # Each hit with its strength.


class OwnWords:
    def __init__(self, schema: Schema, bindings: Bindings) -> None:
        weigher = Weigher(schema)
        self._site = bindings.site
        loose = [row for row in schema if not bindings.suffice_for(row)]
        self._with_nothing = {row: option for row in loose if (option := nothing_option(row))}
        self._numbers = OwnNumbers(schema, bindings, weigher)
        self._finder = HitFinder(phrases_of(schema, bindings, weigher), weigher)

    def find(self, view: View, roots: Sequence[str]) -> list[Hit]:
        """`roots` holds the stem of each token."""
        return self._finder.find(view, roots)

    def candidates(self, hits: Sequence[Hit], context: Context) -> Iterator[Candidate]:
        on_token: _OnToken = {}
        found: list[Candidate] = []
        graded = [(hit.strength, hit) for hit in hits]
        for entry in graded:
            for at in range(entry[1].start, entry[1].end):
                on_token.setdefault(at, []).append(entry)
        for strength, hit in graded:
            row, start, end = hit.phrase.concept, hit.start, hit.end
            others = [e for at in range(start, end) for e in on_token[at] if e[1] is not hit]
            if others and any(s >= strength and _outranks(o, hit, s > strength) for s, o in others):
                continue
            if not hit.phrase.is_name and is_misread(context, row, start, end):
                continue
            candidate = _candidate(hit, context, self._site)
            if not candidate or (hit.phrase.is_name and _is_outdone(hit, candidate, on_token)):
                continue
            if is_in_anchor(context, start, end):
                if candidate.flags:
                    continue
                hit.signals["own_elsewhere"] = 1
            rivals = [s for s, other in others if other.phrase.concept is not row]
            hit.signals["own_margin"] = min(strength - max(rivals, default=0), 1)
            found.append(candidate)
        if loose := [hit for hit in hits if not hit.phrase.is_ruled]:
            _add_company(loose)
            found += nothing_of(found, self._with_nothing)
        yield from _with_retractions(found, context) if context.corrections else found
        yield from self._numbers.candidates(context)


def _outranks(other: Hit, hit: Hit, is_stronger: bool) -> bool:
    """Of one row's hits on a word. A part that two options share, as "bed" may be, is neither."""
    phrase = other.phrase
    if phrase.concept is not hit.phrase.concept:
        return False
    if is_stronger:  # A name that only gives "None" when denied leaves its words to an option.
        return not (phrase.is_name and phrase.denied and not phrase.affirmed)
    is_part = (
        hit.signals["own_coverage"] <= 0.5 and hit.signals["own_everyday"] and not phrase.is_name
    )
    return bool(is_part) and phrase.affirmed != hit.phrase.affirmed


def _is_outdone(name: Hit, candidate: Candidate, on_token: _OnToken) -> bool:
    """ "Thrill weak" is not "Present" as well."""
    return candidate.value == name.phrase.affirmed and any(
        other.phrase.concept is candidate.concept
        and not other.phrase.is_name
        and other.signals["own_coverage"] > 0.6
        for at in range(name.end - 6, name.end + 5)
        for _, other in on_token.get(at, ())
    )


def _candidate(hit: Hit, context: Context, site: Pattern | None) -> Candidate | None:
    phrase, start, end, view = hit.phrase, hit.start, hit.end, context.view
    moods, value = dict(context.at(start, end)), phrase.affirmed
    if moods and not phrase.is_ruled:
        moods = own_moods(phrase.concept, moods)
    if not (stance := stance_of(hit, context, moods)):
        return None
    cue, end = moods.pop(Mood.NEGATED, "not"), stance.end
    if stance.is_denied and phrase.denied:
        value = phrase.denied
    elif stance.is_denied:
        moods[Mood.NEGATED] = cue
    elif phrase.concept.value_type is ValueType.STRING:
        if not (text := text_near(context, phrase.concept, (start, end), site)):
            return None
        hit.signals["name_gap"] = max(text[0] - end, start - text[1], 0)
        hit.signals["own_foreign"] = 0
        value, start, end = view.original(*text)[2], min(start, text[0]), max(end, text[1])
    if not value:
        return None
    doubts = (Flag.AMBIGUOUS,) if start in context.doubted else ()
    return Candidate(
        phrase.concept,
        value,
        start,
        end,
        Basis.OWN_WORDS,
        " ".join(hit.said),
        moods,
        admits=phrase.admits,
        flags=(*doubts, Flag.INFERRED) if hit.signals["own_coverage"] < 1 else doubts,
        signals=hit.signals,
        support=context.denials(start, end) if value == phrase.denied else (),
    )


def _add_company(hits: Sequence[Hit]) -> None:
    """Whether other words nearby speak of the same row: options are often said in a list."""
    by_row: dict[Concept, list[Hit]] = {}
    for hit in sorted(hits, key=lambda hit: hit.start):
        by_row.setdefault(hit.phrase.concept, []).append(hit)
    for of_row in by_row.values():
        for index, hit in enumerate(of_row):
            hit.signals["own_company"] = sum(
                other.signals["own_coverage"] ** 2
                for other in of_row[max(0, index - 3) : index + 4]
                if 0 <= max(other.start - hit.end, hit.start - other.end) <= COMPANY_REACH
                and other.said != hit.said
            )


def _with_retractions(found: list[Candidate], context: Context) -> Iterator[Candidate]:
    """Marks the first of "15 gauge, sorry, 14 gauge", however loosely either is worded."""
    starts = {(c.concept, c.start): c.value for c in found}
    for one in found:
        for cue in context.clauses.cues(one.end, one.end + 3, "correction", "erasure")[:1]:
            later = {starts.get((one.concept, at)) for at in range(cue.end, cue.end + 4)}
            following = context.clauses.word(cue.end + (context.clauses.word(cue.end) == ","))
            last = context.clauses.word(one.end - 1)
            is_renumbered = last.isdigit() and following.isdigit() and last != following
            if one.flags and (is_renumbered or later - {None, one.value}):
                words = context.view.words(cue.start, cue.end)
                yield one._replace(moods={**one.moods, Mood.RETRACTED: words})
                break
        else:
            yield one
