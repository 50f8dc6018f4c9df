"""Spreading modules over processes."""

import multiprocessing
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from provlint.engine.interpreter import tune
from provlint.engine.targets import Target
from provlint.engine.worker import Worker
from provlint.errors import ProvlintError
from provlint.findings import Outcome

_BATCHES_PER_JOB = 12  # neighbours share callers, so batches are runs of them
_worker: Worker


def check_in_parallel(worker: Worker, targets: Sequence[Target], jobs: int) -> Iterator[Outcome]:
    size = max(1, len(targets) // (jobs * _BATCHES_PER_JOB))
    pool = ProcessPoolExecutor(jobs, initializer=_start, initargs=(worker,))
    try:
        # Not `pool.map`: it cancels its futures on Ctrl-C, and the pool's thread then fails on them.
        batches = [pool.submit(_check, targets[at : at + size]) for at in range(0, len(targets), size)]
        for batch in batches:
            yield from batch.result()
    except BrokenProcessPool:
        raise ProvlintError("A worker process died. Run again with `--jobs 1`.") from None
    finally:
        for child in multiprocessing.active_children():
            child.terminate()
        pool.shutdown()


def _start(worker: Worker) -> None:
    global _worker
    _worker = worker
    tune()
    # Ctrl-C reaches every process; the default action ends a worker without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _check(targets: Sequence[Target]) -> list[Outcome]:
    return list(map(_worker.check, targets))
