"""Words and word pairs that, in labelled dictations, went with a value, a row or a number."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from chartgate.merge.claims import Claim, rank
from chartgate.rules.context import Context
from chartgate.rules.numerals import readable_numbers
from chartgate.schema.concept import Schema, Value, ValueType
from chartgate.schema.dictation import Label
from chartgate.text.view import Number, View
from chartgate.text.words import stems

MIN_HITS = 3  # Two will do for a value that is often lost.
MIN_PRECISION = 0.45
MIN_PRECISION_IF_LOST = 0.3
MIN_LOST_SHARE = 0.25
PHRASES_PER_VALUE = 6
PAIR_REACH = 2
DENIED = "¬"
NUMBER = "#"  # In a phrase, where the number stands.
TOPIC = "?"  # After a word that brings up a row, whatever its value.
_SMALL = frozenset("012345+")

Phrases = Mapping[str, Sequence[tuple[int, int]]]  # Each with its first and last tokens.


class Link(NamedTuple):
    """From a phrase to a label. For a number's neighbours and a row's topic, `value` is None."""

    concept_id: str
    value: Value | None
    precision: float
    hits: int


class Lesson(NamedTuple):
    """What one labelled dictation teaches."""

    phrases: Phrases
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
        if root > "9~" or root in _SMALL or tokens[at] == "."
    ]


def _followers(words: Sequence[tuple[int, str]], index: int) -> Iterator[tuple[int, str]]:
    """The words that make a pair with this one."""
    for at, root in words[index + 1 : index + 1 + PAIR_REACH]:
        if not root:
            break
        yield at, root


def phrases_in(words: Sequence[tuple[int, str]]) -> Phrases:
    phrases = defaultdict(list)
    for index, (at, root) in enumerate(words):
        if root > "9~":
            phrases[root].append((at, at))
        for last, other in _followers(words, index) if root else ():
            phrases[f"{root} {other}"].append((at, last))
    return phrases


def numbers_in(
    view: View, roots: Sequence[str], taken: set[int]
) -> Iterator[tuple[Number, frozenset[str]]]:
    """Each number with the words around it, its size and its unit."""
    for number in readable_numbers(view, taken):
        start, end, _ = view.sentence_at(number.at)
        before: list[str] = []
        for at in range(number.at - 1, max(start, number.at - 7) - 1, -1):
            if view.tokens[at][0].isdigit() or len(before) == 3:
                break
            before += filter(None, [roots[at]])
        around = roots[max(start, number.at - 8) : min(end, number.end + 4)]
        after = "".join(roots[number.end : number.end + 1])
        size = len(str(int(abs(number.value))))
        keys = [f"{word} … #{size}" for word in around if word > "9~"]
        keys += [f"{word} #" for word in before[:1]]
        keys += [f"{before[1]} {before[0]} #"] if len(before) > 1 else []
        keys += [f"# {after}"] if after.isalpha() else []
        keys += [f"#{size} {number.unit}"] if number.unit else []
        keys.append(f"#~{round(math.asinh(number.value) * 3)}{type(number.value).__name__}")
        yield number, frozenset(keys)


def learn_links(
    lessons: Sequence[Lesson], claims: Sequence[Sequence[Claim]], schema: Schema
) -> Links:
    stated = [
        [c for c in of_one if c.label in lesson.labels and rank(c.candidates[0]) <= 2]
        for lesson, of_one in zip(lessons, claims, strict=True)
    ]
    lost = [
        lesson.labels - {claim.label for claim in found}
        for lesson, found in zip(lessons, stated, strict=True)
    ]
    labelled = Counter(row for lesson in lessons for row, _ in lesson.labels)
    missed = Counter(row for labels in lost for row, _ in labels)
    needy = {row for row, count in missed.items() if count >= MIN_LOST_SHARE * labelled[row]}
    free = [_free_phrases(*pair) for pair in zip(lessons, stated, strict=True)]
    links: Links = defaultdict(list)
    for phrase, link in (
        *_for_values(lessons, free, lost, schema),
        *_for_topics(lessons, needy, schema),
        *_for_numbers(lessons, stated, needy, schema),
    ):
        links[phrase].append(link)
    return dict(sorted(links.items()))


def _free_phrases(lesson: Lesson, stated: Sequence[Claim]) -> dict[str | None, set[str]]:
    """The phrases by the row that their words were said of, or by None if they are unspent."""
    owner = {
        at: concept.id
        for concept, _, (best, *_) in stated
        if best.end - best.start <= 4
        for at in range(best.start, best.end)
    }
    free: dict[str | None, set[str]] = defaultdict(set)
    for phrase, places in lesson.phrases.items():
        for first, last in places:
            free[owner.get(first) or owner.get(last)].add(phrase)
    return free


def _for_values(
    lessons: Sequence[Lesson],
    free: Sequence[Mapping[str | None, set[str]]],
    lost: Sequence[frozenset[Label]],
    schema: Schema,
) -> Iterator[tuple[str, Link]]:
    seen: Counter[str] = Counter()
    by_label: dict[Label, list[int]] = defaultdict(list)
    for index, lesson in enumerate(lessons):
        seen.update(lesson.phrases.keys())
        for label in lesson.labels:
            by_label[label].append(index)
    for label, having in sorted(by_label.items(), key=lambda item: str(item[0])):
        row = schema[label.concept_id]
        is_text = row.value_type is ValueType.STRING
        if len(having) < 2 or row.unit_of or not (is_text or label.value in row.options):
            continue
        hits: Counter[str] = Counter()
        explains: Counter[str] = Counter()
        for index in having:
            hits.update(lessons[index].phrases.keys())
            if label in lost[index]:
                explains.update(free[index].get(None, set()) | free[index].get(row.id, set()))
        own = " ".join(stems(str(label.value)))  # Text is charted only where it was said.
        ranked = []
        for phrase in [own] if is_text else [phrase for phrase, n in hits.items() if n > 1]:
            count, is_needed = hits[phrase], explains[phrase] > 1
            precision = count / (seen[phrase] + 1)
            if precision >= (MIN_PRECISION_IF_LOST if is_needed else MIN_PRECISION) and (
                count >= (2 if is_text or is_needed else MIN_HITS)
            ):
                worth = (count + 2 * explains[phrase]) * precision**2
                ranked.append((-worth, phrase, round(precision, 3), count))
        for _, phrase, precision, count in sorted(ranked)[:PHRASES_PER_VALUE]:
            yield phrase, Link(*label, precision, count)


def _for_topics(
    lessons: Sequence[Lesson], needy: set[str], schema: Schema
) -> Iterator[tuple[str, Link]]:
    """Words such as "reflexes" for a row "DTRs", which tell whose a nearby "2+" is."""
    words = [[w for w in lesson.phrases if " " not in w] for lesson in lessons]
    seen = Counter(word for of_one in words for word in of_one)
    charted = [{row for row, _ in lesson.labels} for lesson in lessons]
    for row in sorted(row for row in needy if schema[row].options and not schema[row].unit_of):
        having = [of_one for of_one, rows in zip(words, charted, strict=True) if row in rows]
        least = max(MIN_PRECISION, len(having) / len(lessons) + 0.2)
        ranked = [
            (-count * precision**2, word, round(precision, 3), count)
            for word, count in Counter(word for of_one in having for word in of_one).items()
            if count > 1 and (precision := count / (seen[word] + 1)) >= least
        ]
        for _, word, precision, count in sorted(ranked)[:PHRASES_PER_VALUE]:
            yield f"{word} {TOPIC}", Link(row, None, precision, count)


def _for_numbers(
    lessons: Sequence[Lesson], stated: Sequence[Sequence[Claim]], needy: set[str], schema: Schema
) -> Iterator[tuple[str, Link]]:
    """For a row that is often lost, a number that another row plainly took does not count."""
    seen: Counter[str] = Counter()
    spent: Counter[str] = Counter()
    hits: Counter[tuple[str, str]] = Counter()
    for lesson, claims in zip(lessons, stated, strict=True):
        taken = {claim.value for claim in claims if claim.concept.id not in needy}
        for value, keys in lesson.numbers:
            rows = [
                row
                for row, labelled in lesson.labels
                if labelled == value and schema[row].value_type is ValueType.NUMERIC
            ]
            seen.update(keys)
            spent.update(keys if value in taken and needy.isdisjoint(rows) else ())
            hits.update((key, row) for row in rows for key in keys)
    for (key, row), count in sorted(hits.items()):
        is_needed = row in needy
        precision = count / (seen[key] - is_needed * spent[key] + 0.7)
        is_enough = precision >= (MIN_PRECISION_IF_LOST if is_needed else MIN_PRECISION)
        is_vague = "…" in key or "~" in key
        if is_enough and count > 1 and (is_needed or not is_vague):
            yield key, Link(row, None, round(precision, 3), count)
