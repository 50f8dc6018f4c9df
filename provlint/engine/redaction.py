"""Hiding a module's secrets in everything that is shown about it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import cached_property

from provlint.secrets.masking import mask
from provlint.syntax.sections import sections
from provlint.terraform.module import Module
from provlint.terraform.secret_literals import SecretLiterals, secret_literals
from provlint.workspace import names
from provlint.workspace.source import Source, Span

_WORD = re.compile(r"\w+")
_SHORTEST = 4  # a shorter secret is hidden where it is written, but not searched for


class Redactor:
    """Text patterns find most secrets. The model adds those that only their use gives away."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self._parts: dict[Source, list[Span]] = {}
        self._masked: dict[Span, str] = {}

    @cached_property
    def _known(self) -> SecretLiterals:
        return secret_literals(self._module)

    @cached_property
    def _literals(self) -> dict[str, list[str]]:
        """By their last word, so that a text is not searched for each of a thousand."""
        found: dict[str, list[str]] = {}
        for text in self._known.texts:
            if len(text) >= _SHORTEST:
                found.setdefault(["", *_WORD.findall(text)][-1], []).append(text)
        return found

    @cached_property
    def _spans(self) -> list[Span]:
        return sorted(self._known.spans, key=_order)

    def _hidden(self, text: str, replacement: Callable[[re.Match[str]], str]) -> str:
        masked = mask(text)
        words = set(_WORD.findall(masked)) if self._literals else set()
        # A secret may also follow the letter of `-p` or `\n` directly.
        keys = self._literals.keys() & {"", *words, *(word[1:] for word in words)}
        found = [literal for key in keys for literal in self._literals[key] if literal in masked]
        present = "|".join(map(re.escape, sorted(found, key=len, reverse=True)))
        pattern = rf"(?:(?<![\w.])|(?<=-p)|(?<=\\n))(?:{present})(?!\w)"
        return re.sub(pattern, replacement, masked) if present else masked

    def prose(self, text: str) -> str:
        """Outside backticks, a secret that is an ordinary word stays: stars there would give it away."""

        def hidden(found: re.Match[str]) -> str:
            is_quoted = text.count("`", 0, found.start()) % 2
            return found[0] if found[0].isalpha() and not is_quoted else _stars(found)

        return self._hidden(text, hidden)

    def code(self, text: str) -> str:
        return self._hidden(text, _stars)

    def text_at(self, span: Span) -> str:
        """Masking is slow, so a configuration file is masked a top-level block at a time."""
        source = span.source
        if source not in self._parts:
            is_native = names.is_configuration(source.path) and not names.is_json(source.path)
            # A key in a comment or a broken file may reach over a cut.
            self._parts[source] = (
                sections(source) if is_native and "PRIVATE" not in source.text else [source.whole]
            )
        parts = self._parts[source]
        first = max(0, bisect_right(parts, span.start, key=lambda part: part.start) - 1)
        last = bisect_left(parts, span.end, key=lambda part: part.start)
        start = parts[first].start
        return "".join(map(self._masked_part, parts[first:last]))[span.start - start : span.end - start]

    def _masked_part(self, part: Span) -> str:
        if part not in self._masked:
            characters = list(self.code(part.text))
            path, start, end = part.order
            first, last = (bisect_left(self._spans, (path, at, at), key=_order) for at in (start, end))
            for known in filter(part.contains, self._spans[first:last]):
                characters[known.start - part.start : known.end - part.start] = re.sub(".", "*", known.text)
            self._masked[part] = "".join(characters)
        return self._masked[part]


def _order(span: Span) -> tuple[str, int, int]:
    return span.order


def _stars(found: re.Match[str]) -> str:
    return "*" * len(found[0])
