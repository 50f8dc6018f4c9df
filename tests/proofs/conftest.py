"""Fixtures for proofs: tests that run real Terraform and OpenTofu against servers on loopback."""

import socket
from pathlib import Path

import pytest

from tests.proofs.aws import running_moto
from tests.proofs.mirror import write_mirror
from tests.proofs.ssh import running_sshd
from tests.proofs.stack import Stack, offline_environment
from tests.proofs.tools import tool_path
from tests.proofs.web import running_http_server

TOOLS = ("terraform", "tofu")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.proof)


@pytest.fixture(scope="session")
def _environment(tmp_path_factory):
    for tool in TOOLS:
        tool_path(tool)
    with socket.socket() as never_listening:
        never_listening.bind(("127.0.0.1", 0))
        cli_config = write_mirror(tmp_path_factory.mktemp("mirror"))
        yield offline_environment(cli_config, never_listening.getsockname()[1])


@pytest.fixture(scope="session")
def _run_log(tmp_path_factory):
    """One for each worker, so that its stacks and its sshd share it."""
    return tmp_path_factory.mktemp("log") / "run.log"


@pytest.fixture(params=TOOLS)
def stack(request, tmp_path_factory, _environment, _run_log):
    return Stack(tool_path(request.param), tmp_path_factory.mktemp(request.param), _environment, _run_log)


@pytest.fixture(scope="session")
def sshd(tmp_path_factory, _environment, _run_log):
    with running_sshd(tmp_path_factory.mktemp("sshd"), _run_log, _environment) as server:
        yield server


@pytest.fixture(autouse=True)
def _fresh_remote_machine(request):
    """Or what one tool left there could make the other tool's proof pass."""
    if "sshd" in request.fixturenames:
        request.getfixturevalue("sshd").reset()


@pytest.fixture(scope="session")
def moto(_environment):
    with running_moto() as server:
        yield server


@pytest.fixture(scope="session")
def http_server():
    with running_http_server() as server:
        yield server
