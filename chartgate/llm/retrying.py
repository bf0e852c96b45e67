"""Trying again after rate limits, overload and time-outs."""

import random
import time

from chartgate.llm.provider import (
    Completion,
    Provider,
    ProviderFailed,
    ProviderRejected,
    ProviderTimedOut,
    Request,
)

FIRST_WAIT_SECONDS = 0.5
MAX_WAIT_SECONDS = 60.0
OUTAGE_AFTER_FAILURES = 8
REJECTION_HOLDS_SECONDS = 10.0


class Retrying:
    """Backs off with jitter, and spares a server that is down or has rejected the key."""

    def __init__(self, provider: Provider, retries: int) -> None:
        self._provider, self._retries = provider, retries
        self._failures_in_a_row = 0
        self._rejection = ("", 0.0)  # Its message, and until when calls already queued share it.

    def complete(self, request: Request) -> Completion:
        attempt = 0
        while True:
            message, until = self._rejection
            if time.time() < until:
                raise ProviderRejected(message)
            try:
                completion = self._provider.complete(request)
            except ProviderRejected as rejection:
                self._rejection = (str(rejection), time.time() + REJECTION_HOLDS_SECONDS)
                raise
            except ProviderFailed as failure:
                if attempt >= self._retries_after(failure):
                    self._failures_in_a_row += failure.transient
                    raise
                backoff = min(FIRST_WAIT_SECONDS * 2 ** min(attempt, 10), MAX_WAIT_SECONDS)
                wait = backoff if failure.wait is None else failure.wait
                time.sleep(wait * random.uniform(1, 1.25))
                attempt += 1
            else:
                self._failures_in_a_row = 0
                return completion

    def _retries_after(self, failure: ProviderFailed) -> int:
        outage = self._failures_in_a_row >= OUTAGE_AFTER_FAILURES and failure.wait is None
        if outage or not failure.transient or (failure.wait or 0) > MAX_WAIT_SECONDS:
            return 0
        return min(self._retries, 1) if isinstance(failure, ProviderTimedOut) else self._retries
