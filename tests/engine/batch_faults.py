"""A proposer that misbehaves on cue, in whichever process it finds itself."""

import os
import signal
from pathlib import Path

from chartgate.llm.provider import ProviderRejected
from chartgate.schema.dictation import Dictation
from chartgate.schema.proposal import Reply
from chartgate.schema.reading import schema_from_rows

SCHEMA = schema_from_rows([{"id": "hr", "name": "Heart rate", "value_type": "NUMERIC"}])


def pulses(count, cues=None):
    """Distinct dictations. `cues` maps a row's number to the id that sets off a fault."""
    for number in range(count):
        yield Dictation((cues or {}).get(number, str(number)), f"Heart rate {60 + number % 50}.")


class Faulty:
    """Notes in `folder` each process that it is sent to."""

    def __init__(self, folder):
        self.folder = Path(folder)

    def __setstate__(self, state):
        vars(self).update(state)
        with open(self.folder / "arrivals", "a") as arrivals:
            print(os.getpid(), file=arrivals)

    def arrivals(self):
        return (self.folder / "arrivals").read_text().split()

    def propose(self, dictation):
        if dictation.id == "crash":
            raise RuntimeError(dictation.transcript)
        if dictation.id == "reject":
            raise ProviderRejected("the key is wrong")
        killed = self.folder / "killed"
        if dictation.id == "kill always" or (dictation.id == "kill once" and not killed.exists()):
            killed.touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return Reply("faulty")
