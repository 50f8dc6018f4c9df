"""Answers that depend on their arguments alone. They cannot go stale, so they outlast a run.

Only `engine/memory.py` decides when they are dropped.
"""

from collections.abc import Callable
from functools import cache, wraps
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])
Found = TypeVar("Found")

_UNKNOWN: Any = object()
_caches: list[Any] = []
_parses: dict[tuple[object, str], Any] = {}
_parsed_length = 0


def reused(compute: Function) -> Function:
    """For a function of short arguments, such as names. Its answers are shared, so nobody changes one."""
    _caches.append(cached := cache(compute))
    return cast(Function, cached)


def reused_for_text(compute: Callable[[str], Found]) -> Callable[[str], Found]:
    """For a function of a text that may be long, whose length then counts towards what is kept."""

    @wraps(compute)
    def recall(text: str) -> Found:
        global _parsed_length
        answer: Found = _parses.get((compute, text), _UNKNOWN)
        if answer is _UNKNOWN:
            answer = _parses[compute, text] = compute(text)
            _parsed_length += len(text)
        return answer

    return recall


def size() -> int:
    """The length of the long texts that are kept."""
    return _parsed_length


def forget_texts() -> None:
    global _parsed_length
    _parsed_length = 0
    _parses.clear()


def forget() -> None:
    forget_texts()
    for each in _caches:
        each.cache_clear()
