"""What a check is, and what it gives back."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple, TypeVar

from provlint.findings import Severity
from provlint.fixes.model import Fix
from provlint.shell.calls.call import Call
from provlint.shell.command import Command
from provlint.shell.dialects import POSIX, Dialect
from provlint.shell.script import Script
from provlint.terraform.module import Module
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.resource import Resource
from provlint.terraform.runner import Runner
from provlint.terraform.values.model import Text
from provlint.terraform.values.pieces import Piece
from provlint.workspace.source import Span

Subject = TypeVar("Subject", Module, Resource, Runner, Provisioner, Script, Command)


class Related(NamedTuple):
    span: Span
    label: str


class Place(NamedTuple):
    """Where a problem shows. Reports point at the first line of `span`."""

    span: Span
    label: str = ""
    related: tuple[Related, ...] = ()
    evidence: Span | None = None  # the text at fault, when it lies somewhere else
    call: Call | None = None  # set when that text is in a file that a command runs
    decided_by: tuple[str, ...] = ()  # files, present or not, that have a say though no span shows them

    def also(self, span: Span, label: str) -> "Place":
        return self._replace(related=(*self.related, Related(span, label)))


class Problem(NamedTuple):
    place: Place
    message: str  # one sentence without its full stop: what will go wrong for this resource
    fix: Fix
    severity: Severity | None = None  # where the rule's definition departs from its level
    address: str | None = None  # needed only from a check on a whole module
    kind: str = ""  # names a fault of a script's text, where one rule can find several at one place
    is_habit: bool = False  # where its resource makes the same mistake again, one finding shows all
    repeats: tuple[str, ...] = ()  # it is dropped when one of these rules reports on the same resource


Problems = Iterator[Problem]


class Check(NamedTuple):
    subject: type
    run: Callable[[Any], Iterable[Problem]]
    yields_to: tuple[str, ...]
    in_legacy: bool
    dialects: frozenset[Dialect]
    in_called: bool
    in_programs: bool
    of_module: Callable[[Module], Iterable[Problem]] | None


def on(
    subject: type[Subject],
    *,
    yields_to: Iterable[str] = (),
    in_legacy: bool = True,
    dialects: frozenset[Dialect] = POSIX,
    in_called: bool = True,
    in_programs: bool = False,
    of_module: Callable[[Module], Iterable[Problem]] | None = None,
) -> Callable[[Callable[[Subject], Iterable[Problem]]], Check]:
    """Declare a file's `check`, to be called for each subject of that type.

    A problem is dropped when a rule in `yields_to` reports overlapping text of the same resource.
    With `in_legacy` off, the check skips modules written for Terraform 0.11.
    A check of scripts or commands is given only those of its `dialects`. With `in_called` off, it is given
    none from the files that commands run. With `in_programs`, it is also given those of external programs
    and local commands. A check of a `Runner` always gets these, besides every provisioner.
    `of_module` is called once for each module too, for the problems that belong to no subject.
    """
    return lambda run: Check(
        subject, run, tuple(yields_to), in_legacy, dialects, in_called, in_programs, of_module
    )


def place_of(text: Text, resource: Resource, fallback: Span, label: str = "") -> Place:
    """Point at some text from inside its resource, and show the way to it when it lies elsewhere."""
    pieces = [piece for piece in text.pieces if piece.text.strip()]
    evidence = _written_at(text)
    if evidence is None:
        return Place(fallback, label)
    first = pieces[0]
    inside = [span for piece in pieces if (span := _in_resource(piece, resource))]
    span = _extent(inside) if inside else fallback
    if span.overlaps(evidence):
        return Place(span, label)
    hops = [hop for hop in first.trail if hop.kind != "file" and not resource.holds(hop.defined_at)]
    related = [Related(hop.defined_at, f"through `{hop.name}`") for hop in hops]
    related = [
        each for each in related if (each.span.source, each.span.line) != (evidence.source, evidence.line)
    ]
    return Place(span, label, (*related, Related(evidence, label or "it comes from here")), evidence)


def at_command(command: Command, label: str = "") -> Place:
    return in_script(command.script, command.start, command.end, label)


def in_script(script: Script, start: int, end: int, label: str = "") -> Place:
    text = script.text.slice(start, end)
    if script.call:
        return _in_called(script.call, text, label)
    return place_of(text, script.runner.resource, script.attribute.value.span, label)


def _in_called(call: Call, text: Text, label: str) -> Place:
    """Point at the call in the resource, and show each further call and then the script's own line."""
    calls = [_at_call(each) for each in call.chain]
    related = [
        Related(span, f"runs `{each.file.name}`") for span, each in zip(calls, call.chain, strict=True)
    ]
    outer, evidence = call.chain[0], _written_at(text) or calls[-1]
    span = in_script(outer.command.script, outer.word.start, outer.word.end).span
    shown = (*related[1:], Related(evidence, label or "this is the line"))
    return Place(span, related[0].label, shown, evidence, call)


def _at_call(call: Call) -> Span:
    """Where the file's name is written."""
    return _written_at(call.word.written) or call.command.script.attribute.value.span


def _written_at(text: Text) -> Span | None:
    pieces = [piece for piece in text.pieces if piece.text.strip()]
    return _extent([piece.span for piece in pieces if piece.trail == pieces[0].trail]) if pieces else None


def _in_resource(piece: Piece, resource: Resource) -> Span | None:
    """The outermost place in the resource that leads to a piece."""
    return next(
        (span for span in (*(hop.used_at for hop in piece.trail), piece.span) if resource.holds(span)), None
    )


def _extent(spans: list[Span]) -> Span:
    """The first span, stretched over the later ones on its line."""
    first = spans[0]
    line = first.source.line_at(first.start)
    end = max(span.end for span in spans if span is first or line.contains(span._replace(end=span.start)))
    if first.source.text.endswith("${", 0, first.start):
        first = first._replace(start=first.start - 2)
    closes = first.source.text.startswith("}", end) and first.source.text.count(
        "${", first.start, end
    ) > first.source.text.count("}", first.start, end)
    return first._replace(end=end + closes)
