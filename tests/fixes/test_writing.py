"""A module's files are written all or none."""

import errno
import os
import signal
import stat

import pytest

from provlint.cli.checking import run_check
from provlint.engine.worker import Worker
from provlint.errors import ProvlintError
from tests.fixes.test_engine import NEW, OLD

SECOND = OLD.replace('"a"', '"b"')


@pytest.fixture(autouse=True)
def _two_modules(repo, rules):
    rules()
    repo.write("a/main.tf", OLD)
    repo.write("a/second.tf", SECOND)
    repo.write("b/main.tf", OLD)


def on_call(monkeypatch, owner, name, number, action):
    real, calls = getattr(owner, name), []

    def stand_in(*arguments):
        calls.append(arguments)
        if len(calls) == number:
            action()
        return real(*arguments)

    monkeypatch.setattr(owner, name, stand_in)


def raising(error):
    def action():
        raise error

    return action


def assert_only_the_first_module_fails(repo, capsys, reason, second=SECOND):
    assert run_check([], fix=True, format="concise") == 2
    shown = capsys.readouterr()
    assert f"cannot fix a/second.tf: {reason}" in shown.err
    assert "a/main.tf:2" in shown.out
    assert "Fixed 1 finding." in shown.out
    assert [repo.read(name) for name in ("a/main.tf", "a/second.tf", "b/main.tf")] == [OLD, second, NEW]
    assert sorted(os.listdir("a")) == ["main.tf", "second.tf"]


def test_a_read_only_file(repo, capsys):
    os.chmod("a/second.tf", 0o444)
    assert_only_the_first_module_fails(repo, capsys, "it is read-only")


@pytest.mark.parametrize(("call", "number"), [("fsync", 4), ("replace", 2)])
def test_a_full_disk(repo, capsys, monkeypatch, call, number):
    on_call(monkeypatch, os, call, number, raising(OSError(errno.ENOSPC, "No space left on device")))
    assert_only_the_first_module_fails(repo, capsys, "No space left on device")


def test_a_file_changed_meanwhile(repo, capsys, monkeypatch):
    on_call(monkeypatch, os, "fsync", 1, lambda: repo.write("a/second.tf", "# mine\n"))
    assert_only_the_first_module_fails(repo, capsys, "it changed while provlint was running", "# mine\n")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_between_two_files_waits_for_the_module(repo, capsys, monkeypatch, request, stop):
    # A test run that was started in the background inherits an ignored SIGINT.
    inherited = signal.signal(stop, signal.default_int_handler)
    request.addfinalizer(lambda: signal.signal(stop, inherited))
    on_call(monkeypatch, os, "replace", 2, lambda: signal.raise_signal(stop))
    assert run_check([], fix=True) == 2
    assert "interrupted" in capsys.readouterr().err
    assert ["renamed" in repo.read(name) for name in ("a/main.tf", "a/second.tf", "b/main.tf")] == [
        True,
        True,
        False,
    ]


def test_an_interrupt_while_checking_writes_nothing(repo, monkeypatch):
    on_call(monkeypatch, Worker, "check", 2, raising(KeyboardInterrupt()))
    with pytest.raises(ProvlintError, match="interrupted"):
        run_check([], fix=True)
    assert repo.read("a/main.tf") == OLD


def test_mode_and_owner_survive(repo):
    owner = (1234, 5678) if os.getuid() == 0 else (os.getuid(), os.getgid())
    os.chown("b/main.tf", *owner)
    os.chmod("b/main.tf", 0o750)
    os.utime("b/main.tf", (0, 0))
    run_check([], fix=True)
    status = os.stat("b/main.tf")
    assert repo.read("b/main.tf") == NEW
    assert (stat.S_IMODE(status.st_mode), status.st_uid, status.st_gid) == (0o750, *owner)
    assert status.st_mtime > 0
