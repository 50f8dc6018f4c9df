"""Inputs that try to hang a run or exhaust its memory. `benchmarks/limits.py` times them."""

import os


def _step(command, more=""):
    provisioner = f'  provisioner "local-exec" {{\n    command = {command}\n  }}\n'
    return f'{more}\nresource "null_resource" "x" {{\n{provisioner}}}\n'


def _chain(first, following, count):
    """Locals `a0` to `a<count>`, each made from the one before it, written as `@`."""
    lines = [f"  a{n + 1} = {following.replace('@', f'local.a{n}')}\n" for n in range(count)]
    return _step(f"local.a{count}", f"locals {{\n  a0 = {first}\n{''.join(lines)}}}")


def _conditionals(count):
    arms = " ".join(f'${{var.v{n} ? "--on-{n}" : "--off-{n}"}}' for n in range(count))
    return _step(f'"ledgerctl {arms}"')


def _nested_loops():
    numbers = f"locals {{\n  n = [{', '.join(map(str, range(300)))}]\n}}"
    return _step(
        'join("", flatten([for a in local.n : [for b in local.n : [for c in local.n : "x"]]]))', numbers
    )


def _fifo(folder):
    os.mkfifo(folder / "pipe")
    return _step('"${file("${path.module}/pipe")}${file("/dev/zero")}"')


def _link_loop(folder):
    os.symlink("loop", folder / "loop")
    os.symlink(".", folder / "again")
    return _step('file("${path.module}/loop")', 'module "m" {\n  source = "./again/again"\n}')


def _alias_bomb(folder):
    levels = [f"  - &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(30)]
    (folder / ".provlint.yaml").write_text(f"exclude:\n  - &a0 [x]\n{''.join(levels)}")
    return _step('"ledgerctl init"')


def _own_template(folder):
    (folder / "t").write_text('${templatefile("t", {})}${templatefile("t", {})}')
    return _step('templatefile("t", {})')


def _ring_of_modules(folder):
    """Each calls the next four times, and the last calls the first."""
    for n in reversed(range(10)):
        source = f"./m{n + 1}" if n == 0 else "../" if n == 9 else f"../m{n + 1}"
        calls = [f'module "m{k}" {{\n  source = "{source}"\n  v = "${{var.v}} {k}"\n}}\n' for k in range(4)]
        text = _step("var.v", 'variable "v" {}\n' + "".join(calls))
        if n:
            (folder / f"m{n}").mkdir()
            (folder / f"m{n}/main.tf").write_text(text)
    return text


def _with_more_users(text, count):
    resource = text[text.index('resource "') :]
    return text + "".join(resource.replace('"x"', f'"x{n}"', 1) for n in range(count))


def _script_file(text):
    def make(folder):
        (folder / "s.sh").write_text(text)
        return 'resource "null_resource" "x" {\n  provisioner "remote-exec" {\n    script = "s.sh"\n  }\n}\n'

    return make


def _nested_configuration(folder):
    (folder / ".provlint.yaml").write_text("exclude: " + "[" * 50_000 + "]" * 50_000)
    return _step('"ledgerctl init"')


# Each maps a folder to the text of its main.tf.
REFUSED = {
    "30 MB file": lambda _: _step('"x"') + "# padding\n" * 3_000_000,
    "50,000 nested brackets": lambda _: _step("[" * 50_000 + "]" * 50_000),
    "50,000 lookups": lambda _: _step("var" + ".x" * 50_000),
    "unclosed heredoc": lambda _: _step("<<EOT\n" + "echo <<EOT\n" * 200_000),
    "YAML alias bomb": _alias_bomb,
    "50,000 nested brackets in YAML": _nested_configuration,
}
CHECKED = {
    "strings that double 60 times": lambda _: _chain('"echo x;"', '"${@}${@}"', 60),
    "lists that double 60 times": lambda _: _chain('["x"]', "[@, @]", 60),
    "conditionals that double 60 times": lambda _: _chain('"x"', "var.v ? @ : @", 60),
    "a cycle of locals with 20 users": lambda _: _with_more_users(_chain("local.a60", '"${@}${@}"', 60), 20),
    "a ring of ten modules": _ring_of_modules,
    "a chain of 5,000 locals": lambda _: _chain('"echo"', "@", 5_000),
    "60 conditionals in one command": lambda _: _conditionals(60),
    "5,000 conditionals in a row": lambda _: _step('var.v ? "a" : ' * 5_000 + '"b"'),
    "three nested loops of 300": lambda _: _nested_loops(),
    "50,000 operators": lambda _: _step(" + ".join(["1"] * 50_000)),
    "20,000 negations": lambda _: _step("!" * 20_000 + "true"),
    "a module that calls itself": lambda _: _step(
        "var.v", 'module "m" {\n  source = "./"\n  v = "${var.v}x"\n}'
    ),
    "5,000 nested $(": lambda _: _step('"echo ' + "$(" * 5_000 + "x" + ")" * 5_000 + '"'),
    "5,000 unclosed $(": lambda _: _step('"echo ' + "$(" * 5_000 + '"'),
    "5,000 commands in one chain": lambda _: _step('"' + " && ".join(["cp a b"] * 5_000) + '"'),
    "5,000 commands in one pipeline": lambda _: _step('"' + " | ".join(["cat a"] * 5_000) + '"'),
    "a script of 5,000 lines": lambda _: _step(
        "<<EOT\n" + "cd a\ncurl -o b c\ntar xf b\nsleep 40\n" * 1_250 + "EOT"
    ),
    "1,500 installs under set -e": _script_file("set -e\n" + "apt-get install -y tmux\n" * 1_500),
    "a script of 450,000 commands": _script_file("a;" * 450_000),
    "a script of 90,000 comments": _script_file("# it's so\n" * 90_000),
    "a command with 10,000 arguments": lambda _: _step('"ledgerctl' + " --set a=b" * 5_000 + '"'),
    "file() of a FIFO and a device": _fifo,
    "symlink loops": _link_loop,
    "a template that renders itself": _own_template,
}
