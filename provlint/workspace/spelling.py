"""File names in a C locale, where Python carries each byte of `é` as an escape of its own."""

import os
import re


def as_text(name: str) -> str:
    """A name from the file system as a UTF-8 file or a report spells it. Other bytes stay escaped."""
    if name.isascii():
        return name
    return re.sub("[\udc80-\udcff]+", lambda run: _utf8(run[0]).decode(errors="surrogateescape"), name)


def as_path(text: str) -> str:
    """A name from a UTF-8 file as the file system spells it."""
    if text.isascii():
        return text
    return re.sub("[^\0-\x7f\ud800-\udfff]+", lambda run: os.fsdecode(_utf8(run[0])), text)


def _utf8(text: str) -> bytes:
    return text.encode(errors="surrogateescape")
