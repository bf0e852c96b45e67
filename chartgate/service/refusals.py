"""Requests that are well formed but cannot be granted. No message quotes a dictation."""

from chartgate.errors import InputError


class NotFound(InputError):
    """404."""


class Conflict(InputError):
    """409: the request does not fit the present state."""
