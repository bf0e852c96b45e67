"""Folding any text to lower-case ASCII without losing the way back."""

import re
import unicodedata
from functools import lru_cache

_NON_ASCII = re.compile(r"[^\x00-\x7f]+")
_COLOR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_MOJIBAKE = re.compile("[ÂÃâðï].")
_SYMBOLS = {
    **dict.fromkeys("‘’‛ʼ′´", "'"),
    **dict.fromkeys("“”„″", '"'),
    **dict.fromkeys("‐‑‒–−", "-"),
    **dict.fromkeys("°º˚", " degrees "),
    **dict.fromkeys("Øø∅", " no "),
    **dict.fromkeys("\u2028\u2029\x85", "\n"),
    "—": " - ",
    "×": "x",
    "→": " to ",
    "≥": ">",
    "≤": "<",
    "µ": "u",
    "μ": "u",
    "•": "\n",
    "℃": " degrees c ",
    "℉": " degrees f ",
    "½": " 1/2 ",
    "¼": " 1/4 ",
    "¾": " 3/4 ",
    "↑": " increased ",
    "↓": " decreased ",
    "·": ".",
    "⁄": "/",
    "²": " squared ",
    "³": " cubed ",
}


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def fold(text: str) -> tuple[str, list[int] | None, list[int] | None]:
    """The folded text, and where each of its characters starts and ends in `text`.

    The two lists are None when the offsets are the same.
    """
    if "\x1b" in text:
        text = _COLOR_CODE.sub(lambda code: " " * len(code[0]), text)
    if text.isascii():
        return text.lower(), None, None
    folded = _NON_ASCII.sub(lambda run: _fold_run(run[0]), text).lower()
    runs = [(*run.span(), len(_fold_run(run[0]))) for run in _NON_ASCII.finditer(text)]
    if all(end - start == length for start, end, length in runs):
        return folded, None, None
    starts: list[int] = []
    ends: list[int] = []
    position = 0
    for start, end, length in [*runs, (len(text), len(text), 0)]:
        starts += range(position, start)
        ends += range(position + 1, start + 1)
        starts += [start] * length
        ends += [end] * length
        position = end
    return folded, starts, ends


def _fold_run(run: str) -> str:
    return _fold_short_run(run) if len(run) < 16 else _fold_short_run.__wrapped__(run)


@lru_cache(maxsize=1024)
def _fold_short_run(run: str) -> str:
    if _MOJIBAKE.search(run):
        from ftfy import fix_encoding

        run = fix_encoding(f" {run} ")[1:-1]
    return "".join(map(_fold_character, run))


def _fold_character(character: str) -> str:
    if character in _SYMBOLS:
        return _SYMBOLS[character]
    if unicodedata.category(character) in ("Cf", "Mn"):
        return ""
    return unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode() or " "
