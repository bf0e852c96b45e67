"""Splitting folded text into respelled tokens, each with its offsets."""

import re
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

from chartgate.files import load_yaml
from chartgate.text.characters import word_set

_ROLES = "clinician|nurse|rn|doctor|provider|patient|family|wife|husband|son|daughter|visitor"
_TOKEN = re.compile(
    rf"""(?![ ])(
      [a-z]++(?![\d'])
    | (?:(?:sp|sa|fi|etc|pc|pac?|c|cmh|h)?o2|(?:sp|fi)02|s[1-4]|d5w?|a1c|b12)(?![a-z])
    | (?<![a-z])(?:a?a?o)(?=x\d)
    | [a-z]+(?:'[a-z]+)?
    | \d{{1,3}}(?:,\d{{3}})+(?!\d) | \d\d?:\d\d(?!\d) | \d{{2,3}},\d(?![\d/])
    | \d+(?:\.\d+)? | (?<![\w.])\.\d+
    | \[(?:{_ROLES}|speaker\ ?\w{{1,2}})\]:?
    | \[\ ?\] | (?<![a-z])-ve(?![a-z])
    | \.{{2,}} | \n(?:[ \t\r]*\n)*
    | (?<=\d)-(?=\d) | (?<![a-z\d])-+ | -+(?![a-z\d])
    | [.,;:!?%+/<>=@&~()\#|] | (?<=\d)\t(?=\d)
    )""",
    re.VERBOSE,
)
_SUFFIXES = {"s": "is", "re": "are", "ll": "will", "ve": "have", "m": "am", "d": "would"}
_JOINED = word_set(
    "a an the no not of is are was were and or nor with without denies any to in on at for from "
    "by has had her his over out : , if"
)
# Signs, with the empty boxes of forms.
_SIGNS = {"!": ".", "-ve": "negative", "[]": "unticked", "[ ]": "unticked"}
_WRAPPED_LINE = 45  # A break after a line this long is the editor's, not the author's.
_SPEAKERS = frozenset(_ROLES.split("|"))

FILLERS = word_set("uh um uhm umm uhh er erm ah mm mmm hmm hm huh")
PAUSE = "…"
SPELLINGS_FILE = Path(__file__).with_name("spellings.yaml")

Spellings = dict[str, list[tuple[list[str], list[str]]]]


@cache
def _spellings() -> Spellings:
    """For each first token, the forms that start with it, longest first."""
    table: Spellings = {}
    for spelling, forms in load_yaml(SPELLINGS_FILE).items():
        for form in forms:
            tokens = str(form).split()
            table.setdefault(tokens[0], []).append((tokens, spelling.split()))
    for entries in table.values():
        entries.sort(key=lambda entry: -len(entry[0]))
    return table


@cache
def _second_tokens() -> dict[str, set[str]]:
    """What must follow each first token of a form, or "" for nothing."""
    forms = _spellings().items()
    return {first: {"".join(form[1:2]) for form, _ in entries} for first, entries in forms}


def tokenize(text: str) -> tuple[list[str], list[int], list[int]]:
    """Tokens, starts and ends. Fillers and ellipses become `PAUSE`."""
    parts = _TOKEN.split(text)
    offsets = list(accumulate(map(len, parts)))
    tokens, starts, ends = parts[1::2], offsets[0:-1:2], offsets[1::2]
    spellings, seconds = _spellings(), _second_tokens()
    special = [
        index
        for index, (token, following) in enumerate(pairwise([*tokens, ""]))
        if token in _SPECIAL
        or not (token.isalnum() or token in ",.")
        or (token in seconds and (following in seconds[token] or "" in seconds[token]))
    ]
    new: tuple[list[str], list[int], list[int]] = ([], [], [])
    done = copied = 0
    for index in special:
        if index < done:
            continue
        length, words = _respell(text, tokens, starts, index, spellings)
        if not length:
            continue
        if length == len(words):
            tokens[index : index + length] = words
        else:
            new[0].extend(tokens[copied:index] + words)
            new[1].extend(starts[copied:index] + [starts[index]] * len(words))
            new[2].extend(ends[copied:index] + [ends[index + length - 1]] * len(words))
            copied = index + length
        done = index + length
    return new[0] + tokens[copied:], new[1] + starts[copied:], new[2] + ends[copied:]


_HUNDREDS = word_set("one two three four")
_AFTER_MM = word_set("hg dry")  # Millimetres, or mucous membranes.
_SPECIAL = FILLERS | _SPEAKERS | {"non", "period", "you", "know", "im"}
# What stands beside "IM" where it is the route of a drug, and not "I'm".
_BEFORE_ROUTE = word_set("mg mcg g ml units given gave an via had prn")
_AFTER_ROUTE = re.compile(
    r"\W?|\d.*|x|given|doses?|injections?|meds?|medications?|route|epi|ativan|narcan|glucagon"
    r"|\w{3,}(?:[pl]am|ol|[^f]ine|[^l]one|ide|[cl]in|lac|tron)"
)


def _respell(
    text: str, tokens: list[str], starts: list[int], index: int, spellings: Spellings
) -> tuple[int, list[str]]:
    """How many tokens to replace at `index` (0 for none), and with what."""
    token = tokens[index]
    following = tokens[index + 1] if index + 1 < len(tokens) else ""
    for form, words in spellings.get(token, ()):
        if tokens[index : index + len(form)] == form and _whole(tokens, index, form):
            return len(form), words
    if token in FILLERS:
        is_unit = token == "mm" and (following in _AFTER_MM or _after_number(tokens, index))
        is_place = token == "er" and tokens[index - 1] in ("the", "in", "to", "from")
        return (0, []) if is_unit or is_place else (1, [PAUSE])
    previous = tokens[index - 1] if index else "."
    if token == "know" and not {"let", "letting"}.isdisjoint(tokens[max(0, index - 6) : index]):
        return 0, []
    if token.isalpha():
        return _respell_word(previous, token, following)
    if token in ("|", "\t"):
        return 1, [_cell_border(tokens, index)]
    if token in _SIGNS:
        return 1, [_SIGNS[token]]
    if token[0] == "\n":
        line_start = text.rfind("\n", max(0, starts[index] - _WRAPPED_LINE), starts[index])
        is_wrapped = line_start < 0 and starts[index] >= _WRAPPED_LINE
        is_answer = previous == "no" and tokens[index - 2] in (":", "=", "-", "?")
        is_entry = ":" in tokens[index + 2 : index + 4] and previous not in (":", ",")
        runs_on = (previous in _JOINED or is_wrapped) and not (is_answer or is_entry)
        if previous in ".?" or (token == "\n" and runs_on):
            return 1, []
        return 1, [";" if token == "\n" else "."]
    if token[0] == "-":
        return 1, [_dash(text, starts[index], token, previous)]
    if token[0] == "[":
        return 1, [token.rstrip(":").replace(" ", "")]
    if token.startswith(".."):
        return 1, [PAUSE]
    if "'" in token:
        word, suffix = token.split("'")
        words = [word[:-1], "not"] if suffix == "t" else [word, _SUFFIXES.get(suffix, suffix)]
        return 1, ["patient" if word == "pt" else word for word in words if word]
    return 0, []


def _respell_word(previous: str, token: str, following: str) -> tuple[int, list[str]]:
    if token == "non" and following.isalpha():
        return 2, [token + following]
    if token == "you" and following == "know" and previous in (",", ".", PAUSE):
        return 2, [PAUSE]
    if token == "know" and previous not in _KNOWERS:
        return 1, ["no"]
    if token == "im" and not (previous in _BEFORE_ROUTE or _AFTER_ROUTE.fullmatch(following)):
        return 1, ["i", "am"]
    if token == "period" and following != "of" and previous not in _PERIODS:
        return 1, ["."]
    if token in _SPEAKERS and following == ":" and (previous[0] in ".?;\n"):
        return 2, [f"[{token}]"]
    return 0, []


_KNOWERS = word_set(
    "i you we they not to me us him her them never would will should does did do all both doctor "
    "team nurse md family who really already even always just might may can cannot , and now "
    "she he patient still ever"
)
_PERIODS = word_set("a the this that her hour time menstrual last rest postop recovery short brief")


def _whole(tokens: list[str], index: int, form: list[str]) -> bool:
    """Keeps "s/" and "c/" out of "c/d/i" and "breaths/min", and "O2" out of "one oh two"."""
    after = tokens[index + 2 : index + 3]
    if form[1:] == ["two"] and form[0] in ("oh", "o") and index and tokens[index - 1] in _HUNDREDS:
        return "".join(after).startswith("sat") or tokens[index - 2].endswith(("ty", "point"))
    if form == ["s", "/"] and index and tokens[index - 1].endswith("0"):
        return False  # "110s/60s"
    return form[-1] != "/" or len(form) > 2 or not (after and len(after[0]) == 1)


def _after_number(tokens: list[str], index: int) -> bool:
    return index > 0 and (tokens[index - 1].isalnum() or tokens[index - 1][0].isdigit())


def _cell_border(tokens: list[str], index: int) -> str:
    """The mark that a table's border stands for. A denial stays in its own cell."""
    following, after = [*tokens[index + 1 : index + 3], "|", "|"][:2]
    if following in ("yes", "no") and after[0] in "|\n":
        return ":"
    return "," if {"no", "denies"}.isdisjoint(tokens[max(0, index - 3) : index]) else ";"


def _dash(text: str, start: int, token: str, previous: str) -> str:
    before, after = text[start - 1 : start], text[start + len(token) : start + len(token) + 1]
    if token != "-" or not after.isalnum():
        return ","
    if after.isdigit():
        return "-" if before.isdigit() else "minus"
    # "-N/V" negates, but at the start of a line the dash may be a bullet.
    return "-" if previous[0] == "\n" or (not before and "\n-" in text) else "no"
