"""From an expression to its value."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from provlint import limits
from provlint.syntax import nodes
from provlint.terraform.values import (
    conversions,
    file_functions,
    functions,
    lookups,
    operators,
    references,
    secrecy,
)
from provlint.terraform.values.model import (
    NULL,
    Fields,
    Items,
    Origins,
    Text,
    Value,
    as_items,
    combine,
    joined,
    literal,
    one_of,
    origins_of,
    unknown,
)
from provlint.terraform.values.pieces import Piece, plain_piece
from provlint.terraform.values.sentinels import without_sentinels
from provlint.workspace.source import Span

if TYPE_CHECKING:
    from provlint.terraform.module import Module
    from provlint.terraform.resource import Resource

_DEEPEST = 2 * limits.NESTING  # nesting and chains of locals together
_PAST_LIMIT = (
    "A value in this module is too large or too involved to work out, so it counts as unknown",
    "If a provisioner runs it, move that text into a script file.",
)
_SIZE_PER_UNIT = 200

Arm = TypeVar("Arm")


class Scope(NamedTuple):
    module: Module
    resource: Resource | None = None  # what `self`, `each` and `count` belong to
    bindings: Mapping[str, Value] = {}  # `for` variables, or a template file's
    template_vars: Value | None = None  # set inside a template file, which sees nothing else


class Evaluation:
    """One expression's evaluation. It has a budget, past which everything is a hole."""

    def __init__(self) -> None:
        self._work = 0
        self._depth = 0
        self._cuts = 0  # times that a limit made a hole
        # Tarjan's search for cycles: the definitions that may lie on one, and the first of them reached.
        self._open: dict[tuple[str, str], int] = {}
        self._reached = 0

    def value(self, expression: nodes.Expression, scope: Scope) -> Value:
        if self._work > limits.EVALUATION_WORK or self._depth > _DEEPEST:
            if not self._cuts:
                scope.module.not_checked(scope.module.folder, *_PAST_LIMIT)
            self._cuts += 1
            return unknown(expression.span)
        self._depth += 1
        value = self._value(expression, scope)
        self._depth -= 1
        self._work += 1 + value.size // _SIZE_PER_UNIT
        if value.size <= limits.VALUE_SIZE:
            return value
        scope.module.not_checked(scope.module.folder, *_PAST_LIMIT)
        return unknown(expression.span, value)

    def definition(self, scope: Scope, name: str, compute: Callable[[], Value]) -> Value | None:
        """The value of something that has a name in its module, computed once.

        None between the members of one cycle, whichever of them an evaluation meets first.
        """
        known, key = scope.module.known_values, (scope.module.folder, name)
        if key in self._open:
            self._reached = min(self._reached, self._open[key])
            return None
        if name in known:
            return known[name]
        before, cuts, work = self._reached, self._cuts, self._work
        self._reached = position = self._open[key] = len(self._open)
        value = compute()
        # What a limit cut short may fit when it is asked for first.
        if self._cuts == cuts or (work == 0 and self._work > limits.EVALUATION_WORK):
            known[name] = value
        if self._reached < position:
            self._reached = min(self._reached, before)
            return None
        self._reached = before
        while len(self._open) > position:
            self._open.popitem()
        return value

    def follow(self, value: Value, accessors: Sequence[nodes.Accessor], scope: Scope, span: Span) -> Value:
        """Apply `.name`, `[key]` and splats."""
        for position, accessor in enumerate(accessors):
            if isinstance(accessor, nodes.Splat):
                return self._splat(value, accessor, accessors[position + 1 :], scope, span)
            key = (
                literal(accessor.name, span)
                if isinstance(accessor, nodes.Field)
                else self.value(accessor.key, scope)
            )
            value = lookups.element(value, key, span)
        return value

    def _value(self, expression: nodes.Expression, scope: Scope) -> Value:
        span = expression.span
        match expression:
            case nodes.Reference():
                return references.resolve(self, expression, scope)
            case nodes.Template():
                return self._template(expression, scope)
            case nodes.Call():
                return self._call(expression, scope)
            case nodes.Literal():
                if isinstance(expression.value, bool):
                    return operators.constant(expression.value, span)
                return NULL if expression.value is None else operators.number(span.text, span)
            case nodes.Parenthesised():
                return self.value(expression.inner, scope)
            case nodes.ListOf():
                return Items([self.value(item, scope) for item in expression.items])
            case nodes.ObjectOf():
                pairs = [
                    (self.value(key, scope), self.value(item, scope)) for _, key, item in expression.entries
                ]
                return _fields(pairs)
            case nodes.Conditional():
                return self._conditional(expression, scope)
            case nodes.Operation():
                operands = [self.value(operand, scope) for operand in expression.operands]
                return operators.operate(expression.operator, operands, span)
            case nodes.Lookup():
                found = self.follow(self.value(expression.target, scope), expression.accessors, scope, span)
                return secrecy.by_field(found, scope.module.knowledge)
            case nodes.For():
                collection = self.value(expression.collection, scope)
                return one_of(self._for(expression, option, scope) for option in collection.options)

    def _template(self, template: nodes.Template, scope: Scope) -> Value:
        if len(template.parts) == 1:
            part = template.parts[0]
            if type(part) is nodes.Chars:
                return literal(part.text, part.span)
            if type(part) is nodes.Interpolation:
                return self.value(part.expression, scope)
        return self._text(template.parts, scope) if template.parts else literal("", template.span)

    def _conditional(self, expression: nodes.Conditional, scope: Scope) -> Value:
        condition = self.value(expression.condition, scope)
        arms = (expression.then, expression.otherwise)
        values = [self.value(arm, scope) for arm in _taken(condition, arms)]
        if len(values) == 2:
            values = [without_sentinels(*each, expression) for each in zip(values, arms, strict=True)]
        elif conversions.is_number_or_bool(values[0]):
            # The arm that is not taken still has a say in the type.
            other = self.value(arms[bool(operators.truth(condition))], scope)
            if isinstance(other, Text) and other.type == "unknown" and not other.origins:
                return unknown(expression.span, values[0])
            values = conversions.unified([values[0], other])[:1]
        return one_of(values).influenced(condition.origins)

    def _text(self, parts: Sequence[nodes.Part], scope: Scope) -> Value:
        self._work += len(parts) // 4
        values: list[Value] = []
        written: list[Piece] = []  # since the last tag
        for part in parts:
            if isinstance(part, nodes.Chars):
                written.append(plain_piece(part.text, part.span))
                continue
            if written:
                values.append(Text(written))
                written = []
            if isinstance(part, nodes.Interpolation):
                values.append(self.value(part.expression, scope))
            elif isinstance(part, nodes.IfDirective):
                condition = self.value(part.condition, scope)
                arms = _taken(condition, (part.then, part.otherwise))
                values.append(one_of(self._text(arm, scope) for arm in arms).influenced(condition.origins))
            else:
                collection = self.value(part.collection, scope)
                values.append(one_of(self._repeated(part, option, scope) for option in collection.options))
        return joined([*values, Text(written)]) if values else Text(written)

    def _repeated(self, loop: nodes.ForDirective, collection: Value, scope: Scope) -> Value:
        pairs, _ = lookups.entries(collection, loop.collection.span)
        turns = [self._text(loop.body, inner) for inner in self._turns(loop, pairs, scope)]
        return joined(turns if len(turns) == len(pairs) else [unknown(loop.span)]).influenced(
            _shape(collection)
        )

    def _turns(
        self, loop: nodes.For | nodes.ForDirective, pairs: list[tuple[Value, Value]], scope: Scope
    ) -> Iterator[Scope]:
        for key, item in pairs:
            self._work += 1
            if self._work > limits.EVALUATION_WORK:
                self._cuts += 1
                return
            yield scope._replace(bindings={**scope.bindings, loop.key_name or "": key, loop.value_name: item})

    def _for(self, loop: nodes.For, collection: Value, scope: Scope) -> Value:
        pairs, is_exact = lookups.entries(collection, loop.collection.span)
        conditions: list[Value] = []
        made: list[tuple[Value, Value]] = []
        for inner in self._turns(loop, pairs, scope):
            conditions.append(self.value(loop.condition or nodes.Literal(loop.span, True), inner))
            if operators.truth(conditions[-1]) is not False:
                made.append(
                    (self.value(loop.key, inner) if loop.key else NULL, self.value(loop.value, inner))
                )
        if any(operators.truth(each) is None and not each.origins for each in conditions):
            # No input decides this filter, so to keep every item would be plainly wrong.
            return unknown(loop.span, *(value for _, value in made)).influenced(collection.origins)
        is_exact &= len(conditions) == len(pairs) and None not in map(operators.truth, conditions)
        values = [value for _, value in made]
        result: Value = Items(values, is_exact)
        if loop.key:
            result = Fields({}, [result]) if loop.groups else _fields(made)
        return result.influenced(_shape(collection) | origins_of(conditions))

    def _splat(
        self, value: Value, splat: nodes.Splat, rest: Sequence[nodes.Accessor], scope: Scope, span: Span
    ) -> Value:
        reach = len(rest)
        if splat.is_legacy:
            reach = next(
                (at for at, accessor in enumerate(rest) if not isinstance(accessor, nodes.Field)), reach
            )

        def over(options: list[Value]) -> Value:
            items = as_items(options[0])
            picked = [self.follow(item, rest[:reach], scope, span) for item in items.items]
            return Items(picked, items.is_exact, items.influences)

        return self.follow(combine([value], over), rest[reach:], scope, span)

    def _call(self, call: nodes.Call, scope: Scope) -> Value:
        name = call.name.removeprefix("core::")
        arguments = [self.value(argument, scope) for argument in call.arguments]
        if name in file_functions.NAMES and arguments:
            return file_functions.call(self, name, arguments, scope, call.span)
        if name == "nonsensitive" and arguments:
            return secrecy.unmarked(arguments[0], scope.module.knowledge)
        if name == "lookup":
            return secrecy.by_field(functions.call(name, arguments, call.span), scope.module.knowledge)
        if not call.expands:
            return functions.call(name, arguments, call.span)

        def expanded(options: list[Value]) -> Value:
            last = as_items(options[-1])
            return functions.call(name, [*options[:-1], *last.items], call.span).influenced(last.influences)

        return combine(arguments, expanded)


def _taken(condition: Value, arms: tuple[Arm, Arm]) -> Sequence[Arm]:
    known = operators.truth(condition)
    return arms if known is None else [arms[not known]]


def _shape(collection: Value) -> Origins:
    """What decides how many entries a collection has."""
    return collection.origins if isinstance(collection, Text) else collection.influences


def _fields(pairs: Sequence[tuple[Value, Value]]) -> Fields:
    named = {key.string: value for key, value in pairs if isinstance(key, Text) and key.is_known}
    others = [value for key, value in pairs if not (isinstance(key, Text) and key.is_known)]
    return Fields(named, others, origins_of(key for key, _ in pairs))
