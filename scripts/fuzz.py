"""Fuzz one reader with atheris, outside CI: `fuzz.py template|json|ignores -max_total_time=600`.

A reader may refuse its input with `UnreadableError`. Any other exception is a bug, and becomes a test.
"""

import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["provlint.syntax", "provlint.engine.ignores"]):
    import provlint.syntax.json_form  # noqa: F401 - imported on use otherwise, and so not instrumented
    from provlint.engine.ignores import Ignores
    from provlint.syntax import walk
    from provlint.syntax.parse import parse_file, parse_template_file
    from provlint.workspace.source import Source, Span, UnreadableError

SEEDS = {
    "template": [
        'a ${b.c[0]} $${d} %{ for k, v in e ~}\n${f("g\\n", <<-E\n  ${h}\n  E\n)}'
        "%{~ endfor }%{ if i }j%{ else }%{ endif }"
    ],
    "json": [
        '{"resource": {"t": {"n": [{"//": "provlint: ignore[bashism]", "depends_on": ["a.b"],'
        ' "count": -1.5e3, "provisioner": {"local-exec": {"when": "destroy",'
        ' "command": "\\u00e9\\n${f(\\"x\\")}"}}}]}},'
        ' "variable": {"v": {"default": [null, true, {"a": "${"}]}}}'
    ],
    "ignores": [
        "# provlint: ignore-file[bashism, x] why\nlocals { /* provlint: ignore[fixed-sleep] */\n"
        '  a = [ // provlint: ignore[bashism,fixed-sleep]\n  "b", { c = 1 }]\n}\n# provlint: ignore'
    ],
}


def _require_inside(span: Span) -> None:
    assert 0 <= span.start <= span.end <= len(span.source.text), span


def read(reader: str, data: bytes) -> None:
    if reader == "template":
        for node in walk.walk(parse_template_file(Source("a.tftpl", data))):
            _require_inside(node.span)
        return
    file = parse_file(Source("a.tf.json" if reader == "json" else "a.tf", data))
    for attribute in file.body.all_attributes():
        for node in walk.walk(attribute.value):
            _require_inside(node.span)
    for raised in Ignores([file]).unused(lambda *_: True):
        for edit in raised.problem.fix.edits:
            _require_inside(edit.span)


def main(reader: str, *flags: str) -> None:
    def attempt(data: bytes) -> None:
        try:
            read(reader, data)
        except UnreadableError as error:
            _require_inside(error.span)

    with tempfile.TemporaryDirectory() as seeds:
        for number, seed in enumerate(SEEDS[reader]):
            Path(seeds, str(number)).write_text(seed, encoding="utf-8")
        atheris.Setup([sys.argv[0], seeds, *flags], attempt)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
