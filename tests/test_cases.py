"""Each folder of `tests/cases/` is a small repository for the rule that it is named after.

`# expect` or `# expect: note` at the end of a line marks a finding. Every other line is a near miss.
A second folder for one rule is named `<rule>--<topic>`.
"""

import pytest

from provlint import catalogue
from tests.support import CHECKOUT, MARKER, expectations

CASES = sorted(path.name for path in (CHECKOUT / "tests/cases").iterdir())


@pytest.mark.parametrize("case", CASES)
def test_case_gives_exactly_its_marked_findings(repo, case):
    rule, folder = case.partition("--")[0], CHECKOUT / "tests/cases" / case
    expected = []
    for file in (path for path in folder.rglob("*") if path.is_file()):
        name, text = file.relative_to(folder).as_posix(), file.read_text(encoding="utf-8")
        expected += [(name, rule, *marker) for marker in expectations(text, catalogue.rule(rule).level)]
        repo.write(name.replace("dot-gitignore", ".gitignore"), MARKER.sub("", text).encode())
    found = [(each.path, each.rule, each.line, each.severity) for each in repo.check(rule=rule)]
    assert sorted(found) == sorted(expected)
