"""Two resources that run a package manager on one host, side by side."""

from provlint.checks.order.shared.hosts import HostName, host_name
from provlint.checks.order.shared.readiness import run_side_by_side
from provlint.checks.order.shared.steps import steps_of, waits
from provlint.shell.command import Command, Fate
from provlint.terraform.existence import exclude_each_other
from provlint.terraform.memo import remembered
from provlint.terraform.module import Module
from provlint.terraform.resource import Resource


def rival_for_the_lock(resource: Resource) -> tuple[Command, Resource] | None:
    """Of two rivals, the one that is written later gets the finding."""
    if (use := _lock_use(resource)) is None:
        return None
    host, step = use
    users = _lock_users(resource.module)[host]
    for rival in users[: users.index(resource)]:
        if run_side_by_side(resource, rival) and not exclude_each_other(resource, rival):
            return step, rival
    return None


@remembered
def _lock_users(module: Module) -> dict[HostName, list[Resource]]:
    found: dict[HostName, list[Resource]] = {}
    for resource in module.resources:
        if use := _lock_use(resource):
            found.setdefault(use[0], []).append(resource)
    return found


@remembered
def _lock_use(resource: Resource) -> tuple[HostName, Command] | None:
    """A carrier's host and its first such command. With `count`, one name may be several hosts."""
    if not resource.is_carrier or resource.is_repeated:
        return None
    remote = [each for each in resource.create_provisioners if each.type == "remote-exec"]
    step = next((step for each in remote for step in steps_of(each) if _needs_the_lock(step)), None)
    if step is None or waits(step) or not (host := host_name(remote[0].connection.value("host"))):
        return None
    # Behind one address, each port may lead to another machine.
    ports = {each.display() for each in remote[0].connection.value("port").texts} - {"", "22"}
    return host | ports, step


def _needs_the_lock(step: Command) -> bool:
    pattern = step.entry_in("package-managers")
    manner = pattern and step.runner.module.knowledge.lookup("package-managers", pattern)
    is_certain = not step.is_failure_expected and not step.context.function
    if manner not in ("fails", "collides") or step.name == "snap" or not is_certain:
        return False
    # As in `command -v jq || apt-get install jq`, which mostly installs nothing.
    return not (step.context.is_conditional and any(each.fate is Fate.TESTED for each in step.earlier))
