"""Candidates from the flowsheet's own words: its rows' names, its options and their synonyms."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chartgate.merge.own_numbers import OwnNumbers
from chartgate.merge.own_text import text_after
from chartgate.merge.senses import SAME, Heard, Senses, said_in
from chartgate.merge.weights import LIGHT, Weigher, coverage, is_common
from chartgate.merge.wordings import Phrase, phrases_of, spellings
from chartgate.rules.binding import Bindings
from chartgate.rules.context import Context
from chartgate.rules.names import row_names
from chartgate.rules.vocabulary import BREAKS, LINKS
from chartgate.schema.candidate import Basis, Candidate, Mood
from chartgate.schema.concept import Concept, Schema, ValueType
from chartgate.schema.observation import Flag
from chartgate.text.view import View
from chartgate.text.words import stem, word_set

NAME_REACH = 10
MAX_SHARING = 3  # A word that more rows have counts only beside another of the row's.
MIN_SHARE = 0.24
UNNAMED = 0.9  # The most that words are worth without the name that they need.
_NOTHING = word_set("no nil none negative declined refused")


class Hit(NamedTuple):
    start: int
    end: int
    phrase: Phrase
    said: tuple[str, ...]
    signals: dict[str, float]

    @property
    def strength(self) -> float:
        """ "Fully clotted" outranks "partially clotted" and "clotted" on the words they share."""
        signals = self.signals
        named = signals["name_coverage"] / 2 - signals["name_gap"] / 40 + signals["own_family"] / 10
        return signals["own_coverage"] + len(self.said) / 4 + named


class OwnWords:
    def __init__(self, schema: Schema, bindings: Bindings) -> None:
        self._weigher = weigher = Weigher(schema)
        self._numbers = OwnNumbers(schema, bindings, weigher)
        phrases = list(phrases_of(schema, bindings, weigher))
        loose = {phrase.concept for phrase in phrases if not phrase.is_ruled}
        self._senses = Senses(
            name
            for row in loose
            for name in (*row_names(row), *(s for o in row.options for s in spellings(row, o)))
        )
        # By a word, and then by another that must be near it, or by "".
        self._by_word: dict[str, dict[str, list[Phrase]]] = {}
        for phrase in phrases:
            for word, companion in self._keys(phrase):
                self._by_word.setdefault(word, {}).setdefault(companion, []).append(phrase)

    def _keys(self, phrase: Phrase) -> Iterator[tuple[str, str]]:
        words, weigher = phrase.words, self._weigher
        rarest = max(words, key=weigher.rarity)
        for word, share in words.items():
            is_telling = share >= MIN_SHARE and word not in LIGHT and not phrase.is_ruled
            if word != rarest and not is_telling:
                continue
            is_rare = weigher.rows_with[word] <= MAX_SHARING and not phrase.is_ruled
            if is_rare and (word == rarest or not is_common(word)):
                yield word, ""
            elif phrase.needs_name or word != rarest:
                yield from ((word, other) for other in set().union(*phrase.names) - {word})
            else:
                yield (
                    word,
                    max(words.keys() - {word}, key=lambda w: (weigher.rarity(w), w), default=""),
                )

    def find(self, view: View, roots: Sequence[str]) -> list[Hit]:
        """`roots` holds the stem of each token."""
        by_word, hits = self._by_word, {}
        loose = self._senses.hear(view)
        heard = {at: {root: SAME} for at, root in enumerate(roots) if root} | {
            at: senses | {roots[at]: SAME} for at, senses in loose.items()
        }
        anywhere = said_in(loose, loose)
        for at, word in [(at, w) for at, senses in heard.items() for w in senses if w in by_word]:
            floor, limit, _ = view.sentence_at(at)
            window = range(max(floor, at - NAME_REACH), min(limit, at + NAME_REACH))
            table = by_word[word]
            nearby = set(roots[window.start : window.stop]).union(
                *filter(None, map(loose.get, window))
            )
            keys = sorted(table.keys() & nearby - {""})
            phrases = {id(p): p for key in ("", *keys) for p in table.get(key, ())}
            for phrase in phrases.values():
                if phrase.is_ruled and not (word == roots[at] and phrase.words.keys() <= nearby):
                    continue
                hit = self._hit(view, heard, anywhere, phrase, at, window)
                if hit and (not phrase.is_ruled or hit.signals["own_coverage"] == 1):
                    hits[hit.start, hit.end, id(phrase)] = hit
        return list(hits.values())

    def _hit(
        self,
        view: View,
        heard: Heard,
        anywhere: dict[str, float],
        phrase: Phrase,
        at: int,
        window: range,
    ) -> Hit | None:
        start, end, said = _extent(view, heard, at, phrase, window)
        outside = [place for place in window if place in heard and not start <= place < end]
        around = said_in(heard, window if phrase.is_name or not phrase.needs_name else outside)
        name = max(phrase.names, key=lambda name: coverage(name, around), default={})
        gaps = [
            max(start - p, p - end + 1) for p in outside if not name.keys().isdisjoint(heard[p])
        ]
        family = phrase.family.intersection(said_in(heard, outside)).difference(phrase.words)
        covered = round(coverage(phrase.words, said), 3)
        is_vague = phrase.needs_name or all(map(is_common, said))
        if is_vague and not (gaps or phrase.is_name and covered == 1):
            if phrase.is_ruled or not (family or coverage(name, anywhere) > 0.3 or covered == 1):
                return None
            covered *= UNNAMED
        if phrase.needs_name and not gaps and min(map(len, said)) < 3 and not family:
            return None
        signals = {
            "own_coverage": covered,
            "name_coverage": coverage(name, around),
            "name_heard": coverage(name, anywhere | around) if not phrase.is_ruled else 1,
            "name_gap": 0 if phrase.is_name else min(gaps, default=NAME_REACH + 2),
            "own_family": min(len(family), 2),
            "own_size": len(said),
            "own_spread": end - start - len(said),
            "own_common": is_vague,
            "own_rarity": max(map(self._weigher.rarity, said)),
            "own_sureness": min(said.values()),
            "own_is_name": phrase.is_name,
            "own_foreign": sum(_is_foreign(view, heard, p, phrase) for p in (start - 1, end)),
        }
        return Hit(start, end, phrase, tuple(sorted(said)), signals)

    def candidates(self, hits: Sequence[Hit], context: Context) -> Iterator[Candidate]:
        on_token: dict[int, list[tuple[float, Hit]]] = {}
        specific: dict[Concept, set[int]] = {}
        for hit in hits:
            entry = (hit.strength, hit)
            for at in range(hit.start, hit.end):
                on_token.setdefault(at, []).append(entry)
            if not hit.phrase.is_name and hit.signals["own_coverage"] > 0.6:
                specific.setdefault(hit.phrase.concept, set()).update(
                    range(hit.start - 4, hit.end + 6)
                )
        for hit in hits:
            row, strength = hit.phrase.concept, hit.strength
            others = [
                e for at in range(hit.start, hit.end) for e in on_token[at] if e[1] is not hit
            ]
            if any(s > strength and other.phrase.concept is row for s, other in others):
                continue
            candidate = _candidate(hit, context)
            is_outdone = hit.phrase.is_name and hit.end in specific.get(row, ())
            if candidate and not (is_outdone and candidate.value == hit.phrase.affirmed):
                rivals = (s for s, other in others if other.phrase.concept is not row)
                hit.signals["own_margin"] = min(strength - max(rivals, default=0), 1)
                yield candidate
        yield from self._numbers.candidates(context)


def _candidate(hit: Hit, context: Context) -> Candidate | None:
    phrase, start, end, view = hit.phrase, hit.start, hit.end, context.view
    moods, value = dict(context.at(start, end)), phrase.affirmed
    is_denied = Mood.NEGATED in moods or not context.negated.isdisjoint(range(start, end))
    if phrase.is_name and (answer := _denial_after(view, end)):
        is_denied, end = True, answer
    if is_denied:
        moods.setdefault(Mood.NEGATED, "not")
        if phrase.denied:
            value = phrase.denied
            del moods[Mood.NEGATED]
    elif phrase.concept.value_type is ValueType.STRING:
        if not (text := text_after(context, phrase.concept, end)):
            return None
        hit.signals["name_gap"] = text[0] - end
        value, end = view.original(*text)[2], text[1]
    if not value:
        return None
    return Candidate(
        phrase.concept,
        value,
        start,
        end,
        Basis.OWN_WORDS,
        " ".join(hit.said),
        moods,
        admits=phrase.admits,
        flags=(Flag.INFERRED,) if hit.signals["own_coverage"] < 1 else (),
        signals=hit.signals,
        support=context.denials(start, end) if value == phrase.denied else (),
    )


def _denial_after(view: View, end: int) -> int:
    """The end of "Anticoagulant today nil" or "Consent: no", or else 0."""
    for at in range(end, min(end + 3, view.sentence_at(end - 1).end)):
        token = view.tokens[at]
        if token in _NOTHING:
            is_last = view.words(at + 1, at + 2) in ("", ",", *BREAKS)
            return at + 1 if is_last else 0
        if token not in LINKS:
            break
    return 0


def _is_foreign(view: View, heard: Heard, at: int, phrase: Phrase) -> bool:
    """Whether a neighbour may make the words part of another term: "oxygen saturation"."""
    if at not in heard or view.tokens[at] in LINKS:
        return False
    return phrase.family.isdisjoint(heard[at]) and stem(view.tokens[at]) not in LIGHT


def _extent(
    view: View, heard: Heard, at: int, phrase: Phrase, window: range
) -> tuple[int, int, dict[str, float]]:
    """The span of the phrase's words around `at`, within its clause, and how sure each is."""
    words = phrase.words
    said = {word: sureness for word, sureness in heard[at].items() if word in words}
    edges = []
    for step in (1, -1):
        edge, position, slack = at, at + step, 4
        while len(said) < len(words) and position in window and slack > 0:
            token = view.tokens[position]
            senses = heard.get(position, {})
            if new := {word: senses[word] for word in senses if word in words and word not in said}:
                said |= new
                edge = position
            elif token in BREAKS:
                break
            else:
                slack -= 3 if token == "," else 1 if token in LINKS else 2
            position += step
        edges.append(edge)
    return edges[1], edges[0] + 1, said
