"""Answers that last as long as their module does."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from provlint.terraform.module import Module


def memo(module: Module, owner: object) -> dict[Any, Any]:
    """The table in which one function, the `owner`, keeps its answers about the parts of a module."""
    return module.once(_tables)[owner]


def _tables(_module: Module) -> dict[object, dict[Any, Any]]:
    return defaultdict(dict)
