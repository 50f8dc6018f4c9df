"""How commands are put together."""

from __future__ import annotations

from typing import NamedTuple

from provlint.shell.command import Command


class Sequence(NamedTuple):
    steps: list[Statement]
    is_subshell: bool = False


class Pipeline(NamedTuple):
    stages: list[Statement]


class Chain(NamedTuple):
    """`first && second || third`; each later link comes with the operator before it."""

    first: Statement
    links: list[tuple[str, Statement]]


class Background(NamedTuple):
    job: Statement


class Negation(NamedTuple):
    inner: Statement


class Branches(NamedTuple):
    """`if` with its `elif` and `else`, or `case`, which has no conditions."""

    conditions: list[Statement]
    bodies: list[Statement]
    subject: str | None = None  # the word after `case`


class Loop(NamedTuple):
    keyword: str
    condition: Statement
    body: Statement
    text: str = ""  # a POSIX loop's, as written


class Function(NamedTuple):
    name: str
    body: Statement


class Attempt(NamedTuple):
    """PowerShell's `try`, with its `catch` and `finally` blocks."""

    body: Statement
    handlers: list[Statement]
    cleanup: Statement
    catches_all: bool  # it has one `catch`, which names no type


class Substituting(NamedTuple):
    """A statement, and the `$( )` and `<( )` in its words, which run first."""

    substitutions: list[Statement]
    inner: Statement


Statement = (
    Command
    | Sequence
    | Pipeline
    | Chain
    | Background
    | Negation
    | Branches
    | Loop
    | Function
    | Substituting
    | Attempt
)


def parts_of(statement: Statement) -> list[Statement]:
    """The statements directly inside it."""
    match statement:
        case Command():
            return []
        case Sequence():
            return statement.steps
        case Pipeline():
            return statement.stages
        case Chain():
            return [statement.first, *(link for _, link in statement.links)]
        case Branches():
            return [*statement.conditions, *statement.bodies]
        case Loop():
            return [statement.condition, statement.body]
        case Attempt():
            return [statement.body, *statement.handlers, statement.cleanup]
        case Substituting():
            return [*statement.substitutions, statement.inner]
        case Background(job=part) | Negation(inner=part) | Function(body=part):
            return [part]


def commands_in(statement: Statement) -> list[Command]:
    """In the order in which they run, without those of nested scripts."""
    if isinstance(statement, Command):
        return [statement]
    found = []
    for part in parts_of(statement):
        if isinstance(part, Command):
            found.append(part)
        else:
            found += commands_in(part)
    return found


def first_command(statement: Statement) -> Command | None:
    if isinstance(statement, Command):
        return statement
    return next(filter(None, map(first_command, parts_of(statement))), None)


def final_command(statement: Statement) -> Command | None:
    """The simple command that a statement ends with, unless it ends with a branch or a loop."""
    match statement:
        case Command():
            return statement
        case Sequence(steps=[*_, last]) | Pipeline(stages=[*_, last]) | Substituting(inner=last):
            return final_command(last)
        case Chain(links=[*_, (_, last)]):
            return final_command(last)
    return None
