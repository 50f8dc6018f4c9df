"""The linting step of action.yml: one run gives the annotations, the SARIF file and the job summary."""

import os

from provlint.cli import console
from provlint.config.load import load_settings
from provlint.engine.run import exit_status, run
from provlint.engine.targets import common_folder, top_folder
from provlint.errors import ProvlintError
from provlint.findings import Outcome
from provlint.reports import render
from provlint.reports.job_summary import render_job_summary
from provlint.reports.summary import summary_lines

_FLAGS = ("select", "extend_select", "ignore", "fail_on", "baseline")


def main() -> None:
    """The exit status is an output, so that a later step fails once everything is written."""
    paths = [line.strip() for line in (_input("paths") or ".").splitlines() if line.strip()]
    root = top_folder(common_folder(paths))
    try:
        outcome, status = _check(paths)
        sarif_file = _save_sarif(outcome, root)
    except ProvlintError as error:
        # No SARIF: uploading an empty report would close every open alert.
        outcome, status, sarif_file = Outcome(errors=(str(error),), incomplete=True), 2, ""
    console.show(render(outcome, "github", root=root) + "\n".join(summary_lines(outcome, False)) + "\n")
    _append("GITHUB_STEP_SUMMARY", render_job_summary(outcome))
    _append("GITHUB_OUTPUT", f"exit-status={status}\nsarif-file={sarif_file}\n")


def _input(name: str) -> str | None:
    return os.environ.get(f"PROVLINT_{name.upper()}", "").strip() or None


def _check(paths: list[str]) -> tuple[Outcome, int]:
    since = _input("base") if _input("since") == "auto" else _input("since")
    flags = {name: _input(name) for name in _FLAGS}
    settings = load_settings(common_folder(paths), _input("config"), since=since, **flags)
    outcome = run(paths, settings._replace(fix=False, diff=False))
    return outcome._replace(rules=settings.selected_rules), exit_status(outcome, settings.fail_on)


def _save_sarif(outcome: Outcome, root: str) -> str:
    path = _input("sarif_file")
    if path is None:
        return ""
    if not path.isprintable():
        raise ProvlintError("`sarif-file` must be one path, on one line.")
    console.save(os.path.abspath(path), render(outcome, "sarif", root=root))
    return os.path.abspath(path)


def _append(variable: str, text: str) -> None:
    with open(os.environ[variable], "a", encoding="utf-8", newline="\n") as file:
        file.write(text)


if __name__ == "__main__":
    main()
