"""Errors meant for users. Their messages never quote a dictation."""


class InputError(ValueError):
    """Unusable input or options. The message names the cause."""
