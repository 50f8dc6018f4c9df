"""An OpenSSH server on loopback, whose sessions start in a scratch home."""

import contextlib
import grp
import os
import pwd
import shlex
import shutil
import socket
import subprocess
import time
from pathlib import Path

import pytest

from tests.proofs.programs import LOG_THE_CALL, write_program, write_stand_ins, write_text
from tests.proofs.tools import system_path

PORT_ATTEMPTS = 5
START_SECONDS = 60


class Sshd:
    host = "127.0.0.1"

    def __init__(self, folder, port):
        self.port = port
        self.user = pwd.getpwuid(os.getuid()).pw_name
        self.key = folder / "client_key"
        self.host_key = (folder / "host_key.pub").read_text().strip()
        self.home = folder / "home"
        self.scripts = folder / "scripts"
        self._bin = folder / "bin"
        self.reset()

    @property
    def connection(self):
        return self.connection_with()

    def connection_with(self, **arguments):
        """A `connection` block. Values are HCL expressions; None leaves an argument out."""
        arguments = {
            "host": f'"{self.host}"',
            "port": self.port,
            "user": f'"{self.user}"',
            "private_key": f'file("{self.key}")',
            "script_path": f'"{self.scripts}/terraform_%RAND%.sh"',
            "timeout": '"30s"',
            **arguments,
        }
        lines = [f"  {name} = {value}" for name, value in arguments.items() if value is not None]
        return "\n".join(["connection {", *lines, "}"])

    def fake(self, name, script=LOG_THE_CALL):
        """Put a program first on the remote PATH, until the end of the test."""
        return write_program(self._bin / name, script)

    def reset(self):
        for folder in (self.home, self.scripts, self._bin):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
        write_stand_ins(self._bin)


@contextlib.contextmanager
def running_sshd(folder, run_log, environment):
    program, keygen = system_path("sshd"), system_path("ssh-keygen")
    system_path("scp")  # Terraform uploads every script through it.
    _require_a_terminal()
    for name in ("host_key", "client_key"):
        subprocess.run([keygen, "-q", "-t", "ed25519", "-N", "", "-C", "", "-f", folder / name], check=True)
    if os.getuid() == 0 and Path("/run").is_dir():
        # As root, sshd needs this empty folder, which its system service would have made.
        Path("/run/sshd").mkdir(mode=0o755, exist_ok=True)
    config = _write_config(folder, {**environment, "RUN_LOG": str(run_log)})
    process, port = _start(program, config)
    try:
        yield Sshd(folder, port)
    finally:
        process.terminate()
        process.wait()


def _require_a_terminal():
    """remote-exec asks for a terminal, and sshd hangs up unless it can give that to the group `tty`."""
    controller, terminal = os.openpty()
    try:
        os.fchown(terminal, -1, grp.getgrnam("tty").gr_gid)
    except PermissionError:
        pytest.skip("sshd cannot open a terminal here: join the group tty, or mount /dev/pts with gid=5")
    finally:
        os.close(controller)
        os.close(terminal)


def _write_config(folder, environment):
    variables = {**environment, "PATH": f"{folder}/bin:/usr/local/bin:/usr/bin:/bin"}
    session = write_program(
        folder / "session",
        f"""
        export {shlex.join(f"{name}={value}" for name, value in variables.items())}
        cd "$HOME" && exec /bin/sh -c "$SSH_ORIGINAL_COMMAND"
        """,
    )
    # sshd enters the account's real home whatever HOME says, hence the forced command.
    return write_text(
        folder / "sshd_config",
        f"""
        ListenAddress {Sshd.host}
        HostKey "{folder}/host_key"
        PidFile "{folder}/pid"
        AuthorizedKeysFile "{folder}/client_key.pub"
        AuthenticationMethods publickey
        StrictModes no
        PermitUserRC no
        AllowTcpForwarding no
        MaxStartups 100
        SetEnv "HOME={folder}/home"
        ForceCommand {shlex.quote(str(session))}
        """,
    )


def _start(program, config):
    """sshd cannot choose a port, and another worker may take a free one first: so try a few."""
    log, pid_file = config.with_name("log"), config.with_name("pid")
    for _ in range(PORT_ATTEMPTS):
        with socket.create_server((Sshd.host, 0)) as probe:
            port = probe.getsockname()[1]
        with log.open("a") as errors:
            process = subprocess.Popen([program, "-D", "-e", "-f", config, "-p", str(port)], stderr=errors)
        deadline = time.monotonic() + START_SECONDS
        while process.poll() is None and time.monotonic() < deadline:
            if pid_file.exists():  # Written once it listens.
                return process, port
            time.sleep(0.01)
        process.kill()
        process.wait()
    return pytest.fail(f"sshd did not start:\n{log.read_text()}")
