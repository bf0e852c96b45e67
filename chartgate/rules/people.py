"""The scope of someone who is not the patient."""

from chartgate.rules.clauses import Clauses
from chartgate.rules.cues import Cue
from chartgate.rules.vocabulary import BREAKS, DETERMINERS, LINKS
from chartgate.text.words import word_set

_PRONOUNS = {"woman": word_set("she her"), "man": word_set("he his him")}
_OPPOSITE = {"woman": "man", "man": "woman"}
_INFORMS = word_set(
    "says say said states state stated reports report reported tells told thinks thought notes "
    "noted noticed notices mentions mentioned confirms confirmed describes described denies "
    "believes asks asked found saw witnessed called concerned worried"
)
_ATTENDS = word_set(
    "at here present visiting visited bedside aware updated notified informed educated helping "
    "helps helped assisting assists assisted brought sits sitting staying stayed involved "
    "supportive feeding fed wants agrees understands left"
)
_TAKES_OBJECT = word_set(
    "with by per to from for of and told called notified updated educated informed taught asked "
    "involving engaged including at"
)
_HAS_STATE = word_set("is has had was weighs got feels felt keeps s")
_PATIENT = word_set("patient mr mrs ms")


def other_person_scope(clauses: Clauses, cue: Cue) -> tuple[int, int] | None:
    """None where the person only informs, visits or helps."""
    tokens, limit = clauses.tokens, clauses.limit(cue.start)
    if cue.kind == "other":
        return max(clauses.floor(cue.start), cue.start - 2), _end(clauses, cue, cue.end)
    before = cue.start - 1
    while before >= 0 and (tokens[before] in DETERMINERS or tokens[before] in ("patient", "is")):
        before -= 1
    leading = tokens[before] if before >= 0 else ""
    following = tokens[cue.end : min(cue.end + 5, limit)]
    verb = next((word for word in following if word not in LINKS or word in _ATTENDS), "")
    if "who" in following[:2] and "patient" not in following:
        return cue.end, _end(clauses, cue, cue.end + 2)
    if leading in _INFORMS or (leading in _TAKES_OBJECT - {"and"}):
        return None
    if verb in _INFORMS or verb in _ATTENDS or following[:1] in ([], [","], ["."]):
        return _by_pronoun(clauses, cue)
    if cue.kind == "staff" and (_HAS_STATE.isdisjoint(following[:2]) or verb.endswith("ing")):
        return None
    return cue.end, _end(clauses, cue, cue.end)


def speaker_scope(clauses: Clauses, cue: Cue) -> tuple[int, int] | None:
    """ "I'm so tired" is about the patient only when the patient says it."""
    tokens, limit = clauses.tokens, clauses.limit(cue.start)
    is_quoted = not _INFORMS.isdisjoint(tokens[clauses.floor(cue.start) : cue.start])
    if is_quoted or clauses.view.sentence_at(cue.start).speaker == "patient":
        return None
    for at in range(cue.end, min(cue.end + 4, limit)):
        if at in clauses.symptoms or (tokens[cue.start] == "my" and at == cue.end):
            is_body = at in clauses.symptoms or at in clauses.topic_starts or tokens[at] == "own"
            return (at, clauses.clause_end(at + 1)) if is_body else None
        if tokens[at] not in LINKS or tokens[at] in ("no", "not", "noted", "found", "observed"):
            break
    return None


def _by_pronoun(clauses: Clauses, cue: Cue) -> tuple[int, int] | None:
    """In "wife is here, she feels sick", "she" is the wife if the patient is called "he"."""
    if cue.kind not in _PRONOUNS:
        return None
    tokens = clauses.tokens
    nearby = tokens[max(0, cue.start - 60) : cue.end + 60]
    is_spouse = tokens[cue.start] in ("wife", "husband")
    if not is_spouse and _PRONOUNS[_OPPOSITE[cue.kind]].isdisjoint(nearby):
        return None
    for at in range(cue.end, min(cue.end + 10, len(tokens))):
        if tokens[at] in _PATIENT or tokens[at] in _PRONOUNS[_OPPOSITE[cue.kind]]:
            break
        if tokens[at] in _PRONOUNS[cue.kind]:
            return at, _end(clauses, cue, at + 1)
    return None


def _end(clauses: Clauses, cue: Cue, start: int) -> int:
    """Up to the next word for the patient, in this sentence."""
    tokens = clauses.tokens
    limit = clauses.limit(min(start, len(tokens)) - 1)
    patient = _PATIENT | _PRONOUNS.get(_OPPOSITE.get(cue.kind, ""), frozenset())
    for at in range(start, limit):
        token = tokens[at]
        if token in patient or token in BREAKS:
            return at
        if token in ("he", "she") and cue.kind not in _PRONOUNS and tokens[at - 1] in (",", "and"):
            return at
        if token in ("this", "my", "our") and tokens[at + 1 : at + 2] not in ([], ["morning"]):
            return at
    return limit
