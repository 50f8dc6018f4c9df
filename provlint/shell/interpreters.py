"""What reads the `command` of a local-exec, also where a condition picks the `interpreter`."""

import re
from collections.abc import Iterator

from provlint.regexes import regex
from provlint.shell.dialects import POSIX, Interpreter
from provlint.shell.windows.command_line import launch_of
from provlint.syntax import nodes
from provlint.syntax.walk import walk
from provlint.terraform.local_values import local_name
from provlint.terraform.runner import Runner
from provlint.terraform.values.model import Items, Text, as_items, as_text, combine
from provlint.terraform.values.pieces import HOLE

# With no `interpreter`, local-exec uses cmd on Windows, and only the text can tell.
_ONLY_FOR_CMD = regex(
    r"(?i)\s*((powershell|cmd)(\.exe)?\s+[-/]|\.\\|timeout(\.exe)?\s+/t\b)|[^\n]*\.(bat|cmd)\b"
)
_LONE_SCRIPT = regex(r"(?i)\S+\.ps1")
_TAKES_TEXT = regex(r"(?i)-c|-e|/c|-command")


def with_interpreters(runner: Runner, forms: list[Text]) -> list[tuple[Text, Interpreter]]:
    """Each form of the command, with each interpreter that is known to get it."""
    arms = _arms(runner)
    if len({_interpreter(arm, "") for arm in arms}) == 1:
        pairs = [(text, arms[0]) for text in forms]
    elif len(forms) == 1:
        pairs = [(forms[0], arm) for arm in arms]
    elif len(forms) == len(arms) == 2 and (order := _order(runner)):
        pairs = list(zip(forms, arms[::order], strict=True))
    else:
        return [(text, Interpreter("unknown")) for text in forms]
    found = [(text, _interpreter(arm, text.string)) for text, arm in pairs]
    is_mixed = len({_interpreter(arm, "").dialect in POSIX for arm in arms}) > 1
    return [(text, interpreter._replace(has_foreign_arm=is_mixed)) for text, interpreter in found]


def _arms(runner: Runner) -> list[list[str]]:
    """The word lists that `interpreter` may be, whether a condition picks the list or its items."""
    lists = (combine(as_items(option).items, Items) for option in runner.value("interpreter").options)
    return [
        [as_text(item).string for item in as_items(form).items] for each in lists for form in each.options
    ]


def _interpreter(words: list[str], command: str) -> Interpreter:
    if not words:
        return Interpreter("cmd", is_command_line=True) if _ONLY_FOR_CMD.match(command) else Interpreter()
    launch = launch_of(words[0], words[1:])
    if launch and launch.takes == "text" and HOLE not in "".join(words[1:]):
        if _LONE_SCRIPT.fullmatch(command) and not _TAKES_TEXT.fullmatch(words[-1]):
            return Interpreter("foreign", runs_file=True)
        # Text that stands in the list comes before the command, and may set anything.
        is_whole = launch.position == len(words) - 1
        return Interpreter(launch.dialect, is_command_line=True) if is_whole else Interpreter("unknown")
    interpreter = Interpreter.named(words[0], words[1:])
    takes_text = r"-[a-z]*c[a-z]*" if interpreter.dialect in POSIX else _TAKES_TEXT.pattern
    if any(re.fullmatch(takes_text, word) for word in words[1:]):
        return interpreter._replace(is_command_line=interpreter.dialect not in POSIX)
    return Interpreter("unknown") if HOLE in "".join(words) else Interpreter("foreign", runs_file=True)


def _order(runner: Runner) -> int | None:
    """1 if one condition picks both `interpreter` and `command`, and -1 if one of them negates it."""
    first, second = (set(_conditions(runner, name)) for name in ("interpreter", "command"))
    if len(first) != 1 or len(second) != 1:
        return None
    (condition, is_negated), (other, is_other_negated) = first.pop(), second.pop()
    return None if condition != other else 1 if is_negated == is_other_negated else -1


def _conditions(runner: Runner, name: str) -> Iterator[tuple[str, bool]]:
    """The conditions in an argument and in the locals that it uses."""
    waiting, seen = [runner.block.expression(name)], set[str]()
    while waiting:
        expression = waiting.pop()
        for node in walk(expression) if expression else ():
            if isinstance(node, nodes.Conditional | nodes.IfDirective):
                yield _normalised(node.condition)
                seen.update(_locals_in(node.condition))  # what decides a condition picks no form
        for local in sorted(_locals_in(expression) - seen) if expression else ():
            seen.add(local)
            attribute = runner.module.local(local)
            waiting.append(attribute.value if attribute else None)


def _locals_in(expression: nodes.Expression) -> set[str]:
    return {name for name in map(local_name, walk(expression)) if name is not None}


def _normalised(condition: nodes.Expression) -> tuple[str, bool]:
    """Its text without any negation, and whether it had one."""
    condition = nodes.unwrapped(condition)
    if isinstance(condition, nodes.Operation) and condition.operator == "!":
        text, is_negated = _normalised(condition.operands[0])
        return text, not is_negated
    if isinstance(condition, nodes.Operation) and condition.operator in ("==", "!="):
        return " == ".join(sorted(each.span.text for each in condition.operands)), condition.operator == "!="
    return condition.span.text, False
