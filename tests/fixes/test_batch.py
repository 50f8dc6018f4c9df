"""Which fixes go into one round."""

import pytest

from provlint.fixes.model import Edit, Fix
from provlint.fixes.rewriting.batch import Batch
from provlint.workspace.source import Source, Span

SOURCE = Source("/main.tf", b"0123456789")


def admits(batch, address, start, end, text):
    return batch.admits(Fix.safe("", [Edit(Span(SOURCE, start, end), text)]), address)


@pytest.mark.parametrize(
    ("first", "second", "together"),
    [
        (("t.a", 0, 5, "x"), ("t.b", 5, 9, "y"), True),
        (("t.a", 0, 5, "x"), ("t.b", 4, 9, "y"), False),
        (("t.a", 0, 5, "x"), ("t.b", 2, 2, "y"), False),
        (("t.a", 2, 2, "x"), ("t.b", 0, 5, "y"), False),
        (("t.a", 2, 2, ")"), ("t.b", 2, 2, ")"), False),
        (("t.a", 2, 2, "x\n"), ("t.b", 2, 2, "y\n"), True),
        (("t.a", 2, 2, "x\n"), ("t.a", 7, 7, "y\n"), False),
        (("t.a", 2, 2, "x"), ("t.a", 7, 7, "y"), True),
        (("t.a", 0, 1, "x"), ("t.b", 7, 8, "t.a.id"), False),
        (("t.a", 0, 1, "t.b.id"), ("t.b", 7, 8, "y"), False),
    ],
)
def test_two_fixes(first, second, together):
    batch = Batch()
    assert admits(batch, *first)
    assert admits(batch, *second) == together
    assert len(batch.edits) == 1 + together


def test_an_edit_that_two_fixes_share_is_made_once():
    batch = Batch()
    assert admits(batch, "t.a", 0, 5, "x")
    assert admits(batch, "t.b", 0, 5, "x")
    assert len(batch.edits) == 1
