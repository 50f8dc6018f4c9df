"""Imports point one way, and each outside library has one home."""

import ast

from provlint.catalogue import FAMILIES
from tests.support import CHECKOUT

LAYERS = [
    {"about", "errors", "findings", "limits", "secrets"},
    {"catalogue"},
    {"knowledge", "workspace"},
    {"syntax"},
    {"terraform"},
    {"shell"},
    {"fixes"},
    {"checks", "config"},
    {"engine", "plans"},
    {"reports"},
    {"cli", "__init__", "__main__"},
]
HOMES = {
    "hcl2": "syntax",
    "lark": "syntax",
    "tree_sitter": "shell",
    "tree_sitter_bash": "shell",
    "sarif_om": "reports",
    "typer": "cli",
}
SOURCES = sorted(path.relative_to(CHECKOUT / "provlint") for path in (CHECKOUT / "provlint").rglob("*.py"))


def layer(part):
    return next(number for number, parts in enumerate(LAYERS) if part in parts)


def imports(source):
    for node in ast.walk(ast.parse((CHECKOUT / "provlint" / source).read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def breaches(source):
    part = source.parts[0].removesuffix(".py")
    for top, *rest in imports(source):
        points_up = top == "provlint" and layer(rest[0]) > layer(part)
        is_other_check = top == "provlint" and rest[0] == "checks" and rest[1] in FAMILIES
        if points_up or is_other_check or HOMES.get(top, part) != part:
            yield f"{source}: {'.'.join([top, *rest])}"


def test_imports_point_one_way():
    assert [breach for source in SOURCES for breach in breaches(source)] == []
