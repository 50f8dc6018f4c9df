import pytest

from provlint.syntax import nodes, walk
from provlint.syntax.parse import parse_file
from provlint.workspace.source import Source, UnreadableError


def parse(text, name="main.tf.json"):
    return parse_file(Source(name, text.encode()))


@pytest.mark.parametrize(
    "provisioners",
    [
        '[{"local-exec": {"command": "a"}}, {"local-exec": {"command": "b"}}]',
        '{"local-exec": [{"command": "a"}, {"command": "b"}]}',
        '{"local-exec": {"command": "a"}, "local-exec": {"command": "b"}}',
    ],
)
@pytest.mark.parametrize("body", ['{"provisioner": %s}', '[{"//": "note", "provisioner": %s}]'])
def test_every_spelling_of_provisioners_gives_the_same_blocks(provisioners, body):
    [resource] = parse('{"resource": {"null_resource": {"x": %s}}}' % (body % provisioners)).body.blocks
    assert (resource.labels, resource.header.text) == (("null_resource", "x"), '"x"')
    assert [(each.labels, nodes.literal_text(each.expression("command"))) for each in resource.blocks] == [
        (("local-exec",), "a"),
        (("local-exec",), "b"),
    ]


def test_references_keep_their_places_behind_escapes():
    file = parse(r'{"locals": {"a": "\ud83d\ude00\n\"${var.x}\" ${f(\"${var.y}\")}"}}')
    assert [each.span.text for each in walk.references(file.body.blocks[0].expression("a"))] == [
        "var.x",
        "var.y",
    ]


def test_addresses_are_expressions_and_defaults_are_text():
    file = parse('{"resource": {"t": {"n": {"depends_on": ["a.b"]}}}, "variable": {"v": {"default": "${x"}}}')
    resource, variable = file.body.blocks
    assert resource.expression("depends_on").items[0].names == ("a", "b")
    assert nodes.literal_text(variable.expression("default")) == "${x"


def test_a_variables_file_has_no_blocks():
    assert list(parse('{"resource": {"a": "${"}}', "x.tfvars.json").body.attributes) == ["resource"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "This is not valid JSON: it ends too early"),
        ('{"a": 1 "b": 2}', "This is not valid JSON: expecting ',' delimiter"),
        ("[]", "A Terraform JSON file must hold one object"),
        ('{"resource": {"a": 1}}', "`resource` needs an object here"),
        (
            '{"a": ' + "[" * 300 + "]" * 300 + "}",
            "This is nested more than 200 levels deep, the most that provlint reads",
        ),
    ],
)
def test_bad_json_is_explained(text, message):
    with pytest.raises(UnreadableError) as caught:
        parse(text)
    assert caught.value.message == message
