"""The grammar's tokens. Comments are set aside, and only the newlines that mean something in HCL are kept."""

import re
from collections.abc import Callable, Iterator

from provlint import limits
from provlint.syntax.grammar import END, Tables
from provlint.syntax.nodes import Comment
from provlint.syntax.window import Window, too_deep

UNKNOWN = "$UNKNOWN"

# In the order in which they are tried; whatever else is not punctuation is unknown.
_IN_CODE = (
    "DOTTED_NAME",
    "NAME",
    "PLAIN_STRING",
    "NL_OR_COMMENT",
    "FLOAT_LITERAL",
    "INT_LITERAL",
    "HEREDOC_TEMPLATE",
    "HEREDOC_TEMPLATE_TRIM",
    "FULL_SPLAT_START",
)
_BRACKETS = {
    "LPAR": "(",
    "LSQB": "[",
    "LBRACE": "object",
    "PLAIN_HEADER": "block",
    "INTERP_START": "tag",
    "DIRECTIVE_START": "tag",
    "DBLQUOTE": "string",
}
_CLOSERS = frozenset({"RPAR", "RSQB", "RBRACE"})
_CHANGE_PLACE = frozenset({*_BRACKETS, *_CLOSERS, "_NEWLINE", "PLAIN_LINE"})
_END_A_HEADER = frozenset({"NAME", "PLAIN_STRING", "DBLQUOTE"})
_NO_NEWLINE_AFTER = frozenset({"_NEWLINE", "PLAIN_LINE", "LBRACE", "PLAIN_HEADER", "COMMA"})


class Token:
    """It has no `__init__`, since that call would be a sixth of the lexer's work."""

    __slots__ = ("end", "start", "type", "value")
    type: str
    value: str
    start: int
    end: int


class Lexer:
    """Keywords come out as names: HCL reserves none, so the parser decides."""

    def __init__(self, tables: Tables) -> None:
        self._literals = tables.literals
        longer = (text for text in tables.literals if len(text) > 1 and not text[0].isalpha())
        marks = sorted(longer, key=len, reverse=True)

        def scanner(
            lead: str, kinds: tuple[str, ...], marks: list[str]
        ) -> Callable[..., re.Match[str] | None]:
            named = "|".join(f"(?P<{kind}>{tables.patterns[kind]})" for kind in kinds)
            return re.compile(
                rf"{lead}(?:{named}|(?P<mark>{'|'.join(map(re.escape, marks))}|[\s\S]|\Z))"
            ).match

        self._code = scanner(r"[ \t\r]*+", _IN_CODE, marks)
        self._item = scanner(r"[ \t\r]*+", ("PLAIN_LINE", "ASSIGNED_NAME", "PLAIN_HEADER", *_IN_CODE), marks)
        self._text = {
            "string": scanner("", ("STRING_CHARS",), ["${", "%{"]),
            "template": scanner("", ("TEMPLATE_CHARS",), ["${", "%{"]),
        }

    def tokens(self, window: Window, outermost: str) -> Iterator[Token]:
        """`outermost` is "block" for a file, "template" for a template, or "(" for an expression."""
        text, brackets, literals = window.text, window.brackets, self._literals
        inside, previous, position = outermost, "_NEWLINE", 0
        scanners, code, item = self._text, self._code, self._item
        match = item if inside == "block" else scanners.get(inside, code)
        while found := match(text, position):
            kind = found.lastgroup or ""
            value, position = found[kind], found.end()
            start = position - len(value)
            if kind == "mark":
                kind = literals.get(value, UNKNOWN) if value else END
            elif kind == "NL_OR_COMMENT":
                if value[0] != "\n":
                    window.comments.append(Comment(window.span(start, position), value))
                    continue
                if (inside != "block" and inside != "object") or previous in _NO_NEWLINE_AFTER:
                    continue
                kind = "_NEWLINE"
            elif kind == "PLAIN_HEADER" and inside != "block":
                match, position = code, start  # an object holds no blocks
                continue
            elif previous == "LBRACE" and value == "for" and inside == "object":
                inside = "for"
                brackets[-1] = (inside, brackets[-1][1])
            token = Token()
            token.type, token.value = kind, value
            token.start, token.end = start, position
            # The stack changes only once the parser has taken the token, so an error can name the bracket.
            yield token
            if kind not in _CHANGE_PLACE:
                if match is item:
                    match = code
            elif kind == "PLAIN_LINE" or kind == "_NEWLINE":
                match = item
            elif kind in _CLOSERS or (kind == "DBLQUOTE" and inside == "string"):
                brackets.pop()
                inside = brackets[-1][0] if brackets else outermost
                match = scanners.get(inside, code)
            else:
                opens_block = kind == "LBRACE" and inside == "block" and previous in _END_A_HEADER
                inside = "block" if opens_block else _BRACKETS[kind]
                start = position - 1 if kind == "PLAIN_HEADER" else start
                brackets.append((inside, start))
                match = item if inside == "block" or inside == "object" else scanners.get(inside, code)
                if window.depth + len(brackets) > limits.NESTING + (inside == "string"):
                    raise too_deep(window.span(start, start + 1))
            previous = kind
