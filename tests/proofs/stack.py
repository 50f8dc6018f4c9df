"""A scratch root module, and the real `terraform` or `tofu` to run in it."""

import json
import os
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.proofs.programs import LOG_THE_CALL, write_program, write_stand_ins, write_text

CONFIGURATION = (".tf", ".tofu", ".tf.json", ".tofu.json")
TIMEOUT_SECONDS = 600


class Result(NamedTuple):
    ok: bool
    output: str

    @property
    def flat(self):
        """The output on one line, since diagnostics wrap wherever the width falls."""
        return " ".join(self.output.split())


class Plan(NamedTuple):
    path: Path
    json: dict

    @property
    def actions(self):
        return {
            resource["address"]: tuple(resource["change"]["actions"])
            for resource in self.json.get("resource_changes", [])
            if resource["change"]["actions"] != ["no-op"]
        }


def offline_environment(cli_config, dead_port):
    """Built from nothing, so that none of the user's credentials or settings reaches a proof."""
    proxy = f"http://127.0.0.1:{dead_port}"
    return {
        "TF_CLI_CONFIG_FILE": str(cli_config),
        "TF_CLI_ARGS": "-no-color",
        "TF_INPUT": "0",
        "TF_IN_AUTOMATION": "1",
        "CHECKPOINT_DISABLE": "1",
        "AWS_EC2_METADATA_DISABLED": "true",
        # A request for any host but loopback ends at a port that refuses it.
        **dict.fromkeys(("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"), proxy),
        **dict.fromkeys(("no_proxy", "NO_PROXY"), "127.0.0.1,localhost"),
        # For speed: no certificate per provider start, and few collections in short-lived programs.
        "TF_DISABLE_PLUGIN_TLS": "1",
        "GOGC": "400",
    }


class Stack:
    def __init__(self, program, scratch, environment, run_log):
        self.tool = program.name
        self.folder = scratch / "stack"
        self._program = program
        self._scratch = scratch
        self._run_log = run_log
        self._initialised_for = None
        self._plans = 0
        self.env = {
            **environment,
            "HOME": str(scratch / "home"),
            "PATH": os.pathsep.join([str(scratch / "bin"), *os.get_exec_path()]),
            "RUN_LOG": str(run_log),
        }
        self.folder.mkdir()
        (scratch / "home").mkdir()
        write_stand_ins(scratch / "bin")
        run_log.write_text("")

    def write(self, name, text):
        return write_text(self.folder / name, text)

    def fake(self, name, script=LOG_THE_CALL):
        """Put a program first on the PATH of local-exec."""
        return write_program(self._scratch / "bin" / name, script)

    def run(self, command, *args, vars=None, check=True):
        """Run a subcommand, after `init` if the configuration changed. A failed `init` is the result."""
        if vars:
            variables = self._scratch / "vars.tfvars.json"
            variables.write_text(json.dumps(vars))
            args = (f"-var-file={variables}", *args)
        result = None if command == "init" else self._init_if_needed()
        if result is None or result.ok:
            result = self._call(command, *args)
        if check and not result.ok:
            pytest.fail(f"`{self.tool} {command}` failed:\n{result.output}")
        return result

    def apply(self, *args, vars=None, check=True):
        return self.run("apply", "-auto-approve", *args, vars=vars, check=check)

    def destroy(self, *args, vars=None, check=True):
        return self.run("destroy", "-auto-approve", *args, vars=vars, check=check)

    def validate(self, *args, check=True):
        return self.run("validate", *args, check=check)

    def plan(self, *args, vars=None):
        self._plans += 1
        path = self._scratch / f"{self._plans}.tfplan"
        self.run("plan", f"-out={path}", *args, vars=vars)
        return Plan(path, json.loads(self.run("show", "-json", path).output))

    def state(self):
        """The state file, parsed."""
        return json.loads((self.folder / "terraform.tfstate").read_text(encoding="utf-8"))

    def ran(self):
        """The lines appended to $RUN_LOG, here or over SSH, since the last call."""
        lines = self._run_log.read_text(encoding="utf-8").splitlines()
        self._run_log.write_text("")
        return lines

    def _init_if_needed(self):
        configuration = {
            path: path.read_bytes()
            for path in self.folder.rglob("*")
            if path.name.endswith(CONFIGURATION) and ".terraform" not in path.parts
        }
        if configuration == self._initialised_for:
            return None
        result = self._call("init")
        self._initialised_for = configuration if result.ok else None
        return result

    def _call(self, *args):
        process = subprocess.run(
            [self._program, *args],
            cwd=self.folder,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            timeout=TIMEOUT_SECONDS,
        )
        return Result(process.returncode == 0, process.stdout)
