"""Runs the grammar's tables over tokens.

Lark's own loop does the same at half the speed, and importing it takes as long as checking a module.
"""

from collections.abc import Callable, Iterable
from typing import Any

from provlint.syntax.grammar import DROP, END, KEEP, Tables
from provlint.syntax.lexer import Token

Build = Callable[[list[Any]], Any]


class MismatchError(Exception):
    def __init__(self, token: Token, expected: Iterable[str]) -> None:
        self.token = token
        self.expected = frozenset(expected)


class Driver:
    def __init__(self, tables: Tables, builder_for: Callable[[str, int], Build | None]) -> None:
        """`builder_for(rule, children)` gives None when the rule's one child stands for it."""
        self._tables = tables
        self._rules = [
            (
                symbol,
                len(fates),
                _places(fates) if any(fate != KEEP for fate in fates) else None,
                None if name is None else _same if name.startswith("_") else builder_for(name, len(fates)),
            )
            for symbol, name, fates in tables.rules
        ]

    def parse(self, tokens: Iterable[Token], start: str) -> Any:
        actions, keywords, rules = self._tables.actions, self._tables.literals, self._rules
        state, last = self._tables.starts[start]
        states, values = [state], list[Any]()
        for token in tokens:
            kind = token.type
            if kind == "NAME" and token.value in keywords and keywords[token.value] in actions[state]:
                kind = token.type = keywords[token.value]
            while (action := actions[state].get(kind)) is not None and action < 0:
                symbol, size, places, build = rules[~action]
                if build is None:
                    state = states[-1] = actions[states[-2]][symbol]
                else:
                    cut = len(values) - size
                    children = values[cut:]
                    values[cut:] = (build(children if places is None else _spliced(children, places)),)
                    state = actions[states[cut]][symbol]
                    states[cut + 1 :] = (state,)
                if state == last and kind == END:
                    return values[-1]
            if action is None:
                raise MismatchError(token, actions[state])
            states.append(state := action)
            values.append(token)
        raise AssertionError("the tokens end with END")


def _places(fates: tuple[int, ...]) -> list[tuple[int, bool]]:
    """Where each child that stays is, and whether it is a helper rule."""
    return [(position, fate != KEEP) for position, fate in enumerate(fates) if fate != DROP]


def _same(children: list[Any]) -> list[Any]:
    return children


def _spliced(children: list[Any], places: list[tuple[int, bool]]) -> list[Any]:
    """A helper rule's children take its place. A leading list is reused, so a long body stays linear."""
    kept: list[Any] = []
    for position, is_spliced in places:
        if not is_spliced:
            kept.append(children[position])
        elif kept:
            kept += children[position]
        else:
            kept = children[position]
    return kept
