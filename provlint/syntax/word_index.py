"""Which stretches of text hold which whole words."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Sequence

from provlint.workspace.source import Span

WORD = re.compile(r"[\w-]+")
_WORDS_ONLY = bytes(byte if byte > 127 or WORD.match(chr(byte)) else ord(" ") for byte in range(256))


class WordIndex:
    """Answers keep the order in which the stretches were given."""

    def __init__(self, stretches: Sequence[Span]) -> None:
        self._stretches = stretches
        # Most words stand in one stretch, where a set would take three times the room of a list.
        self._positions: dict[bytes, list[int]] = defaultdict(list)
        for position, stretch in enumerate(stretches):
            for word in _words(stretch.text):
                self._positions[word].append(position)

    def with_all(self, words: Iterable[str]) -> list[Span]:
        found, *others = sorted(self._positions_of(words), key=len) or [[]]
        for positions in others:
            found = [each for each in found if _is_among(each, positions)]
        return [self._stretches[position] for position in found]

    def with_any(self, words: Iterable[str]) -> list[Span]:
        return [self._stretches[position] for position in sorted(set().union(*self._positions_of(words)))]

    def _positions_of(self, words: Iterable[str]) -> list[list[int]]:
        return [self._positions.get(word, []) for word in _words(" ".join(words))]


def _words(text: str) -> set[bytes]:
    # Several times faster than `WORD.findall`.
    return set(text.encode(errors="replace").translate(_WORDS_ONLY).split())


def _is_among(position: int, positions: list[int]) -> bool:
    return position <= positions[-1] and positions[bisect_left(positions, position)] == position
