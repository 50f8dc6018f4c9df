"""A pytest plugin that keeps a skipped test from passing for a proven one."""

import os

import pytest

MISSING = "not installed: "


def skip_without(program):
    """Skip the running test, in a way that the closing summary can count."""
    pytest.skip(MISSING + program)


def _skipped(config):
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    return reporter.stats.get("skipped", []) if reporter else []


def _reason(report):
    return report.longrepr[2].removeprefix("Skipped: ")


def _skips_are_failures():
    return os.environ.get("PROVLINT_REQUIRE_TOOLS") == "1"


def pytest_sessionfinish(session, exitstatus):
    if _skips_are_failures() and _skipped(session.config) and exitstatus == pytest.ExitCode.OK:
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter, config):
    skipped = _skipped(config)
    missing = [reason.removeprefix(MISSING) for reason in map(_reason, skipped) if reason.startswith(MISSING)]
    if missing:
        terminalreporter.write_line(
            f"{len(missing)} of the proofs were skipped for want of {', '.join(sorted(set(missing)))}: "
            "to run them, install micromamba and OpenSSH (server and client), then run `make tools`.",
            yellow=True,
        )
    if skipped and _skips_are_failures():
        terminalreporter.write_line("PROVLINT_REQUIRE_TOOLS=1 fails this run, as it skipped:", red=True)
        for report in skipped:
            terminalreporter.write_line(f"  {report.nodeid}: {_reason(report)}")
