"""A linter for provisioner misuse in Terraform and OpenTofu. What `__all__` names is public."""

import os
from collections.abc import Iterable, Sequence

from provlint.about import VERSION as __version__  # noqa: N811
from provlint.errors import ProvlintError
from provlint.findings import Finding

__all__ = ["Finding", "IncompleteError", "ProvlintError", "__version__", "check"]

_Path = str | os.PathLike[str]


class IncompleteError(ProvlintError):
    """A path is missing or a check crashed. `findings` holds what the rest of the run found."""

    def __init__(self, message: str, findings: list[Finding]) -> None:
        super().__init__(message)
        self.findings = findings


def check(
    paths: _Path | Iterable[_Path] = ".",
    *,
    select: Sequence[str] | None = None,
    extend_select: Sequence[str] | None = None,
    ignore: Sequence[str] | None = None,
    config: _Path | None = None,
    terraform_version: str | None = None,
    baseline: _Path | None = None,
    since: str | None = None,
) -> list[Finding]:
    """The findings that `provlint check` reports for these paths and flags. It changes no file.

    A file that cannot be read is an `unreadable-file` finding. A wrong argument or configuration
    raises `ProvlintError`.
    """
    from provlint.config.load import load_settings
    from provlint.engine.run import run
    from provlint.engine.targets import common_folder

    listed = [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    settings = load_settings(
        common_folder(listed),
        os.fspath(config) if config else None,
        select=select,
        extend_select=extend_select,
        ignore=ignore,
        terraform_version=terraform_version,
        baseline=os.fspath(baseline) if baseline else None,
        since=since,
    )
    # A library must not start processes behind its caller's back.
    outcome = run(listed, settings._replace(fix=False, diff=False, jobs=1))
    if outcome.errors:
        raise IncompleteError("; ".join(outcome.errors), list(outcome.findings))
    return list(outcome.findings)
