"""The post-lexer: it sets comments aside and keeps only the newlines that mean something in HCL."""

from collections.abc import Callable, Iterator

from lark import Token
from lark.lark import PostLex

from provlint import limits
from provlint.syntax.nodes import Comment
from provlint.syntax.window import Window, too_deep

_OPENERS = frozenset({"LPAR", "LSQB", "LBRACE", "INTERP_START", "DIRECTIVE_START"})
_CLOSERS = frozenset({"RPAR", "RSQB", "RBRACE"})
_ENDS_A_HEADER = frozenset({"NAME", "DBLQUOTE", "IN", "FOR", "IF", "FOR_EACH", "ELSE", "ENDIF", "ENDFOR"})
_NO_NEWLINE_AFTER = frozenset({"_NEWLINE", "LBRACE", "COMMA"})


class Layout(PostLex):
    """It never looks ahead, since the lexer chooses each token by the parser's state."""

    always_accept = ("NL_OR_COMMENT",)

    def __init__(self, current_window: Callable[[], Window]) -> None:
        self._current_window = current_window

    def process(self, stream: Iterator[Token]) -> Iterator[Token]:
        window = self._current_window()
        brackets, previous = window.brackets, "_NEWLINE"
        for token in stream:
            kind = token.type
            inside = brackets[-1][0] if brackets else "block"
            start = token.start_pos or 0
            if kind == "NL_OR_COMMENT":
                if token[0] != "\n":
                    window.comments.append(Comment(window.span(start, start + len(token)), str(token)))
                    continue
                if inside not in ("block", "object") or previous in _NO_NEWLINE_AFTER:
                    continue
                kind = token.type = "_NEWLINE"
            elif kind in _OPENERS:
                opens_block = inside == "block" and previous in _ENDS_A_HEADER
                brackets.append((kind if kind != "LBRACE" else "block" if opens_block else "object", start))
                if window.depth + len(brackets) > limits.NESTING:
                    raise too_deep(window.span(start, start + 1))
            elif kind == "FOR" and previous == "LBRACE" and inside == "object":
                brackets[-1] = ("for", brackets[-1][1])
            previous = kind
            yield token
            # Closed only once the parser has accepted it, so that an error can name the open bracket.
            if kind in _CLOSERS and brackets:
                brackets.pop()
