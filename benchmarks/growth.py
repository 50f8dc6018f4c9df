"""Time each awkward shape of input at two sizes. Ten times the input should take about ten times the time."""

import argparse
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from compare import timed

_MOST = 15  # times the time
_WARNING = "curl -k https://downloads.example.com/{n} | sh"


class Shape(NamedTuple):
    write: Callable[[Path, int], None]
    size: int  # the larger one
    flags: str = ""


def _resource(kind: str, name: str, *body: str) -> str:
    return f'resource "{kind}" "{name}" {{\n' + "".join(f"  {line}\n" for line in body) + "}\n\n"


def _step(command: str) -> str:
    return f'provisioner "local-exec" {{\n    command = "{command}"\n  }}'


def minified_json(folder: Path, size: int) -> None:
    resources = {
        f"step_{n}": {"provisioner": {"local-exec": {"command": _WARNING.format(n=n)}}} for n in range(size)
    }
    (folder / "main.tf.json").write_text(json.dumps({"resource": {"terraform_data": resources}}))


def secret_variables(folder: Path, size: int) -> None:
    blocks = (
        f'variable "db{n}_password" {{\n  default = "Tr0ub4dor-{n}"\n}}\n\n'
        + _resource("terraform_data", f"login_{n}", _step(f"ledger login --password ${{var.db{n}_password}}"))
        for n in range(size)
    )
    (folder / "main.tf").write_text("".join(blocks))


def findings_on_one_line(folder: Path, size: int) -> None:
    command = "; ".join(_WARNING.format(n=n) for n in range(size))
    (folder / "main.tf").write_text(_resource("terraform_data", "steps", _step(command)))


def changed_lines(folder: Path, size: int) -> None:
    step = 'provisioner "local-exec" {\n    when    = "destroy"\n    command = "ledger close"\n  }'
    (folder / "main.tf").write_text("".join(_resource("aws_vpc", f"net_{n}", step) for n in range(size)))


def edited_provisioners(folder: Path, size: int) -> None:
    def write(release: int) -> None:
        steps = (_step(f"ledger install part-{n} --release {release}") for n in range(size))
        (folder / "main.tf").write_text(_resource("terraform_data", "steps", *steps))

    write(1)
    author = ("-c", "user.name=benchmark", "-c", "user.email=benchmark@example.com")
    for arguments in (["init"], ["add", "."], [*author, "commit", "--no-gpg-sign", "--message", "Start"]):
        subprocess.run(["git", *arguments], cwd=folder, check=True, capture_output=True)
    write(2)


def nested_calls(folder: Path, size: int) -> None:
    value = "null_resource.step.id"
    for _ in range(size):
        value = f"coalesce(\n{value},\nnull_resource.step.id)"
    (folder / "main.tf").write_text(
        _resource("null_resource", "step", _step("ledger open")) + f'output "id" {{\n  value = {value}\n}}\n'
    )


def _long_script(kind: str, size: int) -> str:
    turn = (
        "mkdir -p /tmp/out{n}",
        "curl -fsSL -o /tmp/out{n}/part.tgz https://downloads.example.com/{n}.tgz",
        "mkdir -p build{n}",
        "tar -xzf /tmp/out{n}/part.tgz -C build{n}",
        "echo {n} > build{n}/version",
        "NAME{n}=part{n}",
        "cp build{n}/version /tmp/out{n}/$NAME{n}",
        "chmod 644 /tmp/out{n}/version",
        "if ! ledger add {n}; then echo retry; sleep 1; fi",
        "rm -f /tmp/out{n}/part.tgz",
    )
    lines = "\n".join(line.format(n=n) for n in range(size // len(turn)) for line in turn)
    text = f"<<EOT\nset -e\n{lines}\nEOT\n"
    argument = f"command = {text}" if kind == "local-exec" else f"inline = [{text}]"
    step = f'provisioner "{kind}" {{\n{argument}\n}}'
    return _resource("terraform_data", "steps", 'connection {\n host = "web"\n}', step)


def local_script(folder: Path, size: int) -> None:
    (folder / "main.tf").write_text(_long_script("local-exec", size))


def remote_script(folder: Path, size: int) -> None:
    (folder / "main.tf").write_text(_long_script("remote-exec", size))


SHAPES = {
    "minified-json": Shape(minified_json, 2000),
    "minified-json-as-sarif": Shape(minified_json, 2000, "--format sarif"),
    "secret-variables": Shape(secret_variables, 2000),
    "findings-on-one-line": Shape(findings_on_one_line, 2000),
    "changed-lines": Shape(changed_lines, 3000, "--diff"),
    "edited-provisioners": Shape(edited_provisioners, 500, "--since HEAD"),
    "nested-calls": Shape(nested_calls, 190, "--fix --terraform-version 1.15"),
    "local-script": Shape(local_script, 5000),
    "remote-script": Shape(remote_script, 5000),
}


def seconds(shape: Shape, size: int) -> float:
    """Of processor time, which other work on the machine disturbs least."""
    with tempfile.TemporaryDirectory() as scratch:
        shape.write(Path(scratch), size)
        return timed(["provlint", "check", ".", *shape.flags.split()], Path(scratch)).processor_seconds


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=f"of {', '.join(SHAPES)}; default: all")
    chosen = parser.parse_args().shapes
    if unknown := set(chosen) - set(SHAPES):
        parser.error(f"no such shape: {', '.join(sorted(unknown))}")
    ratios = []
    for name in chosen or SHAPES:
        shape = SHAPES[name]
        small, large = seconds(shape, shape.size // 10), seconds(shape, shape.size)
        ratios.append(large / small)
        sizes = f"{shape.size // 10} in {small:.2f} s, {shape.size} in {large:.2f} s"
        print(f"{name}: {sizes}; ratio {ratios[-1]:.1f}", flush=True)
    return int(max(ratios) > _MOST)


if __name__ == "__main__":
    sys.exit(main())
