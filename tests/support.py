"""A scratch repository to lint, and the `# expect` markers that examples and cases use."""

import re
import subprocess
import sys
import textwrap
from pathlib import Path

import provlint
from provlint.config.load import load_settings
from provlint.engine.run import run
from provlint.knowledge import Knowledge
from provlint.terraform.project import Project
from provlint.workspace.files import Workspace

CHECKOUT = Path(__file__).parent.parent
MARKER = re.compile(r" # expect(?:: (note|warning|error))?$", re.MULTILINE)


def expectations(text, default_level):
    """The line and level of each marker."""
    return [
        (text.count("\n", 0, found.start()) + 1, found[1] or default_level) for found in MARKER.finditer(text)
    ]


def fix_folder(folder, *, unsafe=True, **flags):
    """What `provlint check --fix` does; returns the outcome."""
    settings = load_settings(str(folder), None, fix=True, unsafe_fixes=unsafe, **flags)
    outcome = run([str(folder)], settings)
    assert not outcome.errors
    return outcome


class Repo:
    """A git repository that is also the working directory."""

    def __init__(self, root):
        self.root = root
        self.git("init", "-q", "-b", "main")

    def git(self, *arguments):
        identity = ["-c", "user.name=provlint tests", "-c", "user.email=tests@example.invalid"]
        return subprocess.run(
            ["git", *identity, *arguments], cwd=self.root, check=True, capture_output=True, text=True
        ).stdout

    def commit(self):
        self.git("add", "-A")
        self.git("commit", "-q", "--allow-empty", "-m", "Step")

    def write(self, name, content):
        """Text is dedented and loses a leading newline; bytes are written as they are."""
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            content if isinstance(content, bytes) else textwrap.dedent(content).removeprefix("\n").encode()
        )
        return path

    def read(self, name="main.tf"):
        return (self.root / name).read_text(encoding="utf-8")

    def check(self, main=None, *, rule=None, paths=".", **flags):
        """Write `main.tf` if given, and return the findings: of one rule, or of the default ones."""
        if main is not None:
            self.write("main.tf", main)
        return provlint.check(paths, select=[rule] if rule else None, **flags)

    def fix(self, main=None, *, rule=None, unsafe=True, **flags):
        """Write `main.tf` if given, apply fixes, and return its new text."""
        if main is not None:
            self.write("main.tf", main)
        fix_folder(self.root, unsafe=unsafe, select=[rule] if rule else None, **flags)
        return self.read()

    def cli(self, *arguments, **options):
        command = [sys.executable, "-m", "provlint", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False, **options)

    def module(self, main=None, folder="."):
        """The model of a module, for tests of the layers below the rules."""
        if main is not None:
            self.write(f"{folder}/main.tf", main)
        return Project(Workspace([str(self.root)]), Knowledge({})).module(str((self.root / folder).resolve()))
