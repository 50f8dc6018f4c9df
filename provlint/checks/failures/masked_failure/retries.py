"""Loops that try something a number of times, and end in success when every try has failed."""

from collections.abc import Iterator

from provlint.checks.failures.masked_failure.aftermath import goes_on_knowingly, indifferent_rest
from provlint.checks.failures.masked_failure.enclosing import enclosing
from provlint.checks.failures.masked_failure.masked import Masked, Way
from provlint.checks.failures.shared.exiting_functions import exiting_functions
from provlint.regexes import regex
from provlint.reuse import reused_for_text
from provlint.shell import roles, traits
from provlint.shell import statements as s
from provlint.shell.command import Command, Fate
from provlint.shell.script import Script

_COUNTS = regex(r"(\w+)=\W*(?:\$\(\(|expr |date \+%s|\1 *[+-])|(\w+)(?:\+\+|--| *[+-]=)|\+\+(\w+)")
_ARITHMETIC = regex(r"(?<!\$)\(\(.*?\)\)")  # such a statement is no command
_FOR_EACH = regex(r"for\s+(\w+)\s+in\s([^;\n]*)")
_NUMBERS = regex(r"\bseq\b|\.\.|^[\d\s]+$")
_READS_THE_CLOCK = regex(r"\bSECONDS\b|date \+%s")
_NAME = regex(r"[A-Za-z_]\w*")


def exhausted_retries(script: Script) -> Iterator[Masked]:
    signs = [each for each in script.commands if each.context.loops and each.matches("sleep|break")]
    for sign in {id(each.context.loops[-1]): each for each in signs}.values():
        loop = sign.context.loops[-1]
        inside = s.commands_in(loop)
        if sign not in inside or sign.context.function or sign.context.is_captured:
            continue
        attempt = _attempt(loop, inside)
        last = _closing_success(inside) if attempt and _gives_up_quietly(loop, inside) else None
        if attempt and last:
            yield Masked(attempt, last, Way.RETRY)


def _attempt(loop: s.Loop, inside: list[Command]) -> Command | None:
    """What the loop waits for, if its failure is seen by the loop alone."""
    counters = _counters(inside)
    leaves = loop.keyword != "for" or any(_leaves(each, loop) for each in inside)
    tries = [each for each in inside if not _keeps_count(each, counters) and not roles.is_bookkeeping(each)]
    functions = exiting_functions(inside[0].script)
    if not leaves or any(each.name is None or each.name in functions for each in tries):
        return None
    first = next(iter(tries), None)
    if first is None or first.pipeline[-1].fate is Fate.FAILS or _tries_each_item(loop, first):
        return None
    # Without a pause or real work, the loop is a search.
    return first if any(each.has_trait("sleeps") for each in inside) or roles.must_succeed(first) else None


def _tries_each_item(loop: s.Loop, first: Command) -> bool:
    """As in `for disk in /dev/nvme*; do if [ -b $disk ]`, which may rightly find nothing."""
    listed = _FOR_EACH.match(loop.text)
    if listed is None or _NUMBERS.search(listed[2]) or not first.has_trait("tests"):
        return False
    return listed[1] in _NAME.findall(first.source)


def _leaves(command: Command, loop: s.Loop) -> bool:
    return command.matches("exit 0") or (command.name == "break" and command.context.loops[-1] is loop)


def _counters(inside: list[Command]) -> set[str]:
    texts = [each.source for each in inside if each.name in ("", "((", "let", ":", "true", "export")]
    return _counted_in_arithmetic(inside[0].script.text.string).union(*map(_counted_in, texts))


@reused_for_text
def _counted_in_arithmetic(script: str) -> set[str]:
    return {name for text in _ARITHMETIC.findall(script) for name in _counted_in(text)}


@reused_for_text
def _counted_in(text: str) -> set[str]:
    return {name for names in _COUNTS.findall(text) for name in names if name}


def _keeps_count(command: Command, counters: set[str]) -> bool:
    text = command.source
    if not (command.has_trait("tests") or command.name in ("((", "let", "expr")):
        return False
    return not counters.isdisjoint(_NAME.findall(text)) or _READS_THE_CLOCK.search(text) is not None


def _gives_up_quietly(loop: s.Loop, inside: list[Command]) -> bool:
    """It has a limit, and no failing exit that may be meant for that limit."""
    counters = _counters(inside)
    deciders = s.commands_in(loop.condition)
    deciders += [guard for each in inside if _leaves(each, loop) for guard in _guards(each) or ()]
    is_arithmetic = bool(counters) and not s.commands_in(loop.condition)
    has_limit = (
        loop.keyword == "for" or is_arithmetic or any(_keeps_count(each, counters) for each in deciders)
    )
    failures = [each for each in inside if each.matches("exit|return|false|kill") and not _leaves(each, loop)]
    return has_limit and all(map(_answers_a_state, failures))


def _guards(command: Command) -> list[Command] | None:
    """The conditions of the nearest branch or chain around it. A `case` has none, and `(( ))` gives None."""
    for statement in enclosing(command):
        if isinstance(statement, s.Branches):
            conditions = [s.commands_in(condition) for condition in statement.conditions]
            return [each for condition in conditions for each in condition] if all(conditions) else None
        if isinstance(statement, s.Chain) and command not in s.commands_in(statement.first):
            return s.commands_in(statement.first) or None
        if isinstance(statement, s.Loop):
            break
    return None


def _answers_a_state(failure: Command) -> bool:
    """As in `[ "$state" = FAILED ] && exit 1`, which says nothing of running out of tries."""
    guards = _guards(failure)
    return guards is not None and all(map(_compares_with_a_word, guards))


def _compares_with_a_word(test: Command) -> bool:
    words = [word.text for word in test.arguments if word.text not in ("]", "]]")]
    is_equality = test.has_trait("tests") and len(words) == 3 and words[1] in ("=", "==")
    return is_equality and _NAME.fullmatch(words[2]) is not None


def _closing_success(inside: list[Command]) -> Command | None:
    """The command whose success the runner gets, if nothing after the loop would notice."""
    later = indifferent_rest(inside[-1])
    if later is None or any(each.context.leads_to_failure for each in later):
        return None
    if _ARITHMETIC.search(inside[-1].script.text.string, inside[-1].end) and not later:
        return None
    said = [each for each in (*inside, *later) if each.has_trait(*traits.REPORTS)]
    starter = inside[0].script.starter
    if any(map(goes_on_knowingly, said)) or (starter and starter.fate is not Fate.FAILS):
        return None
    return (later or inside)[-1]
