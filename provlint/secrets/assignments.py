"""Literal values that are given to secret-looking names and to sensitive variables."""

import re
from collections.abc import Iterator

from provlint.secrets import literals
from provlint.secrets.literals import QUOTED, STRING, WORD, Range

_KEY = r"(?:api|private|secret|access|account|auth|client|encryption|license|master|shared)[_-]?key"
# How a secret's name ends.
NAME = (
    r"(?i:(?=[acelmpst])(?:passwords?|passwd|passphrase|token|secret|secret_string|credentials?"
    rf"|(?<![a-z])(?:pass|pwd?|psk)|{_KEY})"
    r"(?:[_-]?(?:data|pem|openssh|content|value|hash|b64|base64|wo|\d))?)"
)
_ASSIGNMENT = rf"""{NAME}(?:\\{{0,3}}["'])?\]?(?P<sign>[ \t]*+(?::?=(?![=~])>?|:(?=[\s"'\\]))[ \t]*+)"""
_CODE = (
    r"[(\[{!]|<<|[\w:.-]++[(\[]|(?:var|local|each|self|data|module|count|path)\."
    r"|[a-z]\w*+(?<=\w)(?>(?:\.[a-z_*][\w-]*+)+)(?![^\s,)}\[])"
)
_TIGHT_CODE = (
    r"[(\[{]|<<|[a-z]\w*+\(|(?:var|local|each|self|data|module|random_\w++|tls_\w++)\."  # after `NAME=`
)
_KEYWORD = r"(?i:true|false|null|none|yes|no|string|number|bool|any)(?![^\s,)}\]\"'\\])"
_LINE_END = r"""[ \t]*+(?:$|[\r\n"'#;]|\\+[nr"])"""
_BLOCK = r'(?m)^[ \t]*+(?:(variable)[ \t]++"?([\w-]++)|(?:resource|data|module|output|provider) "|locals \{)'


def may_name_secret(lowered: str) -> bool:
    """False only if `NAME` matches nowhere; far quicker than searching for it."""
    if any(stem in lowered for stem in ("pass", "pw", "psk", "token", "secret", "credential")):
        return True
    return "key" in lowered and re.search(_KEY, lowered) is not None


def assigned(text: str) -> Iterator[Range]:
    # Each kind of value is read once, however many names stand inside it.
    expression_end = word_end = 0
    code, tight_code, quoted, keyword = map(re.compile, (_CODE, _TIGHT_CODE, QUOTED, _KEYWORD))
    for name in re.finditer(_ASSIGNMENT, text):
        start, sign = name.end(), name["sign"]
        if start < word_end or keyword.match(text, start) or name[0].startswith("PASSWD:"):
            continue
        spaced = sign != "=" and sign.strip() != ":"
        is_code = (tight_code if sign == "=" else code).match(text, start, start + 200)
        if is_code or (spaced and start >= expression_end and text.startswith('"', start)):
            if start >= expression_end:
                spans, expression_end = literals.expression(text, start, len(text))
                yield from spans
        elif value := quoted.match(text, start):
            word_end = value.end()
            yield from literals.word(text, *value.span(), shell=sign == "=")
        elif value := re.compile(literals.UNCLOSED).match(text, start):
            word_end = value.end()
            yield value.span(1)
        elif span := _unquoted(text, name):
            word_end = span[1]
            yield from literals.word(text, *span) if text[start] not in "|>" else _block(text, *span)


def _unquoted(text: str, name: re.Match[str]) -> Range | None:
    start = name.end()
    if name["sign"] == "=":
        value = re.compile(WORD).match(text, start)
        return value.span() if value else None
    line = text[max(name.start() - 200, 0) : name.start()].rpartition("\n")[2]
    if key := re.fullmatch(r"([ \t-]*+)[\w.-]*+", line):  # YAML or INI
        if block := re.compile(rf"[|>][+-]?\r?(?>(?:\n[ \t]{{{len(key[1]) + 1}}}[^\n]*+)+)").match(
            text, start
        ):
            return block.span()
        if value := re.compile(r"(?>(?:(?! #)[^\r\n])+)").match(text, start):
            return value.span()
    # Elsewhere, more words after the first make it a sentence.
    value = re.compile(rf"(?:{literals.BARE})(?={_LINE_END})").match(text, start, start + 500)
    return value.span() if value and not re.fullmatch(r"[a-z]+\.", value[0]) else None


def _block(text: str, start: int, end: int) -> Iterator[Range]:
    """The lines of a YAML block scalar."""
    yield from literals.between_references(text, text.find("\n", start, end) + 1 or end, end)


def named_pairs(text: str) -> Iterator[Range]:
    """`name = "DB_PASSWORD"`, then `value = "x"`."""
    if "value" not in text:
        return
    for pair in re.finditer(rf"""{NAME}"?,?\s{{1,80}}"?value"?[ \t]*+[=:][ \t]*+({QUOTED})""", text):
        yield from literals.word(text, *pair.span(1), shell=False)


def variable_defaults(text: str) -> Iterator[Range]:
    if "default" not in text:
        return
    blocks = list(re.finditer(_BLOCK, text))
    for block, end in zip(blocks, [*(block.start() for block in blocks[1:]), len(text)], strict=False):
        if block[1]:
            yield from _default(text, block[2], block.end(), end)
    if '"variable"' in text:
        yield from _json_defaults(text)


def _json_defaults(text: str) -> Iterator[Range]:
    objects: list[tuple[str, int]] = []  # the key and the start of each open object
    key = ""
    for token in re.finditer(rf"{STRING}|\"[^\n]*+|[{{}}]", text):
        if token[0] == "{":
            objects.append((key, token.end()))
        elif token[0] != "}":
            key = token[0].strip('"')
        elif objects:
            name, start = objects.pop()
            if len(objects) == 2 and text.find('"default"', start, token.end()) >= 0:
                yield from _default(text, name, start, token.end())


def _default(text: str, name: str, start: int, end: int) -> Iterator[Range]:
    marked = re.compile(r'(?:sensitive|ephemeral)"?\s*+[=:]\s*+"?true').search(text, start, end)
    if marked or re.search(NAME + "$", name):
        position = start
        while default := re.compile(r'\bdefault(?:\s*+=|"\s*+:)\s*+').search(text, position, end):
            number = re.compile(r"\d++").match(text, default.end(), end)
            spans, position = literals.expression(text, default.end(), end)
            yield from [number.span()] if number else spans
