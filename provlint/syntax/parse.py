"""The way in. Nothing here loads the parser until there is something to parse."""

from provlint.syntax import nodes
from provlint.syntax.window import Window
from provlint.workspace import names
from provlint.workspace.source import Source


def parse_file(source: Source) -> nodes.File:
    """Parse a configuration or variables file in either form, or raise `UnreadableError`."""
    if names.is_json(source.path):
        from provlint.syntax.json_form import parse_json

        return parse_json(source, holds_variables=names.is_variables(source.path))
    from provlint.syntax.native import parse_native

    return parse_native(Window.of(source.whole))


def parse_template_file(source: Source) -> nodes.Template:
    from provlint.syntax.native import parse_template

    return nodes.Template(source.whole, parse_template(Window.of(source.whole)))
