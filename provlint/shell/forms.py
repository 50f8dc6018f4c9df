"""Which forms of a script's text are read."""

from collections.abc import Iterator, Sequence

from provlint import limits
from provlint.terraform.values.model import NONE, Text, Value
from provlint.terraform.values.pieces import Piece


class _Twins(Text):
    """Each hole stands where the first form has it, and depends on all that any form puts there."""

    def __init__(self, forms: list[Text]) -> None:
        self.choices = [
            tuple(dict.fromkeys(same)) for same in zip(*(each.pieces for each in forms), strict=True)
        ]
        pieces = (
            first._replace(origins=first.origins.union(*(each.origins for each in others)))
            if others
            else first
            for first, *others in self.choices
        )
        super().__init__(pieces, forms[0].type, NONE.union(*(each.influences for each in forms)))


def distinct_forms(value: Value) -> list[Text]:
    forms = {(text.string, *[piece.span for piece in text.pieces]): text for text in value.texts}
    return list(forms.values())


def without_twins(forms: list[Text]) -> list[Text]:
    """Long forms that differ only in plain unknown values, such as an address, are read once for them all."""
    twins: dict[object, list[Text]] = {}
    for text in forms:
        may_merge = len(forms) > 1 and len(text.string) > limits.TWIN_SIZE
        twins.setdefault((text.string, *map(_identity, text.pieces)) if may_merge else text, []).append(text)
    return [_Twins(texts) if len(texts) > 1 else texts[0] for texts in twins.values()]


def with_choices(text: Text) -> Iterator[tuple[Piece, Sequence[Piece]]]:
    """Each piece of a script's text, and what its forms have in that place."""
    choices = text.choices if isinstance(text, _Twins) else zip(text.pieces)
    return zip(text.pieces, choices, strict=True)


def _identity(piece: Piece) -> object:
    is_plain_value = (
        piece.is_hole
        and not (piece.secret or piece.folder or piece.encoded or piece.span.text.startswith("yamlencode("))
        and all(origin.kind != "file" for origin in piece.origins)
    )
    return None if is_plain_value else (piece.span, len(piece.text), piece.secret)
