"""Words that are known by their kind: a relative, a drug, an operation or a room."""

import re
from collections.abc import Iterable
from enum import Enum

from chartgate.rules.names import Words, words_of
from chartgate.schema.concept import Concept, ValueType
from chartgate.text.words import stem, word_set

PEOPLE = word_set(
    "wife husband spouse partner boyfriend girlfriend fiance fiancee daughter daughters son sons "
    "children mother father mom mum dad parents sister brother aunt uncle niece nephew cousin "
    "grandmother grandfather granddaughter grandson friend neighbor neighbour carer caregiver "
    "grandma grandpa stepmother stepfather guardian doula fob advocate coworker"
)
_ROOMS = word_set(
    "room bedroom bathroom dayroom lounge corridor hallway hall garden courtyard kitchen gym "
    "suite lobby cafeteria"
)
_WISHES = word_set("wants hopes hoping wishes determined aim aims aiming keen like")
# The stems of international drug names.
_DRUG = re.compile(
    r"[a-z]{2,}(mab|nib|platin|taxel|rubicin|mycin|micin|cillin|floxacin|cycline|azole|vir|olol"
    r"|pril|sartan|statin|parin|azepam|azolam|setron|tidine|caine|asone|isone|olone|codone|morphone"
    r"|phine|tanyl|peridol|azine|semide|trexate|trexed|abine|uracil|poside|tecan|stine|amide"
    r"|apine|idone|oxetine|opram|triptyline|dipine|profen|adol|penem|xaban|formin|dronate|barbital)"
    r"|cef[a-z]{4,}"
)
_OPERATION = re.compile(
    r"[a-z]{2,}(ectomy|otomy|ostomy|oscopy|plasty|pexy|rrhaphy|desis|centesis|tripsy|ography)"
    r"|repair|replacement|resection|excision|biopsy|amputation|debridement|extraction|fixation"
    r"|fusion|bypass|graft|transplant|ablation|cardioversion|reconstruction|cesarean|caesarean"
    r"|orif|cabg|turp|ercp|tka|tkr|thr"
)


def _named(words: str) -> frozenset[str]:
    return frozenset(map(stem, words.split()))


_OF_ROOMS = _named("whereabouts location ward unit current fall incident found event")


class Kind(Enum):
    """What a text row holds, by the words of its name."""

    CAUSE = _named("reason indication cause why trigger precipitant")
    ROOM = _named("whereabouts location")
    PLACE = _named("site location")
    PERSON = _named("family relative person visitor kin carer caregiver escort companion ride")
    DRUG = _named("drug medication medicine med agent regimen antibiotic")
    OPERATION = _named("procedure operation surgery")
    GOAL = _named("goal aim wish")
    SEGMENT = _named("level dermatome")
    OTHER = frozenset[str]()


def kind_of_row(row: Concept) -> Kind:
    name = words_of(row.name) if row.value_type is ValueType.STRING else frozenset()
    kind = next((kind for kind in Kind if kind.value & name), Kind.OTHER)
    is_on_body = kind is Kind.ROOM and name - _OF_ROOMS
    return Kind.PLACE if is_on_body else kind


def words_for(kind: Kind, names: Iterable[Words]) -> Words:
    """The words of these names that a thing of this kind stands for."""
    named = [name for name in names if name & kind.value]
    if kind is Kind.ROOM:  # It says all of "Location on ward", and none of "Pain location".
        return frozenset[str]().union(*(name for name in named if name <= _OF_ROOMS))
    return frozenset[str]().union(*named).intersection(kind.value)


def kind_of_word(token: str) -> Kind:
    if token in PEOPLE:
        return Kind.PERSON
    if token in _WISHES:
        return Kind.GOAL
    if token in _ROOMS:
        return Kind.ROOM
    if _DRUG.fullmatch(token):
        return Kind.DRUG
    return Kind.OPERATION if _OPERATION.fullmatch(token) else Kind.OTHER
