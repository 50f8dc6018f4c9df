"""Checking one module that shows signs of something to check."""

import os
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from provlint.checks.api import Place, Problem
from provlint.config.settings import Settings
from provlint.engine import baseline, memory
from provlint.engine.called_scripts import once_for_each_fault, record_unread_calls
from provlint.engine.ignores import Ignores
from provlint.engine.permissions import Permissions
from provlint.engine.registry import Raised, run_checks
from provlint.engine.repetitions import once_for_each_resource
from provlint.engine.targets import Target
from provlint.engine.unread_scripts import record_unread_scripts
from provlint.engine.used_files import is_fed_by_any, uses_any
from provlint.findings import BaselineKey, Finding, Outcome
from provlint.fixes.model import Fix
from provlint.knowledge import knowledge_with
from provlint.terraform.module import Module
from provlint.terraform.project import Project
from provlint.workspace import names
from provlint.workspace.files import Workspace
from provlint.workspace.prefilter import IGNORE_MARK
from provlint.workspace.relative import shown_path

_MOST_ROUNDS = 100  # of fixing and checking again
_MANY_PROVISIONERS = 20  # they take about a tenth of a second


class Examined(NamedTuple):
    module: Module
    raised: list[Raised]  # what is to be reported
    ignored: int
    baselined: tuple[BaselineKey, ...]
    errors: list[str]


class ModuleChecker:
    def __init__(
        self, workspace: Workspace, settings: Settings, accepted: Counter[BaselineKey] | None = None
    ) -> None:
        self.settings = settings
        self._accepted = accepted or Counter()
        self._reported_unreadable: set[str] = set()
        self.project = Project(
            workspace, knowledge_with(settings.additions), settings.terraform_version, settings.platforms
        )
        self._rules = settings.selected_rules
        self._permissions = Permissions(workspace, settings)

    def check(self, target: Target) -> Outcome:
        memory.make_room_for_module(self.project)
        outcome = self._checked(target)
        return outcome._replace(findings=(*outcome.findings, *self._newly_unreadable()))

    def draft(self, target: Target, path: str) -> tuple[Finding, ...] | None:
        """The findings without the resources of the module's other files, where those are slow to check."""
        runners = self.project.module(target.folder).runners
        others = sum(each.resource.block.span.source.path != path for each in runners)
        if others < _MANY_PROVISIONERS:
            return None
        return self._published(self.examine(target, path)).findings

    def _checked(self, target: Target) -> Outcome:
        examined = self.examine(target)
        if not (self.settings.fix or self.settings.diff) or not self._fixable(examined):
            return self._published(examined)
        # A check parses only the files that it needs, but any file may hold what a fix must change.
        examined.module.declarations.whole_files()
        examined.module.variable_files.whole_files()
        if examined.module.unreadable_files:
            return self._published(self.examine(target))
        workspace = self.project.workspace
        unfixed = dict(workspace.overlay)
        try:
            return self._fixed(target, examined)
        finally:
            # Each module sees the others without their fixes, so the order of modules does not matter.
            fixed, workspace.overlay = workspace.overlay, unfixed
            self.project.reread(fixed)

    def _fixed(self, target: Target, first: Examined) -> Outcome:
        from provlint.engine.fixing import Fixer
        from provlint.engine.redaction import Redactor

        unfixed, before = self._published(first), Redactor(first.module)
        fixer, last = Fixer(first.module), first
        for _ in range(_MOST_ROUNDS):
            if not fixer.apply_some(self._fixable(last)):
                break
            memory.make_room(self.project)
            self.project.workspace.unchecked.forget_lines()
            last = self.examine(target)
            if self.settings.fix_choice and self.settings.fix_choice.finding:
                break  # another finding may now stand in its place
        else:
            error = f"cannot fix {shown_path(target.folder)}: the fixes of {fixer.fixed[-1]} do not settle"
            return unfixed._replace(errors=(*unfixed.errors, f"{error}. The module is left as it was."))
        outcome = self._published(last._replace(raised=list(map(fixer.explained, last.raised))))
        if not fixer.rewrites:
            return outcome
        if self.settings.diff:
            patch, is_masked = fixer.patch(before, Redactor(last.module))
            return unfixed._replace(patch=patch, patch_is_masked=is_masked)
        return outcome._replace(fixed=tuple(fixer.fixed), rewrites=fixer.rewrites, unfixed=unfixed)

    def _fixable(self, examined: Examined) -> list[Raised]:
        wanted = ("safe", "unsafe") if self.settings.unsafe_fixes else ("safe",)
        fixable = (each for each in self._permitted(examined) if each.problem.fix.safety in wanted)
        return list(filter(self._is_chosen, fixable))

    def _is_chosen(self, raised: Raised) -> bool:
        choice, (source, start, _) = self.settings.fix_choice, raised.span
        return choice is None or choice.takes(source.path, raised.rule, *source.position(start))

    def _permitted(self, examined: Examined) -> list[Raised]:
        return self._permissions.applied(examined.module, examined.raised)

    def _published(self, examined: Examined) -> Outcome:
        findings = self._findings(examined.module, self._permitted(examined))
        return Outcome(
            tuple(findings), tuple(examined.errors), ignored=examined.ignored, baselined=examined.baselined
        )

    def _findings(self, module: Module, raised: list[Raised]) -> Iterator[Finding]:
        if raised:  # a clean run never loads the code that masks secrets
            from provlint.engine.publish import Publisher

            yield from map(Publisher(module, self.settings).finding, raised)

    def examine(self, target: Target, only_in: str | None = None) -> Examined:
        module, errors = self.project.module(target.folder), list[str]()
        raised = list(filter(self._is_wanted, run_checks(module, self._rules, errors, only_in)))
        if not (errors or only_in):
            record_unread_scripts(module)
            record_unread_calls(module)
        ignores = self._ignores(module, raised)
        kept, hidden = ignores.split(raised)
        is_complete = not errors and not module.unreadable_files
        unused = ignores.unused(lambda rule, path: is_complete and self.settings.selects(rule, path))
        kept += ignores.split(list(filter(self._is_wanted, unused)))[0]
        kept = once_for_each_fault(kept, self._is_baselined)
        allowance = baseline.Allowance(self._accepted)
        kept = [
            each
            for each in sorted(kept, key=lambda each: each.span.order)
            if not (self._accepted and allowance.covers(_baseline_key(each)))
            and _touches(each, module, target.only)
        ]
        ignored = sum(_touches(each, module, target.only) for each in hidden)
        kept = once_for_each_resource(kept)
        return Examined(module, kept, ignored, tuple(allowance.taken.elements()), errors)

    def _is_baselined(self, raised: Raised) -> bool:
        return bool(self._accepted) and _baseline_key(raised) in self._accepted

    def _is_wanted(self, raised: Raised) -> bool:
        path = raised.span.source.path
        return self.settings.selects(raised.rule, path) and not self.settings.excludes(path)

    def _ignores(self, module: Module, raised: list[Raised]) -> Ignores:
        sources = [
            *module.declarations.sources,
            *module.variable_files.sources,
            *(each.span.source for each in raised),
        ]
        marked = [
            each
            for each in dict.fromkeys(sources)
            if IGNORE_MARK in each.text and names.is_terraform(each.path)
        ]
        return Ignores(file for source in marked if (file := self.project.parsed(source)))

    def _newly_unreadable(self) -> Iterator[Finding]:
        """Each file is reported once, whichever module needed it, so the order of modules does not matter."""
        while waiting := sorted(self.project.unreadable.keys() - self._reported_unreadable):
            self._reported_unreadable.update(waiting)
            for path in waiting:
                error = self.project.unreadable[path]
                raised = Raised(
                    "unreadable-file", Problem(Place(error.span), error.message, Fix.suggestion(error.advice))
                )
                if self._is_wanted(raised):
                    yield from self._findings(self.project.module(os.path.dirname(path)), [raised])


def _baseline_key(raised: Raised) -> BaselineKey:
    return baseline.key_of(raised.span.source.path, raised.problem.address, raised.rule)


def _touches(raised: Raised, module: Module, paths: frozenset[str] | None) -> bool:
    """Whether a problem lies in one of the files, came through one, or is about a resource that uses one."""
    place, address = raised.problem.place, raised.problem.address
    if paths is None or any(
        span.source.path in paths for span in (place.span, *(each.span for each in place.related))
    ):
        return True
    if not paths.isdisjoint(place.decided_by):
        return True
    resource = module.resource(address) if address else None
    return resource is not None and (uses_any(resource, paths) or is_fed_by_any(resource, place.span, paths))
