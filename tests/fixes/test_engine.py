"""`--fix`, `--unsafe-fixes` and `--diff`, with checks made up for the purpose."""

import json
import os
import subprocess
import sys

import pytest

from provlint.cli.checking import run_check
from provlint.engine.module_check import ModuleChecker
from provlint.findings import TextEdit
from provlint.fixes import edits
from provlint.fixes.model import Edit, Fix
from provlint.workspace.source import Span
from tests.fixes.conftest import rename
from tests.support import fix_folder

OLD = 'resource "null_resource" "a" {\n  old = 1\n  x   = 2\n}\n'
NEW = 'resource "null_resource" "a" {\n  renamed = 1\n  x       = 2\n}\n'
SECRET = 'resource "null_resource" "a" {\n  old = "sshpass -p tr0ub4dor ssh host"\n}\n'


def append(attribute, text):
    source = attribute.span.source
    return Edit(Span(source, len(source.text), len(source.text)), text)


@pytest.fixture
def rounds(monkeypatch):
    calls, examine = [], ModuleChecker.examine
    monkeypatch.setattr(ModuleChecker, "examine", lambda *given: calls.append(1) or examine(*given))
    return calls


def test_a_fix_is_applied_aligned_and_counted(repo, rules, capsys):
    rules()
    repo.write("main.tf", OLD)
    assert run_check([], fix=True, statistics=True) == 0
    assert repo.read() == NEW
    assert capsys.readouterr().out.splitlines()[1].split() == ["1", "committed-private-key"]


def test_the_published_edits_are_complete(repo, rules):
    rules()
    [finding] = repo.check(OLD)
    assert finding.fix.edits == (
        TextEdit("main.tf", 2, 3, 2, 6, "renamed"),
        TextEdit("main.tf", 3, 4, 3, 7, " " * 7),
    )
    assert finding.fix.preview == ("-  old = 1", "-  x   = 2", "+  renamed = 1", "+  x       = 2")


@pytest.mark.parametrize(
    ("flags", "expected"),
    [({"fix": True}, OLD), ({"unsafe_fixes": True}, OLD), ({"fix": True, "unsafe_fixes": True}, NEW)],
)
def test_an_unsafe_fix_needs_both_flags(repo, rules, flags, expected):
    rules(fix=Fix.unsafe)
    repo.write("main.tf", OLD)
    run_check([], **flags)
    assert repo.read() == expected


def test_what_remains_is_reported_at_its_new_place(repo, rules):
    rules(lambda old, _: [edits.remove(old)])
    rules(attribute="x", rule="legacy-syntax", fix=Fix.unsafe)
    repo.write("main.tf", OLD)
    assert [finding.line for finding in fix_folder(repo.root, unsafe=False).findings] == [2]


def test_ignored_and_unselected_findings_are_not_fixed(repo, rules):
    rules()
    ignored = "# provlint: ignore[committed-private-key] on purpose\n" + OLD
    assert repo.fix(ignored) == ignored
    assert repo.fix(OLD, rule="legacy-syntax") == OLD


def test_a_file_argument_limits_the_fixes(repo, rules):
    rules()
    repo.write("main.tf", OLD)
    repo.write("other.tf", other := OLD.replace('"a"', '"b"'))
    run_check(["main.tf"], fix=True)
    assert (repo.read(), repo.read("other.tf")) == (NEW, other)


def test_many_fixes_that_append_to_one_file_take_one_round(repo, rules, rounds):
    rules(lambda old, owner: [*rename(old, owner), append(old, f"\nmoved {{\n  to = {owner.address}\n}}\n")])
    fixed = repo.fix("".join(OLD.replace('"a"', f'"r{index}"') for index in range(200)))
    assert [line for line in fixed.splitlines() if "to =" in line] == [
        f"  to = null_resource.r{index}" for index in range(200)
    ]
    assert len(rounds) == 2


def test_the_migration_goes_first_and_alone(repo, rules):
    rules(lambda x, _: [edits.replace(x.span, f"saw = {'renamed' in x.span.source.text}".lower())], "x")
    rules(rule="prefer-terraform-data")
    assert "  saw     = true\n" in repo.fix(OLD, extend_select=["prefer-terraform-data"])


def test_fixes_that_never_settle_are_an_error(repo, rules, capsys):
    rules(lambda old, _: [edits.insert_after(old.value.span, "0")])
    repo.write("main.tf", OLD)
    assert run_check([], fix=True) == 2
    assert "do not settle" in capsys.readouterr().err
    assert repo.read() == OLD


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("= =", "the result would not parse"),
        ("lifecycle {}\n  lifecycle {}", "Terraform would refuse the result"),
        ("old = 1", "it would change nothing"),
    ],
)
def test_a_broken_fix_is_refused_and_the_others_are_made(repo, rules, text, reason):
    rules(lambda old, owner: rename(old, owner) if owner.address[-1] == "a" else [Edit(old.span, text)])
    broken = OLD.replace('"a"', '"b"')
    repo.write("main.tf", broken + OLD)
    [finding] = fix_folder(repo.root).findings
    assert repo.read() == broken + NEW
    assert reason in finding.fix.description


def assert_withheld(repo, reason, path="main.tf", **flags):
    before = repo.read(path)
    outcome = fix_folder(repo.root, **flags)
    remedies = [finding.fix for finding in outcome.findings if finding.rule == "committed-private-key"]
    assert remedies
    assert all(fix.safety == "suggestion" and reason in fix.description and not fix.edits for fix in remedies)
    assert (repo.read(path), outcome.fixed) == (before, ())
    return outcome


@pytest.mark.parametrize("name", ["outputs.tf", "terraform.tfvars"])
def test_a_module_with_an_unreadable_file_is_left_alone(repo, rules, name):
    rules()
    repo.write("main.tf", OLD)
    repo.write(name, "x = {\n")
    assert assert_withheld(repo, f"`{name}` in this module cannot be read").incomplete


def test_json_is_not_rewritten(repo, rules):
    rules()
    repo.write("main.tf.json", json.dumps({"resource": {"null_resource": {"a": {"old": 1}}}}))
    assert_withheld(repo, "JSON form", "main.tf.json")


@pytest.mark.parametrize(
    ("name", "reason"), [("sub/a.tf", "not one of this module's"), ("gen.tf", "excluded")]
)
def test_a_fix_stays_in_the_module(repo, rules, name, reason):
    def also_elsewhere(old, owner):
        return [*rename(old, owner), Edit(Span(owner.module.read(str(repo.root / name)), 0, 0), "# x\n")]

    rules(also_elsewhere)
    repo.write(".provlint.yaml", "exclude: [gen.tf]\n")
    repo.write("main.tf", OLD)
    repo.write(name, "locals {}\n")
    assert_withheld(repo, reason)


def test_a_linked_file_that_modules_share_is_left_alone(repo, rules):
    rules()
    repo.write("main.tf", OLD)
    (repo.root / "staging").mkdir()
    (repo.root / "staging/main.tf").symlink_to("../main.tf")
    assert len(assert_withheld(repo, "symbolic link").findings) == 2


def test_a_link_that_one_module_uses_survives(repo, rules):
    rules()
    repo.write("sources/main.hcl", OLD)
    (repo.root / "main.tf").symlink_to("sources/main.hcl")
    assert repo.fix() == NEW
    assert (repo.root / "main.tf").is_symlink()


def test_a_git_ignored_file_withholds_the_fix_of_what_it_mentions(repo, rules):
    rules()
    repo.write(".gitignore", "override.tf\n")
    repo.write("main.tf", OLD)
    repo.write("override.tf", 'resource "null_resource" "a" {}\n')
    assert_withheld(repo, "`override.tf`, which git ignores, mentions `a`")
    repo.write("override.tf", 'resource "null_resource" "another" {}\n')
    assert repo.fix() == NEW


def test_a_secret_shows_in_neither_edits_nor_preview(repo, rules):
    rules(lambda old, _: [edits.replace(old.span, 'moved = "tr0ub4dor"')])
    [finding] = repo.check(SECRET)
    assert finding.fix.edits == ()
    assert finding.fix.preview[1] == '+  moved = "*********"'
    assert "tr0ub4dor" not in repr(finding)


def test_edits_beside_a_secret_are_published(repo, rules):
    rules()
    [finding] = repo.check(SECRET)
    assert [edit.text for edit in finding.fix.edits] == ["renamed"]
    assert "tr0ub4dor" not in repr(finding)


SAVED = {
    "plain": lambda data: data,
    "crlf": lambda data: data.replace(b"\n", b"\r\n"),
    "mixed": lambda data: data.replace(b"\n", b"\r\n", 2),
    "bom": lambda data: b"\xef\xbb\xbf" + data,
    "latin-1": lambda data: b"# caf\xe9 \x0c\n" + data,
    "no final newline": lambda data: data.rstrip(),
}


@pytest.mark.parametrize("form", SAVED)
@pytest.mark.parametrize("name", ["main.tf", "a b/é.tf", 'say "hi".tf'])
def test_the_patch_does_what_the_fix_does(repo, rules, capsysbinary, form, name):
    rules()
    before, after = SAVED[form](OLD.encode()), SAVED[form](NEW.encode())
    path = repo.write(name, before)
    assert run_check([], diff=True, fix=True) == 1
    assert path.read_bytes() == before
    subprocess.run(["git", "apply"], input=capsysbinary.readouterr().out, check=True, capture_output=True)
    assert path.read_bytes() == after
    path.write_bytes(before)
    fix_folder(repo.root)
    assert path.read_bytes() == after
    assert run_check([], diff=True) == 0
    assert capsysbinary.readouterr().out == b""


def test_new_lines_take_the_files_line_end(repo, rules):
    rules(lambda old, owner: [*rename(old, owner), edits.add_after(old, "y = 3")])
    path = repo.write("main.tf", SAVED["crlf"](OLD.encode()))
    repo.fix()
    assert b"= 1\r\n  y       = 3\r\n  x " in path.read_bytes()


def test_a_patch_masks_secrets_and_says_so(repo, rules, capsys):
    rules(lambda old, _: [edits.replace(old.span, 'moved = "tr0ub4dor"')])
    repo.write("main.tf", SECRET)
    assert run_check([], diff=True) == 1
    shown = capsys.readouterr()
    assert "tr0ub4dor" not in shown.out
    assert '+  moved = "*********"' in shown.out
    assert "will not apply" in shown.err


def test_a_patch_is_harmless_on_a_terminal(repo, rules, capsys, monkeypatch):
    rules()
    repo.write("main.tf", "# \x1b[2J\n" + OLD)
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    run_check([], diff=True)
    assert " # \\x1b[2J\n" in capsys.readouterr().out


def test_several_processes_give_the_same_files(repo):
    stale = '# provlint: ignore[legacy-syntax] no longer\nresource "terraform_data" "a" {}\n'
    for folder in "abc":
        repo.write(f"{folder}/main.tf", stale)
    done = repo.cli("check", "--fix", "--unsafe-fixes", "--jobs", "2", "--format", "json")
    assert json.loads(done.stdout)["summary"]["fixed"] == 3
    assert {repo.read(f"{folder}/main.tf") for folder in "abc"} == {'resource "terraform_data" "a" {}\n'}
    assert os.listdir("a") == ["main.tf"]
