"""Wording that messages share."""

from collections.abc import Iterable

from provlint.shell.command import Command

_LONGEST = 50


def listed(names: Iterable[str], most: int = 3) -> str:
    """Such as "`a`, `b`, `c` and 2 more"."""
    quoted = [f"`{name}`" for name in dict.fromkeys(names)]
    if len(quoted) > most + 1:
        quoted[most:] = [f"{len(quoted) - most} more"]
    return " and ".join(filter(None, [", ".join(quoted[:-1]), *quoted[-1:]]))


def named(command: Command) -> str:
    """A command by its program and leading subcommands, such as "`apt-get install`". Values stay out."""
    if command.program is None:
        return "an assignment"
    words = [command.name or command.program.value.display()]
    for word in command.arguments[:3]:
        is_plain = (
            word.is_literal and word.text.replace("-", "").replace(".", "").isalpha() and word.text.islower()
        )
        if not is_plain or word.value.secrets or (word.text.startswith("-") and len(word.text) > 2):
            break
        words.append(word.text)
    while len(words) > 2 and words[-1].startswith("-"):
        words.pop()
    return f"`{' '.join(words)[:_LONGEST]}`"
