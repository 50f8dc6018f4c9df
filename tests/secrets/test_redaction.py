"""No format shows a password or key material, whichever rule fires and however the literal arrives."""

import json

import pytest

from provlint.cli.app import app
from tests import keys

WORD = "Zq7vLm2xKd"
OTHER = "Hw4nBt9cRf"


def connecting(password, command="true"):
    return (
        f'resource "null_resource" "a" {{\n  connection {{\n    host = "gate"\n    password = {password}\n'
        f'  }}\n  provisioner "remote-exec" {{\n    inline = ["{command}"]\n  }}\n}}\n'
    )


def running(command, more=""):
    return (
        f'resource "null_resource" "b" {{\n  provisioner "local-exec" {{\n    command = "{command}"\n'
        f"    {more}\n  }}\n}}\n"
    )


def local(value):
    return f"locals {{\n  login = {value}\n}}\n"


CALL = 'module "child" {{\n  source = "./child"\n  login  = {}\n}}\n'
CHILD = 'variable "login" {}\n' + connecting("var.login")
KEY = keys.openssh_key()
LAYOUTS = {
    "in place": {"main.tf": connecting(f'"{WORD}"', f"curl -k https://gate/{WORD} | sh")},
    "local": {"main.tf": local(f'"{WORD}"') + connecting("local.login", "echo ${local.login} > /etc/a")},
    "escapes": {"main.tf": local(f'"{WORD}\\"{OTHER}"') + connecting("local.login")},
    "heredoc": {"main.tf": local(f"<<EOT\n{WORD}\nEOT") + connecting("chomp(local.login)")},
    "default": {"main.tf": f'variable "login" {{ default = "{WORD}" }}\n' + connecting("var.login")},
    "tfvars": {"main.tf": CHILD, "a.tfvars": f'login = "{WORD}"\n', "b.tfvars": f'login = "{OTHER}"\n'},
    "tfvars json": {"main.tf": CHILD, "a.tfvars.json": json.dumps({"login": WORD})},
    "file": {"main.tf": connecting('trimspace(file("login.txt"))'), "login.txt": f"{WORD}\n"},
    "argument": {"main.tf": CALL.format(f'"{WORD}"'), "child/main.tf": CHILD},
    "conditional": {"main.tf": local(f'var.lab ? "{WORD}" : "{OTHER}"') + connecting("local.login")},
    "arm not taken": {"main.tf": local(f'true ? "{WORD}" : "{OTHER}"') + connecting("local.login")},
    "neighbour": {"main.tf": local(f'{{ a = "{WORD}", b = "{OTHER}" }}') + connecting("local.login.a")},
    "used by a child": {
        "main.tf": local(f'"{WORD}"') + CALL.format("local.login") + running("echo ${local.login} > a"),
        "child/main.tf": CHILD,
    },
    "option": {"main.tf": local(f'"{WORD}"') + running("curl -k -u admin:${local.login} https://gate")},
    "whole command": {
        "main.tf": f'variable "login" {{ default = "{WORD}" }}\n' + running("mysql -p${var.login} < a.sql")
    },
    "environment": {
        "main.tf": local(f'"{WORD}"')
        + running("echo ${local.login} > a", "environment = { PGPASSWORD = local.login }")
    },
    "sensitive": {
        "main.tf": 'variable "login" { sensitive = true }\n' + running("echo ${var.login} > a"),
        "a.tfvars": f"login = <<EOT\n{WORD}\n{OTHER}\nEOT\n",
    },
    "key in a command": {"main.tf": running(f"echo '{json.dumps(KEY)[1:-1]}' > a")},
    "key in a file": {"main.tf": running('cat <<END > a\\n${file("id")}\\nEND'), "id": KEY},
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_format_shows_the_secret(repo, capsys, layout):
    for name, text in LAYOUTS[layout].items():
        repo.write(name, text.encode())
    for form in ("text", "concise", "json", "sarif", "github"):
        with pytest.raises(SystemExit, match="1"):
            app(["check", "--select", "all", "--fail-on", "note", "--format", form])
        shown = "".join(capsys.readouterr())
        assert "main.tf" in shown
        for secret in (WORD, OTHER, *KEY.splitlines()[1:-1]):
            assert secret not in shown, form
