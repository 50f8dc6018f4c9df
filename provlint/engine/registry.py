"""Finding each rule's check, and calling it on every subject of a module."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple

from provlint import catalogue
from provlint.checks.api import Check, Problem
from provlint.engine import memory
from provlint.engine.dormant import is_dormant
from provlint.shell.calls.following import with_called
from provlint.shell.command import Command
from provlint.shell.extraction import scripts_of
from provlint.shell.script import Script
from provlint.terraform.memo import memo
from provlint.terraform.module import Module
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.resource import Resource
from provlint.terraform.runner import Runner
from provlint.workspace.relative import shown_path
from provlint.workspace.source import Span

WITHOUT_CHECK = ("unreadable-file", "unused-ignore")  # the engine finds these itself


class Raised(NamedTuple):
    """A problem under its rule's name."""

    rule: str
    problem: Problem

    @property
    def span(self) -> Span:
        return self.problem.place.span

    @property
    def evidence(self) -> Span:
        return self.problem.place.evidence or self.span


@cache
def check_for(rule: str) -> Check:
    home = import_module(f"provlint.checks.{catalogue.rule(rule).family}.{rule.replace('-', '_')}")
    is_folder = hasattr(home, "__path__")
    check: Check = (import_module(f"{home.__name__}.check") if is_folder else home).check
    return check


def run_checks(
    module: Module, rules: Iterable[str], errors: list[str], only_in: str | None = None
) -> list[Raised]:
    """A check that crashes adds to `errors`, and the others go on.

    With `only_in`, the resources of other files wait for a second call, which repeats none of the work.
    """
    done: dict[tuple[str, Resource | None], list[Problem]] = memo(module, run_checks)
    raised: dict[tuple[str, Span, str | None, str], Raised] = {}
    dormant = raised.copy()
    present = _present_in(module)
    for rule in rules:
        if rule in WITHOUT_CHECK or not present[catalogue.rule(rule).needs]:
            continue
        check = check_for(rule)
        for resource, runners in _holders(check, module):
            if only_in and resource and resource.block.span.source.path != only_in:
                continue
            try:
                problems: Iterable[Problem] | None = done.pop((rule, resource), None) if done else None
                if problems is None:
                    problems = _problems(check, module, resource, runners)
                if only_in:
                    problems = done[rule, resource] = list(problems)
                for problem in problems:
                    # The forms of one command, and the lines of one script file, share a place.
                    key = (rule, problem.place.span, problem.address, problem.kind)
                    if is_dormant(module, rule, problem):
                        dormant.setdefault(key, Raised(rule, problem._replace(severity="note")))
                    else:
                        raised.setdefault(key, Raised(rule, problem))
            except Exception as error:
                where = f"{resource.address} in " if resource else ""
                errors.append(f"{rule} could not check {where}{shown_path(module.folder)}: {crash(error)}")
    return _most_specific(list((dormant | raised).values()))


def crash(error: Exception) -> str:
    """What failed and where. The error's own text is left out, since it may quote a secret.

    Running out of a library caller's stack is no crash: that error goes on to `run`, which knows a way out.
    """
    import traceback

    if isinstance(error, RecursionError) and not memory.owns_process():
        raise error
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"this is a bug in provlint ({type(error).__name__} in {frame.name}, line {frame.lineno})"


def _present_in(module: Module) -> dict[catalogue.Need | None, bool]:
    """Loading the rules is most of a small run, so one with nothing to look at is left unloaded."""
    return {
        None: True,
        "carrier": any(resource.is_carrier for resource in module.resources),
        "destroy-step": any(runner.runs_on_destroy for runner in module.runners),
        "local-step": any(runner.is_local for runner in module.runners),
        "remote-step": any(not runner.is_local for runner in module.runners),  # or one of an unknown type
    }


def _holders(check: Check, module: Module) -> Iterator[tuple[Resource | None, Sequence[Runner]]]:
    if check.subject is Module:
        yield None, ()
        return
    yield from ((resource, resource.provisioners) for resource in module.resources)
    if check.in_programs or check.subject is Runner:
        yield from ((program.resource, [program]) for program in module.programs)
    if check.of_module:
        yield None, ()


def _problems(
    check: Check, module: Module, resource: Resource | None, runners: Sequence[Runner]
) -> Iterator[Problem]:
    if not check.in_legacy and module.legacy_sign:
        return
    if resource is None:
        yield from (check.of_module or check.run)(module)
        return
    for subject in _subjects(check, resource, runners):
        for problem in check.run(subject):
            yield problem._replace(address=problem.address or resource.address)


def _subjects(
    check: Check, resource: Resource, runners: Sequence[Runner]
) -> Sequence[Resource | Runner | Script | Command]:
    if check.subject is Resource:
        return [resource]
    if check.subject in (Provisioner, Runner):
        return runners
    find = with_called if check.in_called else scripts_of
    scripts = [script for runner in runners for script in find(runner)]
    if check.subject is Script:
        return [script for script in scripts if script.dialect in check.dialects]
    commands = [each for script in scripts for each in (*script.commands, *script.windows_commands)]
    return [each for each in commands if each.script.dialect in check.dialects]


def _most_specific(raised: list[Raised]) -> list[Raised]:
    """One mistake gives one finding."""
    spans: dict[tuple[str, str | None], list[Span]] = {}
    for each in raised:
        spans.setdefault((each.rule, each.problem.address), []).append(each.evidence)
    return [
        each
        for each in raised
        if not any((rule, each.problem.address) in spans for rule in each.problem.repeats)
        and not any(
            each.evidence.overlaps(span)
            for rule in check_for(each.rule).yields_to
            for span in spans.get((rule, each.problem.address), ())
        )
    ]
