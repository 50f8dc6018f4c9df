"""A setting as it was given, in the file or as a flag, before it is checked."""

from typing import Any, NamedTuple

from provlint.errors import ProvlintError


class Value(NamedTuple):
    data: Any  # None, a bool, an int, a str, a list of values, or a dict from key text to (key, value)
    place: str  # `file:line` or `--flag`
    folder: str  # what a relative path in it starts from
    spelling: str | None = None  # a string or number as it was written: `1.10` is not `1.1`

    def error(self, message: str) -> ProvlintError:
        return ProvlintError(f"{self.place}: {message}")

    def mismatch(self, expected: str, hint: str = "") -> ProvlintError:
        if self.spelling:
            found = f"`{shown(self.spelling)}`"
        elif isinstance(self.data, bool):
            found = f"`{str(self.data).lower()}`"
        elif isinstance(self.data, list | dict):
            found = "a list" if isinstance(self.data, list) else "a mapping"
        else:
            found = "nothing"
        return self.error(f"Expected {expected}, but found {found}.{hint}")


def shown(text: str) -> str:
    """Users' text, fit for one line of a message."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text[:80])
