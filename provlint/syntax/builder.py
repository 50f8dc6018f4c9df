"""Builds nodes during the parse: one method for each rule of the grammar, named after it."""

from collections.abc import Callable
from typing import Any

from provlint import limits
from provlint.syntax import nodes, templates
from provlint.syntax.lexer import Token
from provlint.syntax.window import Window, syntax_error, too_deep
from provlint.workspace.source import Span, made

Children = list[Any]  # the rule decides what they are
CONSTANTS = {"true": True, "false": False, "null": None}
# The lexer never gives a `template_string`, python-hcl2's `\"...\"`, since Terraform refuses it.
_ONLY_WRAP = ("start", "lone_expression", "expr_term", "template_string")
_PRECEDENCE = ("||", "&&", "== !=", "< <= > >=", "+ -", "* / %")
_BINDING = {operator: level for level, operators in enumerate(_PRECEDENCE) for operator in operators.split()}


class Builder:
    window: Window

    def __init__(self, parse_template: Callable[[Window], templates.Flat]) -> None:
        self._parse_template = parse_template

    def for_rule(self, name: str, size: int) -> Callable[[Children], Any] | None:
        return None if size == 1 and name in _ONLY_WRAP else getattr(self, name)

    def _span(self, first: Any, last: Any = None) -> Span:
        """Of one token, or from the start of one token or node to the end of another."""
        window = self.window
        if last is None:
            return made(Span, (window.source, window.offsets[first.start], window.offsets[first.end]))
        start = window.offsets[first.start] if type(first) is Token else first.span.start
        end = window.offsets[last.end] if type(last) is Token else last.span.end
        return made(Span, (window.source, start, end))

    def _as_they_are(self, children: Children) -> Children:
        return children

    body = arguments = tag = _as_they_are

    # Structure

    def attribute(self, children: Children) -> nodes.Attribute:
        name, _, value = children
        return made(nodes.Attribute, (name.span.to(value.span), name.span.text, name.span, value))

    def plain_attribute(self, children: Children) -> nodes.Attribute:
        token, value = children
        name = token.value.rstrip("= \t")
        span = self.window.span(token.start, token.start + len(name))
        return made(nodes.Attribute, (span.to(value.span), name, span, value))

    def line_attribute(self, children: Children) -> nodes.Attribute:
        token, window = children[0], self.window
        line = token.value.rstrip(" \t\n")
        before, _, after = line.partition("=")
        name, written = before.rstrip(), after.lstrip()
        end = token.start + len(line)
        start = end - len(written)
        span = window.span(start, end)
        value: nodes.Expression
        if written[0] == '"':
            value = self._plain_template(written, start, span)
        elif written in CONSTANTS:
            value = made(nodes.Literal, (span, CONSTANTS[written]))
        else:
            value = self._dotted(written, start, span)
        name_span = window.span(token.start, token.start + len(name))
        return made(nodes.Attribute, (name_span.to(span), name, name_span, value))

    def plain_block(self, children: Children) -> nodes.Block:
        token, items, closer = children
        before, *parts = token.value[:-1].split('"')  # the labels, each with the blanks after it
        kind, window = before.rstrip(), self.window
        spans, start, end = [], token.start + len(before), token.start + len(kind)
        for label, blanks in zip(parts[::2], parts[1::2], strict=True):
            end = start + len(label) + 2
            spans.append(window.span(start, end))
            start = end + len(blanks)
        span, header = window.span(token.start, closer.end), window.span(token.start, end)
        return made(nodes.Block, (span, kind, tuple(parts[::2]), header, *split(items), tuple(spans)))

    def block(self, children: Children) -> nodes.Block:
        kind, *labels, _, items, closer = children
        names = []
        for label in labels:
            name = nodes.literal_text(label) if isinstance(label, nodes.Template) else label.span.text
            if name is None:
                raise syntax_error(label.span, "A block's label cannot hold an interpolation")
            names.append(name)
        header = self._span(kind, labels[-1] if labels else kind)
        spans = tuple([label.span for label in labels])
        return nodes.Block(
            self._span(kind, closer), kind.span.text, tuple(names), header, *split(items), spans
        )

    # Terms

    def identifier(self, children: Children) -> nodes.Reference:
        return made(nodes.Reference, (self._span(children[0]), children[0].value, ()))

    keyword = identifier

    def literal_value(self, children: Children) -> nodes.Literal:
        return made(nodes.Literal, (self._span(children[0]), CONSTANTS[children[0].value]))

    def int_lit(self, children: Children) -> nodes.Literal:
        return nodes.Literal(self._span(children[0]), number(children[0].value))

    float_lit = int_lit

    def expr_term(self, children: Children) -> nodes.Parenthesised:
        return nodes.Parenthesised(self._span(children[0], children[2]), children[1])

    def function_call(self, children: Children) -> nodes.Call:
        name = "::".join([part.root for part in children[:-2] if type(part) is nodes.Reference])
        listed = children[-2] if type(children[-2]) is list else []
        expands = bool(listed) and type(listed[-1]) is Token and listed[-1].type == "ELLIPSIS"
        return made(nodes.Call, (self._span(children[0], children[-1]), name, _nodes(listed), expands))

    def tuple(self, children: Children) -> nodes.ListOf:
        return nodes.ListOf(self._span(children[0], children[-1]), _nodes(children))

    def object(self, children: Children) -> nodes.ObjectOf:
        return nodes.ObjectOf(self._span(children[0], children[-1]), _nodes(children))

    def object_elem_key(self, children: Children) -> Any:
        key = children[0]
        if type(key) is nodes.Reference and not key.accessors:
            return made(nodes.Template, (key.span, (made(nodes.Chars, (key.span, key.root)),), False))
        return key

    def object_elem(self, children: Children) -> nodes.Entry:
        key, _, value = children
        return made(nodes.Entry, (key.span.to(value.span), key, value))

    def plain_entry(self, children: Children) -> nodes.Entry:
        return _as_entry(self.plain_attribute(children))

    def line_entry(self, children: Children) -> nodes.Entry:
        return _as_entry(self.line_attribute(children))

    def for_intro(self, children: Children) -> Children:
        *names, collection = _nodes(children)
        return [names[0].root if len(names) == 2 else None, names[-1].root, collection]

    def for_cond(self, children: Children) -> Children:
        return children[1:]

    def for_tuple_expr(self, children: Children) -> nodes.For:
        key_name, value_name, collection = children[1]
        rest = children[2:-1]
        condition = rest.pop()[0] if type(rest[-1]) is list else None
        *key, value = _nodes(rest)
        span, groups = self._span(children[0], children[-1]), type(rest[-1]) is Token
        return nodes.For(
            span, key_name, value_name, collection, key[0] if key else None, value, condition, groups
        )

    for_object_expr = for_tuple_expr

    # Operators

    def conditional(self, children: Children) -> nodes.Conditional:
        condition, _, then, _, otherwise = children
        return nodes.Conditional(condition.span.to(otherwise.span), condition, then, otherwise)

    def operation(self, children: Children) -> Any:
        operands, operators = children[:1], list[str]()

        def group(binding: int) -> None:
            while operators and _BINDING[operators[-1]] >= binding:
                right, left = operands.pop(), operands.pop()
                operands.append(nodes.Operation(left.span.to(right.span), operators.pop(), (left, right)))

        for operator, operand in zip(children[1::2], children[2::2], strict=True):
            group(_BINDING[operator.value])
            operators.append(operator.value)
            operands.append(operand)
        group(0)
        return operands[0]

    def unary_op(self, children: Children) -> nodes.Operation:
        return nodes.Operation(self._span(*children), children[0].value, (children[1],))

    # Lookups

    def get_attr(self, children: Children) -> Children:
        return [nodes.Field(children[1].span, children[1].span.text)]

    def dotted_fields(self, children: Children) -> Children:
        return self._fields(children[-1].value.split("."), children[-1].start)

    def dotted_name(self, children: Children) -> nodes.Reference:
        token = children[0]
        return self._dotted(token.value, token.start, self._span(token))

    def _dotted(self, written: str, start: int, span: Span) -> nodes.Reference:
        root, *names = written.split(".")
        return made(nodes.Reference, (span, root, tuple(self._fields(names, start + len(root) + 1))))

    def _fields(self, names: list[str], start: int) -> Children:
        source, offsets, fields = self.window.source, self.window.offsets, []
        for name in names:
            end = start + len(name)
            fields.append(made(nodes.Field, (made(Span, (source, offsets[start], offsets[end])), name)))
            start = end + 1
        if len(fields) > limits.NESTING:
            raise too_deep(fields[0].span)
        return fields

    def braces_index(self, children: Children) -> Children:
        return [nodes.Index(self._span(children[0], children[2]), children[1])]

    def short_index(self, children: Children) -> Children:
        return [nodes.Index(self._span(*children), self.int_lit(children[1:]))]

    def attr_splat(self, children: Children) -> Children:
        splat = nodes.Splat(self._span(children[0]), children[0].type == "ATTR_SPLAT")
        return [splat, *(accessor for accessors in children[1:] for accessor in accessors)]

    full_splat = attr_splat

    def get_attr_expr_term(self, children: Children) -> nodes.Reference | nodes.Lookup:
        target, accessors = children
        span = target.span.to(accessors[-1].span)
        accessors = (*getattr(target, "accessors", ()), *accessors)
        if len(accessors) > limits.NESTING:
            raise too_deep(span)
        if type(target) is nodes.Reference:
            return nodes.Reference(span, target.root, accessors)
        return nodes.Lookup(span, target.target if type(target) is nodes.Lookup else target, accessors)

    index_expr_term = attr_splat_expr_term = full_splat_expr_term = get_attr_expr_term

    # Templates

    def string(self, children: Children) -> nodes.Template:
        parts = templates.assemble(self.template(children[1:-1]))
        return nodes.Template(self._span(children[0], children[-1]), parts)

    def plain_string(self, children: Children) -> nodes.Template:
        token = children[0]
        return self._plain_template(token.value, token.start, self._span(token))

    def _plain_template(self, written: str, start: int, span: Span) -> nodes.Template:
        text = made(nodes.Chars, (self.window.span(start + 1, start + len(written) - 1), written[1:-1]))
        return made(nodes.Template, (span, (text,), False))

    def template(self, children: Children) -> templates.Flat:
        flat: templates.Flat = []
        for index, child in enumerate(children):
            if type(child) is list:
                flat.append(self._tag(child, closer=children[index + 1]))
            elif child.type == "STRING_CHARS":
                flat.append(templates.quoted_text(self.window, child.start, child.end))
            elif child.type == "TEMPLATE_CHARS":
                flat += templates.bare_text(self.window, child.start, child.end)
        return flat

    def _tag(self, children: Children, closer: Token) -> templates.Tag:
        words = [child.value for child in children if type(child) is Token and child.value != "~"]
        *names, expression = _nodes(children) or (None,)
        return templates.Tag(
            self._span(children[0], closer),
            words[0] if words[0] == "${" else words[1],
            expression,
            tuple(name.root for name in names if name),
            strips_before=type(children[1]) is Token and children[1].value == "~",
            strips_after=type(children[-1]) is Token and children[-1].value == "~",
        )

    def heredoc_template(self, children: Children) -> nodes.Template:
        token = children[0]
        body = self.window.part(
            token.start + token.value.index("\n") + 1, token.start + token.value.rindex("\n") + 1
        )
        parts = templates.assemble(self._parse_template(body), flush=token.value.startswith("<<-"))
        return nodes.Template(self._span(token), parts, is_heredoc=True)

    heredoc_template_trim = heredoc_template


def number(text: str) -> int | float:
    return int(text) if text.lstrip("-").isdigit() and len(text) < 100 else float(text)


def split(items: Children) -> tuple[dict[str, nodes.Attribute], tuple[nodes.Block, ...]]:
    """A body's attributes by name, and its blocks."""
    attributes: dict[str, nodes.Attribute] = {}
    blocks = []
    for item in items:
        if type(item) is nodes.Block:
            blocks.append(item)
        elif attributes.setdefault(item.name, item) is not item:
            raise syntax_error(item.name_span, f"`{item.name}` is set twice in this block")
    return attributes, tuple(blocks)


def _as_entry(attribute: nodes.Attribute) -> nodes.Entry:
    span, name, name_span, value = attribute
    key = made(nodes.Template, (name_span, (made(nodes.Chars, (name_span, name)),), False))
    return made(nodes.Entry, (span, key, value))


def _nodes(children: Children) -> tuple[Any, ...]:
    return tuple([child for child in children if type(child) is not Token])
