"""Questions and their answers. What a question names holds only as the answer says."""

import re
from collections.abc import Iterator

from chartgate.rules.clauses import Clauses
from chartgate.rules.cues import Cue
from chartgate.schema.candidate import Mood
from chartgate.text.view import View
from chartgate.text.words import word_set

_TAGS = word_set("right yeah okay ok know no yes alright see correct eh so")
_OPENS_QUESTION = word_set(
    "any anything are is do does did have has can could would how what where when still"
)
_INVERTED = re.compile(
    r"(?:(?:is|are|was|were) there|(?:does|did|has|is|was) (?:he|she)) |any(?: \w+){1,2}$"
)
_ASKS_FOR_HELP = re.compile(
    r"(?:so )?(?:(?:should|shall|can|could|do|would|will) (?:i|we|you|some\w+)|what|is that) "
)
_LASTS = word_set("since started began from and still")
_LEAD = r"(?:\[\w+\] )?(?:(?:oh|well|ow|ouch|ugh|honestly|actually|god|what \?|,|\.) )*"
_NO = re.compile(
    _LEAD + r"(?:no|not|none|never|nothing|negative|denies|denied|absent|neither|gone|all gone"
    r"|(?:it|they|that) (?:is|are|has|have) (?:all )?(?:gone|stopped|passed)|(?:it|they) stopped"
    r"|(?:i|it|he|she) (?:do|does|did|have|has|am|is) not(?= [.,]|$))(?![^ ])"
)
_YES = re.compile(
    _LEAD + r"(?:yes|yeah|sure|definitely|absolutely|positive|present|always|constantly|sometimes"
    r"|some|a (?:little|bit|lot|few|couple|touch)|lots|plenty|very|terribly|terrible|awful"
    r"|once|twice|all (?:night|day|morning|the time)|kind of|sort of|only when|\d+ times"
    r"|[1-9](?= [.,])|(?:great |big )?(?:gobs|tons|loads|buckets)"
    r"|like (?!i|what)\w+|every \w+|constant|nonstop|horribl[ey]"
    r"|so much|you bet|afraid so|unfortunately|of course|indeed|finally|right|correct|since \w+"
    r"|both|on and off|mild|moderate|severe"
    r"|just (?:a|once|when|now|this)|only (?:a|once|if|at|on|with|after|in)"
    r"|(?:mostly|especially|worse) \w+|now and then|real bad|really|ow|ouch"
    r"|(?:i|it|he|she) (?:do|does|did|have|has|am|is)(?= [.,]|$))(?![^ ])"
)
# These open as a no does, and deny nothing.
_NOT_QUITE = re.compile(
    _LEAD + r"(?:not (?:as|so|until|till|unless|sure|certain|always|all the)|nothing but|no idea"
    r"|no (?:more than|better|worse|less|different|change))\b"
)
# A question that takes its finding for granted: "Is the cough any better?"
_PRESUMES = re.compile(
    r"\b(?:better|worse|gone|stopped|eas(?:ed|ing)|improv\w+|help(?:s|ed|ing)? (?:the|your|with)"
    r"|settled|resolved|keeps? you|blood when)\b"
)
_YES_UNSAID = re.compile(
    _LEAD + r"(?:yes|yeah|of course|absolutely|definitely|sure|really) "
    r"(?:(?:well|oh|wait|actually|i mean|,) )*(?:no|not)(?= [.,]| really| anymore| now|$)"
)
# After "No nausea?", these may agree as well as object.
_AGREES = re.compile(
    _LEAD + r"(?:yes|yeah|sure|right|correct|definitely|absolutely|indeed|of course)\b"
    r"(?!(?: ,)? (?:actually|once|twice|a little|(?:i|he|she|it) \w+(?= [.,])))"
)
_SUPPOSES = re.compile(r"\b(?:(?:do|will|would|should) i (?:need|have to|get)|am i getting)\b")
_STATES_FIRST = re.compile(r"(?:\[\w+\] )?patient (?:is|has) ")
_SECOND_THOUGHT = re.compile(
    _LEAD + r"(?:no|not really) [.,] (?:(?:well|oh|wait|actually|okay|i mean|,) )+"
    r"(?:yes|yeah|there was|once|twice|1|just (?:the|that|once|a)"
    r"|i (?:did|do|have|am)(?! not)|a little)\b"
)
_FOUND_NONE = re.compile(
    r"\b(?:(?:said|says) no|denie[sd](?: it| them| any| both| all)?|none|nothing|neither|negative"
    r"|not (?:find|see|hear|have) (?:any|it))(?= [.,;]|$)"
)
_FOUND = re.compile(r"\b(?:yes|yeah|sure enough|positive|admit\w+|endorse\w+|found (?:it|some))\b")


def enquiry_scopes(clauses: Clauses, cue: Cue) -> Iterator[tuple[Mood, int, int]]:
    """What was asked about or looked for holds only as the outcome says."""
    end = clauses.clause_end(cue.end)
    outcome = clauses.view.words(cue.end, clauses.limit(cue.start))
    if _FOUND_NONE.search(outcome):
        yield Mood.NEGATED, cue.end, end
    elif not _FOUND.search(outcome):
        yield Mood.QUESTION, cue.end, end


def question_scopes(clauses: Clauses) -> Iterator[tuple[Mood, int, int, Cue]]:
    view, tokens = clauses.view, clauses.tokens
    for index, (start, end, speaker) in enumerate(view.sentences):
        following = view.sentences[index + 1] if index + 1 < len(view.sentences) else None
        is_turn = following is not None and following.speaker != speaker
        if tokens[end - 1] != "?":
            opener = tokens[start + (tokens[start][0] == "[") : end][:1]
            is_asked = is_turn and opener and opener[0] in _OPENS_QUESTION
            if not (
                is_asked or (end - start < 9 and _INVERTED.match(view.text, view.offsets[start]))
            ):
                continue
        elif end - start > 3 and tokens[end - 2] in _TAGS and not is_turn:
            continue
        elif not is_turn and _STATES_FIRST.match(view.words(start, start + 4)):
            yield Mood.HEDGED, start, end, Cue(end - 1, end, "question")
            continue
        if end - start > 25:  # Unpunctuated speech: only its last words ask.
            start = clauses.clause_start(end - 1)
        elif not is_turn:
            start = _asking_from(view, start, end)
        mark = end - 1 if tokens[end - 1] in "?." else start
        question = Cue(mark, mark + 1, "question")
        if following is None:
            yield Mood.QUESTION, start, end, question
            continue
        answer = view.words(following.start, min(following.end + 3, following.start + 9))
        expects_no = not {"no", "not"}.isdisjoint(tokens[start : end - 2])
        has_number = any(at in clauses.number_end for at in range(start, end))
        offers_choice = has_number or "or" in tokens[start:end]
        if _NO.match(answer) and not has_number:
            if _NOT_QUITE.match(answer) or _PRESUMES.search(view.words(start, end)):
                yield Mood.QUESTION, start, end, question
            elif _SECOND_THOUGHT.match(view.words(following.start, following.start + 12)):
                yield Mood.HEDGED, start, end, question
            else:
                yield Mood.NEGATED, start, end, Cue(following.start, following.end, "answer")
        elif (
            not _YES.match(answer)
            or _YES_UNSAID.match(answer)
            or _SUPPOSES.search(view.words(start, end))
        ):
            yield Mood.QUESTION, start, end, question
        elif past := _dates_answer(clauses, following.start, following.end):
            yield Mood.PAST, start, end, past
        elif expects_no and ("actually" in answer or not _AGREES.match(answer)):
            yield Mood.HEDGED, start, end, question._replace(kind="contradiction")
        elif offers_choice and any(at in clauses.thing_end for at in range(*following[:2])):
            yield Mood.QUESTION, start, end, question  # The answer names its own choice.
        elif offers_choice or expects_no:
            yield Mood.HEDGED, start, end, question


def _asking_from(view: View, start: int, end: int) -> int:
    """In "his pulse is 32, should I call?" the question begins at the comma."""
    for at in range(start + 1, end):
        if view.tokens[at] == "," and _ASKS_FOR_HELP.match(view.text, view.offsets[at + 1]):
            return start if view.tokens[start] in _OPENS_QUESTION else at
    return start


def _dates_answer(clauses: Clauses, start: int, end: int) -> Cue | None:
    """The cue that makes it a yes of the past: "Yes, last week"."""
    for cue in clauses.cues(start, min(end, start + 6), "past"):
        goes_on = clauses.cues(start, end, "recent") or not _LASTS.isdisjoint(
            clauses.tokens[start : cue.start] + clauses.tokens[cue.end : cue.end + 2]
        )
        if not goes_on and not clauses.names_something(start, cue.start):
            return cue
    return None
