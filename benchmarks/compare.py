"""Time provlint beside a peer, in turns, and print the ratio of their medians.

With no folder, it times a generated repository, and then how time grows with ten times the input.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from generate import generate

_PROVLINT = ["provlint", "check", "."]
_PEERS = {
    "fmt": ["terraform", "fmt", "-check", "-recursive"],
    "tflint": ["tflint", "--call-module-type=none"],
}
_NO_UPDATE_CHECKS = {"CHECKPOINT_DISABLE": "1", "TFLINT_DISABLE_VERSION_CHECK": "1"}


class Timing(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process


def timed(command: list[str], folder: Path, *, cold: bool = False) -> Timing:
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | _NO_UPDATE_CHECKS | ({"XDG_CACHE_HOME": empty} if cold else {})
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode < 0:
        sys.exit(f"{command[0]} was killed by signal {-process.returncode}")
    return Timing(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def medians(work: list[tuple[list[str], Path]], runs: int, *, cold: bool = False) -> list[Timing]:
    """Taking turns spreads the machine's moods over both sides. The first round only warms the disk cache."""
    rounds = [[timed(*each, cold=cold) for each in work] for _ in range(runs + 1)][1:]
    return [
        Timing(statistics.median(each.seconds for each in side), max(each.megabytes for each in side))
        for side in zip(*rounds, strict=True)
    ]


def compare(folder: Path, peer: str, runs: int, *, cold: bool) -> None:
    ours, theirs = medians([(_PROVLINT, folder), (_PEERS[peer], folder)], runs, cold=cold)
    print(
        f"{folder.name}: provlint {ours.seconds:.3f} s, {ours.megabytes:.0f} MB; "
        f"{peer} {theirs.seconds:.3f} s; ratio {ours.seconds / theirs.seconds:.2f}"
    )


def on_generated(peer: str, runs: int, *, cold: bool) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        sizes = {
            "200-modules": (200, 10),
            "2000-modules": (2000, 10),
            "100-resources": (1, 100),
            "1000-resources": (1, 1000),
        }
        folders = [Path(scratch, name) for name in sizes]
        for folder in folders:
            generate(folder, *sizes[folder.name])
        compare(folders[1], peer, runs, cold=cold)
        for small, large in (folders[:2], folders[2:]):
            before, after = medians([(_PROVLINT, small), (_PROVLINT, large)], runs)
            print(
                f"{small.name} {before.seconds:.2f} s, {large.name} {after.seconds:.2f} s; "
                f"ratio {after.seconds / before.seconds:.1f}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--peer", choices=_PEERS, default="fmt")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument(
        "--cold", action="store_true", help="without the cached grammar, as on a fresh install"
    )
    arguments = parser.parse_args()
    try:
        for folder in arguments.folders:
            compare(folder.resolve(), arguments.peer, arguments.runs, cold=arguments.cold)
        if not arguments.folders:
            on_generated(arguments.peer, arguments.runs, cold=arguments.cold)
    except FileNotFoundError as error:
        sys.exit(f"Not found: {error.filename}")


if __name__ == "__main__":
    main()
