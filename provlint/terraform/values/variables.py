"""What a variable may be: its callers' arguments, `.tfvars` values and default. It stays an input."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from provlint import limits
from provlint.regexes import regex
from provlint.syntax import nodes
from provlint.terraform.values import conversions
from provlint.terraform.values.model import Fields, Items, Origins, Text, TextType, Value, one_of, unknown
from provlint.terraform.values.pieces import BLANK_TO_FILL, HOLE, Hop, Origin, Piece, Secret
from provlint.workspace.source import Span, made

if TYPE_CHECKING:
    from provlint.terraform.module import Module
    from provlint.terraform.values.evaluate import Evaluation

_GLUED = regex(r"(?<=[\w<])")
_TYPES: dict[str | None, TextType] = {"string": "string", "number": "number", "bool": "bool"}


def candidates(evaluation: Evaluation, module: Module, name: str, span: Span) -> Value:
    """Every value that the repository shows for a variable; a bare hole when it shows none."""
    declaration = module.variable(name)
    callers = module.callers[: limits.CALLERS]
    given = [(call.block.attributes.get(name), call.scope, "argument") for call in callers]
    given += [(attribute, module.scope, "variable") for attribute in module.assignments(name)]
    if declaration:
        given.append((declaration.attributes.get("default"), module.scope, "variable"))
    found: dict[object, Value] = {}
    for attribute, scope, kind in given:
        if attribute is None:
            continue
        hop = Hop(
            "argument" if kind == "argument" else "variable",
            f"var.{name}",
            attribute.span,
            attribute.name_span,
        )
        for option in evaluation.value(attribute.value, scope).options:
            if not (_is_empty(option) or (kind == "variable" and _is_placeholder(option))):
                identity = (option.string, bool(option.secrets)) if isinstance(option, Text) else option
                found.setdefault(identity, option.through(hop))
    declared = declaration.expression("type") if declaration else None
    forms = [conversions.to_declared(form, declared) for form in found.values()]
    return one_of(forms) if forms else unknown(span)


def as_input(value: Value, origin: Origin, module: Module) -> Value:
    """The value as its module sees it: it depends on the variable, whatever a caller made it from."""
    declaration = module.variable(origin.address.removeprefix("var."))
    declared = _TYPES.get(nodes.keyword(declaration.expression("type"))) if declaration else None
    secret = Secret(origin.name, origin.span, origin.is_marked) if origin.is_secret else None
    if value.secrets:
        origin = origin._replace(is_secret=True)
    if any(behind.is_marked for behind in value.origins):
        origin = origin._replace(is_marked=True)
    origins = frozenset({origin})

    def change(piece: Piece) -> Piece:
        text, span, _, trail, own, folder, encoded, is_absolute = piece
        if trail:
            kind, name, _, defined_at = trail[0]
            trail = (made(Hop, (kind, name, origin.span, defined_at)), *trail[1:])
        kept = secret if secret and (secret.is_marked or not own) else own
        span = origin.span if text == HOLE else span
        return made(Piece, (text, span, origins, trail, kept, folder, encoded, is_absolute))

    forms = [_reorigined(option, change, origins) for option in value.options]
    if declared and not origin.fields:
        forms = [Text(form.pieces, declared, origins) if isinstance(form, Text) else form for form in forms]
    return one_of(forms)


def cut_off(value: Value, origin: Origin, hop: Hop) -> Value:
    """The value with `origin` in place of all that it depended on."""
    origins = frozenset({origin})
    return _reorigined(value, lambda piece: piece._replace(origins=origins).through(hop), origins)


def _reorigined(value: Value, change: Callable[[Piece], Piece], origins: Origins) -> Value:
    match value:
        case Text():
            return value.rebuilt(change, origins)
        case Items():
            items = [_reorigined(item, change, origins) for item in value.items]
            return Items(items, value.is_exact, origins, value.is_set)
        case Fields():
            entries = {key: _reorigined(entry, change, origins) for key, entry in value.entries.items()}
            return Fields(entries, [_reorigined(other, change, origins) for other in value.others], origins)
    return one_of(_reorigined(option, change, origins) for option in value.options)


def _is_empty(option: Value) -> bool:
    """An empty default means "the caller supplies it", so it says nothing about the real value."""
    return not option.string if isinstance(option, Text) else not option.children()


def _is_placeholder(option: Value) -> bool:
    """So does one such as `s3://<bucket>/app.jar`. Markup and documents are real values."""
    text = option.string if isinstance(option, Text) else ""
    if "</" in text or "\n" in text:
        return False
    # One that follows a word or a `<` may be a type's parameter or a heredoc.
    return any(not _GLUED.match(text, each.start()) for each in BLANK_TO_FILL.finditer(text))
