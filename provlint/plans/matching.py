"""Whether the provisioners in the source are still those that the plan was made from."""

import unicodedata
from typing import Any

from provlint.plans.document import Json
from provlint.plans.plan import PlannedProvisioner
from provlint.syntax import nodes, walk
from provlint.terraform.provisioner import Provisioner
from provlint.workspace import names

_NAMED_VALUES = ("var", "local", "self", "each", "count", "path", "module", "data")


def matches(written: list[Provisioner], planned: list[PlannedProvisioner]) -> bool:
    return len(written) == len(planned) and all(map(_is_same, written, planned))


def constant_texts(argument: Json) -> list[str] | None:
    """An argument of the plan that is a string or a list of them, with no reference in it."""
    value = argument.get("constant_value")
    items: list[Any] = value if isinstance(value, list) else [value]
    is_text = "references" not in argument and all(isinstance(item, str) for item in items)
    return items if is_text else None


def _is_same(written: Provisioner, planned: PlannedProvisioner) -> bool:
    return written.type == planned.type and all(
        _may_be(written.block.expression(name), argument) for name, argument in planned.arguments.items()
    )


def _may_be(written: nodes.Expression | None, planned: Json) -> bool:
    """The plan keeps only an expression's constant value or its references, so an edit can go unseen."""
    if written is None:
        return False
    items = written.items if isinstance(written, nodes.ListOf) else (written,)
    literals = [text for item in items if (text := nodes.literal_text(item)) is not None]
    constants = constant_texts(planned)
    if len(literals) < len(items):
        has_references = any(used.root in _NAMED_VALUES for used in walk.references(written))
        return constants is None or not has_references or names.is_json(written.span.source.path)
    if constants is None:
        return not planned.get("references")
    return list(map(_comparable, literals)) == list(map(_comparable, constants))


def _comparable(text: str) -> list[str]:
    """Terraform normalises Unicode, keeps a heredoc's line ends, and for JSON files keeps the escapes."""
    return unicodedata.normalize("NFC", text).replace("$${", "${").replace("%%{", "%{").split()
