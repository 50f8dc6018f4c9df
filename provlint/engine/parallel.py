"""Spreading modules over processes."""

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
        yield from pool.map(_check, targets, chunksize=size)
    except BrokenProcessPool:
        raise ProvlintError("A worker process died. Run again with `--jobs 1`.") from None
    finally:
        pool.shutdown(wait=False, cancel_futures=True)


def _start(worker: Worker) -> None:
    global _worker
    _worker = worker
    tune()
    # Ctrl-C reaches every process; the default action ends a worker without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _check(target: Target) -> Outcome:
    return _worker.check(target)
