"""Why a provisioner fails when Terraform runs on a given platform."""

from collections.abc import Iterator, Mapping

from provlint.checks.api import Place, Problem
from provlint.checks.failures.shared import cmd_faults, tool_faults
from provlint.checks.failures.shared.cmd_faults import Fault
from provlint.checks.failures.shared.line_ends import checkout_line_end, lines_sent, pin_for
from provlint.findings import Platform
from provlint.fixes.model import Fix
from provlint.regexes import regex
from provlint.shell.calls.following import called_scripts
from provlint.shell.extraction import scripts_of
from provlint.shell.script import Script
from provlint.syntax import nodes
from provlint.terraform.local_values import through_locals
from provlint.terraform.memo import remembered
from provlint.terraform.module import Module
from provlint.terraform.platforms.known import ASKS_FOR_SYSTEM, signs_for
from provlint.terraform.program import Program
from provlint.terraform.runner import Runner
from provlint.workspace.relative import shown_path
from provlint.workspace.source import Source, Span

_NAMES: dict[Platform, str] = {"linux": "Linux", "macos": "macOS", "windows": "Windows"}
_SYSTEM_WORD = regex(
    r"(?i)(?<![a-z])(windows|win|linux|darwin|mac|macos|osx|unix|posix|os|platform)(?![a-z])"
)


def problems_on(runner: Runner, platforms: Mapping[Platform, str]) -> Iterator[Problem]:
    """`platforms` has what shows each one, or nothing for one that is assumed.

    Faults in different text have different remedies, so each place has a problem of its own.
    """
    by_place: dict[Span, dict[Platform, Fault]] = {}
    for platform in () if runner.is_forgotten else platforms:
        if fault := _fault(runner, platform):
            by_place.setdefault(fault.place.evidence or fault.place.span, {})[platform] = fault
    for faults in by_place.values():
        certain = {each: fault for each, fault in faults.items() if fault.severity != "note"}
        yield _problem(runner, certain or faults, platforms)


def _problem(runner: Runner, faults: dict[Platform, Fault], platforms: Mapping[Platform, str]) -> Problem:
    where: dict[str, list[str]] = {}
    for platform, fault in faults.items():
        where.setdefault(fault.cause, []).append(_NAMES[platform])
    causes = "; and ".join(f"on {' or '.join(names)}: {cause}" for cause, names in where.items())
    platform, first = next(iter(faults.items()))
    advice = [first.fix.description]
    if sign := platforms[platform]:
        advice.append(f"{_NAMES[platform]} counts because {sign}.")
    if not runner.module.project.platforms:
        advice.append("If Terraform never runs there, set `platforms` in `.provlint.yaml`.")
    message = f"`{runner.resource.address}` breaks when Terraform runs {causes}"
    signs = (each.file for each in signs_for(runner.module) if each.platform in faults)
    place = first.place._replace(decided_by=(*first.place.decided_by, *signs))
    return Problem(
        place, message, first.fix._replace(description=" ".join(advice)), first.severity, kind=platform
    )


def _fault(runner: Runner, platform: Platform) -> Fault | None:
    if not runner.is_local:
        return _unpinned_script(runner) if platform == "windows" else None
    fault = _local_fault(runner, platform)
    return None if fault is None or _is_switched_by_system(runner) else fault


def _local_fault(runner: Runner, platform: Platform) -> Fault | None:
    if isinstance(runner, Program):
        fault = _of_first_word(runner, platform)
        if fault or platform == "windows":  # it is started without cmd
            return fault
    elif fault := _of_interpreter(runner, platform):
        return fault
    # Where a condition picks the text, one form that works is taken to be the one for this platform.
    faults = [_of_script(script, platform) for script in scripts_of(runner)]
    if faults and all(faults):
        return faults[0]
    called = (each for each in called_scripts(runner) if each.is_posix and platform != "windows")
    return next(filter(None, (tool_faults.of_tools(script, platform) for script in called)), None)


def _is_switched_by_system(runner: Runner) -> bool:
    """Its `count`, its caller's or a condition in its arguments seems to ask for the system."""
    resource = runner.resource
    switches = [resource.block.expression("count"), resource.block.expression("for_each")]
    switches += [enabled.value] if (enabled := resource.lifecycle("enabled")) else []
    for attribute in runner.payload:
        parts = through_locals(resource, attribute.value)
        switches += [
            each.condition for each in parts if isinstance(each, nodes.Conditional | nodes.IfDirective)
        ]
    texts = [part.span.text for each in switches if each for part in through_locals(resource, each)]
    calls = [call.block for module in runner.module.ancestors() for call in module.callers]
    texts += [
        each.span.text for call in calls for name in ("count", "for_each") if (each := call.expression(name))
    ]
    return any(_SYSTEM_WORD.search(text) or ASKS_FOR_SYSTEM.search(text) for text in texts)


def _of_interpreter(runner: Runner, platform: Platform) -> Fault | None:
    attribute = runner.attribute("interpreter")
    programs = [next(iter(arm.children()), None) for arm in runner.value("interpreter").options]
    forms = [text for program in programs if program for text in program.texts]
    if attribute is None or not forms or not all(programs) or not all(text.is_known for text in forms):
        return None
    faults = [tool_faults.of_program(text.display(), Place(attribute.value.span), platform) for text in forms]
    fault = faults[0] if all(faults) else None
    return fault._replace(cause=f"its interpreter {fault.cause}") if fault else None


def _of_first_word(program: Program, platform: Platform) -> Fault | None:
    attribute = program.attribute("program") or program.attribute("command")
    words = [line[0] for line in program.command_lines if line]
    if attribute is None or not words:
        return None
    place = Place(attribute.value.span)
    if platform == "windows" and all(word.string.endswith((".sh", ".bash", ".py")) for word in words):
        fix = Fix.suggestion("Name the script's interpreter as the first word.")
        return Fault(place, "Windows cannot start a script by its shebang", fix)
    faults = [tool_faults.of_program(word.display(), place, platform) for word in words]
    return faults[0] if all(faults) else None


def _of_script(script: Script, platform: Platform) -> Fault | None:
    has_interpreter = script.runner.attribute("interpreter") is not None
    if platform == "windows":
        is_for_cmd = script.dialect == "cmd" or (script.is_posix and not has_interpreter)
        return cmd_faults.first_fault(script) if is_for_cmd else None
    if script.dialect == "cmd" and not has_interpreter:
        return tool_faults.of_cmd_text(script, platform)
    return tool_faults.of_tools(script, platform) if script.is_posix else None


def _unpinned_script(runner: Runner) -> Fault | None:
    """One line of `.gitattributes` mends a file for all who send it, so only the first is reported."""
    module = runner.module
    for lines in lines_sent(runner):
        is_saved_with_lf = b"\r\n" not in lines.source.data  # else `carriage-return` has the finding
        is_pinnable = lines.is_strict and is_saved_with_lf and not checkout_line_end(module, lines.source)
        if is_pinnable and _first_sender(module, lines.source) is runner:
            name = shown_path(lines.source.path, module.folder)
            cause = f"git checks `{name}` out with CRLF line ends there, and they reach the host"
            fix = Fix.suggestion("Pin it to LF in `.gitattributes`.", pin_for(lines.source))
            return Fault(lines.place, cause, fix)
    return None


def _first_sender(module: Module, source: Source) -> Runner | None:
    senders = (each for each in module.provisioners if each.is_remote)
    return next((each for each in senders if source in _strict_sources(each)), None)


@remembered
def _strict_sources(runner: Runner) -> set[Source]:
    return {lines.source for lines in lines_sent(runner) if lines.is_strict}
