"""The scope of someone who is not the patient."""

from chartgate.rules.clauses import UNPUNCTUATED_REACH, Clauses
from chartgate.rules.cues import Cue
from chartgate.rules.vocabulary import BREAKS, DETERMINERS, LINKS
from chartgate.text.words import word_set

NEARBY = 60
_PRONOUNS = {"woman": word_set("she her hers"), "man": word_set("he his him")}
_REFLEXIVES = {"woman": "herself", "man": "himself"}
_OPPOSITE = {"woman": "man", "man": "woman"}
_INFORMS = word_set(
    "says say said states state stated reports report reported tells told thinks thought notes "
    "noted noticed notices mentions mentioned confirms confirmed describes described denies "
    "believes asks asked found saw witnessed called concerned worried heard charted documented "
    "checked measured recorded counted emptied weighed"
)
_ATTENDS = word_set(
    "at with here "
    "present visiting visited bedside aware updated notified informed educated helping "
    "helps helped assisting assists assisted brought sits sitting staying stayed involved "
    "supportive feeding fed wants agrees understands left him them walked turned changed gave"
)
_ERRANDS = word_set("parking waiting stepped phoned driving picking")
_ROLES = _INFORMS | _ATTENDS
_TAKES_OBJECT = word_set(
    "with by per to from for of told called notified updated educated informed taught asked "
    "involving engaged including at"
)
_STATES = word_set("is has had was weighs got feels felt keeps s went looks came nearly almost")
_HAVING = LINKS | word_set("running having went nearly almost came down with in out sick off home")
_OWN = word_set(
    "own back knee knees feet foot head neck shoulder hip stomach legs ankles blood watch fitbit "
    "apple sugar allergies migraine"
)
_PARENTS = word_set("mom mum mother dad father")
_CHILDREN = word_set("daughter son baby newborn infant fetal fetus postpartum fundus")
_INFANTS = word_set("baby newborn infant")
_BIRTH = _PARENTS | word_set("maternal postpartum fundus lochia her his section delivered")
_PATIENT = word_set("patient mr mrs ms maternal")

_Span = tuple[int, int]


def other_person_scope(clauses: Clauses, cue: Cue) -> _Span | None:
    """None where the person only informs, visits or helps."""
    following = clauses.tokens[cue.end : min(cue.end + 5, clauses.limit(cue.start))]
    if cue.kind == "bed":
        return _other_bed(clauses, cue)
    if _is_the_patient(clauses, cue):
        return None
    if cue.kind == "other":
        return max(clauses.floor(cue.start), cue.start - 2), _end(clauses, cue, cue.end)
    if "who" in following[:2] and "patient" not in following:
        return cue.end, _end(clauses, cue, cue.end + 2)
    if _is_examined(clauses, cue):
        return cue.end, _end(clauses, cue, cue.end)
    leading = _word_before(clauses, cue)
    verb = next((word for word in following if word not in LINKS or word in _ROLES), "")
    is_object = leading in _INFORMS or leading in _TAKES_OBJECT
    is_object = is_object or not _ERRANDS.isdisjoint(following[:3])
    if is_object or verb in _INFORMS or verb in _ATTENDS or following[:1] in ([], [","], ["."]):
        return _by_pronoun(clauses, cue)
    if cue.kind == "staff" and not _has_complaint(clauses, cue):
        return None
    return cue.end, _end(clauses, cue, cue.end)


def speaker_scope(clauses: Clauses, cue: Cue) -> _Span | None:
    """What the speaker says of their own body, unless the speaker is the patient."""
    tokens, floor = clauses.tokens, clauses.floor(cue.start)
    is_quoted = not _INFORMS.isdisjoint(tokens[floor : cue.start])
    speaker = clauses.view.sentence_at(cue.start).speaker
    if is_quoted or speaker == "patient" or (not speaker and clauses.word(floor - 1) == "?"):
        return None
    if tokens[cue.start] == "my":
        at = cue.end
        is_body = at in clauses.thing_end or at in clauses.topic_starts or clauses.word(at) in _OWN
        if is_body and (cue.end - cue.start > 1 or at not in clauses.care):
            return at, clauses.clause_end(at + 1)
        return None
    for at in range(cue.end, min(cue.end + 4, clauses.limit(cue.start))):
        is_deed = tokens[cue.end - 1] in ("have", "had") and tokens[at].endswith("ed")
        if at in clauses.care or is_deed or tokens[at] in ("no", "not", "found"):
            break
        if at in clauses.symptoms or tokens[cue.end - 1] == "weigh":
            return at, clauses.clause_end(at + 1)
        if tokens[at] not in LINKS:
            break
    return None


def disowned_from(clauses: Clauses, cue: Cue) -> int:
    """The start of what "that's the roommate" gives to someone else."""
    last = clauses.last_named(max(0, cue.start - 12), cue.start)
    if last is None:
        return cue.start
    if clauses.word(cue.start) not in ("that", "this", "which", "those", "it"):
        return clauses.clause_start(last + 1)
    breaks = (at for at in range(last, clauses.floor(last), -1) if clauses.tokens[at] in BREAKS)
    return next(breaks, clauses.floor(last))


def _word_before(clauses: Clauses, cue: Cue) -> str:
    before = cue.start - 1
    while clauses.word(before) in DETERMINERS or clauses.word(before) in ("patient", "is"):
        before -= 1
    return clauses.word(before)


def _is_the_patient(clauses: Clauses, cue: Cue) -> bool:
    """A bare "Mom" is the patient once her child has been named."""
    if clauses.view.words(cue.end, cue.end + 3) in ("is my patient", "is the patient"):
        return True
    if clauses.word(cue.start) in _INFANTS:  # Alone, a baby is the patient.
        return _BIRTH.isdisjoint(clauses.tokens[max(0, cue.start - NEARBY) : cue.end + NEARBY])
    is_bare = clauses.word(cue.start - 1) not in DETERMINERS - {"the"}
    earlier = clauses.tokens[max(0, cue.start - NEARBY) : cue.start]
    return clauses.word(cue.start) in _PARENTS and is_bare and not _CHILDREN.isdisjoint(earlier)


def _is_examined(clauses: Clauses, cue: Cue) -> bool:
    """As in "daughter asked me to check her pressure"."""
    words = clauses.view.words(cue.end, cue.end + 9)
    asks = any(f"me {verb}" in words for verb in ("to check", "to take", "check", "take"))
    return asks and not _PRONOUNS.get(cue.kind, frozenset()).isdisjoint(words.split())


def _has_complaint(clauses: Clauses, cue: Cue) -> bool:
    """Staff mostly act on the patient, so only "the aide has hiccups" is about them."""
    if _STATES.isdisjoint(clauses.tokens[cue.end : cue.end + 2]):
        return False
    for at in range(cue.end, min(cue.end + 6, clauses.limit(cue.start))):
        if at in clauses.anchor_starts:
            return clauses.word(cue.end) != "got"
        if at in clauses.thing_end:
            return at not in clauses.care
        if clauses.tokens[at] not in _HAVING or clauses.tokens[at] in ("her", "his"):
            break
    return False


def _other_bed(clauses: Clauses, cue: Cue) -> _Span | None:
    floor = clauses.floor(cue.start)
    turns = clauses.cues(floor, cue.end + NEARBY, "patient")
    if not turns or turns[0].start < cue.start or clauses.word(turns[0].end - 1) == "own":
        return None
    return clauses.clause_start(cue.start), min(turns[0].start, clauses.limit(cue.start))


def _by_pronoun(clauses: Clauses, cue: Cue) -> _Span | None:
    """In "wife is here, she feels sick", "she" is the wife if the patient is called "he"."""
    if cue.kind not in _PRONOUNS:
        return None
    tokens, own = clauses.tokens, _PRONOUNS[cue.kind]
    nearby = tokens[max(0, cue.start - NEARBY) : cue.end + NEARBY]
    is_known = not _PRONOUNS[_OPPOSITE[cue.kind]].isdisjoint(nearby)
    is_known = is_known or _REFLEXIVES[cue.kind] in tokens[cue.end : cue.end + 4]
    is_spouse = tokens[cue.start] in ("wife", "husband")
    if clauses.word(cue.start - 1) in own or not (is_spouse or is_known):
        return None
    for at in range(cue.end, min(cue.end + (24 if is_known else 10), len(tokens))):
        if tokens[at] in _PATIENT:
            break
        is_possessive = at + 1 in clauses.thing_end or clauses.word(at + 1) in _OWN
        if tokens[at] in own and (tokens[at] in ("he", "she", "hers") or is_possessive):
            return at, _end(clauses, cue, at + 1)
    return None


def _end(clauses: Clauses, cue: Cue, start: int) -> int:
    """Up to the next word for the patient, in this sentence or one that goes on about them."""
    tokens = clauses.tokens
    limit = clauses.limit(min(start, len(tokens)) - 1)
    patient = _PATIENT | _PRONOUNS.get(_OPPOSITE.get(cue.kind, ""), frozenset())
    turn = _turn_to_patient(clauses, start, patient)
    if clauses.is_unpunctuated(cue.start):
        limit = min(limit, start + UNPUNCTUATED_REACH)
    for at in range(start, limit):
        token = tokens[at]
        if token in BREAKS:
            goes_on = token == "." and clauses.word(at + 1) in ("he", "she", "his", "her", "they")
            return max(at, turn) if goes_on else at
        if token in patient and clauses.word(at - 1) not in ("visit", "see", "with", "visiting"):
            return at
        is_new = token in ("he", "she") and tokens[at - 1] in (",", "and", "so")
        if is_new and cue.kind not in _PRONOUNS and not turn:
            return at
        if token in ("this", "my", "our") and clauses.word(at + 1) not in ("", "morning"):
            return at
    return limit


def _turn_to_patient(clauses: Clauses, start: int, patient: frozenset[str]) -> int:
    """Where a sentence soon after turns to the patient in so many words, or 0."""
    view = clauses.view
    index = view.sentence_of[min(start, len(view.tokens)) - 1]
    for first, _, _ in view.sentences[index + 1 : index + 3]:
        is_named = not patient.isdisjoint(view.tokens[first : first + 2])
        if is_named or clauses.cues(first, first + 2, "patient"):
            return first
    return 0
