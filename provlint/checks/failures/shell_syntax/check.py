from provlint.checks.api import Problem, Problems, in_script, on
from provlint.checks.failures.shared.meant_for_windows import is_meant_for_windows
from provlint.checks.failures.shell_syntax.grammar import CLOSERS, Verdict, first_fault
from provlint.fixes.model import Fix
from provlint.regexes import regex
from provlint.shell.extraction import scripts_of
from provlint.shell.script import Script
from provlint.shell.words import Word
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.values.pieces import BLANK_TO_FILL

_EMPTY_BLOCK = regex(r"\b(?:then|else|do)\s+(?:#[^\n]*\n\s*)*(?:fi|else|elif|done)\b")


@on(Script)
def check(outer: Script) -> Problems:
    for script in outer.with_nested:
        verdict = _verdict(script)
        if verdict is None or not _is_in_every_form(outer, verdict):
            continue
        fault, address = verdict.fault, script.runner.resource.address
        place, fix = in_script(script, fault.start, fault.end), Fix.suggestion(fault.advice)
        if verdict.stops_shell:
            yield Problem(place, f"`{address}` stops with a shell syntax error: it has {fault.what}", fix)
        else:
            message = f"`{address}` has {fault.what}, so the shell takes the rest of the script as its text"
            yield Problem(place, message, fix, "note" if verdict.is_deliberate else "warning")
        return


def _verdict(script: Script) -> Verdict | None:
    text = script.text.string
    # tree-sitter lets a stray `fi`, an empty block and an indented heredoc marker pass.
    has_stray_word = any(command.name in CLOSERS for command in script.commands)
    is_suspect = not script.is_understood or has_stray_word or _EMPTY_BLOCK.search(text)
    if not (is_suspect or "<<" in text) or script.tree is None:
        return None
    if script.parent and any(word.expands for word in _handed_over(script)):
        return None  # the outer shell rewrites the text first
    verdict = first_fault(_with_placeholders_filled(script))
    is_fault = verdict is not None and (is_suspect or not verdict.stops_shell)
    return verdict if is_fault and not is_meant_for_windows(script) else None


def _with_placeholders_filled(script: Script) -> str:
    """A default such as `s3://<bucket>` stands for a value that each run supplies."""
    return "".join(
        BLANK_TO_FILL.sub(lambda found: "x" * len(found[0]), piece.text) if piece.is_assumed else piece.text
        for piece in script.text.pieces
    )


def _handed_over(script: Script) -> list[Word]:
    parent = script.parent
    return [*parent.arguments, *(each.target for each in parent.redirects)] if parent else []


def _is_in_every_form(script: Script, verdict: Verdict) -> bool:
    """Conditionals are paired by position, so one form may join arms that never meet."""
    if script.call or script.attribute.name not in ("command", "inline"):
        return True
    forms = scripts_of(script.runner) if isinstance(script.runner, Provisioner) else []
    # A form that shares no text with it is a whole other command.
    rivals = [form for form in forms if form.is_posix and _shares_text(form, script)]
    return all(
        any(each and each.fault.what == verdict.fault.what for each in map(_verdict, form.with_nested))
        for form in rivals
    )


def _shares_text(one: Script, other: Script) -> bool:
    spans = {piece.span for piece in other.text.pieces if piece.text.strip()}
    return any(piece.span in spans for piece in one.text.pieces)
