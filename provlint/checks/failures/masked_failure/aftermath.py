"""What a script says and does after a step has failed."""

import math

from provlint.checks.failures.masked_failure.independence import is_indifferent
from provlint.regexes import regex
from provlint.shell import roles
from provlint.shell.command import Command

_GOES_ON = regex(r"(?i)warn|anyway|continuing|proceeding|skipping|best.effort|non.?fatal")


def goes_on_knowingly(report: Command) -> bool:
    return _GOES_ON.search(report.source) is not None


def indifferent_rest(command: Command, most: float = math.inf) -> list[Command] | None:
    """The commands that run after it, if they are at most so many and all succeed whatever became of it."""
    later = [each for each in roles.later_than(command) if not each.context.function]
    return later if len(later) <= most and all(map(is_indifferent, later)) else None
