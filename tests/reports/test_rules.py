import json
import re
import textwrap

import pytest

from provlint import catalogue
from provlint.errors import ProvlintError
from provlint.reports.rule_pages import rule_markdown
from provlint.reports.rules import render_explanation, render_rules
from scripts import generate_docs
from tests.reports.samples import RULE


def test_every_rule_is_listed():
    listed = json.loads(render_rules("json"))["rules"]
    assert tuple(sorted(rule["name"] for rule in listed)) == catalogue.rule_names()
    table = render_rules("text")
    assert all(f"\n  {name} " in table for name in catalogue.rule_names())
    assert re.search(rf"\n  {RULE} +warning +on +safe +A `null_resource`", table)


@pytest.mark.parametrize("name", catalogue.rule_names())
def test_an_explanation_holds_the_reason_and_both_examples(name):
    page, explanation = catalogue.page(name), render_explanation(name, False)
    assert textwrap.indent(page.why.rstrip(), "  ") in explanation
    assert textwrap.indent(page.bad.rstrip(), "    ") in explanation
    assert textwrap.indent(page.good.rstrip(), "    ") in explanation
    assert "\x1b" not in explanation
    assert "\x1b[1mWhy it matters" in render_explanation(name, True)


def test_unknown_names_are_errors():
    with pytest.raises(ProvlintError, match=f"Did you mean `{RULE}`"):
        render_explanation("prefer-terraform-date", False)


def test_a_page_shows_its_proof_and_extra_files(monkeypatch):
    proof = "tests/proofs/test_x.py::test_y"
    page = catalogue.page(RULE)._replace(proof=proof, files={"up.sh": "true\n"}, before="a = 1\n")
    monkeypatch.setattr(catalogue, "page", lambda _: page)
    markdown = rule_markdown(RULE, "../..")
    assert "proven with real Terraform and OpenTofu" in markdown
    assert f"[`{proof}`](../../tests/proofs/test_x.py)" in markdown
    assert "## The examples' `up.sh`\n\n```sh\ntrue\n```" in markdown
    assert "## At the earlier commit\n\n```hcl\na = 1\n```" in markdown
    assert "](../" not in rule_markdown(RULE)
    page = page._replace(proof=None)
    assert "## Proof" not in rule_markdown(RULE)


def test_the_docs_generator_writes_checks_and_removes(tmp_path):
    folder = tmp_path / "rules"
    assert generate_docs.main(["--check"], folder) == 1
    assert not folder.exists()
    assert generate_docs.main([], folder) == 0
    assert {page.stem for page in folder.iterdir()} == {"README", *catalogue.rule_names()}
    assert f"| [{RULE}]({RULE}.md) | warning |  | safe |" in (folder / "README.md").read_text("utf-8")
    for page in (folder / "gone.md", folder / f"{RULE}.md"):
        page.write_text("stale")
        assert generate_docs.main(["--check"], folder) == 1
        generate_docs.main([], folder)
        assert generate_docs.main(["--check"], folder) == 0
    assert not (folder / "gone.md").exists()
