"""Hiding a module's secrets in everything that is shown about it."""

import re
from collections.abc import Iterator

from provlint.secrets.masking import mask
from provlint.terraform.module import Module
from provlint.terraform.values.pieces import Piece
from provlint.workspace.source import Source, Span

_PASSWORDS = ("password", "bastion_password", "proxy_user_password")
_SHORTEST = 4  # a shorter secret is hidden where it is written, but not searched for


class Redactor:
    """Text patterns find most secrets. The model adds those that only their use gives away."""

    def __init__(self, module: Module) -> None:
        pieces = [
            piece for piece in _secret_pieces(module) if not piece.is_hole and "\n" not in piece.text.strip()
        ]
        self._spans = {piece.span for piece in pieces}
        literals = sorted({text for piece in pieces if len(text := piece.text.strip()) >= _SHORTEST}, key=len)
        alternatives = "|".join(map(re.escape, reversed(literals))) or "(?!)"
        self._literals = re.compile(rf"(?:(?<![\w.])|(?<=-p))(?:{alternatives})(?!\w)")
        self._masked: dict[Source, str] = {}

    def prose(self, text: str) -> str:
        """A secret that is an ordinary word stays: stars in its place would give it away."""
        return self._literals.sub(lambda found: found[0] if found[0].isalpha() else _stars(found), mask(text))

    def code(self, text: str) -> str:
        return self._literals.sub(_stars, mask(text))

    def text_at(self, span: Span) -> str:
        source = span.source
        if source not in self._masked:
            text = self.code(source.text)
            for _, start, end in (known for known in self._spans if known.source is source):
                text = text[:start] + re.sub(".", "*", text[start:end]) + text[end:]
            self._masked[source] = text
        return self._masked[source][span.start : span.end]


def _stars(found: re.Match[str]) -> str:
    return "*" * len(found[0])


def _secret_pieces(module: Module) -> Iterator[Piece]:
    for resource in module.resources:
        for provisioner in resource.provisioners:
            for block in provisioner.connection.blocks:
                for name in _PASSWORDS:
                    yield from resource.evaluate(block.expression(name)).all_pieces()
        yield from (piece for value in resource.evaluated for piece in value.all_pieces() if piece.secret)
