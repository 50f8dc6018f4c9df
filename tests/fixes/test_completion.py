"""Which edits inside strings need their neighbours laid out again."""

import pytest

from provlint.fixes.model import Edit
from provlint.fixes.rewriting import completion
from provlint.fixes.rewriting.applying import applied
from provlint.workspace.source import Source, Span


def with_longer_x(text):
    source = Source("/main.tf", text.encode())
    place = text.index("x")
    return applied(source, completion.completed([Edit(Span(source, place, place + 1), "xyz")])).decode()


@pytest.mark.parametrize("text", ['a = "x"\n', "a = <<EOT\n${x} = 1 # c\nEOT\n", 'a = [\n  "x",\n]\n'])
def test_an_edit_inside_a_value_is_not_laid_out(monkeypatch, text):
    monkeypatch.delattr(completion, "Draft")
    assert with_longer_x(text) == text.replace("x", "xyz")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ('a = "x" # c\nb = 1   # d\n', 'a = "xyz" # c\nb = 1     # d\n'),
        ('a = {\n  "x" = 1\n  b   = 2\n}\n', 'a = {\n  "xyz" = 1\n  b     = 2\n}\n'),
        ('a = "${f({\n  x = 1\n  b = 2\n})}"\n', 'a = "${f({\n  xyz = 1\n  b   = 2\n})}"\n'),
    ],
)
def test_what_follows_an_edited_string_is_lined_up(before, after):
    assert with_longer_x(before) == after
