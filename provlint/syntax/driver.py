"""Runs the grammar's tables over tokens.

Lark's own loop does the same at half the speed, and importing it takes as long as checking a module.
"""

from collections.abc import Callable, Iterable
from operator import itemgetter
from typing import Any

from provlint.syntax.grammar import DROP, END, KEEP, SPLICE, Tables
from provlint.syntax.lexer import Token

Build = Callable[[list[Any]], Any]
# For each symbol, the state to go to or the rule to reduce by. A rule is a plain tuple, for speed.
State = dict[str, Any]


class MismatchError(Exception):
    def __init__(self, token: Token, expected: Iterable[str]) -> None:
        self.token = token
        self.expected = frozenset(expected)


class Driver:
    def __init__(self, tables: Tables, builder_for: Callable[[str, int], Build | None]) -> None:
        """`builder_for(rule, children)` gives None when the rule's one child stands for it."""
        rules = []
        for symbol, name, fates in tables.rules:
            build = name and (_same if name.startswith("_") else builder_for(name, len(fates)))
            rules.append((symbol, len(fates), _gatherer(fates), build))
        states: list[State] = [{} for _ in tables.actions]
        for state, actions in zip(states, tables.actions, strict=True):
            state |= {symbol: rules[~goal] if goal < 0 else states[goal] for symbol, goal in actions.items()}
        self._keywords = tables.literals
        self._starts = {rule: (states[first], states[last]) for rule, (first, last) in tables.starts.items()}

    def parse(self, tokens: Iterable[Token], start: str) -> Any:
        keywords, (state, last) = self._keywords, self._starts[start]
        values, below = list[Any](), list[State]()  # each value, and the state in which it began
        for token in tokens:
            kind = token.type
            if kind == "NAME" and token.value in keywords and keywords[token.value] in state:
                kind = token.type = keywords[token.value]
            while type(action := state.get(kind)) is tuple:
                symbol, size, gather, build = action
                if build is not None:
                    if size == 1:
                        children = [values.pop()]
                    elif size:
                        children = values[-size:]
                        del values[-size:], below[1 - size :]
                    else:
                        children = []
                        below.append(state)
                    if gather:
                        children = gather(children)
                    values.append(children if build is _same else build(children))
                state = below[-1][symbol]
            if action is None:
                if state is last and kind == END:
                    return values[-1]
                raise MismatchError(token, state)
            below.append(state)
            values.append(token)
            state = action
        raise AssertionError("the tokens end with END")


def _same(children: list[Any]) -> list[Any]:
    return children


def _appended(children: list[Any]) -> list[Any]:
    """The commonest way to gather: one more item for a list."""
    kept: list[Any] = children[0]
    kept.append(children[1])
    return kept


def _gatherer(fates: tuple[int, ...]) -> Build | None:
    """What drops a rule's hidden tokens and puts each helper rule's children in its place."""
    if all(fate == KEEP for fate in fates):
        return None
    if fates[0] == SPLICE and fates[1:] in ((KEEP,), (KEEP, DROP)):
        return _appended
    if fates in ((SPLICE,), (SPLICE, DROP)):
        return itemgetter(0)
    places = [(position, fate == SPLICE) for position, fate in enumerate(fates) if fate != DROP]
    # A leading list is reused, so a long body stays linear.
    extends = fates[0] == SPLICE
    rest = places[extends:]

    def gather(children: list[Any]) -> list[Any]:
        kept: list[Any] = children[0] if extends else []
        for position, is_spliced in rest:
            if is_spliced:
                kept += children[position]
            else:
                kept.append(children[position])
        return kept

    return gather
