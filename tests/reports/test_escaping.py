import json
import random

import pytest
from markdown_it import MarkdownIt

from provlint.findings import FORMATS
from provlint.reports import render
from provlint.reports.escaping import markdown_block, markdown_code, markdown_text, printable
from tests.reports.samples import hostile_outcome


def test_printable_spells_out_what_is_hidden_and_keeps_the_rest():
    assert printable("\x1b[0m\n\t\x7f\x9b\u202e\udcff\ud800") == r"\x1b[0m\n\t\x7f\u009b\u202e\xff\ud800"
    assert printable("é 日本 👩\u200d💻\u00a0\\") == "é 日本 👩\u200d💻\u00a0\\"


@pytest.mark.parametrize("format", FORMATS)
def test_no_report_holds_a_control_character_or_a_legacy_command(format):
    report = render(hostile_outcome(), format, root="/")
    assert all(line.isprintable() for line in report.split("\n"))
    assert "##[" not in report


@pytest.mark.parametrize("format", ["text", "concise"])
def test_no_line_is_a_workflow_command(format):
    lines = [line.lstrip() for line in render(hostile_outcome(), format, root="/").splitlines()]
    # The frame's own `::: path` header names the command ":", which does not exist.
    assert not [line for line in lines if line.startswith("::") and not line.startswith("::: ")]
    assert any(line.startswith("\\::error::") for line in lines)


@pytest.mark.parametrize("format", ["json", "sarif"])
def test_parsed_json_holds_no_lone_surrogate(format):
    values = json.dumps(json.loads(render(hostile_outcome(), format, root="/")), ensure_ascii=False)
    assert values.encode(errors="ignore").decode() == values


def test_markdown_stays_text():
    markdown, rng = MarkdownIt("commonmark").enable(["table", "strikethrough"]), random.Random(1)
    pieces = [*"`*_[]()<>#+-=!|~&\\@a ", "1.", "```", "<b>", "&amp;", "[a](b)", "\n", "http://x.test"]
    for _ in range(500):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 8))) + "z"
        opening, inline, _ = markdown.parse(markdown_text(text))
        shown = [(child.type, child.content.replace("\u200b", "")) for child in inline.children]
        assert (opening.type, shown) == ("paragraph_open", [("text", printable(text).strip())])
        (code,) = markdown.parse(markdown_code(text))[1].children
        assert (code.type, code.content.replace("##\\[", "##[")) == ("code_inline", printable(text))
        assert [token.type for token in markdown.parse(markdown_block(text))] == ["fence"]


def test_code_in_a_table_keeps_its_cell():
    assert markdown_code("a | b", in_table=True) == r"`a \| b`"
