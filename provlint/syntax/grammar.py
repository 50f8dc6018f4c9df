"""python-hcl2's grammar with provlint's overlay, compiled once and kept in the user's cache folder."""

import contextlib
import os
import re
import sys
import zlib
from importlib.util import find_spec

from lark import Lark
from lark.lark import PostLex

_NEWLINE_SLOT = re.compile(r" new_line_or_comment\?")


def shipped_grammar() -> str:
    # Found without importing the package, whose transformer and serialiser would cost 50 ms a run.
    package = find_spec("hcl2")
    assert package and package.origin, "python-hcl2 is a dependency"
    return _read_beside(package.origin, "hcl2.lark")


def build_parser(builder: object, layout: PostLex) -> Lark:
    """`builder` has a method for each rule, which is called as the rule is reduced."""
    grammar = _NEWLINE_SLOT.sub("", shipped_grammar()) + _read_beside(__file__, "overlay.lark")
    return Lark(
        grammar,
        parser="lalr",
        start=["start", "template", "lone_expression"],
        transformer=builder,
        postlex=layout,
        cache=_cache_path(grammar),
    )


def _cache_path(grammar: str) -> str:
    """Lark checks what it finds there, and rebuilds when it is stale, damaged or cannot be written."""
    base = (
        os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or os.path.expanduser("~/.cache")
    )
    folder = os.path.join(base, "provlint")
    with contextlib.suppress(OSError):
        os.makedirs(folder, mode=0o700, exist_ok=True)
    return os.path.join(folder, f"grammar-{zlib.crc32(grammar.encode()):08x}-{sys.implementation.cache_tag}")


def _read_beside(module: str, name: str) -> str:
    with open(os.path.join(os.path.dirname(module), name), encoding="utf-8") as file:
        return file.read()
