import hashlib

import pytest

from provlint.syntax import nodes, walk
from provlint.syntax.grammar import shipped_grammar
from provlint.syntax.parse import parse_file
from provlint.workspace.source import Source, UnreadableError


def parse(text):
    return parse_file(Source("main.tf", text.encode()))


def expression(text):
    return parse(f"a = {text}\n").body.expression("a")


def refusal(text):
    with pytest.raises(UnreadableError) as caught:
        parse(text)
    return caught.value.span.line, caught.value.message


def test_the_grammar_that_the_overlay_amends_has_not_moved():
    """If this fails, read python-hcl2's changes against the overlay, then update the digest."""
    rules = [line for line in shipped_grammar().splitlines() if line.strip() and not line.startswith("//")]
    assert hashlib.sha256("\n".join(rules).encode()).hexdigest()[:16] == "652e2a9ebbe75b65"


@pytest.mark.parametrize(
    "text",
    [
        '"a${\n  local.b # why\n}"',
        "(\n  !\n  (local.a\n  .b == 1)\n  ? 1\n  : 2\n)",
        "[\n  local.a\n  [0] // first\n  .b,\n]",
        "{\n  for k,\n  v in local.a :\n  k\n  =>\n  v\n  ...\n  if k != 1\n}",
        "!!true",
        "- -1",
        '"a ${~ local.b ~} c"',
        "local.größe",
        "local.名前",
        "<<_EOF_\nx\n_EOF_",
        "<<-E\n  E",
        '"a lone $${ and %%{"',
        "upper /* a */ (local /* b */ .c)",
        "core::upper(1)",
        "provider::aws::arn_parse(1)",
        "[for x in a : x if x]",
        "{ in = 1, if = 2, for_each = 3, (a) = 4, b : 5, null = 6 }",
        "{\n  a = 1,\n\n  b = <<E\nx\nE\n  c = -1\n}",
        "a.0.b.*.c[ * ].d.1",
        "f(a, b...)",
        "f(\n  <<E\nx\nE\n  ,\n)",
        "a ? b ? 1 : 2 : c ? 3 : 4",
        "1e3 + 1.5E-2",
        '"# // /* no comments */"',
        '"%{ if a }b%{ else }c%{ endif }%{ for k, v in d }e%{ endfor }"',
    ],
)
def test_expression_is_read_whole(text):
    assert expression(text).span.text == text


def test_blocks_keep_their_labels_and_places():
    file = parse('# lead\nresource null_resource "a" {\n  lifecycle { x = 1 }\n  in {}\n} // tail')
    [block] = file.body.blocks
    assert (block.type, block.labels, block.header.text) == (
        "resource",
        ("null_resource", "a"),
        'resource null_resource "a"',
    )
    assert [inner.type for inner in block.blocks] == ["lifecycle", "in"]
    assert [comment.text for comment in file.comments] == ["# lead", "// tail"]


def grouped(node):
    if isinstance(node, nodes.Operation):
        inner = f" {node.operator} ".join(map(grouped, node.operands))
        return f"({inner if node.operands[1:] else node.span.text})"
    return node.span.text


def test_operators_group_by_precedence_and_to_the_left():
    assert (
        grouped(expression("1 -2 - 3 * -4 < 5 == a || b && !c"))
        == "(((((1 - 2) - (3 * (-4))) < 5) == a) || (b && (!c)))"
    )


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        (r'"a\n\t\"\\\u00e9\U0001F600"', 'a\n\t"\\é😀'),
        ('"$${a} %%{b} $$ $a %"', "${a} %{b} $$ $a %"),
        ("<<E\n  a\\n $${b}\nE", "  a\\n ${b}\n"),
        ("<<-E\n    a\n\n      b\n  E", "a\n\n  b\n"),
        ("<<E\nE x\nE  ", "E x\n"),
    ],
)
def test_literal_text(text, meaning):
    assert nodes.literal_text(expression(text)) == meaning


def test_references_inside_a_heredoc_have_exact_places():
    file = parse(
        'a = <<-E\r\n  é ${var.x}\r\n  %{ for y in local.z }${y}${f("${self.id}")}%{ endfor }\r\nE\r\n'
    )
    found = [
        (each.span.text, file.source.position(each.span.start))
        for each in walk.references(file.body.expression("a"))
    ]
    assert found == [("var.x", (2, 7)), ("local.z", (3, 15)), ("self.id", (3, 35))]


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ('a = 1\nb = "x\nc = 2', 2, "This string has no closing quote on its line"),
        ("a {\n  b = 1\n", 1, "This bracket has no closing `}`"),
        ("a = [\n1,\n", 1, "This bracket has no closing `]`"),
        ("\na = <<EOT\nx\n", 2, "This heredoc has no closing line with only `EOT`"),
        ("a = <<EOT x\nEOT\n", 1, "Nothing may follow `<<EOT` on its line"),
        ("a = 1\n/* x\n", 2, "This comment has no closing `*/`"),
        ("a = \u201cx\u201d", 1, 'A string needs straight double quotes (`"`)'),
        ('a = [\n"x"\n"y"]', 3, '`"` cannot stand here; a comma or `]` is missing before it'),
        (
            'inline = [\n"x"\n"y"]',
            3,
            "A comma is missing between this element of `inline` and the one before",
        ),
        ('a = "${A:-x}"', 1, "Terraform takes this shell expansion for its own `${ }`; write it with `$${`"),
        ("a = 1 b = 2", 1, "This word cannot stand here; each argument needs a line of its own"),
        ("a =\nb = 1", 1, "This line ends too early; a value is missing"),
        (
            "a\u00a0= 1",
            1,
            "The character U+00A0 cannot stand here; a name is followed by `=` and a value, or by a block",
        ),
        ("a = 1\na = 2", 2, "`a` is set twice in this block"),
        ("a = 1\n<<<<<<< HEAD\n", 2, "This file has an unresolved merge conflict"),
        ("a = <<E\nx\n%{ if b }\nE", 3, "This directive has no `%{ endif }`"),
        ("a = <<E\nx\n${ + }\nE", 3, "`+` cannot stand here; a value is missing"),
        ('a = "%{ endfor }"', 1, "This `endfor` belongs to no open directive"),
        ('a "${b}" {}', 1, "A block's label cannot hold an interpolation"),
    ],
)
def test_syntax_error_is_explained(text, line, message):
    assert refusal(text) == (line, message)


def test_nesting_is_read_up_to_the_limit():
    assert expression("[" * 200 + "]" * 200).items
    assert "200 levels" in refusal("a = " + "[" * 201 + "]" * 201)[1]


@pytest.mark.parametrize("name", ["a", "for_each", "in", "if", "for-x", "true_north", "é"])
@pytest.mark.parametrize("written", ["b", "b.c", '"b"', "true", "1", "[b]", "b == c", '"${b}"', "f(\nb)"])
def test_any_name_can_be_an_attribute_or_a_later_key(name, written):
    block = parse(
        f"x {{\n  {name} = {written}\n  z = {{\n  y = 1\n  {name} = {written}\n  }}\n}}\n"
    ).body.blocks[0]
    entry = block.expression("z").entries[1]
    assert (block.expression(name).span.text, entry.key.span.text, entry.value.span.text) == (
        written,
        name,
        written,
    )


@pytest.mark.parametrize("name", ["size", "true-ish", "format", "if", "null_count"])
@pytest.mark.parametrize("sign", ["=", " \t= ", " /* why */ = "])
def test_a_name_keeps_its_place_however_its_equals_sign_follows(name, sign):
    text = f"b {{\n  {name}{sign}{{ {name}{sign}1 }}\n}}\n"
    attribute = parse_file(Source("main.tf", text.encode())).body.blocks[0].attributes[name]
    [entry] = attribute.value.entries
    assert attribute.name_span.text == entry.key.span.text == nodes.literal_text(entry.key) == name
    assert (attribute.span.text, entry.span.text) == (text[6:-3], f"{name}{sign}1")


@pytest.mark.parametrize("value", ['"a b"', "a", "a.b-c.d", "true", "null", "for", "true.a", "größe.a"])
@pytest.mark.parametrize(
    "around", ['a "b"  "c d"~{\n  x\t=~%s\n}\n', "a~{\n  b = {\n x=~%s\n}\n}", "x =~%s\n"]
)
def test_a_plain_line_or_header_gives_the_nodes_that_its_parts_give(around, value):
    """A carriage return is a blank, but keeps the lexer from taking a whole line or header at once."""
    whole, apart = ((around % value).replace("~", blank) for blank in " \r")
    assert repr(parse(whole)) == repr(parse(apart))


@pytest.mark.parametrize(
    "text",
    [
        "f(sure, try(a, b), can(c))",
        "sure ? a : b",
        "sure && a || b",
        "[for x in sure : a if b]",
        '"%{ if sure }${a}%{ endif }"',
        '"%{ for x in sure }${a}%{ endfor }"',
        "{ key = [-sure] }",
    ],
)
def test_what_a_guard_or_an_empty_loop_may_spare_is_not_always_evaluated(text):
    parts = walk.always_evaluated(expression(text))
    assert [part.root for part in parts if isinstance(part, nodes.Reference)] == ["sure"]
