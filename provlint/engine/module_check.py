"""Checking one module that shows signs of something to check."""

import os
from collections.abc import Iterator
from typing import NamedTuple

from provlint import catalogue
from provlint.checks.api import Place, Problem
from provlint.config.settings import Settings
from provlint.engine.ignores import MARK, Ignores
from provlint.engine.publish import Publisher
from provlint.engine.registry import Raised, run_checks
from provlint.engine.targets import Target
from provlint.findings import Outcome
from provlint.fixes.model import Fix
from provlint.knowledge import Knowledge
from provlint.terraform.module import Module
from provlint.terraform.project import Project
from provlint.workspace import names
from provlint.workspace.files import Workspace

_MOST_TEXT_KEPT = 1_500_000  # characters of parsed files; their nodes take about 40 times as many bytes


class Examined(NamedTuple):
    module: Module
    raised: list[Raised]  # what is to be reported
    ignored: int
    errors: list[str]


class ModuleChecker:
    def __init__(self, workspace: Workspace, settings: Settings) -> None:
        self.settings = settings
        self.project = Project(workspace, Knowledge(settings.additions), settings.terraform_version)
        self._rules = [rule for rule in catalogue.rule_names() if settings.selects(rule)]

    def check(self, target: Target) -> Outcome:
        if self.project.parsed_size > _MOST_TEXT_KEPT:
            self.project.forget()
        module, raised, ignored, errors = self.examine(target)
        publisher = Publisher(module, self.settings)
        return Outcome(tuple(map(publisher.finding, raised)), tuple(errors), ignored=ignored)

    def examine(self, target: Target) -> Examined:
        module, errors = self.project.module(target.folder), list[str]()
        raised = [each for each in run_checks(module, self._rules, errors) if self._is_wanted(each)]
        ignores = self._ignores(module, raised)
        hidden = [each for each in raised if ignores.hides(each)]
        kept = [each for each in raised if not ignores.hides(each)]
        is_complete = not errors and not any(self._unreadable(module))
        unused = ignores.unused(lambda rule, path: is_complete and self.settings.selects(rule, path))
        kept += [each for each in unused if self._is_wanted(each) and not ignores.hides(each)]
        kept = [each for each in kept if _touches(each, module, target.only)]
        ignored = sum(_touches(each, module, target.only) for each in hidden)
        return Examined(
            module, kept + list(filter(self._is_wanted, self._unreadable(module))), ignored, errors
        )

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
            each for each in dict.fromkeys(sources) if MARK in each.text and names.is_terraform(each.path)
        ]
        return Ignores(file for source in marked if (file := self.project.parsed(source)))

    def _unreadable(self, module: Module) -> Iterator[Raised]:
        for path, error in self.project.unreadable.items():
            if os.path.dirname(path) == module.folder:
                yield Raised(
                    "unreadable-file", Problem(Place(error.span), error.message, Fix.suggestion(error.advice))
                )


def _touches(raised: Raised, module: Module, paths: frozenset[str] | None) -> bool:
    """Whether a problem lies in one of the files, came through one, or is about a resource that uses one."""
    place, address = raised.problem.place, raised.problem.address
    if paths is None or any(
        span.source.path in paths for span in (place.span, *(each.span for each in place.related))
    ):
        return True
    resource = module.resource(address) if address else None
    if resource is None:
        return False
    used = [file.path for provisioner in resource.provisioners for file in provisioner.local_files]
    used += [
        origin.address for value in resource.evaluated for origin in value.origins if origin.kind == "file"
    ]
    return any(
        names.is_within(path, each) for path in paths for each in used if each and each != module.folder
    )
