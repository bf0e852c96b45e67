"""Where labelled dictations put a text row's words: after "trigger", or before "helps"."""

from collections import Counter
from collections.abc import Iterator, Sequence

from chartgate.merge.claims import Claim, rank
from chartgate.merge.own_text import Tokens, term_after, term_around, term_before
from chartgate.merge.phrases import DENIED, Lesson, Link
from chartgate.rules.context import Context
from chartgate.schema.concept import Schema, ValueType
from chartgate.text.words import stems

MIN_PRECISION = 0.25
MIN_LOST_SHARE = 0.35
MAX_GAP = 3
# Each follows a word in a phrase, and says where the text stands.
_TERMS = {"→": term_after, "←": term_before, "↔": term_around}
FRAMES = frozenset(_TERMS)


def framed_text(context: Context, at: int, frame: str) -> Tokens | None:
    return _TERMS[frame](context, at)


def learn_frames(
    lessons: Sequence[Lesson], claims: Sequence[Sequence[Claim]], schema: Schema
) -> Iterator[tuple[str, Link]]:
    """For the text rows that no rule reads, and that the flowsheet's own words often miss."""
    ruled = {c.concept.id for of_one in claims for c in of_one if rank(c.candidates[0]) == 0}
    seen = Counter(word for lesson in lessons for word in lesson.phrases if " " not in word)
    labelled = Counter(row for lesson in lessons for row, _ in lesson.labels)
    lost = Counter(row for lesson in lessons for row, _ in lesson.unexplained)
    hits = Counter(
        (word, frame, row)
        for lesson in lessons
        for row, value in lesson.labels
        if schema[row].value_type is ValueType.STRING
        and row not in ruled
        and lost[row] >= MIN_LOST_SHARE * labelled[row]
        for word, frame in set(_frames(lesson, stems(str(value))))
    )
    for (word, frame, row), count in sorted(hits.items()):
        if count > 1 and (precision := count / (seen[word] + 1)) >= MIN_PRECISION:
            yield f"{word} {frame}", Link(row, None, round(precision, 3), count)


def _frames(lesson: Lesson, text: Sequence[str]) -> Iterator[tuple[str, str]]:
    placed = sorted(
        (at, word)
        for word, places in lesson.phrases.items()
        if " " not in word and not word.startswith(DENIED)
        for at, _ in places
    )
    words, wanted = [word for _, word in placed], [word for word in text if word > "9~"]
    for first in range(len(words)) if wanted else ():
        if words[first : (end := first + len(wanted))] == wanted:
            yield wanted[-1], "↔"
            if first and placed[first][0] - placed[first - 1][0] <= MAX_GAP:
                yield words[first - 1], "→"
            if end < len(words) and placed[end][0] - placed[end - 1][0] <= MAX_GAP:
                yield words[end], "←"
