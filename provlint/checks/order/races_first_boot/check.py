from provlint.checks.api import Place, Problem, Problems, at_command, on
from provlint.checks.order.races_first_boot.boot_work import BootWork, boot_work
from provlint.checks.order.races_first_boot.earlier_steps import gives_time, is_held_back
from provlint.checks.order.races_first_boot.early_logins import early_login
from provlint.checks.order.shared.host_folders import folders_made_by, folders_needed_by, folders_needed_for
from provlint.checks.order.shared.hosts import dialled_by
from provlint.checks.order.shared.products import needed_on_host_by, put_on_host_by
from provlint.checks.order.shared.readiness import skipped_gate
from provlint.checks.order.shared.steps import steps_of
from provlint.checks.prose import named
from provlint.fixes import edits, snippets
from provlint.fixes.model import Fix
from provlint.regexes import regex
from provlint.shell.command import Command, Fate
from provlint.shell.first_boot.waits import WAIT
from provlint.terraform.addresses import machine_behind
from provlint.terraform.first_boot import slot_of
from provlint.terraform.machines import is_machine
from provlint.terraform.memo import remembered
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.resource import Resource
from provlint.workspace.relative import is_within

_ABSOLUTE_PATH = regex(r"(?<![\w./}])/[\w./-]+")
_MARKER = "/var/lib/first-boot-done"


@on(Resource)
def check(resource: Resource) -> Problems:
    races = list(_races(resource))
    if not races and any(map(_dials, resource.create_provisioners)) and not skipped_gate(resource):
        races = list(filter(None, [early_login(resource)]))
    yield from races


def _races(resource: Resource) -> Problems:
    if not any(each.is_remote or _dials(each) for each in resource.create_provisioners):
        return
    own: set[str] = set()
    for provisioner in resource.create_provisioners:
        if problem := _early_upload(provisioner, own):
            yield problem
            return
        for step in steps_of(provisioner):
            if gives_time(step):
                return
            machine = _machine_of(provisioner, step)
            if machine and (fault := _fault(step, machine, own)):
                if not is_held_back(resource, machine) and not skipped_gate(resource):
                    yield _problem(provisioner, at_command(step), machine, fault)
                return
            if machine:
                own |= put_on_host_by(step) | folders_made_by(step)


def _early_upload(upload: Provisioner, own: set[str]) -> Problem | None:
    destination, resource = upload.attribute("destination"), upload.resource
    needed = folders_needed_for(upload) if destination else []
    machine = _connected(upload) if needed else None
    work = boot_work(machine) if machine else None
    folder = work and _boot_folder(needed, work, own)
    if not (destination and machine and work and folder) or is_held_back(resource, machine):
        return None
    fault = f"may upload into `{folder}` before {_shown(work, resource, machine)} has made it"
    return None if skipped_gate(resource) else _problem(upload, Place(destination.value.span), machine, fault)


def _boot_folder(needed: list[str], work: BootWork, own: set[str]) -> str | None:
    found = next((each for each in needed if each in work.folders), None)
    return None if found is None or any(is_within(each, found) for each in own) else found


def _dials(provisioner: Provisioner) -> bool:
    texts = provisioner.value("command").texts if provisioner.is_local else []
    return any(
        each in text.string for text in texts for each in ("ssh ", "scp ", "rsync ", "ansible-playbook ")
    )


def _machine_of(provisioner: Provisioner, step: Command) -> Resource | None:
    if not provisioner.is_local:
        return _connected(provisioner)
    found = (machine_behind(host, provisioner.resource) for host in dialled_by(step))
    return next(filter(None, found), None)


@remembered
def _connected(provisioner: Provisioner) -> Resource | None:
    resource, connection = provisioner.resource, provisioner.connection
    if is_machine(resource) and connection.attribute("host") is None:
        return resource  # Terraform 0.11 filled it in
    return machine_behind(connection.value("host"), resource)


def _fault(step: Command, machine: Resource, own: set[str]) -> str | None:
    """What goes wrong, in words that follow the resource's address."""
    if step.fate is Fate.TESTED:
        return None
    work, pattern = boot_work(machine), step.entry_in("package-managers")
    user = step.runner.resource
    if pattern and not step.runner.is_local:
        manner = machine.module.knowledge.lookup("package-managers", pattern)
        if manner != "queues" and work and work.uses_packages:
            return f"runs {named(step)} while {_shown(work, user, machine)} may still hold the package lock"
        if manner == "fails" and slot_of(machine):
            host = "its" if machine is step.runner.resource else f"`{machine.address}`'s"
            return f"runs {named(step)} with no wait for {host} first boot, which may hold the package lock"
    if work and (needed := _needed(step, work.made - own)):
        verb = "written" if needed.startswith("/") else "installed"
        return f"may use `{needed}` before {_shown(work, user, machine)} has {verb} it"
    if work and not step.runner.is_local and (folder := _boot_folder(folders_needed_by(step), work, own)):
        return f"may use `{folder}` before {_shown(work, user, machine)} has made it"
    return None


def _shown(work: BootWork, user: Resource, machine: Resource) -> str:
    name = f"`{work.setting.name}`"
    return f"its {name}" if machine is user else f"the {name} of `{machine.address}`"


def _needed(step: Command, made: frozenset[str]) -> str | None:
    if step.runner.is_local:
        names = [path for word in step.operands for path in _ABSOLUTE_PATH.findall(word.text)]
    else:
        names = needed_on_host_by(step)
    folders = tuple(each for each in made if each.endswith("/"))
    return next((name for name in names if name in made or name.startswith(folders)), None)


def _problem(provisioner: Provisioner, place: Place, machine: Resource, fault: str) -> Problem:
    if work := boot_work(machine):
        place = place.also(work.setting.attribute.name_span, "this may still be running")
    return Problem(place, f"`{provisioner.resource.address}` {fault}", _advice(provisioner, machine, work))


def _advice(provisioner: Provisioner, machine: Resource, work: BootWork | None) -> Fix:
    slot = slot_of(machine)
    if work and slot and not slot.by_cloud_init and "user-data" not in work.setting.name:
        wait = f"timeout 900 sh -c 'until [ -e {_MARKER} ]; do sleep 5; done'"
        advice = f"End `{work.setting.name}` with `touch {_MARKER}`, and wait for that file first."
    else:
        wait = WAIT if provisioner.start_folders == ["/root"] else f"sudo {WAIT}"
        advice = "Wait for cloud-init first; its status 2 stands for mere warnings."
        advice += " On an image without it, retry the step." * (work is None)
    if provisioner.is_local:
        return Fix.suggestion(f"{advice} Run `{wait}` in a `remote-exec` before this provisioner.")
    snippet = snippets.provisioner_like(provisioner, "remote-exec", {"inline": f"[{edits.quoted(wait)}]"})
    return Fix.suggestion(f"{advice} Put this before the provisioner.", snippet)
