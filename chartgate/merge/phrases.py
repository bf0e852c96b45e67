"""Words and word pairs that, in labelled dictations, went with a value or stood by a number."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chartgate.rules.context import Context
from chartgate.rules.numerals import readable_numbers
from chartgate.schema.concept import Schema, Value, ValueType
from chartgate.schema.dictation import Label
from chartgate.text.view import Number, View
from chartgate.text.words import stems

MIN_HITS = 3  # Two will do for a value that nothing else finds.
MIN_PRECISION = 0.45
PHRASES_PER_VALUE = 6
DENIED = "¬"


class Link(NamedTuple):
    """From a phrase to a label. For a number's neighbours, `value` is None."""

    concept_id: str
    value: Value | None
    precision: float
    hits: int


class Lesson(NamedTuple):
    """What one labelled dictation teaches."""

    phrases: frozenset[str]
    labels: frozenset[Label]
    unexplained: frozenset[Label]  # Found by no rule and none of the flowsheet's words.
    numbers: list[tuple[int | float, frozenset[str]]]


Links = dict[str, list[Link]]


def content_words(context: Context, roots: Sequence[str]) -> list[tuple[int, str]]:
    """The stems that carry meaning, marked where denied, with "" at each sentence's end."""
    negated, tokens = context.negated, context.view.tokens
    return [
        (at, DENIED + root if at in negated else root)
        for at, root in enumerate(roots)
        if (root and root > "9~") or tokens[at] == "."
    ]


def phrases_in(words: Sequence[tuple[int, str]]) -> frozenset[str]:
    roots = [root for _, root in words]
    pairs = (f"{one} {two}" for one, two in zip(roots, roots[1:], strict=False) if one and two)
    return frozenset(pairs).union(filter(None, roots))


def numbers_in(view: View, roots: Sequence[str]) -> Iterator[tuple[Number, frozenset[str]]]:
    """Each number with the words just before and after it, and its unit."""
    for number in readable_numbers(view, set()):
        floor = max(view.sentence_at(number.at).start, number.at - 7)
        before: list[str] = []
        for at in range(number.at - 1, floor - 1, -1):
            if view.tokens[at][0].isdigit() or len(before) == 3:
                break
            before += filter(None, [roots[at]])
        after = "".join(roots[number.end : number.end + 1])
        size = len(str(int(abs(number.value))))
        keys = [f"{word} … #{size}" for word in before] + [f"{word} #" for word in before[:1]]
        keys += [f"{before[1]} {before[0]} #"] if len(before) > 1 else []
        keys += [f"# {after}"] if after.isalpha() else []
        keys += [f"#{size} {number.unit}"] if number.unit else []
        yield number, frozenset(keys)


def learn_links(lessons: Sequence[Lesson], schema: Schema) -> Links:
    links: Links = defaultdict(list)
    for phrase, link in (*_for_values(lessons, schema), *_for_numbers(lessons, schema)):
        links[phrase].append(link)
    return dict(sorted(links.items()))


def _for_values(lessons: Sequence[Lesson], schema: Schema) -> Iterator[tuple[str, Link]]:
    seen: Counter[str] = Counter()
    by_label: dict[Label, list[Lesson]] = defaultdict(list)
    for lesson in lessons:
        seen.update(lesson.phrases)
        for label in lesson.labels:
            by_label[label].append(lesson)
    for label, having in sorted(by_label.items(), key=lambda item: str(item[0])):
        row = schema[label.concept_id]
        is_text = row.value_type is ValueType.STRING
        if len(having) < 2 or row.unit_of or not (is_text or label.value in row.options):
            continue
        hits: Counter[str] = Counter()
        for lesson in having:
            hits.update(lesson.phrases)
        lost = [lesson.phrases for lesson in having if label in lesson.unexplained]
        own = " ".join(stems(str(label.value)))  # Text is charted only where it was said.
        ranked = [
            (-count * precision**2, phrase, precision, count)
            for phrase, count in hits.items()
            if count > 1 and (precision := count / (seen[phrase] + 1)) >= MIN_PRECISION
            if (phrase == own if is_text else count >= MIN_HITS or _explains(phrase, lost, seen))
        ]
        for _, phrase, precision, count in sorted(ranked)[:PHRASES_PER_VALUE]:
            yield phrase, Link(*label, round(precision, 3), count)


def _explains(phrase: str, lost: Sequence[frozenset[str]], seen: Counter[str]) -> bool:
    return seen[phrase] == 2 and sum(phrase in phrases for phrases in lost) == 2


def _for_numbers(lessons: Sequence[Lesson], schema: Schema) -> Iterator[tuple[str, Link]]:
    seen: Counter[str] = Counter()
    hits: Counter[tuple[str, str]] = Counter()
    for lesson in lessons:
        for value, keys in lesson.numbers:
            seen.update(keys)
            for concept_id, labelled in lesson.labels:
                if labelled == value and schema[concept_id].value_type is ValueType.NUMERIC:
                    hits.update((key, concept_id) for key in keys)
    for (key, concept_id), count in sorted(hits.items()):
        precision = count / (seen[key] + 0.7)
        if precision >= MIN_PRECISION and (count > 1 or key.endswith("#")):
            yield key, Link(concept_id, None, round(precision, 3), count)
