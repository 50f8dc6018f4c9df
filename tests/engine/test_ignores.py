import pytest

RULE = "prefer-terraform-data"


def reported(repo, text, name="main.tf", **flags):
    repo.write(name, text)
    return [(each.rule, each.line, each.severity) for each in repo.check(**flags)]


@pytest.mark.parametrize(
    "text",
    [
        f'# provlint: ignore[{RULE}] why\nresource "null_resource" "a" {{}}',
        f'// provlint:ignore[ {RULE} ]\n# More about it.\n\nresource "null_resource" "a" {{}}',
        f'/* provlint: ignore[{RULE}] */ resource "null_resource" "a" {{}}',
        f'resource "null_resource" "a" {{ # provlint: ignore[{RULE}]\n}}',
        f'resource "null_resource" "a" {{}} # tflint-ignore: x # provlint: ignore[{RULE}]',
        f'resource "null_resource" "a" {{}}\n# provlint: ignore-file[{RULE}] why',
    ],
)
def test_comment_hides_its_finding(repo, text):
    assert reported(repo, text) == []


def test_a_comment_reaches_no_further_than_its_block(repo):
    text = f'# provlint: ignore[{RULE}]\nresource "null_resource" "a" {{}}\nresource "null_resource" "b" {{}}'
    assert reported(repo, text) == [(RULE, 3, "warning")]


def test_a_comment_covers_a_heredoc_and_a_single_list_element(repo):
    text = """
        resource "aws_eip" "a" {
          connection { host = self.public_ip }
          provisioner "local-exec" {
            # provlint: ignore[fixed-sleep]
            command = <<-EOT
              echo waiting
              sleep 60
            EOT
          }
          provisioner "remote-exec" {
            inline = [
              # provlint: ignore[fixed-sleep]
              "sleep 60",
              "sleep 90",
            ]
          }
        }
    """
    assert reported(repo, text) == [("fixed-sleep", 14, "note")]


def test_text_that_only_looks_like_a_comment_hides_nothing(repo):
    text = f'locals {{ a = "# provlint: ignore-file[{RULE}]" }}\nresource "null_resource" "a" {{}}'
    assert reported(repo, text) == [(RULE, 2, "warning")]


def test_json_uses_the_comment_key(repo):
    text = f'{{"resource": {{"null_resource": {{"a": {{"//": "provlint: ignore[{RULE}]"}},\n"b": {{}}}}}}}}'
    assert reported(repo, text, "main.tf.json") == [(RULE, 2, "warning")]


def test_an_idle_comment_is_a_note_only_when_its_rule_ran(repo):
    text = f"# provlint: ignore[{RULE}]\nlocals {{}}"
    assert reported(repo, text) == [("unused-ignore", 1, "note")]
    assert reported(repo, text, ignore=[RULE]) == []


@pytest.mark.parametrize(
    "comment", ["ignore", "ignore[]", "disable=bashism", "ignore[prefer-terraform-date]"]
)
def test_a_comment_that_names_no_rule_is_a_warning(repo, comment):
    assert reported(repo, f"# provlint: {comment}\nlocals {{}}") == [("unused-ignore", 1, "warning")]


def test_a_misspelt_rule_gets_the_nearest_name(repo):
    [finding] = repo.check("# provlint: ignore[prefer-terraform-date]")
    assert f"`{RULE}`" in finding.fix.description


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("locals {} # provlint: ignore[legacy-syntax] why\n", "locals {}\n"),
        ("locals {\n  # provlint: ignore[legacy-syntax]\n  a = 1\n}\n", "locals {\n  a = 1\n}\n"),
        (
            f'# provlint: ignore[legacy-syntax, {RULE}] why\nresource "null_resource" "a" {{}}\n',
            f'# provlint: ignore[{RULE}] why\nresource "null_resource" "a" {{}}\n',
        ),
    ],
)
def test_the_fix_removes_only_what_is_idle(repo, before, after):
    assert repo.fix(before, unsafe=False) == after
