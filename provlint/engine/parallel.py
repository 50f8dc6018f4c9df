"""Spreading modules over processes."""

import multiprocessing
import signal
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool

from provlint.engine.interpreter import tune
from provlint.engine.targets import Target
from provlint.engine.worker import Checked, Worker
from provlint.errors import ProvlintError

_BATCH = 4  # modules; a few may hold most of the work, so no process is handed many at once
_worker: Worker


def check_in_parallel(worker: Worker, targets: Sequence[Target], jobs: int) -> Iterator[Checked]:
    """Neighbours share callers, so each process works along a lane of its own. Outcomes come in any order."""
    count = len(targets)
    lanes = [list(targets[count * job // jobs : count * (job + 1) // jobs]) for job in range(jobs)]
    running: dict[Future[list[Checked]], list[Target]] = {}
    pool = ProcessPoolExecutor(jobs, initializer=_start, initargs=(worker,))
    try:
        idle = lanes
        while idle:
            # The process that has just finished is the only free one, so it gets its lane's next batch.
            running |= {pool.submit(_check, batch): lane for lane in idle if (batch := _take(lane, lanes))}
            finished = wait(running, return_when=FIRST_COMPLETED).done
            idle = [running.pop(each) for each in finished]
            for each in finished:
                yield from each.result()
    except BrokenProcessPool:
        raise ProvlintError("A worker process died. Run again with `--jobs 1`.") from None
    finally:
        for child in multiprocessing.active_children():
            child.terminate()
        pool.shutdown()


def _take(lane: list[Target], lanes: list[list[Target]]) -> list[Target]:
    """A lane's next batch. One that has run out takes over the far half of the longest."""
    if not lane:
        longest = max(lanes, key=len)
        half = len(longest) // 2
        lane[:], longest[:] = longest[half:], longest[:half]
    batch, lane[:] = lane[:_BATCH], lane[_BATCH:]
    return batch


def _start(worker: Worker) -> None:
    global _worker
    _worker = worker
    tune()
    # Ctrl-C reaches every process; the default action ends a worker without a traceback.
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _check(targets: Sequence[Target]) -> list[Checked]:
    return [(target, _worker.check(target)) for target in targets]
