import re

from tests.support import CHECKOUT


def test_no_regular_expression_repeats_a_group_possessively():
    """Before 3.11.5, and so on Debian 12, `(?:a|b)++` can match wrongly. `(?>(?:a|b)+)` means the same."""
    sources = [*CHECKOUT.glob("provlint/**/*.py"), *CHECKOUT.glob("provlint/**/*.lark")]
    possessive = re.compile(r"\)([*+?]|\{+[\d,]+\}+)\+")
    assert [path.name for path in sources if possessive.search(path.read_text(encoding="utf-8"))] == []
