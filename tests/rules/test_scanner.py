from bisect import bisect_left

import orjson
import pytest

from chartgate.rules import prefixes
from chartgate.rules.cues import cue_patterns
from chartgate.rules.library import Library
from chartgate.rules.patterns import Pattern, marked_text
from chartgate.rules.scanner import Scanner
from chartgate.text.view import View
from tests.rules.speech import CASES, lines


def builtin():
    return [*Library.builtin().patterns(), *(pattern for _, pattern in cue_patterns())]


def spans(source, text):
    view = View(text)
    found = Scanner([(Pattern(source, "test"), None)]).scan(view, marked_text(view))
    return [view.words(start, end) for start, end, _, _ in found]


@pytest.mark.parametrize(
    ("source", "text", "expected"),
    [
        ("good|good buzz", "A good buzz.", ["good buzz"]),
        (r"buzz\w* ~ (weak|faint)", "Buzzing is very faint.", ["buzzing is very faint"]),
        (r"\d+ ?(x|times) daily", "Walks 3 times daily.", ["3 times daily"]),
        (r"(very) \1 weak|absent", "Very very weak.", ["very very weak"]),
        ("(?i)THRILL|BRUIT", "Bruit heard.", ["bruit"]),
        ("(?:thrill){e<=1}", "Thrilk felt.", ["thrilk"]),
        ("thrill [a|b]", "Thrill b.", ["thrill b"]),
        ("thrill ... weak", "Thrill felt. Weak.", []),
    ],
)
def test_a_pattern_gives_its_longest_match(source, text, expected):
    assert spans(source, text) == expected


def test_the_index_hides_no_match_that_plain_matching_finds():
    patterns = builtin()
    scanner = Scanner((pattern, pattern) for pattern in patterns)
    texts = [line.partition("|")[0] for path in sorted(CASES.glob("*.txt")) for line in lines(path)]
    matched = 0
    for view in map(View, texts):
        text = marked_text(view)
        ends = {(start, owner): end for start, end, owner, _ in scanner.scan(view, text)}
        for first, last, _ in view.sentences:
            for pattern in patterns:
                if match := pattern.search(text, view.offsets[first], view.offsets[last] - 1):
                    start, end = (bisect_left(view.offsets, at) for at in match.span())
                    assert ends.get((start, pattern), start) >= end, (pattern.name, view.text)
                    matched += 1
    assert matched > len(texts)


def test_the_shipped_index_is_current():
    is_current = prefixes.SHIPPED.read_bytes() == orjson.dumps(prefixes.indexes(builtin()))
    assert is_current, "run `make model`"
