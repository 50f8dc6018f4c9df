"""Questions to git. None of them changes the repository."""

import os
import subprocess

# Hooks export these for their own repository, which need not be the one that is asked.
_INHERITED = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")


def run_git(folder: str, *arguments: str, stdin: bytes = b"") -> bytes | None:
    """What git prints, or None when it fails or is not installed."""
    environment = {name: value for name, value in os.environ.items() if name not in _INHERITED}
    # A repository's own settings could otherwise name a program for git to run.
    command = ["git", "-c", "core.fsmonitor=false", "-C", folder, *arguments]
    try:
        done = subprocess.run(command, input=stdin, capture_output=True, env=environment, check=False)
    except OSError:
        return None
    return done.stdout if done.returncode == 0 else None


def is_repository(folder: str) -> bool:
    return os.path.lexists(os.path.join(folder, ".git"))


def ignored_paths(root: str) -> frozenset[str]:
    """The untracked files and folders under `root` that the ignore rules cover."""
    listing = _ask(root, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    names = os.fsdecode(listing or b"").split("\0")
    return frozenset(os.path.normpath(os.path.join(root, name)) for name in names if name)


def would_ignore(root: str, path: str) -> bool:
    """Whether the ignore rules cover a path, which need not exist."""
    return bool(_ask(root, "check-ignore", "-z", "--stdin", stdin=os.fsencode(os.path.relpath(path, root))))


def _ask(root: str, *arguments: str, stdin: bytes = b"") -> bytes | None:
    if is_repository(root):
        return run_git(root, *arguments, stdin=stdin)
    import tempfile

    # Before `git init`, or in an exported tree, an empty repository lets git read the `.gitignore` files.
    with tempfile.TemporaryDirectory() as empty:
        os.mkdir(os.path.join(empty, "objects"))
        os.mkdir(os.path.join(empty, "refs"))
        with open(os.path.join(empty, "HEAD"), "w", encoding="ascii") as head:
            head.write("ref: refs/heads/main\n")
        return run_git(root, f"--git-dir={empty}", "--work-tree=.", *arguments, stdin=stdin)
