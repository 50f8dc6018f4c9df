import pytest

from provlint.syntax.sections import parse_section, sections
from provlint.workspace.source import Source

REAL = 'variable "real" {\n}\n'
FAKE = '}\nvariable "fake" {\n}\n'


def cut(text):
    return sections(Source("variables.tf", text.encode()))


@pytest.mark.parametrize(
    "first",
    [
        f"locals {{\n  a = <<-EOT\n{FAKE}  EOT\n}}\n",
        f"/*\n{FAKE}*/\nlocals {{\n}}\n",
        'locals {\n  a = "s3://bucket/*"\n}\n',
        "locals {\n  # a = <<EOT\n}\n",
    ],
)
def test_cuts_fall_only_between_real_blocks(first):
    blocks = [[block.header.text for block in parse_section(each).body.blocks] for each in cut(first + REAL)]
    assert [each for each in blocks if each] == [["locals"], ['variable "real"']]


def test_an_unindented_file_is_not_cut_inside_a_block(repo):
    repo.write(
        "other.tf",
        'resource "a" "b" {\nx {\n}\ny {\nz = local.wanted\n}\n}\nlocals {\nm = {\n}\nwanted = "w"\n}\n',
    )
    module = repo.module("")
    assert module.local("wanted").value.span.text == '"w"'
    assert [block.type for block in module.resource("a.b").block.blocks] == ["x", "y"]


def test_a_syntax_error_in_a_needed_block_is_reported(repo):
    repo.write("locals.tf", REAL + "locals {\n  command = \n}\n")
    main = 'resource "aws_eip" "a" {\n  provisioner "local-exec" {\n    command = local.command\n  }\n}\n'
    assert [(each.rule, each.path, each.line) for each in repo.check(main)] == [
        ("unreadable-file", "locals.tf", 4)
    ]
