"""Counting and reporting tokens."""

from collections.abc import Mapping

REUSED = {"reused_replies": 1}  # The usage of an answer that was read from disk.


def request_usage(fresh: object, output: object, read: object, written: object) -> dict[str, int]:
    """One request's counts, which do not overlap. Servers leave out what they do not count."""
    counts = {
        "requests": 1,
        "input_tokens": fresh,
        "output_tokens": output,
        "cache_read_tokens": read,
        "cache_write_tokens": written,
    }
    return {name: count for name, count in counts.items() if isinstance(count, int) and count > 0}


def describe_usage(usage: Mapping[str, int]) -> str:
    """One line on the summed usage of a run."""
    read, written = usage.get("cache_read_tokens", 0), usage.get("cache_write_tokens", 0)
    line = (
        f"LLM requests: {usage.get('requests', 0):,}."
        f" Input tokens: {usage.get('input_tokens', 0) + read + written:,}"
        f" ({read:,} read from the prompt cache, {written:,} written to it)."
        f" Output tokens: {usage.get('output_tokens', 0):,}."
    )
    reused = usage.get("reused_replies")
    return f"{line} Replies reused from disk: {reused:,}." if reused else line
