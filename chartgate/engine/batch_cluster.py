"""Workers on a Dask cluster. Needs the `cluster` extra, here and on every node."""

import pickle
import time
from collections.abc import Callable
from concurrent.futures import CancelledError
from contextlib import suppress
from functools import partial
from typing import Any

from distributed import Client, KilledWorker, WorkerPlugin, get_worker

import chartgate
from chartgate.engine.batch import Chunk, Job, Outcome
from chartgate.errors import InputError

CONNECT_SECONDS = 10
_PREFIX = "chartgate-"
_CHUNKS_A_THREAD = 3
_RECOUNT_SECONDS = 2


class _Installed(WorkerPlugin):
    """The scheduler hands this to each worker once, and to any that joins later."""

    def __init__(self, job: Job) -> None:
        self._pickled, self._version = pickle.dumps(job), chartgate.__version__

    def setup(self, worker: Any) -> None:
        self.job: Job | InputError
        if self._version == chartgate.__version__:
            self.job = pickle.loads(self._pickled)
        else:
            theirs = chartgate.__version__
            self.job = InputError(f"a worker has chartgate {theirs}, not {self._version}")


def _extract(plugin: str, chunk: Chunk) -> list[Outcome] | InputError:
    installed: Any = get_worker().plugins[plugin]
    job: Job | InputError = installed.job
    return job if isinstance(job, InputError) else job(chunk)


def _abandoned(dask_scheduler: Any) -> list[str]:
    """Models that killed runs left on the cluster."""
    ours = (name for name in dask_scheduler.worker_plugins if name.startswith(_PREFIX))
    return [name for name in ours if name.removeprefix(_PREFIX) not in dask_scheduler.clients]


class Cluster:
    """The scheduler runs a lost worker's chunks again elsewhere."""

    def __init__(self, job: Job, address: str) -> None:
        if not address.strip():
            raise InputError("the cluster's address is blank: write tcp://HOST:PORT")
        self._address = address
        connect: Any = Client  # Dask's methods are untyped.
        try:
            self._client = connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise InputError(f"cannot use a Dask scheduler at {address}: {error}") from None
        self._plugin = _PREFIX + self._client.id
        self._threads, self._counted = 1, -float(_RECOUNT_SECONDS)
        try:
            for name in self._client.run_on_scheduler(_abandoned):
                with suppress(ValueError):  # Another run removed it first.
                    self._client.unregister_worker_plugin(name)
            self._client.register_plugin(_Installed(job), name=self._plugin)
        except Exception as error:
            self.close()
            cause = f"{type(error).__name__}: {error}"
            raise InputError(
                f"the cluster cannot load the model ({cause}): "
                f"install chartgate {chartgate.__version__} on the scheduler and every worker"
            ) from None

    @property
    def window(self) -> int:
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            threads = self._asking(self._client.nthreads)
            self._threads, self._counted = max(sum(threads.values()), 1), time.monotonic()
        return _CHUNKS_A_THREAD * self._threads

    def submit(self, chunk: Chunk) -> Callable[[], list[Outcome] | InputError]:
        future = self._asking(self._client.submit, _extract, self._plugin, chunk, pure=False)
        return partial(self._asking, future.result)

    def close(self) -> None:
        if self._client.status == "running":
            with suppress(OSError, ValueError):
                self._client.unregister_worker_plugin(self._plugin)
        self._client.close()

    def _asking(self, call: Callable[..., Any], *args: Any, **options: Any) -> Any:
        try:
            return call(*args, **options)
        except KilledWorker:
            raise InputError("the cluster's workers keep dying: is their memory short?") from None
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise InputError(f"lost the Dask scheduler at {self._address}") from None
            raise InputError(f"the cluster failed ({type(error).__name__}): see its log") from None
