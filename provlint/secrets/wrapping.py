"""Base64 as it lies in source files: cut into lines that are indented, quoted, escaped or commented."""

import re
from binascii import a2b_base64
from collections.abc import Iterator

DIGIT = "[A-Za-z0-9+/]"
ESCAPE = r"\\++(?:[nrt]|u000[aAdD])?|`[nr]"
LINE_BREAK = rf"""(?>(?:{ESCAPE}|[\s"',#]|(?://|\+)(?=\s))+)"""

_LINE = rf"{DIGIT}{{20,}}+"
RUN = rf"(?<!{DIGIT}){_LINE}(?>(?:{LINE_BREAK}{_LINE})*)(?:{LINE_BREAK}{DIGIT}++)?={{0,2}}"


def lines_of(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """Where the base64 is in a stretch of text."""
    pieces = re.compile(rf"{ESCAPE}|(?://|\+)(?!{DIGIT}|=)|({DIGIT}++=*+|=++)")
    return [piece.span() for piece in pieces.finditer(text, start, end) if piece[1]]


def decode(digits: str) -> bytes:
    """Decode as much as there is, whatever the padding."""
    digits = digits.replace("=", "")
    return a2b_base64(digits[: -1 if len(digits) % 4 == 1 else None] + "==")


def readings(body: str) -> Iterator[bytes]:
    """What the text between two armour lines may decode to, the likeliest first."""
    body = re.sub(r"(?<!\\)\\++(?:/|u00(2[bBfF]|3[dD]))", lambda m: chr(int(m[1] or "2f", 16)), body)
    body = re.sub(r"\$\{[^{}\n]{0,200}+\}|<[\w -]{1,200}+>", " ", body)  # placeholders are not digits
    lines = [body[start:end] for start, end in lines_of(body, 0, len(body))]
    yield decode("".join(lines))
    yield decode("".join(line.removeprefix("//") for line in lines))
    # With words between the lines, as in `echo LINE >> file`, the short last line is one of the words.
    full = [index for index, line in enumerate(lines) if len(line) >= 60]
    if full:
        head = "".join(lines[index] for index in full)
        for tail in ("", *lines[full[-1] + 1 : full[-1] + 9]):
            yield decode(head + tail)
