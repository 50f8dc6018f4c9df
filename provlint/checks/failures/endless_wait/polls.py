"""Loops whose only way out is that something comes true."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from provlint.checks.failures.shared.exiting_functions import exiting_functions
from provlint.regexes import regex
from provlint.shell import statements as s
from provlint.shell import traits
from provlint.shell.calls.variables import expanded
from provlint.shell.command import Command
from provlint.shell.effects.loops import loops_around
from provlint.shell.script import Script

# cloud-init writes these however its work ends.
_ALWAYS_WRITTEN = regex(r"boot-finished|\$\{?\w*(?i:boot_finished)|/cloud/|/cloud-init/|lock|\.pid$")
_BELOW_LIMIT = regex(
    r'(?:\[|test) +"?\$\{?(?!SECONDS)([A-Za-z_]\w*)\}?"? +-[lg][te] +'
    r'"?(?:\d|\$\{?(?i:max|limit|retries|tries|timeout))'
)
_MARKER = regex(r"(?i)done|ready|finish|complete|success|signal|[._-]ok$")


class Poll(NamedTuple):
    first: Command
    has_no_end: bool  # not even success leads out
    awaits_marker: bool
    stuck_counter: str | None = None  # it is compared with a limit, and nothing changes it


def unlimited_polls(script: Script) -> Iterator[Poll]:
    seen = set[int]()
    for command in script.commands:
        loops = command.context.loops
        if loops and id(loops[-1]) not in seen:
            seen.add(id(loops[-1]))
            if command.script.is_understood and (poll := _poll(command, loops[-1])):
                yield poll


def _poll(first: Command, loop: s.Loop) -> Poll | None:
    facts = loops_around(first)[-1]
    if facts.has_condition and facts.sleeps and (counter := _stuck_counter(first, loop)):
        return Poll(first, has_no_end=False, awaits_marker=False, stuck_counter=counter)
    if not facts.has_condition or facts.counts or facts.reads_clock:
        return None
    condition, commands = s.commands_in(loop.condition), s.commands_in(loop)
    if first not in condition or any(each.name in ("read", "getopts") for each in condition):
        return None
    only_waits = all(each.has_trait(*traits.ALWAYS_SUCCEEDS) for each in s.commands_in(loop.body))
    if not (facts.sleeps or only_waits or loop.keyword == "until"):
        return None
    if first.context.function and "timeout " in first.script.text.string:
        return None
    is_constant = all(each.has_trait("does-nothing") for each in condition)
    ways_out = sum(each.name in ("break", "exit", "return") for each in commands) + (not is_constant)
    if ways_out > 1 or any(map(_may_give_up, s.commands_in(loop.body))) or _has_two_ends(loop):
        return None
    return Poll(first, ways_out == 0, any(map(_tests_marker, commands)))


def _stuck_counter(first: Command, loop: s.Loop) -> str | None:
    """A variable that starts at 0 or 1, and that the script only ever reads after that."""
    text = first.script.text.string
    for name in _BELOW_LIMIT.findall(loop.text):
        mentions = re.findall(rf"(?<![\w${{]){name}\b(=[01]\b)?|\${{{name}:?=", text)
        # A function of a sourced file may do the counting.
        is_all_seen = not any(each.name in (None, "eval") for each in s.commands_in(loop)) and not any(
            each.name in ("source", ".") for each in first.script.commands
        )
        if len(mentions) == 1 and mentions[0] and is_all_seen:
            return str(name)
    return None


def _may_give_up(command: Command) -> bool:
    """A function or unknown text may hold the limit."""
    if command.name is None:
        return not command.arguments
    return command.name in ("kill", "eval") or command.name in exiting_functions(command.script)


def _has_two_ends(loop: s.Loop) -> bool:
    """As in `until test -e ok || test -e failed`."""
    condition = s.commands_in(loop.condition)
    text = " ".join(word.text for each in condition for word in each.arguments)
    return bool(re.search(r"(?i)fail(?!\b)|[/._]fail|error(?<!-error)|broken", text)) and (
        len(condition) > 1 or any(mark in text for mark in ("|", "&&", " -a ", " -o "))
    )


def _tests_marker(command: Command) -> bool:
    if not command.has_trait("tests"):
        return False
    words = (expanded(command, word) or word for word in command.option_values("-f", "-e", "-s"))
    paths = [word.text for word in words if " " not in word.text]
    return any(_MARKER.search(path.rpartition("/")[2]) and not _ALWAYS_WRITTEN.search(path) for path in paths)
