import re
from random import Random

import pytest

from provlint.fixes import edits
from provlint.fixes.rewriting.soundness import count_faults
from provlint.syntax import nodes
from provlint.syntax.parse import parse_file
from provlint.workspace.source import Source
from tests.fixes import layouts

EDITS = {
    "remove": lambda block: [edits.remove(block.attributes["x"])],
    "remove both": lambda block: [edits.remove(block.attributes[name]) for name in "xy"],
    "after": lambda block: [edits.add_after(block.attributes["x"], "new = 2")],
    "before": lambda block: [edits.add_before(block.attributes["x"], "new = 2")],
    "inside": lambda block: [edits.add_inside(block, "\nc {\n  new = 2\n}")],
    "below": lambda block: [edits.add_after(block, "\nc {}")],
    "rename": lambda block: [edits.replace(block.attributes["x"].name_span, "xyz")],
    "spread": lambda block: [edits.replace(block.expression("x").span, "[\n    1,\n  ]")],
    "swap": lambda block: EDITS["remove"](block) + EDITS["after"](block),
    "all": lambda block: [edit for name in ("before", "rename", "after") for edit in EDITS[name](block)],
}


@pytest.mark.parametrize(
    ("edit", "before", "after"),
    [
        ("remove", "b { x = 1 }\n", "b {}\n"),
        ("remove", "b {\n  x = 1\n\n  y = 2\n}\n", "b {\n  y = 2\n}\n"),
        ("remove", "b {\n  y = 2\n\n  x = 1\n}\n", "b {\n  y = 2\n}\n"),
        ("remove", "b {\n  a = 1\n\n  x = 1\n\n  y = 2\n}\n", "b {\n  a = 1\n\n  y = 2\n}\n"),
        ("remove", "b {\n  a = 1\n  x = 1\n\n  y = 2\n}\n", "b {\n  a = 1\n\n  y = 2\n}\n"),
        (
            "remove",
            "b {\n  # lead\n  x = [\n    1, # in\n  ] // end\n}\n",
            "b {\n  # lead\n  # in\n  // end\n}\n",
        ),
        ("remove", "b {\n  x = <<E\n# text\nE\n  y = 2\n}\n", "b {\n  y = 2\n}\n"),
        ("remove", "b {\n  x = 1 # provlint: ignore[r] why\n  y = 2\n}\n", "b {\n  y = 2\n}\n"),
        ("remove both", "b {\n  a = 1\n\n  x = 1\n\n  y = 2\n}\n", "b {\n  a = 1\n}\n"),
        ("remove both", "b {\n  x = 1\n  y = 2\n\n  a = 1\n}\n", "b {\n  a = 1\n}\n"),
        ("swap", "b {\n  x = 1\n\n  y = 2\n}\n", "b {\n  new = 2\n\n  y = 2\n}\n"),
        ("after", "b { x = 1 } # c\n", "b {\n  x   = 1\n  new = 2\n} # c\n"),
        ("after", "b { x = [\n  1,\n] }\n", "b {\n  x = [\n    1,\n  ]\n  new = 2\n}\n"),
        ("after", "b {\n\tx = 1 # c\n}\n", "b {\n\tx   = 1 # c\n\tnew = 2\n}\n"),
        ("after", "b {\n  x = <<E\na = 1\nE\n}\n", "b {\n  x   = <<E\na = 1\nE\n  new = 2\n}\n"),
        (
            "before",
            "b {\n  /* a\n  b */\n  # c\n  x = 1\n}\n",
            "b {\n  new = 2\n  /* a\n  b */\n  # c\n  x = 1\n}\n",
        ),
        ("all", "b { x = 1 }", "b {\n  new = 2\n  xyz = 1\n  new = 2\n}"),
        ("inside", "b {}", "b {\n  c {\n    new = 2\n  }\n}"),
        ("inside", "b { x = 1 }\n", "b {\n  x = 1\n\n  c {\n    new = 2\n  }\n}\n"),
        ("inside", "b {\n\tx = 1\n\t# end\n\n}\n", "b {\n\tx = 1\n\t# end\n\n\tc {\n\t\tnew = 2\n\t}\n}\n"),
        ("below", "b {}", "b {}\n\nc {}"),
        ("below", "b {} ", "b {}\n\nc {}"),
        ("below", "b {} # c ", "b {} # c \n\nc {}"),
        ("rename", "b {\n  x = 1  # a\n  y = 22 # b\n}\n", "b {\n  xyz = 1  # a\n  y   = 22 # b\n}\n"),
        ("rename", "b {\n  x = 1\n  yy = 2\n}\n", "b {\n  xyz = 1\n  yy = 2\n}\n"),
        ("rename", "b {\n  x = 1\n\n  y  = 2\n}\n", "b {\n  xyz = 1\n\n  y  = 2\n}\n"),
        ("spread", "b {\n  x  = 1\n  yy = 2\n}\n", "b {\n  x = [\n    1,\n  ]\n  yy = 2\n}\n"),
    ],
)
def test_an_edit_fits_the_layout(edit, before, after):
    assert layouts.fixed(before.encode(), lambda body: EDITS[edit](body.blocks[0])).decode() == after


@pytest.mark.parametrize(
    "heredoc",
    [
        "<<E\na\n  b\nE",
        "<<-E\n  a\n\n   \n    b\n  E",
        "<<-E\n%{if true~}\na\n%{endif~}\nb\nE",
        "<<-E\n${1}\n b\nE",
    ],
)
def test_an_inserted_heredoc_keeps_its_value(heredoc):
    def text_of(data):
        value = parse_file(Source("/main.tf", data)).body.blocks[0].expression("x")
        return "".join(part.text for part in value.parts if isinstance(part, nodes.Chars))

    inserted = layouts.fixed(b"b {}", lambda body: [edits.add_inside(body.blocks[0], f"x = {heredoc}")])
    assert text_of(inserted) == text_of(f"b {{\nx = {heredoc}\n}}".encode())


@pytest.mark.parametrize("seed", range(150))
def test_random_edits_parse_keep_comments_and_spare_the_rest(seed):
    random = Random(seed)
    text = "\n\n".join(layouts.block(random) for _ in range(3))
    data = (
        random.choice([b"", b"\xef\xbb\xbf"])
        + b"# caf\xe9\nfirst  = 1\n\n"
        + text.encode()
        + b"\n\nlast =  2"
    )
    data = re.sub(b"\n", lambda _: random.choice([b"\n", b"\r\n"]), data)
    result = layouts.fixed(data, lambda body: layouts.some_edits(random, body.blocks[1]))

    old, new = (parse_file(Source("/main.tf", each)) for each in (data, result))
    assert count_faults([new]) == 0
    assert {each.text for each in old.comments} <= {each.text for each in new.comments}
    lines, edited = data.splitlines(keepends=True), old.body.blocks[1].span
    assert result.startswith(b"".join(lines[: edited.line - 1]))
    assert result.endswith(b"".join(lines[old.source.position(edited.end)[0] :]))
