"""Spoken and written numbers, each rewritten as one token of digits."""

from chartgate.text.characters import word_set

_ONES = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
_TEENS = [
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_WORDS = {word: value for value, word in enumerate(_ONES + _TEENS)}
_WORDS |= {word: 20 + 10 * place for place, word in enumerate(_TENS)} | {"fourty": 40}
_DIGITS = {word: str(value) for value, word in enumerate(_ONES)} | {"oh": "0", "o": "0"}
_OPENERS = frozenset([*_WORDS, "hundred", "thousand", "point", "half", "buck", "dozen"])
_MAX_DIGITS = 12
_PADDING = 6  # Blank tokens, so that looking ahead needs no bounds check.

# After these, "one" is a pronoun.
_PRONOUN_BEFORE = word_set(
    "this that the no which other each another every any new old last first next little big same "
    "right left good wrong ear"
)
# A digit after these stands alone: "times three ninety eight" is not 398.
_LABELS = word_set("x times stage room bed day level grade type pod of / q e v m + #")
_VOLUMES = word_set("ml mls cc ccs mils milliliters")
_OF_TEMPERATURE = word_set(
    "oral orally tympanic axillary temporal rectal rectally fahrenheit celsius"
)
_DURATIONS = word_set("minutes mins seconds")  # "Pain seven thirty minutes later" is not 730.
_LITERS = word_set("liter liters l")


def write_digits(tokens: list[str], ends: list[int]) -> None:
    """Rewrites each number in place. The tokens that it swallows become empty."""
    openers = [i for i, token in enumerate(tokens) if token in _OPENERS or token[-1].isdigit()]
    tokens += [""] * _PADDING
    for index in openers:
        if tokens[index] and (parsed := _parse(tokens, index)):
            digits, end = parsed
            tokens[index:end] = [digits] + [""] * (end - index - 1)
            ends[index] = ends[end - 1]
    del tokens[-_PADDING:]


def is_number(token: str) -> bool:
    return token[0].isdigit() and ":" not in token and len(token) <= _MAX_DIGITS


def number_value(digits: str) -> int | float:
    value = float(digits)
    return int(value) if value.is_integer() else value


def _parse(tokens: list[str], index: int) -> tuple[str, int] | None:
    token, following = tokens[index], tokens[index + 1]
    if token == "half":
        end = index + 1 + (following in ("a", "of")) + (tokens[index + 2] == "a")
        return ("0.5", end) if tokens[end] in _LITERS else None
    if token == "point":
        return _decimals(tokens, "0", index) if tokens[index - 1] not in ("this", "that") else None
    if token == "dozen":
        return ("6" if "half" in tokens[index - 2 : index] else "12"), index + 1
    if token == "buck":
        rest, end = _below_hundred(tokens, index + 1)
        return (str(100 + rest), end) if rest >= 10 else None
    if token == "one" and tokens[index - 1] in _PRONOUN_BEFORE:
        is_alone = following.isdigit() or _below_hundred(tokens, index + 1)[0] < 10
        if is_alone and following not in ("hundred", "oh", "+"):
            return None
    if token[0].isalpha() and token not in _OPENERS:
        return None
    if ":" in token:
        return (token.replace(":", ""), index + 1) if following in _VOLUMES else None
    if not (token.isdigit() or token.isalpha()):
        separator = "" if len(token.rpartition(",")[2]) == 3 else "."
        return ("0" * (token[0] == ".") + token.replace(",", separator)), index + 1
    if len(token) > _MAX_DIGITS:
        return None
    if (
        token == "1"
        and tokens[index + 1 : index + 3] == ["/", "2"]
        and tokens[index + 3] in _LITERS
    ):
        return "0.5", index + 3
    value, end = _whole_number(tokens, index)
    if tokens[end : end + 3] in (["and", "a", "half"], ["1", "/", "2"]):
        return f"{value}.5", end + 3
    if tenths := _spoken_tenths(tokens, value, end):
        return f"{value}.{tenths}", end + 1
    digits = token if end == index + 1 and token.isdigit() else str(value)
    return _decimals(tokens, digits, end) or (digits, end)


def _spoken_tenths(tokens: list[str], whole: int, index: int) -> str | None:
    """The last digit of "ninety nine four orally"."""
    is_temperature = 34 <= whole <= 42 or 95 <= whole <= 107
    route = tokens[index + 1 + (tokens[index + 1] == ",")]
    return _DIGITS.get(tokens[index]) if is_temperature and route in _OF_TEMPERATURE else None


def _decimals(tokens: list[str], whole: str, index: int) -> tuple[str, int] | None:
    if tokens[index] != "point":
        return None
    first = tokens[index + 1]
    if first.isdigit() or (whole == "0" and _WORDS.get(first, 0) >= 10):
        value, end = _below_hundred(tokens, index + 1)
        return (f"{whole}.{first if first.isdigit() else value}", max(end, index + 2))
    if first not in _DIGITS:
        return None
    # A second decimal is rare above 10: "98 point two two liters" has one.
    second = tokens[index + 2]
    if len(whole) == 1 and second in _ONES:
        return f"{whole}.{_DIGITS[first]}{_DIGITS[second]}", index + 3
    return f"{whole}.{_DIGITS[first]}", index + 2


def _whole_number(tokens: list[str], index: int) -> tuple[int, int]:
    token = tokens[index]
    value, end = _below_hundred(tokens, index)
    if value < 0:
        value, end = (int(token), index + 1) if token.isdigit() else (1, index)
    if tokens[end] == "thousand":
        start = end + 1 + (tokens[end + 1] == "and")
        if tokens[start] not in _WORDS:
            return value * 1000, end + 1
        rest, end = _hundreds(tokens, *_below_hundred(tokens, start))
        return value * 1000 + rest, end
    if tokens[end] == "hundred":
        return _hundreds(tokens, value, end)
    if tokens[index - 1] in _LABELS - {"of"} or tokens[index - 2 : index] == ["out", "of"]:
        return value, end
    if 1 <= value <= 19 and tokens[end] in ("oh", "o", "0", "zero"):
        last, after = _below_hundred(tokens, end + 1)
        if 0 <= last <= 9:
            return value * 100 + last, after
    rest, after = _below_hundred(tokens, end)
    spoken = token.isalpha() and tokens[end].isalpha()
    is_pair = rest >= 10 and (1 <= value <= 9 or (spoken and 10 <= value <= 19 and rest >= 20))
    is_in_row = token.isdigit() and value > 2 and tokens[index - 1][:1].isdigit()  # "32 6 71"
    is_label = token.isdigit() and tokens[index - 1] in ("jp", "drain")  # "JP 1 30 mL"
    if is_in_row or is_label or tokens[after] in _DURATIONS:
        return value, end
    if is_pair and (tokens[after] not in ("hundred", "/", "gauge", "g") or value <= 2):
        return value * 100 + rest, after
    return value, end


def _hundreds(tokens: list[str], value: int, index: int) -> tuple[int, int]:
    if tokens[index] != "hundred":
        return value, index
    start = index + 1 + (tokens[index + 1] == "and")
    rest, end = _below_hundred(tokens, start)
    if rest <= 0 or tokens[end] in ("hundred", "+") or (rest < 10 and tokens[end] in _LITERS):
        return value * 100, index + 1
    return value * 100 + rest, end


def _below_hundred(tokens: list[str], index: int) -> tuple[int, int]:
    """The value and end of a number under 100 at `index`, or -1."""
    token = tokens[index]
    if token.isdigit() and len(token) <= 2:
        return int(token), index + 1
    value = _WORDS.get(token, -1)
    if value < 20:
        return value, index + (value >= 0)
    following = tokens[index + 1]
    ones = int(following) if following.isdigit() and len(following) == 1 else _WORDS.get(following)
    return (value + ones, index + 2) if ones and ones < 10 else (value, index + 1)
