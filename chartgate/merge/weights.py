"""How much each word of a flowsheet's names and options tells."""

import re
from collections import Counter
from collections.abc import Mapping, Set

from chartgate.rules.names import PLAIN, row_names, words_of
from chartgate.schema.concept import Concept, Schema
from chartgate.text.words import stems

Weights = Mapping[str, float]  # By stem, adding up to 1.

# A speaker leaves these out.
LIGHT = PLAIN | frozenset(
    stems(
        "given done applied provided performed administered completed confirmed obtained verified "
        "required needed used taken offered appearance method mode technique position solution "
        "model name number count time volume severity intensity today shift since last estimated "
        "site location day tx"
    )
)
LIGHT_WEIGHT = 0.3
_EITHER = re.compile(r"([A-Za-z]{2,}) ?/ ?([A-Za-z]{2,})")
# Alone, these name nothing.
COMMON = LIGHT | frozenset(
    stems(
        "normal abnormal mild moderate severe good fair poor high medium low left right both "
        "bilateral full partial intact clear clean dry wet weak strong small large regular other "
        "irregular unknown independent assisted dependent stable changed increased decreased "
        "reduced improved complete available occasional frequent upper lower on off up down out "
        "red pink white yellow green brown blue black dark pale warm cool cold soft hard loose "
        "limited adequate pain same better worse new slight occasionally oral "
        "chest back throat head hand feet foot arm leg skin blood"
    )
)


# Heard on every ward, in many senses.
EVERYDAY = COMMON | frozenset(
    stems(
        "about after again air all arrival ask bed before bit bp breathing call came care chair "
        "come discharge doctor dose drain due feels fine first fluid following get give going half "
        "heart holding home hour iv keep like line little look ml morning mouth moving next nurse "
        "once only open ordered over own oxygen passing place planned post pressure pulse pump put "
        "rate return review room round running saline scan second see short shows side sitting "
        "started take temp through turned unit waiting walking want weight"
    )
)
# A name with one of these heads a list, and is seldom said with its options.
HEADINGS = frozenset(
    stems(
        "intervention care method type technique modality symptom sx sign education teaching "
        "measure precaution action activity mobility status affect mood behavior device equipment "
        "reaction effect toxicity complication position route therapy treatment support aid state"
    )
)


def spoken_names(row: Concept) -> list[str]:
    """Its names, and each that a slash offers: "Hold/DC reason" is "Hold reason" too."""
    names = row_names(row)
    either = [_EITHER.sub(side, name, count=1) for name in names[:1] for side in (r"\1", r"\2")]
    return list(dict.fromkeys([*names, *filter(words_of, either)]))


def is_common(word: str) -> bool:
    return word in COMMON or not word.isalpha() or len(word) == 1


class Weigher:
    def __init__(self, schema: Schema) -> None:
        self.names_with = Counter(word for row in schema for word in words_of(row.name))
        self.rows_with = Counter(
            word for row in schema for word in words_of(row.name).union(*map(words_of, row.options))
        )
        self._rarities = {w: _rarity(w, rows) for w, rows in self.rows_with.items()}
        self._largest_shares: dict[str, list[tuple[float, str]]] = {}
        for row in schema:
            for word, share in next(iter(self.names(row)), {}).items():
                known = self._largest_shares.get(word, [])
                self._largest_shares[word] = sorted([*known, (share, row.id)], reverse=True)[:2]

    def share_elsewhere(self, word: str, row: Concept) -> float:
        """How much of another row's name this word is."""
        return next((s for s, other in self._largest_shares.get(word, ()) if other != row.id), 0)

    def names(self, row: Concept) -> list[Weights]:
        """A word counts for less the more rows have it in their names."""
        return [
            shares({w: weight(w) / max(self.names_with[w], 1) ** 0.5 for w in words_of(name)})
            for name in spoken_names(row)
        ]

    def rarity(self, word: str) -> float:
        return self._rarities.get(word) or _rarity(word, 1)


def _rarity(word: str, rows: int) -> float:
    return (0.3 if is_common(word) else 1) / rows


def weight(word: str) -> float:
    return LIGHT_WEIGHT if word in LIGHT else 1.0


def shares(weights: Mapping[str, float]) -> Weights:
    total = sum(weights[word] for word in sorted(weights))
    return {word: weights[word] / total for word in sorted(weights)}


def share_said(name: Weights, said: Set[str]) -> float:
    return round(sum([share for word, share in name.items() if word in said]), 4)


def coverage(name: Weights, said: Mapping[str, float]) -> float:
    return round(sum([share * said[word] for word, share in name.items() if word in said]), 4)
