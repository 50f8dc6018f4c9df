"""Random files, and random edits to them."""

from provlint.fixes import edits
from provlint.fixes.model import Fix
from provlint.fixes.rewriting.applying import applied
from provlint.fixes.rewriting.completion import completed
from provlint.syntax.parse import parse_file
from provlint.workspace.source import Source

VALUES = [
    "1",
    '"a = b # c"',
    '"é ${var.x == 1 ? "{" : "]"} $${"',
    '"e\u0301 \U0001f44d\U0001f3fd"',
    "[]",
    "{ a = 1, bb = 2 }",
    "{\na = 1 # one\nlonger = [\n2,\n]\nb = 3\n}",
    "[\n1, # first\n22, // second\n]",
    "{ for k, v in var.m : k => v }",
    "<<EOT\nx = 1 # text\n\n  yy = ${var.x} {\nEOT",
    "<<-EOT\n    a\n\n      b = 2\n    EOT",
    'merge({\nk = "v"\n}, {})',
    "1 /* why */",
]


def fixed(data, make_edits):
    """`make_edits` gets the file's body."""
    source = Source("/main.tf", data)
    return applied(source, completed(Fix.safe("", make_edits(parse_file(source).body)).all_edits))


def name(random):
    return random.choice("abc") * random.randint(1, 9) + str(random.getrandbits(20))


def attribute(random):
    value = random.choice(VALUES)
    has_comment = random.random() < 0.4 and not value.endswith("EOT")
    return f"{name(random)} = {value}" + f" # {name(random)}" * has_comment


def block(random, depth=0):
    shape = random.random()
    if shape < 0.1:
        return f"{name(random)} {{}}"
    if shape < 0.3:
        value = random.choice(["1", "[\na,\nb,\n]"])
        return f"{name(random)} {{ {name(random)} = {value} }}" + random.choice(["", " # beside"])
    lines = []
    for _ in range(random.randint(0, 6)):
        lines.append(random.choice(["", "", "", "\n", f"# {name(random)}\n", "/* a = 1\n  b */\n"]))
        lines.append(
            (block(random, depth + 1) if depth < 2 and random.random() < 0.2 else attribute(random)) + "\n"
        )
    return f"{name(random)} {{\n{''.join(lines)}}}"


def file(random):
    return "\n\n".join(block(random) for _ in range(3)) + "\n"


def some_edits(random, body):
    """Edits that do not overlap, and that are laid out as `terraform fmt` would, but for alignment."""
    made = []
    for item in [*body.attributes.values(), *body.blocks]:
        line = f"{name(random)} = 1" + random.choice(["", " # new"])
        text = random.choice([line, f"{line}\n{name(random)} = <<-E\n  x\nE", f"\nn {{\n  {line}\n}}"])
        is_block, choice = hasattr(item, "blocks"), random.randrange(9)
        if choice == 0:
            made.append(edits.remove(item))
            continue
        if choice == 1:
            made.append(edits.add_after(item, text))
        elif choice == 2:
            made.append(edits.add_before(item, line))
        elif choice == 3 and not is_block:
            made.append(edits.replace(item.name_span, name(random)))
        elif choice == 4 and not is_block and "#" not in item.value.span.text:
            made.append(edits.replace(item.value.span, '"' + name(random) + '"'))
        if is_block and choice in (3, 4):
            made.append(edits.add_inside(item, text))
        elif is_block:
            made += some_edits(random, item)
    return made
