"""How plainly a dictation says the words of an option or of a row's name."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from chartgate.merge.kindred import is_derived
from chartgate.merge.senses import Heard, stems_in
from chartgate.merge.weights import (
    COMMON,
    EVERYDAY,
    HEADINGS,
    LIGHT,
    Weigher,
    Weights,
    coverage,
    is_common,
    share_said,
)
from chartgate.merge.wordings import Phrase
from chartgate.rules.vocabulary import BREAKS, LINKS, NEGATORS
from chartgate.text.view import View
from chartgate.text.words import word_set

NAME_REACH = 10
MIN_NAME_SHARE = 0.3
DOUBT = 0.9  # Keeps words from counting as the whole option.
APART = 0.6  # How much a word counts that stands apart from the others.
_HOMONYMS = EVERYDAY - COMMON
_PARTICLES = word_set("up down out off put had own only little bit level above")


class Hit(NamedTuple):
    start: int
    end: int
    phrase: Phrase
    said: tuple[str, ...]
    signals: dict[str, float]
    heard: Heard  # Its own tokens.

    @property
    def strength(self) -> float:
        """ "Fully clotted" outranks "partially clotted" and "clotted" on the words they share."""
        signals = self.signals
        named = signals["name_coverage"] / 2 - signals["name_gap"] / 40 + signals["own_family"] / 10
        return signals["own_coverage"] + signals["own_verbatim"] / 20 + len(self.said) / 4 + named


@dataclass
class Speech:
    view: View
    heard: Heard

    @cached_property
    def anywhere(self) -> set[str]:
        return stems_in(self.heard)


class HitGrader:
    def __init__(self, weigher: Weigher) -> None:
        self._weigher = weigher

    def hit(self, speech: Speech, phrase: Phrase, at: int, window: range) -> Hit | None:
        view, heard = speech.view, speech.heard
        start, end, said = _extent(speech, at, phrase, window)
        if len(said) < len(phrase.words):
            if phrase.is_ruled or _is_only_its_name(phrase, said):
                return None
            said |= _said_apart(speech, phrase, said, window)
        covered = round(coverage(phrase.words, said), 3)
        if phrase.is_ruled and covered < 1:
            return None
        outside = stems_in(heard[window.start : start] + heard[end : window.stop])
        around = outside if phrase.needs_name else outside.union(said)
        named, name = 0.0, phrase.names[0] if phrase.names else {}
        for other in phrase.names:
            if (share := share_said(other, around)) > named:
                named, name = share, other
        gap = _gap(heard, name.keys() & outside, start, end)
        if phrase.is_ruled and phrase.needs_name and gap > NAME_REACH:
            return None
        family = len(phrase.family.intersection(outside).difference(phrase.words))
        name_heard = 1 if phrase.is_ruled else share_said(name, speech.anywhere)
        is_particle = view.tokens[at] in _PARTICLES and end - start == 1
        if (is_particle and (phrase.is_name or gap > 3)) or (len("".join(said)) < 2 and gap > 4):
            return None
        is_unnamed = phrase.is_ruled and phrase.needs_name and gap > 2
        if is_unnamed and _has_subject(speech, start, phrase):
            return None
        is_vague = phrase.needs_name or all(map(is_common, said))
        if is_vague and gap > NAME_REACH and not (phrase.is_name and covered == 1):
            if phrase.is_ruled or not (family or name_heard > MIN_NAME_SHARE or covered == 1):
                return None
            covered *= DOUBT
        is_verbatim = not phrase.tokens.isdisjoint(view.tokens[start:end])
        if not is_verbatim and (
            view.tokens[at].endswith("ion") or _is_lookalike(phrase, said, view.tokens[at])
        ):
            covered *= DOUBT  # An infusion need not be "Infusing".
        signals = {
            "own_coverage": covered,
            "own_size": len(said),
            "own_spread": end - start - len(said),
            "own_common": is_vague,
            "own_rarity": max(map(self._weigher.rarity, said)),
            "own_sureness": min(said.values()),
            "own_verbatim": is_verbatim,
            "own_is_name": phrase.is_name,
            "own_family": min(family, 2),
            "own_foreign": _is_foreign(speech, start - 1, phrase)
            + _is_foreign(speech, end, phrase),
            "own_elsewhere": min([self._weigher.share_elsewhere(w, phrase.concept) for w in said]),
            "name_coverage": named,
            "name_heard": name_heard,
            "name_gap": 0 if phrase.is_name else gap,
            "name_needed": name_heard < MIN_NAME_SHARE and HEADINGS.isdisjoint(name),
        }
        if not phrase.is_ruled:
            signals["own_loose"] = 1
            signals["own_everyday"] = said.keys() <= EVERYDAY
            signals["own_unsaid"] = self._unsaid(phrase, said, speech.anywhere)
            signals["name_rival"] = self._rival_name(heard, phrase, (start, end), min(gap, 6))
        return Hit(start, end, phrase, tuple(sorted(said)), signals, heard[start:end])

    def _unsaid(self, phrase: Phrase, said: Weights, anywhere: set[str]) -> float:
        """How telling the most telling word is that the dictation lacks."""
        lacking = phrase.words.keys() - said.keys() - LIGHT
        return max((self._weigher.rarity(w) / (1 + (w in anywhere)) for w in lacking), default=0)

    def _rival_name(self, heard: Heard, phrase: Phrase, span: tuple[int, int], gap: int) -> float:
        """How close another row's name stands, if it is closer than this row's."""
        own = phrase.family.union(phrase.words, *phrase.names)
        for distance in range(1, gap):
            for at in (span[0] - distance, span[1] - 1 + distance):
                words = heard[at].keys() - COMMON if 0 <= at < len(heard) else set()
                if own.isdisjoint(words) and any(map(self._weigher.names_with.get, words)):
                    return 1 / distance
        return 0


def _is_only_its_name(phrase: Phrase, said: Weights) -> bool:
    """ "Thought" is not "Thought block", in a row named "Thought form"."""
    return not phrase.is_name and any(said.keys() <= name.keys() for name in phrase.names)


def _is_lookalike(phrase: Phrase, said: Weights, token: str) -> bool:
    """A stem is shared by "informed" and "Informal", and by "pressure" and "Pressured"."""
    if phrase.is_ruled or len(said) > 1:
        return False
    return said.keys() <= _HOMONYMS or any(map(is_derived, (token, *phrase.tokens)))


def _said_apart(speech: Speech, phrase: Phrase, said: Weights, window: range) -> Weights:
    """The phrase's other words, from further off in the sentence."""
    tokens, lacking = speech.view.tokens, phrase.words.keys() - said.keys()
    return {
        word: APART * sureness
        for at in window
        for word, sureness in speech.heard[at].items()
        if word in lacking and word.isalpha() and NEGATORS.isdisjoint(tokens[max(0, at - 2) : at])
    }


def _gap(heard: Heard, words: set[str], start: int, end: int) -> int:
    """How far from these tokens the nearest of the words stands."""
    for gap in range(1, NAME_REACH + 1) if words else ():
        for at in (start - gap, end - 1 + gap):
            if 0 <= at < len(heard) and not words.isdisjoint(heard[at]):
                return gap
    return NAME_REACH + 2


def _is_foreign(speech: Speech, at: int, phrase: Phrase) -> bool:
    """Whether a neighbour may make the words part of another term: "oxygen saturation"."""
    if not 0 <= at < len(speech.heard) or speech.view.tokens[at] in LINKS:
        return False
    senses = speech.heard[at]
    return bool(senses) and phrase.family.isdisjoint(senses) and LIGHT.isdisjoint(senses)


def _has_subject(speech: Speech, start: int, phrase: Phrase) -> bool:
    """As in "breathing unchanged, oxygen increased", where a new clause names something else."""
    opens = start > 1 and speech.view.tokens[start - 2] in (",", "and", "but")
    return opens and _is_foreign(speech, start - 1, phrase)


def _extent(
    speech: Speech, at: int, phrase: Phrase, window: range
) -> tuple[int, int, dict[str, float]]:
    """The span of the phrase's words around `at`, within its clause, and how sure each is."""
    words, heard = phrase.words, speech.heard
    said = {word: sureness for word, sureness in heard[at].items() if word in words}
    if len(said) == len(words):
        return at, at + 1, said
    edges = []
    for step in (1, -1):
        edge, position, slack = at, at + step, 4
        while len(said) < len(words) and position in window and slack > 0:
            token, senses = speech.view.tokens[position], heard[position]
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
