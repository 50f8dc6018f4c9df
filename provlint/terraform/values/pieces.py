"""The smallest parts of a value, and the record of where each came from."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Literal, NamedTuple

from provlint.regexes import regex
from provlint.workspace.source import Span, made

if TYPE_CHECKING:
    from provlint.terraform.values.model import Value

HOLE = "\ufffc"  # stands for one unknown stretch, of any length
BLANK_TO_FILL = regex(r"<\w[\w ./-]*(?<! )>")  # as in the default `s3://<bucket>/app.jar`
_LONGEST_TRAIL = 6
_NO_ORIGINS: frozenset[Origin] = frozenset()

OriginKind = Literal["variable", "resource", "data", "module", "self", "each", "file", "unstable", "fixed"]


class Origin(NamedTuple):
    """Something outside an expression that its value depends on.

    `address` is `var.x`, `aws_instance.web`, `data.t.n`, `module.m`, `self`, `each.value`, a file's absolute
    path (or its name as written, when that is unknown), an unstable function such as `timestamp()`, or for
    "fixed" something that an instance never sees change: `path.module`, `count.index`, `each.key`.
    """

    kind: OriginKind
    address: str
    fields: tuple[str, ...]  # the names looked up in it, without indexes
    span: Span
    is_secret: bool = False
    is_marked: bool = False  # Terraform itself treats it as sensitive or ephemeral

    @property
    def name(self) -> str:
        return ".".join((self.address, *self.fields))

    @property
    def order(self) -> tuple[tuple[str, int, int], str]:
        """Source order. The name settles a tie, which a set's order would leave to chance."""
        return self.span.order, self.name


class Hop(NamedTuple):
    """One reference that a piece came through."""

    kind: Literal["local", "variable", "argument", "self", "each", "file"]
    name: str  # as a message gives it: `local.setup`, `scripts/seed.sh`
    used_at: Span
    defined_at: Span


class Secret(NamedTuple):
    name: str  # such as `var.api_token`
    span: Span  # the reference that made it one
    is_marked: bool  # `sensitive` or ephemeral, not just named like a secret


class Piece(NamedTuple):
    """Literal text or one hole."""

    text: str
    span: Span
    origins: frozenset[Origin] = _NO_ORIGINS  # what flows into it, conditions aside
    trail: tuple[Hop, ...] = ()  # outermost first
    secret: Secret | None = None  # its content is secret; a hash of a secret is not
    folder: str | None = None  # for the hole that `path.module` and the like leave
    encoded: Value | None = None  # for the hole that `base64encode()` and the like leave
    is_absolute: bool = False  # for `folder`: Terraform gives `path.module` and `path.root` as relative paths

    @property
    def is_hole(self) -> bool:
        return self.text == HOLE

    @property
    def is_assumed(self) -> bool:
        """Whether it is only a default or one caller's argument, which another run may replace."""
        return any(hop.kind in ("variable", "argument") for hop in self.trail)

    @property
    def used_at(self) -> Span:
        """Where the expression that was evaluated has it: the outermost reference, or else its own text."""
        return self.trail[0].used_at if self.trail else self.span

    def cut(self, start: int, end: int) -> Piece:
        if start <= 0 and end >= len(self.text):
            return self
        start, end, span = max(start, 0), min(end, len(self.text)), self.span
        if span.end - span.start == len(self.text):
            span = made(Span, (span.source, span.start + start, span.start + end))
        return made(
            Piece, (self.text[start:end], span, self.origins, self.trail, self.secret, None, None, False)
        )

    def through(self, hop: Hop) -> Piece:
        return all_through([self], hop)[0]


def all_through(pieces: Iterable[Piece], hop: Hop) -> tuple[Piece, ...]:
    """Neighbours mostly came the same way, and then share one trail."""
    found = []
    shorter: tuple[Hop, ...] = ()
    longer: tuple[Hop, ...] = (hop,)
    for text, span, origins, trail, secret, folder, encoded, is_absolute in pieces:
        if trail is not shorter:
            shorter = trail
            longer = (hop, *trail) if len(trail) < _LONGEST_TRAIL else (hop, *trail[:2], *trail[3:])
        found.append(made(Piece, (text, span, origins, longer, secret, folder, encoded, is_absolute)))
    return tuple(found)


def plain_piece(text: str, span: Span) -> Piece:
    return made(Piece, (text, span, _NO_ORIGINS, (), None, None, None, False))
