"""Which references hold a secret."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from provlint.knowledge import Knowledge
from provlint.syntax import nodes
from provlint.terraform.values.model import Text, Value, one_of
from provlint.terraform.values.pieces import Origin, Secret
from provlint.workspace.source import Span

if TYPE_CHECKING:
    from provlint.terraform.module import Module
    from provlint.terraform.resource import Resource

_WORD_BREAK = re.compile(r"(?<=[a-z0-9])(?=[A-Z])|-")
_FORM = re.compile(r"_(data|pem|content|contents|openssh|pem_pkcs8|base64|b64)$")
_PATH = re.compile(r"^(~|\.\.?)?/\S*$|\.(pem|key|json|txt)$")


def is_secret_name(name: str, knowledge: Knowledge) -> bool:
    words = _FORM.sub("", _WORD_BREAK.sub("_", name).lower())
    return knowledge.lists("secret-names", words) and not knowledge.lists("harmless-names", words)


def judged(origin: Origin, module: Module, owner: Resource | None) -> Origin:
    """The origin, with what its declaration, its provider or its name says about it."""
    kind, _, name = origin.address.partition(".")
    last = origin.fields[-1] if origin.fields else ""
    is_marked = kind == "ephemeral"
    if origin.kind == "variable":
        declaration = module.variable(name)
        if declaration and nodes.keyword(declaration.expression("type")) in ("bool", "number"):
            return origin._replace(is_marked=_is_declared_sensitive(declaration))
        is_marked, last = _is_declared_sensitive(declaration), last or name
    elif origin.kind == "module" and origin.fields:
        is_marked = _is_declared_sensitive(module.output_of(name, origin.fields[0]))
    elif origin.kind in ("resource", "data", "self"):
        holder = origin.address.rpartition(".")[0] or (owner.type if owner else "")
        is_marked |= module.knowledge.lists("secret-attributes", ".".join((holder, *origin.fields)))
    return origin._replace(is_marked=is_marked, is_secret=is_marked or is_secret_name(last, module.knowledge))


def by_name(value: Value, reference: nodes.Reference, knowledge: Knowledge) -> Value:
    """Settle what a name such as `local.db_password` only suggests, now that its value is known."""
    last = nodes.step_name(reference.steps[-1]) if reference.steps else reference.root
    if not last or not is_secret_name(last, knowledge):
        return value
    return one_of(
        _named(option, reference) if isinstance(option, Text) else option for option in value.options
    )


def _named(text: Text, reference: nodes.Reference) -> Value:
    span = reference.span
    if any(secret.is_marked or secret.span != span for secret in text.secrets):
        return text
    # A path, a sentence or a command is no credential, and neither is a hash.
    is_hash = all(piece.is_hole and not piece.origins for piece in text.pieces)
    if text.type in ("bool", "number") or is_hash or _PATH.search(text.string) or " " in text.string:
        cleared = text.rebuilt(
            lambda piece: piece._replace(secret=None, origins=_not_secret(piece.origins, span)),
            _not_secret(text.influences, span),
        )
        return cleared if text.secrets else text
    if text.secrets:
        return text
    secret = Secret(span.text, span, False)
    origin = Origin("fixed", secret.name, (), span, is_secret=True)
    return text.rebuilt(lambda piece: piece._replace(secret=secret), text.influences | {origin})


def _not_secret(origins: frozenset[Origin], span: Span) -> frozenset[Origin]:
    return frozenset(
        origin._replace(is_secret=False) if origin.span == span else origin for origin in origins
    )


def _is_declared_sensitive(block: nodes.Block | None) -> bool:
    return block is not None and any(
        nodes.is_true(block.expression(flag)) for flag in ("sensitive", "ephemeral")
    )
