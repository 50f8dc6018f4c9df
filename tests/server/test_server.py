"""The server, as an editor meets it."""

import subprocess
import sys

import pytest

from tests.server.client import Client, covered

RULES = (
    "select: [prefer-terraform-data, quoted-keyword, hardcoded-password, masked-failure, missing-script]\n"
)
VERSION = 'terraform {\n  required_version = ">= 1.9"\n}\n'
CARRIER = """\
resource "null_resource" "a" {
  provisioner "local-exec" {
    command    = "echo hello"
    on_failure = "fail"
  }
}
"""
LOGIN = """\
variable "key" {}

resource "terraform_data" "a" {
  connection {
    host     = "example.invalid"
    password = var.key
  }
  provisioner "remote-exec" {
    script = "${path.module}/step.sh"
  }
}
"""
MASKED = """\
resource "terraform_data" "a" {
  provisioner "local-exec" {
    command = <<-EOT
      terraform validate
      echo done
    EOT
  }
}
"""


@pytest.fixture
def client(repo):
    repo.write(".provlint.yaml", RULES)
    with Client(repo.root) as started:
        yield started


def titled(actions, start):
    (action,) = [each for each in actions if each["title"].startswith(start)]
    return action


def test_unsaved_text_is_checked_and_closing_clears_it(repo, client):
    repo.write("main.tf", VERSION)
    client.type("main.tf", VERSION + CARRIER)
    assert client.rules() == ["prefer-terraform-data", "quoted-keyword"]
    client.close("main.tf")
    assert client.rules() == []
    assert repo.read() == VERSION


def test_diagnostics_come_unasked_with_the_documents_version(client):
    client.type("new/main.tf", "")
    client.type("new/main.tf", CARRIER)
    while (params := client.receive()["params"]).get("version") != 2:
        pass
    assert "quoted-keyword" in [each["code"] for each in params["diagnostics"]]


def test_a_half_typed_file_gives_one_diagnostic(client):
    for length in range(len(CARRIER) - 2, CARRIER.index("local-exec"), -7):
        client.type("main.tf", CARRIER[:length])
        assert client.rules() == ["unreadable-file"]
    client.type("main.tf", CARRIER)
    assert "quoted-keyword" in client.rules()
    assert client.notices == []


@pytest.mark.parametrize("start", ["", "\ufeff", "# page\x0c break \u2028\n", "/* old\r mac */\n"])
def test_columns_are_right_with_emoji_and_crlf(client, start):
    text = start + CARRIER.replace("on_failure", "/* 🎉🎉 é */ on_failure").replace("\n", "\r\n")
    client.type("main.tf", text)
    (found,) = [each for each in client.settled() if each["code"] == "quoted-keyword"]
    assert covered(text, found["range"]) == '"fail"'
    client.apply(titled(client.actions("main.tf", found["range"]["start"]["line"]), "Safe fix"))
    assert client.text("main.tf").replace(" ", "") == text.replace('"fail"', "fail").replace(" ", "")


def test_an_edit_to_a_caller_refreshes_the_module_and_shows_no_secret(repo, client):
    repo.write("child/main.tf", LOGIN)
    repo.write("child/step.sh", "true\n")
    call = 'module "a" {\n  source = "./child"\n  key    = %s\n}\n'
    repo.write("main.tf", call % "var.key")
    client.type("main.tf")
    assert client.rules() == client.rules("child/main.tf") == []
    client.type("main.tf", call % '"Tr0ub4dor-horse"')
    (found,) = client.settled() + client.settled("child/main.tf")
    assert found["code"] == "hardcoded-password"
    places = [found["range"], *(each["location"]["range"] for each in found["relatedInformation"])]
    assert len(places) > 1
    assert "Tr0ub4dor" not in str([client.diagnostics, client.hover("main.tf", 2, 14)])


def test_an_edit_to_a_script_refreshes_the_resource_that_runs_it(repo, client):
    repo.write("main.tf", LOGIN)
    repo.write("step.sh", "#!/bin/sh\ntrue\n")
    client.type("step.sh")
    assert client.rules() == []
    client.type("step.sh", "#!/bin/sh\napt-get install -y nginx\necho done\n")
    assert "masked-failure" in client.rules() + client.rules("step.sh")


def test_an_edit_to_the_configuration_counts_before_it_is_saved(client):
    client.type("main.tf", VERSION + CARRIER)
    client.type(".provlint.yaml", RULES + "ignore: [quoted-keyword]\n")
    assert client.rules() == ["prefer-terraform-data"]
    client.type(".provlint.yaml", "\nignore: [quoted-key]\n")
    (fault,) = client.settled(".provlint.yaml")
    assert (fault["range"]["start"]["line"], "quoted-keyword" in fault["message"]) == (1, True)
    assert client.notices == []
    client.close(".provlint.yaml")
    assert (client.rules(".provlint.yaml"), len(client.rules())) == ([], 2)


def test_a_wrong_saved_configuration_is_told_once(repo, client):
    repo.write(".provlint.yaml", "selekt: []\n")
    for text in (CARRIER, CARRIER + "\n"):
        client.type("main.tf", text)
        assert client.rules() == []
    ((method, message),) = client.notices
    assert (method, "selekt" in message) == ("window/showMessage", True)


def test_a_change_on_disk_is_noticed_without_the_editors_help(repo, client):
    client.type("main.tf", LOGIN)
    assert client.rules() == ["missing-script"]
    repo.write("step.sh", "true\n")
    while client.diagnostics[client.uri("main.tf")]:
        client.receive()


def test_ignored_and_excluded_files_get_nothing(repo, client):
    repo.write(".gitignore", "scratch/\n")
    repo.write(".provlint.yaml", "exclude: [vendor]\n")
    for folder in ("scratch", "vendor", ".terraform/modules/a", "ours"):
        client.type(repo.write(f"{folder}/main.tf", CARRIER).relative_to(repo.root).as_posix())
    client.settled()
    assert [uri for uri, found in client.diagnostics.items() if found] == [client.uri("ours/main.tf")]


def test_a_file_is_checked_with_no_folder_open_and_other_documents_are_left(repo):
    with Client(repo.root, has_folder=False) as client:
        document = {"uri": "untitled:1", "version": 1, "languageId": "terraform", "text": CARRIER}
        client.notify("textDocument/didOpen", textDocument=document)
        client.type("naïve #1 100%/main.tf", CARRIER)
        assert "quoted-keyword" in client.rules("naïve #1 100%/main.tf")
        assert (len(client.diagnostics), client.notices) == (1, [])


def test_hover_explains_the_rule_and_the_remedy(client):
    client.type("main.tf", MASKED)
    (found,) = client.settled()
    text = client.hover("main.tf", **found["range"]["start"])["contents"]["value"]
    assert text.startswith(f"**{found['code']}**")
    assert "```" in text
    assert client.hover("main.tf", 0, 0) is None


@pytest.mark.parametrize("capabilities", [{}, None], ids=["plain", "resolving"])
def test_a_fix_reaches_other_files_and_equals_the_commands(repo, capabilities):
    repo.write(".provlint.yaml", RULES)
    repo.write("main.tf", VERSION + CARRIER.replace('"fail"', "fail"))
    repo.write("outputs.tf", b'\xef\xbb\xbfoutput "id" {\r\n  value = null_resource.a.id\r\n}\r\n')
    with Client(repo.root, *([] if capabilities is None else [capabilities])) as client:
        client.type("main.tf")
        client.apply(titled(client.actions("main.tf", 3), "Safe fix for prefer-terraform-data"))
        assert client.rules() == []
        assert "null_resource" in repo.read("outputs.tf")
        repo.fix()
        assert client.texts == {
            name: (repo.root / name).read_bytes().decode("utf-8-sig") for name in ("main.tf", "outputs.tf")
        }


def test_one_fix_leaves_the_other_findings(client):
    client.type("main.tf", CARRIER + CARRIER.replace('"a"', '"b"'))
    client.apply(titled(client.actions("main.tf", 9), "Safe fix for quoted-keyword"))
    assert client.text("main.tf") == CARRIER + CARRIER.replace('"a"', '"b"').replace('"fail"', "fail")


def test_fix_all_makes_only_the_safe_fixes(client):
    client.type("main.tf", MASKED + VERSION + CARRIER.replace('"a"', '"b"'))
    assert titled(client.actions("main.tf", 3), "Unsafe fix")["isPreferred"] is False
    (action,) = client.actions("main.tf", 0, only=["source.fixAll"])
    client.apply(action)
    assert client.text("main.tf").startswith(MASKED)
    assert len(client.rules()) == 1
    assert client.actions("main.tf", 0, only=["source.fixAll"]) == []


def test_a_fix_that_was_offered_for_older_text_is_refused(client):
    client.type("main.tf", CARRIER)
    action = titled(client.actions("main.tf", 3), "Safe fix")
    client.type("main.tf", CARRIER.replace('"a"', '"b"') + CARRIER)
    assert "edit" not in client.request("codeAction/resolve", **action)
    assert "has changed" in client.notices[0][1]


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_an_ignore_comment_stays_out_of_a_heredoc(client, ending):
    client.type("main.tf", MASKED.replace("\n", ending))
    (rule,) = client.rules()
    client.apply(titled(client.actions("main.tf", 3), "Ignore"))
    assert client.rules() == []
    commented = MASKED.replace("    command", f"    # provlint: ignore[{rule}]\n    command")
    assert client.text("main.tf") == commented.replace("\n", ending)


def test_the_exit_status_tells_whether_it_was_shut_down(repo):
    for is_asked in (True, False):
        with Client(repo.root) as client:
            client.type("main.tf", CARRIER)
            if is_asked:
                client.request("shutdown")
                client.notify("exit")
            client.process.stdin.close()
            assert client.process.wait() == (0 if is_asked else 1)


def test_without_the_extra_it_says_how_to_install_it():
    program = "import sys; sys.modules['pygls'] = None; from provlint.cli.entry import main; main()"
    done = subprocess.run([sys.executable, "-c", program, "server"], capture_output=True, text=True, input="")
    assert (done.returncode, "[server]" in done.stderr, "Traceback" in done.stderr) == (2, True, False)


def test_the_server_outlives_its_folder(repo):
    folder = repo.write("app/main.tf", CARRIER).parent
    with Client(folder) as client:
        client.type("main.tf")
        found = client.rules()
        folder.rename(repo.root / "moved")
        client.type("main.tf", CARRIER)
        assert (client.rules(), len(client.notices)) == ([], 1)
        (repo.root / "moved").rename(folder)
        client.type("main.tf", CARRIER)
        assert client.rules() == found != []


def test_a_large_module_shows_the_edited_file_first_and_then_agrees_with_the_command(repo, client):
    others = "".join(MASKED.replace('"a"', f'"other_{n}"') for n in range(20))
    repo.write("others.tf", others)
    repo.write("main.tf", MASKED.replace("echo done", ""))
    client.type("main.tf")
    assert (client.rules(), len(client.rules("others.tf"))) == ([], 20)

    repo.write("others.tf", others.replace("echo done", "", 1))
    client.type("main.tf", MASKED)
    while not client.diagnostics[client.uri("main.tf")]:
        client.receive()
    assert len(client.diagnostics[client.uri("others.tf")]) == 20
    assert (client.rules(), len(client.rules("others.tf"))) == (["masked-failure"], 19)


def test_in_a_large_module_an_edited_local_reaches_the_files_that_use_it(repo, client):
    step = MASKED.replace("echo done", "${local.last}")
    repo.write("others.tf", "".join(step.replace('"a"', f'"other_{n}"') for n in range(20)))
    repo.write("main.tf", 'locals {\n  last = ""\n}\n')
    client.type("main.tf")
    assert (client.rules(), client.rules("others.tf")) == ([], [])

    client.type("main.tf", 'locals {\n  last = "echo done"\n}\n')
    assert (client.rules(), set(client.rules("others.tf"))) == ([], {"masked-failure"})
