"""Workers on this machine.

The standard pools can hang when a worker is killed, and leave workers behind when their parent is.
Here each worker has a pipe of its own, so either end sees the other go.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from queue import LifoQueue
from typing import TYPE_CHECKING, Any

from chartgate.errors import InputError

if TYPE_CHECKING:
    from chartgate.engine.batch import Chunk, Job, Outcome

_ATTEMPTS = 2
_CHUNKS_A_WORKER = 3
_SPAWN = multiprocessing.get_context("spawn")  # A fork would copy threads' locks while held.


class Processes:
    """Up to `count` workers, each started when first needed and again if it dies."""

    def __init__(self, job: "Job", count: int) -> None:
        self.window = _CHUNKS_A_WORKER * count
        self._job = pickle.dumps(job)
        self._threads = ThreadPoolExecutor(count, initializer=_block_interrupts)
        self._started: list[Any] = []
        self._starting = threading.Lock()
        self._closed = False
        self._idle: LifoQueue[Connection | None] = LifoQueue()
        for _ in range(count):
            self._idle.put(None)

    def submit(self, chunk: "Chunk") -> "Callable[[], list[Outcome] | InputError]":
        return self._threads.submit(self._run, chunk).result

    def close(self) -> None:
        with self._starting:
            self._closed = True
        for process in self._started:
            process.kill()
            process.join()
        self._threads.shutdown(cancel_futures=True)

    def _run(self, chunk: "Chunk") -> "list[Outcome] | InputError":
        pipe = self._idle.get()
        try:
            for _ in range(_ATTEMPTS):
                try:
                    pipe = pipe or self._start()
                    pipe.send(chunk)
                    outcomes: list[Outcome] | InputError = pipe.recv()
                    return outcomes
                except (EOFError, OSError):
                    pipe = None
            first = chunk.dictations[0].id
            return InputError(f"workers keep dying, from dictation {first} on: is memory short?")
        finally:
            self._idle.put(pipe)

    def _start(self) -> Connection:
        ours, theirs = _SPAWN.Pipe()
        with self._starting, theirs:
            if self._closed:
                raise EOFError
            process = _SPAWN.Process(target=_work, args=(theirs,), daemon=True)
            process.start()
            self._started.append(process)
        ours.send_bytes(self._job)
        return ours


def _block_interrupts() -> None:
    """Workers inherit this thread's mask, which covers them until they have started."""
    if sys.platform != "win32":
        resource_tracker.ensure_running()  # Starting it would lift the mask.
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        job = pipe.recv()
        while True:
            pipe.send(job(pipe.recv()))


def _exit_with_parent() -> None:
    """Without waiting for the chunk, which may be running up an LLM's bill."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
