"""Which later steps succeed whatever became of an earlier one."""

import posixpath
from itertools import takewhile

from provlint.checks.failures.masked_failure.essential import picks_target, updates_tooling
from provlint.regexes import regex
from provlint.shell import roles
from provlint.shell.command import Command
from provlint.shell.effects import http
from provlint.shell.effects.used_paths import Use, used_paths
from provlint.shell.script import Script
from provlint.terraform.memo import remembered

_FILTERS = "sed|awk|base64|cat|head|tail"  # fed by a pipe or a heredoc, they succeed on any input
_SHOW_FILES = "cat|head|tail|ls|chmod|chown"
_COPIES = ("cp|mv|scp|rsync", "aws s3 cp|sync", "gsutil cp|rsync")
_INSTALLS = ("apt|apt-get|yum|dnf|zypper install", "apk add")
_PACKAGE_STEPS = ("* install|add|update|upgrade|dist-upgrade|refresh",)
_APART_FROM_PACKAGES = ("mkswap|swapon|fallocate", "git clone", "docker|podman pull", *_COPIES)
_BUILDS = (
    "npm|pnpm|yarn install|i|ci|build|run",
    "pip|pip3* install -t|--target",
    "python* -m pip install -t|--target",
    "go|cargo|dotnet build|publish",
    "make|mvn|gradle|gradlew",
)
_PACKS_A_FOLDER = ("zip -r", "aws s3 sync", "gsutil rsync", "az storage blob upload-batch|sync")
_CHANGES_A_CLUSTER = ("kubectl|oc apply|create|patch", "helm install|upgrade")
_IMAGE_BUILDS = "docker|podman build|buildx"
_WEB_SERVERS = frozenset({"httpd", "apache2", "nginx"})
_COMMON_FOLDERS = frozenset(
    {"", ".", "etc", "var", "opt", "usr", "tmp", "home", "log", "lib", "local", "bin"}
)
_PACKAGE_SOURCE = regex(r"(?i)repo|release|sources|keyring|gpg|epel|\.(deb|rpm|list)\b|/etc/(apt|yum|dnf)")
_OF_EVERY_MACHINE = regex(
    r"/etc/(hosts|hostname|fstab|passwd|os-release|resolv\.conf|environment|ssh/sshd_config|selinux/config)"
    r"|/(opt|tmp|etc|home|mnt|var/log)/?|/var/log/cloud-init(-output)?\.log|(~|\$HOME)(/|/\.bashrc)?"
)
_CLOUD_VERBS = frozenset({"create", "update", "set", "add", "enable"})
_GROUNDWORK = regex(r"(?i)crd|namespace|\bns\b|operator|cert-manager")


def is_indifferent(command: Command) -> bool:
    """It succeeds whatever became of any step before it."""
    is_fed = bool(command.piped_from) or any(each.operator == "<<" for each in command.redirects)
    if command.name == "":
        return not any("$(" in word.text or "`" in word.text for word in command.assignments)
    if command.name == "cd":
        return [word.text for word in command.arguments] in ([], ["-"], [".."], ["~"], ["/"])
    if command.matches("sed -i") and command.operands:
        return _OF_EVERY_MACHINE.fullmatch(command.operands[-1].text) is not None
    if command.matches(_SHOW_FILES) and not is_fed:
        return _names_only_what_is_there(command)
    return command.is_in("indifferent-commands") or (is_fed and command.matches(_FILTERS))


def _names_only_what_is_there(command: Command) -> bool:
    """The shell makes the file of `step > file` before the step can fail, and `mkdir` needs no step."""
    if any(each.operator == "<" for each in command.redirects):
        return False
    files = [word.text for word in command.operands[command.matches("chmod|chown") :]]
    own = [file for file in files if not (file.isdigit() or _OF_EVERY_MACHINE.fullmatch(file))]
    if not own:
        return True
    made, position = _first_made(command.script), command.script.commands.index(command)
    return all(made.get(file, position) < position for file in own)


@remembered
def _first_made(script: Script) -> dict[str, int]:
    """For each file, the position of the first command that is sure to make it."""
    found: dict[str, int] = {}
    for position, each in enumerate(script.commands):
        for word in (*each.output_files, *(each.operands if each.matches("tee|touch|mkdir") else ())):
            found.setdefault(word.text, position)
    return found


def is_independent(last: Command, step: Command) -> bool:
    """Whether `last` is known to need nothing that `step` makes."""
    if last.matches(*_INSTALLS):
        is_alike = step.name == last.name and step.matches(*_PACKAGE_STEPS)
        adds_source = any(_PACKAGE_SOURCE.search(each.source) for each in (step, last))
        return (is_alike or step.matches(*_APART_FROM_PACKAGES)) and not adds_source
    if last.name == step.name == "wget" and (request := http.request_of(last)):
        return not request.has("-i", "--input-file", "--load-cookies", "--spider")
    if _are_siblings(last, step) or _only_lists(last, step) or ships_what_is_there(last, step):
        return True
    if last.matches("umount|rmdir|kill"):
        return not step.matches("mount")
    if pattern := last.entry_in("independent-commands"):
        return step.matches(*last.runner.module.knowledge.lookup("independent-commands", pattern))
    brings_file = step.matches(*_COPIES) or http.request_of(step) is not None
    return last.matches(*_COPIES) and brings_file and not uses(last, step)


def _are_siblings(last: Command, step: Command) -> bool:
    """The same operation on another object."""
    pattern = last.entry_in("sibling-commands") if last.name == step.name else None
    if pattern is None or pattern != step.entry_in("sibling-commands") or updates_tooling(step):
        return False
    objects = [name for each in (*step.piped_from, step) for name in _objects(each)]
    is_groundwork = step.matches("kubectl|oc|helm") and _GROUNDWORK.search(" ".join(objects))
    is_second_try = last.text.display() == step.text.display()
    return not is_groundwork and not is_second_try and _operation(last) == _operation(step)


def _objects(step: Command) -> list[str]:
    places = step.option_values("-n", "--namespace")
    return [word.value.display() for word in step.operands if word not in places]


def _operation(command: Command) -> list[str]:
    """Where a pattern leaves it open, as in `aws ec2 create-tags` and `kubectl create secret`."""
    words = [word.text for word in command.arguments]
    if command.matches("kubectl|oc create !-f"):
        return words[words.index("create") :][:2]
    if command.matches("aws"):
        return [word.text for word in command.operands[:2]]
    if command.matches("az|gcloud"):
        return list(takewhile(lambda word: word not in _CLOUD_VERBS, words))[:3]
    return []


def _only_lists(last: Command, step: Command) -> bool:
    """`kubectl get pods` shows that `kubectl` works, and not that `kubectl apply` did."""
    if last.name != step.name or last.piped_to or last.has_option("-f", "--filename"):
        return False
    if last.matches("kubectl|oc get"):
        rest = _objects(last)[1:]
        return len(rest) == 1 and "/" not in rest[0]
    return last.matches("docker|podman ps|images", "docker compose ps", "docker-compose ps", "helm list|ls")


def ships_what_is_there(last: Command, step: Command) -> bool:
    """After a failed build, an older one or a part of it is packed or pushed."""
    if step.matches("docker compose ... build|pull", "docker-compose build|pull"):
        return last.matches("docker compose ... up", "docker-compose up")
    if step.matches(_IMAGE_BUILDS):
        return last.matches("docker|podman push|tag")
    return step.matches(*_BUILDS, "cp") and last.matches(*_PACKS_A_FOLDER)


def may_be_independent(last: Command, step: Command) -> bool:
    """A script may or may not need the script, or the change to a cluster, that comes before it."""
    if picks_target(step):
        return last.matches("kubectl|oc|helm|az") and not last.has_option("--context", "--kubeconfig")
    is_last_a_script, is_step_a_script = (
        each.script_file is not None and each.name not in ("source", ".") for each in (last, step)
    )
    return is_last_a_script and (is_step_a_script or step.matches(*_CHANGES_A_CLUSTER))


def makes_folder_for(step: Command, last: Command) -> bool:
    """Whether `last` writes into a folder that `step` installs or clones, and so fails without it."""
    if not step.matches(*_INSTALLS, "git clone"):
        return False
    files = last.output_files
    files += last.operands if last.name in ("tee", "touch") else []
    folders = {name for word in files for name in posixpath.dirname(word.text).split("/")} - _COMMON_FOLDERS
    made = {roles.file_name(word).removesuffix(".git") for word in step.operands}
    is_its_folder = bool(folders & made or ("www" in folders and made & _WEB_SERVERS))
    return is_its_folder and all(each.name != "mkdir" for each in step.script.commands)


def uses(last: Command, step: Command) -> bool:
    """Whether `last` may read a file that `step` copies or downloads."""
    named = [*step.operands, *step.output_files]
    made = {roles.file_name(word) for word in named} - {"*", ".", ""}
    target = {word.end for word in last.operands[-1:] if last.matches(*_COPIES)}  # it may be on a host
    sources = [word for word, use in used_paths(last) if use is not Use.NEEDS and word.end not in target]
    if step.name == last.name in ("aws", "gsutil"):
        made -= {"s3", "cp", "sync", "rsync"}
    for word in sources:
        *folders, name = word.value.display().rstrip("/").split("/")
        is_vague = word.expands or name == "." or ("*" in name and not folders)
        holds_it = any(f"{name}/" in each.value.display() for each in named[-1:])
        if is_vague or holds_it or made & {*folders, name}:
            return True
    return False
