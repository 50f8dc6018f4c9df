"""The four shapes of a value. None is changed once it is made."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, chain
from operator import attrgetter
from typing import Literal

from provlint import limits
from provlint.lazy import cached_property
from provlint.terraform.values.pieces import HOLE, Hop, Origin, Piece, Secret, all_through, plain_piece
from provlint.workspace.source import Span

Origins = frozenset[Origin]
TextType = Literal["string", "number", "bool", "null", "unknown"]
NONE: Origins = frozenset()
_OVERHEAD = 16  # counted for each part, so that many empty parts reach the size limit too
_TEXT, _SIZE, _ORIGINS = attrgetter("text"), attrgetter("size"), attrgetter("origins")
_SECRET = attrgetter("secret")


class Value:
    influences: Origins  # conditions and keys that chose the value without flowing into it
    size: int

    def children(self) -> Iterable[Value]:
        return ()

    def rebuilt(self, change: Callable[[Piece], Piece] | None, influences: Origins) -> Value:
        """The same shape with other influences, and each piece changed."""
        raise NotImplementedError

    @property
    def options(self) -> Sequence[Value]:
        """The forms that it may take; none of them is a choice."""
        return (self,)

    @property
    def texts(self) -> list[Text]:
        """The forms that it may take as one string; null is left out."""
        return [text for option in self.options if not (text := as_text(option)).is_null]

    @property
    def strings(self) -> list[str]:
        """Those of `texts` that have no hole."""
        return [text.string for text in self.texts if text.is_known]

    @cached_property
    def origins(self) -> Origins:
        """Everything that it depends on, conditions and hashed values included."""
        return self.influences.union(*map(_ORIGINS, self.children()))

    @property
    def content_origins(self) -> Origins:
        """Its origins, less the conditions that chose it."""
        return NONE.union(*map(_ORIGINS, self.all_pieces()))

    def all_pieces(self) -> Iterator[Piece]:
        return chain.from_iterable([child.all_pieces() for child in self.children()])

    @property
    def secrets(self) -> list[Secret]:
        """The secrets that it holds in readable form."""
        return list(dict.fromkeys(filter(None, map(_SECRET, self.all_pieces()))))

    def through(self, hop: Hop) -> Value:
        """The value as a reference gives it."""
        raise NotImplementedError

    def influenced(self, origins: Origins) -> Value:
        return self if origins <= self.influences else self.rebuilt(None, self.influences | origins)


class Text(Value):
    """A string, number, bool or null. A value of which nothing is known is one hole of type "unknown"."""

    def __init__(
        self, pieces: Iterable[Piece], type: TextType = "string", influences: Origins = NONE
    ) -> None:
        self.pieces = pieces = tuple(pieces)
        self.type = type
        self.influences = influences
        # It has `HOLE` for each hole.
        self.string = string = pieces[0].text if len(pieces) == 1 else "".join(map(_TEXT, pieces))
        self.size = len(string) + _OVERHEAD * (len(pieces) + 1)

    def __repr__(self) -> str:
        return f"Text({self.display()!r}, {self.type})"

    def rebuilt(self, change: Callable[[Piece], Piece] | None, influences: Origins) -> Text:
        if change:
            return Text(map(change, self.pieces), self.type, influences)
        return self._same_string(self.pieces, influences)

    def through(self, hop: Hop) -> Text:
        return self._same_string(all_through(self.pieces, hop), self.influences)

    def _same_string(self, pieces: tuple[Piece, ...], influences: Origins) -> Text:
        """Without joining the pieces again, at each of the references that a long text passes."""
        text = object.__new__(Text)
        text.pieces, text.type, text.influences = pieces, self.type, influences
        text.string, text.size = self.string, self.size
        return text

    @property
    def texts(self) -> list[Text]:
        return [] if self.type == "null" else [self]

    @cached_property
    def origins(self) -> Origins:
        return self.influences.union(*map(_ORIGINS, self.pieces))

    def all_pieces(self) -> Iterator[Piece]:
        return iter(self.pieces)

    @property
    def is_null(self) -> bool:
        return self.type == "null"

    @property
    def is_known(self) -> bool:
        return HOLE not in self.string

    @property
    def is_constant(self) -> bool:
        """Known, and the same for every caller and every run."""
        return HOLE not in self.string and not self.origins

    @property
    def is_assumed(self) -> bool:
        """Whether a default or one caller's argument has a say in it."""
        return any(piece.is_assumed for piece in self.pieces)

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate(map(len, map(_TEXT, self.pieces)), initial=0))

    def slice(self, start: int, end: int) -> Text:
        """`string[start:end]`, with every piece still in its place."""
        return Text(self.pieces_in(start, end), "string", self.influences)

    def pieces_in(self, start: int, end: int) -> list[Piece]:
        if len(self.pieces) == 1 and start >= 0:
            return [self.pieces[0].cut(start, end)] if start < min(end, len(self.string)) else []
        starts, count = self._starts, len(self.pieces)
        pieces, index = [], bisect_right(starts, start) - 1
        while index < count and start < end > (offset := starts[index]):
            pieces.append(self.pieces[index].cut(start - offset, end - offset))
            index += 1
        return pieces

    def display(self) -> str:
        """The text for a message: a hole or a secret shows as the reference that it came from."""
        shown: list[str] = []
        for piece in self.pieces:
            if piece.secret:
                name = f"${{{piece.secret.name}}}"
                shown += [name] if shown[-1:] != [name] else []
            elif piece.is_hole:
                written = piece.span.text
                shown.append(f"${{{written if len(written) <= 60 and written.isprintable() else '...'}}}")
            else:
                shown.append(piece.text)
        return "".join(shown)


class Items(Value):
    """A list, set or tuple. Unless `is_exact`, an item may stand for any number of items, or none."""

    def __init__(
        self, items: Iterable[Value], is_exact: bool = True, influences: Origins = NONE, is_set: bool = False
    ) -> None:
        self.items = tuple(items)
        self.is_exact = is_exact
        self.is_set = is_set  # each item is then its own key
        self.influences = influences
        self.size = _OVERHEAD + sum(map(_SIZE, self.items))

    def children(self) -> Iterable[Value]:
        return self.items

    def rebuilt(self, change: Callable[[Piece], Piece] | None, influences: Origins) -> Items:
        return Items(_rebuilt(self.items, change), self.is_exact, influences, self.is_set)

    def through(self, hop: Hop) -> Items:
        return Items([item.through(hop) for item in self.items], self.is_exact, self.influences, self.is_set)


class Fields(Value):
    """A map or an object. `others` stand for entries whose keys are unknown."""

    def __init__(
        self, entries: Mapping[str, Value], others: Iterable[Value] = (), influences: Origins = NONE
    ) -> None:
        self.entries = entries
        self.others = tuple(others)
        self.influences = influences
        self.size = _OVERHEAD + sum(map(_SIZE, self.children()))

    def children(self) -> Iterable[Value]:
        return (*self.entries.values(), *self.others)

    def rebuilt(self, change: Callable[[Piece], Piece] | None, influences: Origins) -> Fields:
        entries = dict(zip(self.entries, _rebuilt(self.entries.values(), change), strict=True))
        return Fields(entries, _rebuilt(self.others, change), influences)

    def through(self, hop: Hop) -> Fields:
        entries = {key: entry.through(hop) for key, entry in self.entries.items()}
        return Fields(entries, [other.through(hop) for other in self.others], self.influences)


class Choice(Value):
    """One of several values: the arms of a conditional, or what different callers pass."""

    def __init__(self, options: Iterable[Value]) -> None:
        self._options = tuple(options)
        self.influences = NONE
        self.size = sum(map(_SIZE, self._options))

    @property
    def options(self) -> Sequence[Value]:
        return self._options

    def children(self) -> Iterable[Value]:
        return self._options

    def rebuilt(self, change: Callable[[Piece], Piece] | None, influences: Origins) -> Choice:
        return Choice(option.influenced(influences) for option in _rebuilt(self._options, change))

    def through(self, hop: Hop) -> Choice:
        return Choice([option.through(hop) for option in self._options])


def _rebuilt(values: Iterable[Value], change: Callable[[Piece], Piece] | None) -> Iterable[Value]:
    return [value.rebuilt(change, value.influences) for value in values] if change else values


NULL = Text((), "null")


def literal(text: str, span: Span, type: TextType = "string", influences: Origins = NONE) -> Text:
    return Text((plain_piece(text, span),), type, influences)


def unknown(span: Span, *parts: Value, type: TextType = "unknown") -> Text:
    """A hole for something computed from `parts`, which inherits their origins and secrets."""
    pieces = [piece for part in parts for piece in part.all_pieces()]
    secret = next((piece.secret for piece in pieces if piece.secret), None)
    hole = Piece(HOLE, span, NONE.union(*map(_ORIGINS, pieces)), secret=secret)
    return Text([hole], type, origins_of(parts))


def derived(span: Span, *parts: Value, type: TextType = "unknown") -> Text:
    """A hole that depends on `parts` without giving them away, such as a hash or a comparison."""
    return Text([Piece(HOLE, span)], type, origins_of(parts))


def computed(result: str, span: Span, source: Text, type: TextType = "string") -> Text:
    """New text that was worked out from known text. What comes of a secret stays a hole."""
    if source.secrets:
        return unknown(span, source, type=type)
    trail = next((piece.trail for piece in source.pieces if piece.is_assumed), ())
    origins = NONE.union(*(piece.origins for piece in source.pieces))
    return Text([Piece(result, span, origins, trail)], type, source.influences)


def origins_of(values: Iterable[Value]) -> Origins:
    return NONE.union(*map(_ORIGINS, values))


def files_behind(values: Iterable[Value]) -> set[str]:
    """The addresses of the files that the values depend on."""
    return {origin.address for origin in origins_of(values) if origin.kind == "file"}


def as_text(option: Value) -> Text:
    """A collection where a string belongs becomes a hole."""
    if isinstance(option, Text):
        return option
    first = next(option.all_pieces(), None)
    return unknown(first.span, option) if first else Text((), "string", option.origins)


def one_of(values: Iterable[Value]) -> Value:
    options: list[Value] = []
    for value in values:
        options += value.options
    if len(options) > limits.VALUE_OPTIONS:
        dropped = origins_of(options[limits.VALUE_OPTIONS :])
        options = [option.influenced(dropped) for option in options[: limits.VALUE_OPTIONS]]
    return options[0] if len(options) == 1 else Choice(options)


def combine(values: Sequence[Value], build: Callable[[list[Value]], Value]) -> Value:
    """Build from the first options of all values, then from the second ones, and so on.

    Each option is seen once, so sixty conditionals in one command give two forms and not 2**60.
    """
    if Choice not in map(type, values):
        return one_of([built]) if type(built := build([*values])) is Choice else built
    options = [value.options for value in values]
    count = max(map(len, options), default=1)
    return one_of(build([forms[min(turn, len(forms) - 1)] for forms in options]) for turn in range(count))


def joined(values: Sequence[Value]) -> Value:
    """The strings, one after another."""

    def build(options: list[Value]) -> Value:
        texts = [option if type(option) is Text else as_text(option) for option in options]
        influences = NONE.union(*[text.influences for text in texts])
        return Text(chain.from_iterable([text.pieces for text in texts]), "string", influences)

    return combine(values, build)


def as_items(option: Value) -> Items:
    """Anything but a list becomes an unknown number of unknown items."""
    if isinstance(option, Items):
        return option
    text = as_text(option)
    return Items([] if text.is_null else [text], text.is_null)


Function = Callable[[list[Value], Span], Value | None]  # gets no choice; returns None when it cannot tell


def apply(function: Function, arguments: Sequence[Value], span: Span) -> Value:
    return combine(arguments, lambda options: function(options, span) or unknown(span, *options))
