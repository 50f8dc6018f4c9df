"""A file that `terraform fmt` accepted still passes it after a fix."""

from functools import partial
from random import Random

from tests.fixes import layouts


def test_random_edits_keep_formatted_files_formatted(stack):
    paths = [stack.write(f"files/{seed}.tf", layouts.file(Random(seed))) for seed in range(300)]
    assert not stack.run("fmt", "-recursive", "-check", check=False).ok
    stack.run("fmt", "-recursive")
    stack.run("fmt", "-recursive", "-check")
    changed = 0
    for seed, path in enumerate(paths):
        before = path.read_bytes()
        path.write_bytes(layouts.fixed(before, partial(layouts.some_edits, Random(f"edits {seed}"))))
        changed += path.read_bytes() != before
    assert changed > 250
    result = stack.run("fmt", "-recursive", "-check", "-diff", check=False)
    assert result.ok, result.output
