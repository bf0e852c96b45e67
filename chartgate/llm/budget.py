"""Sharing out a context window, and cutting a long dictation to fit it."""

import re

BYTES_PER_TOKEN = 3  # English runs nearer to 4; figures and JSON nearer to 3.
MAX_REPLY_TOKENS = 16_000
_BREAKS = (re.compile(r"[.!?]\s+|\n+"), re.compile(r"\s+"))


def estimate_tokens(text: str) -> int:
    return len(text.encode(errors="replace")) // BYTES_PER_TOKEN + 1


def reply_tokens(context: int) -> int:
    return min(context // 4, MAX_REPLY_TOKENS)


def split_with_overlap(text: str, tokens: int) -> list[str]:
    """Pieces of at most about `tokens`, cut between sentences where there are any."""
    if estimate_tokens(text) <= tokens:
        return [text]
    size = tokens * len(text) // estimate_tokens(text)
    overlap = size // 6
    pieces, start = [], 0
    while len(text) - start > size:
        end = _last_break(text, start + size // 2, start + size)
        pieces.append(text[start:end])
        start = _last_break(text, end - 2 * overlap, end - overlap // 2)
    return [*pieces, text[start:]]


def _last_break(text: str, earliest: int, latest: int) -> int:
    for pattern in _BREAKS:
        if ends := [match.end() for match in pattern.finditer(text, earliest, latest)]:
            return ends[-1]
    return latest
