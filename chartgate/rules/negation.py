"""The scope of a negation: its own phrase, and the list that goes on from it."""

from chartgate.rules.clauses import Clauses
from chartgate.rules.cues import Cue
from chartgate.rules.vocabulary import AFFIRMING, BREAKS, JOINERS, LINKS, SUBJECTS, VERBS
from chartgate.text.words import word_set

MAX_ITEM = 7
_ENDS_PHRASE = word_set(
    "due because since after so which that who despite when until besides other apart aside just "
    "only no not denies : ("
)
_ENDS_NOUN = word_set("with for from about on at in to by around near through into out under")
_PLACES = word_set("from around at in through near")
_DEFINITE = word_set("the his her")
_STATES = word_set(
    "clear equal symmetric symmetrical soft intact normal warm dry pink moist regular even brisk "
    "steady diminished active unlabored nonlabored reactive strong palpable cta"
)
LEADS_TO_DENIED = LINKS | word_set(
    "any much further new other on in with from yet ever even use using used need needs needing "
    "require requires requiring complain complains complaining report experience want able wear "
    "wearing having hear see find elicit signs evidence episodes get been"
)
_DOING = word_set("following passing moving walking ambulating voiding eating drinking using")
_ADJECTIVES = word_set("nauseous queasy dizzy drowsy wheezy breathless itchy sweaty dyspneic")
_MODIFIER_ENDINGS = ("al", "ive", "ble", "ous", "ed", "ing", "ly", "ic", "nt", "ry", "ar")
_FOLLOWS_DENIAL = word_set("noted reported observed seen heard at today this now either overnight")


def forward_scope(clauses: Clauses, cue: Cue, *, takes_lists: bool) -> int:
    """The end of what "no" denies. "Or" always extends it; "and" or a comma only to a symptom."""
    tokens, limit = clauses.tokens, clauses.limit(cue.start)
    if cue.end in clauses.number_end and cue.end not in clauses.thing_end:
        return cue.end + (tokens[cue.start] == "not")
    start = cue.end + (tokens[cue.end : cue.end + 1] == [":"] and tokens[cue.start] != "no")
    spelled = clauses.thing_end.get(cue.start, 0)  # A rule may hold the cue: "no drainage".
    end = position = spelled if spelled > start else _item_end(clauses, start, limit)
    first = clauses.thing_start.get(end)
    for at in range(start + 1, end - 2) if first is not None else ():
        if _is_place(clauses, at, end) and _after_joiners(clauses, end, limit) == end:
            return at
    unbroken = position > start or position in clauses.thing_start
    while unbroken or position > end:
        start = _after_joiners(clauses, position, limit)
        joiners = tokens[position:start]
        position = _item_end(clauses, start, limit)
        is_alternative = "or" in joiners or "nor" in joiners or "/" in joiners
        if position == start or not (is_alternative or _is_bare(clauses, start, position, limit)):
            break
        if is_alternative and tokens[start] in SUBJECTS:
            break
        if tokens[cue.start] == "no" and tokens[start] in _ADJECTIVES and not is_alternative:
            break
        if not joiners and tokens[start] in _DOING:
            break
        if not joiners and _is_place(clauses, start, position):
            break
        is_symptom = takes_lists and (start in clauses.symptoms or start not in clauses.thing_end)
        is_symptom = is_symptom and (start not in clauses.care or first in clauses.care)
        is_symptom = is_symptom and bool(joiners or not tokens[start].endswith("ed"))
        unbroken = is_alternative or (unbroken and is_symptom and _closes(clauses, position, limit))
        if unbroken:
            end = position
        elif not joiners and not is_symptom:
            break
    return end


def backward_scope(clauses: Clauses, cue: Cue, *, reach: int) -> int:
    """The start of what "absent" or "has resolved" denies, across up to `reach` other words."""
    tokens, floor = clauses.tokens, clauses.floor(cue.start)
    at = cue.start
    while at not in clauses.thing_start:
        at -= 1
        if at < floor:
            return max(floor, cue.start - 3)
        is_apart = tokens[at] == "," and not LINKS.issuperset(tokens[at : cue.start])
        reach -= tokens[at] not in LINKS
        if tokens[at] in BREAKS or is_apart or reach < 0 or at in clauses.number_end:
            return max(at + (reach >= 0), cue.start - 3)
    start, listed = clauses.thing_start[at], False
    if tokens[start] == "no":  # "No pain, none" says it twice.
        return cue.start
    if start in clauses.anchor_starts and start not in clauses.symptoms and start > floor:
        start = clauses.thing_start.get(start, start)  # With its adjective: "labored breathing".
    while start > floor and (tokens[start - 1] in JOINERS or start in clauses.thing_start):
        joiner = start - 1 if tokens[start - 1] in JOINERS else start
        listed = listed or tokens[joiner] in ("and", "or", "/")
        previous = clauses.thing_start.get(joiner - (tokens[joiner - 1] == ","))
        if not listed or previous is None or previous not in clauses.symptoms:
            break
        if previous > floor and tokens[previous - 1] in AFFIRMING - {"with"}:
            break
        start = previous
    return start


def _item_end(clauses: Clauses, start: int, limit: int) -> int:
    tokens = clauses.tokens
    has_noun = False
    for at in range(start, min(start + MAX_ITEM, limit)):
        token = tokens[at]
        if has_noun and at in clauses.topic_starts and tokens[at - 1] not in LEADS_TO_DENIED:
            return at
        if at in clauses.thing_end and not (has_noun and token in _ENDS_NOUN):
            return _thing_end(clauses, at)
        if has_noun and token == "of" and clauses.word(at + 1) in _DEFINITE:
            return at
        if token in JOINERS or token in BREAKS or token in _ENDS_PHRASE or token in SUBJECTS:
            return at
        if at in clauses.number_end or (has_noun and (token in VERBS or token in _ENDS_NOUN)):
            return at
        is_modifier = token.endswith(_MODIFIER_ENDINGS) and clauses.word(at + 1) not in _PLACES
        has_noun = has_noun or not (token in LEADS_TO_DENIED or is_modifier)
    return min(start + MAX_ITEM, limit)


def _thing_end(clauses: Clauses, start: int) -> int:
    """With the things that overlap it, or that it describes: "no expiratory wheezes"."""
    end, at = clauses.thing_end[start], start
    while at < end and at < start + MAX_ITEM:
        at += 1
        describes = clauses.tokens[end - 1].endswith(("al", "ive", "ous", "ic", "nt", "ry"))
        is_own = at < end and (
            at not in clauses.topic_starts or clauses.thing_end.get(at, 0) <= end
        )
        describes = describes and clauses.word(at) not in _DOING
        if is_own or (describes and at not in clauses.topic_starts):
            end = max(end, clauses.thing_end.get(at, 0))
    return end


def _after_joiners(clauses: Clauses, position: int, limit: int) -> int:
    """Skips to the next item, also past a tail such as "in the legs" when "or" follows it."""
    tokens = clauses.tokens
    for at in range(position, min(position + 4, limit)):
        if tokens[at] in ("or", "nor"):
            return at + 1
        if tokens[at] == "," and clauses.word(at + 1) in ("or", "nor") and at > position:
            return at + 2
        if tokens[at] in JOINERS | BREAKS | VERBS or at in clauses.thing_end:
            break
    while position < limit and tokens[position] in JOINERS:
        position += 1
    return position


def _is_place(clauses: Clauses, start: int, end: int) -> bool:
    """ "No blood in the Foley" leaves the Foley in."""
    is_located = clauses.word(start) in _PLACES and clauses.word(start + 1) in _DEFINITE
    is_finding = any(at in clauses.symptoms or at in clauses.care for at in range(start, end))
    return is_located and is_finding


def _is_bare(clauses: Clauses, start: int, end: int, limit: int) -> bool:
    """A list item, and no statement of its own such as "lungs clear" or "vomited twice"."""
    words = clauses.tokens[start:end]
    if start in clauses.topic_starts and start not in clauses.symptoms and len(words) > 1:
        return False
    return (
        AFFIRMING.isdisjoint(words)
        and words[-1] not in _STATES
        and not any(word[0].isdigit() for word in words)
        and (end == limit or not (clauses.tokens[end] in AFFIRMING or end in clauses.number_end))
    )


def _closes(clauses: Clauses, end: int, limit: int) -> bool:
    """Whether an item ends as a noun in a list does."""
    tokens = clauses.tokens
    if tokens[end - 1].endswith("ed"):
        return False
    if end == limit or end in clauses.symptoms or end in clauses.topic_starts:
        return True
    return tokens[end] in JOINERS or tokens[end] in BREAKS or tokens[end] in _FOLLOWS_DENIAL
