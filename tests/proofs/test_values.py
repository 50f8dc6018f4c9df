"""The value model agrees with `terraform console`."""

import base64
import json
import random
import subprocess

from tests.proofs.tools import tool_path


class Generator:
    def __init__(self, seed):
        self.random = random.Random(seed)

    def pick(self, depth, leaves, branches):
        return (
            self.random.choice(branches)(depth - 1)
            if depth and self.random.random() < 0.85
            else self.random.choice(leaves)
        )

    def text(self, depth):
        t, items, choice = self.text, self.items, self.random.choice
        leaves = ['""', '"a"', '" b c "', r'"x\n"', r'"q\"\\"', '"$${no}"', '"%%{no}"', '"é,1"', '"$ %"']
        return self.pick(depth, leaves, [
            lambda d: f'"<${{{t(d)}}}>"',
            lambda d: f'"a  ${{~ {t(d)} ~}}  b"',
            lambda d: f'"%{{ if {self.truth(d)} }} y %{{~ else ~}} n %{{ endif }}"',
            lambda d: f'"%{{ for i, v in {items(d)} }}${{i}}=${{v}};%{{ endfor }}"',
            lambda d: f"(<<-E{d}\n    a\n      ${{{t(0)}}}\n\n    b\n  E{d}\n)",
            lambda d: f"(<<-E{d}\n  a\n  %{{ for v in [1, 2] ~}}\n   ${{v}}\n  %{{~ endfor ~}}\n  b\nE{d}\n)",
            lambda d: f"(<<E{d}\n a\n %{{~ if {self.truth(0)} }}\n b \n%{{ endif ~}}\n\n c\nE{d}\n)",
            lambda d: f"({self.truth(d)} ? {t(d)} : {t(d)})",
            lambda d: f'join("-", {items(d)})',
            lambda d: f'format("%s|%v|%d%%|%[1]s", {t(d)}, {t(d)}, {self.number(d)})',
            lambda d: f"{choice(['trimspace', 'chomp', 'upper', 'lower', 'tostring'])}({t(d)})",
            lambda d: f'replace({t(d)}, "a", {t(d)})',
            lambda d: f'coalesce({t(d)}, "z")',
            lambda d: f'lookup(merge({{ a = {t(d)} }}, {{ {choice("ab")} = {t(d)} }}), "b", "none")',
            lambda d: f'element(concat(["e"], {items(d)}), {self.random.randrange(5)})',
            lambda d: f"{{ k = [{t(d)}, {t(d)}] }}.k[1]",
        ])  # fmt: skip

    def items(self, depth):
        t, items = self.text, self.items
        return self.pick(depth, ['["a"]', '["b", "", "a"]'], [
            lambda d: f"[{t(d)}, {t(d)}]",
            lambda d: f"concat({items(d)}, {items(d)})",
            lambda d: f"compact({items(d)})",
            lambda d: f"flatten([{items(d)}, [{items(d)}], {t(d)}])",
            lambda d: f'[for v in {items(d)} : "(${{v}})" if v != "a"]',
            lambda d: f'[for k, v in {{ b = {t(d)}, a = {t(d)} }} : "${{k}}${{v}}"]',
            lambda d: f'formatlist("[%s]", {items(d)})',
            lambda d: f'split(",", "p,${{{t(d)}}}")',
            lambda d: f"values({{ z = {t(d)}, y = {t(d)} }})",
            lambda d: f"[{{ n = {t(d)} }}, {{ n = {t(d)} }}][*].n",
        ])  # fmt: skip

    def number(self, depth):
        return self.pick(depth, ["0", "2", "7"], [
            lambda d: f"{self.number(d)} {self.random.choice('+-*')} {self.number(d)}",
            lambda d: f"length({self.items(d)})",
        ])  # fmt: skip

    def truth(self, depth):
        return self.pick(depth, ["true", "false"], [
            lambda d: f"{self.number(d)} {self.random.choice(['<', '>=', '=='])} {self.number(d)}",
            lambda d: f"{self.truth(d)} {self.random.choice(['&&', '||'])} !({self.truth(d)})",
            lambda d: f"{self.text(d)} == {self.text(d)}",
        ])  # fmt: skip


def test_known_values_are_those_of_terraform_console(stack, repo):
    generator = Generator(seed=1)
    expressions = [generator.text(3) for _ in range(400)]
    configuration = "locals {\n  all = [\n" + "".join(f"{each},\n" for each in expressions) + "]\n}\n"
    (stack.folder / "main.tf").write_text(configuration, encoding="utf-8")
    console = subprocess.run(
        [tool_path(stack.tool), "console"],
        input="base64encode(jsonencode(local.all))",
        cwd=stack.folder,
        env=stack.env,
        capture_output=True,
        text=True,
        check=True,
    )
    real = json.loads(base64.b64decode(json.loads(console.stdout)))

    module = repo.module(configuration.encode())
    ours = [module.evaluate(item).texts for item in module.local("all").value.items]
    known = [
        (text, forms[0].string, want)
        for text, forms, want in zip(expressions, ours, real, strict=True)
        if len(forms) == 1 and forms[0].is_known
    ]
    assert [each for each in known if each[1] != each[2]] == []
    assert len(known) > 350
