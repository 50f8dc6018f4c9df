"""Hiding a module's secrets in everything that is shown about it."""

import re
from functools import cached_property

from provlint.secrets.masking import mask
from provlint.terraform.module import Module
from provlint.terraform.secret_literals import SecretLiterals, secret_literals
from provlint.workspace.source import Source, Span

_SHORTEST = 4  # a shorter secret is hidden where it is written, but not searched for


class Redactor:
    """Text patterns find most secrets. The model adds those that only their use gives away."""

    def __init__(self, module: Module) -> None:
        self._module = module
        self._masked: dict[Source, str] = {}

    @cached_property
    def _known(self) -> SecretLiterals:
        return secret_literals(self._module)

    @cached_property
    def _literals(self) -> re.Pattern[str]:
        texts = sorted((text for text in self._known.texts if len(text) >= _SHORTEST), key=len, reverse=True)
        alternatives = "|".join(map(re.escape, texts)) or "(?!)"
        return re.compile(rf"(?:(?<![\w.])|(?<=-p)|(?<=\\n))(?:{alternatives})(?!\w)")

    def prose(self, text: str) -> str:
        """Outside backticks, a secret that is an ordinary word stays: stars there would give it away."""

        def hidden(found: re.Match[str]) -> str:
            is_quoted = text.count("`", 0, found.start()) % 2
            return found[0] if found[0].isalpha() and not is_quoted else _stars(found)

        return self._literals.sub(hidden, mask(text))

    def code(self, text: str) -> str:
        return self._literals.sub(_stars, mask(text))

    def text_at(self, span: Span) -> str:
        source = span.source
        if source not in self._masked:
            characters = list(self.code(source.text))
            for known in (known for known in self._known.spans if known.source is source):
                characters[known.start : known.end] = re.sub(".", "*", known.text)
            self._masked[source] = "".join(characters)
        return self._masked[source][span.start : span.end]


def _stars(found: re.Match[str]) -> str:
    return "*" * len(found[0])
