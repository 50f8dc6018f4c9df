from provlint.checks.api import Place, Problem, Problems, at_command, on
from provlint.checks.order.missing_dependency import disks
from provlint.checks.order.missing_dependency.cloud_objects import named_objects
from provlint.checks.order.missing_dependency.clusters import preparations, unordered_cluster
from provlint.checks.order.missing_dependency.generated_files import local_needs, teardown_needs
from provlint.checks.order.missing_dependency.host_products import needs_on_hosts
from provlint.checks.order.missing_dependency.package_locks import rival_for_the_lock
from provlint.checks.order.shared.hosts import REMOTE_SHELLS, host_name
from provlint.checks.order.shared.readiness import Gate, gates_in, run_side_by_side, skipped_gate
from provlint.checks.order.shared.steps import create_steps, waits
from provlint.checks.prose import named
from provlint.fixes.model import Fix
from provlint.regexes import regex
from provlint.syntax import nodes
from provlint.terraform.existence import exclude_each_other
from provlint.terraform.files.written import LOCAL_FILE_TYPES
from provlint.terraform.graph.edges import Node
from provlint.terraform.graph.usages import usages_in
from provlint.terraform.graph.walks import downstream
from provlint.terraform.module import Module, ModuleCall
from provlint.terraform.resource import Resource, address_of

_DIALS = regex(rf"(?<![\w./-])({'|'.join(REMOTE_SHELLS)}) ")


def _of_readers_and_calls(module: Module) -> Problems:
    if not module.provisioners:
        return
    for kind in LOCAL_FILE_TYPES:
        for reader in module.find_resources("data", kind):
            yield from _unordered_needs(reader)
    for gate in gates_in(module):
        yield from _early_modules(gate)


@on(Resource, of_module=_of_readers_and_calls)
def check(resource: Resource) -> Problems:
    if not resource.module.provisioners:
        return
    found = [*_unordered_needs(resource), *_unordered_teardown(resource)]
    yield from found or [*_without_cluster(resource), *_at_the_lock(resource)]
    yield from disks.problems(resource)
    if skipped := skipped_gate(resource):
        gate, step = skipped
        yield _early(at_command(step), resource.address, resource.block, gate)


def _unordered_needs(user: Resource) -> Problems:
    """A user that comes before the maker wants what an earlier run, or a person, has left there."""
    reported: set[Resource] = set()
    objects = named_objects(user.create_provisioners, "created it")
    for need in (*local_needs(user), *needs_on_hosts(user), *objects, *preparations(user)):
        if user in need.makers:
            continue
        makers = [each for each in need.makers if not exclude_each_other(user, each)]
        if not makers or makers[0] in reported:
            continue
        if all(run_side_by_side(user, each) for each in makers):
            reported.add(makers[0])
            yield Problem(
                need.place.also(makers[0].block.header, "this makes it"),
                f"`{user.address}` may use `{need.name}` before `{makers[0].address}` has {need.making}",
                _advice(user.block, makers[0].address),
                address=user.address,
            )


def _unordered_teardown(user: Resource) -> Problems:
    for need in (*teardown_needs(user), *named_objects(user.destroy_provisioners, "deleted it")):
        owners = [each for each in need.makers if not exclude_each_other(user, each)]
        if owners and user not in owners and all(run_side_by_side(user, each) for each in owners):
            yield Problem(
                need.place.also(owners[0].block.header, "destroying this deletes it"),
                f"The destroy provisioner of `{user.address}` may need `{need.name}` "
                f"after `{owners[0].address}` has {need.making}",
                _advice(user.block, owners[0].address),
                address=user.address,
            )
            return


def _without_cluster(user: Resource) -> Problems:
    if found := unordered_cluster(user.create_provisioners) or unordered_cluster(user.destroy_provisioners):
        step, cluster = found
        address = address_of(cluster)
        when = "after `{}` has deleted" if step.runner.runs_on_destroy else "before `{}` has created"
        yield Problem(
            at_command(step).also(cluster.header, "this is the cluster"),
            f"`{user.address}` may run {named(step)} {when.format(address)} the cluster",
            _advice(user.block, address),
            address=user.address,
        )


def _at_the_lock(user: Resource) -> Problems:
    if found := rival_for_the_lock(user):
        step, rival = found
        yield Problem(
            at_command(step).also(rival.block.header, "this installs on the same host"),
            f"`{user.address}` may run {named(step)} while `{rival.address}` holds the package lock",
            _advice(user.block, rival.address),
            address=user.address,
        )


def _early_modules(gate: Gate) -> Problems:
    """The calls that are given the host to work on. Any tie between a call and the wait counts as order."""
    module = gate.resource.module
    calls = [call for block in module.declarations.blocks("module") if (call := module.call(block.labels[0]))]
    for call in calls:
        attribute = next(
            (each for each in call.block.attributes.values() if _works_on(call, each, gate)), None
        )
        if attribute and not _is_tied(call, gate):
            yield _early(Place(attribute.value.span), call.address, call.block, gate)


def _works_on(call: ModuleCall, argument: nodes.Attribute, gate: Gate) -> bool:
    value = call.caller.evaluate(argument.value)
    if not gate.host <= host_name(value):
        return False
    if any(_DIALS.search(text.string) for text in value.texts):
        return True
    resources = call.module.resources if call.module else []
    return not any(waits(step) for each in resources for step in create_steps(each)) and any(
        host_name(provisioner.connection.value("host")) == {f"var.{argument.name}"}
        for each in resources
        for provisioner in each.create_provisioners
        if provisioner.type == "remote-exec"
    )


def _is_tied(call: ModuleCall, gate: Gate) -> bool:
    module = call.caller
    waits_for_host = [each.resource for each in gates_in(module) if each.host == gate.host]
    later = (edge for each in waits_for_host for edge in downstream(Node.of(each)))
    if any(edge.call and edge.call.caller is module and edge.call.name == call.name for edge in later):
        return True
    outputs = [usage.reference.names[:3] for usage in usages_in(gate.resource.block)]
    return any(names[:2] == ("module", call.name) for names in outputs) or any(
        edge.target.resource is gate.resource for edge in downstream(Node(module, call.address))
    )


def _early(place: Place, address: str, block: nodes.Block, gate: Gate) -> Problem:
    return Problem(
        place.also(gate.resource.block.header, "this waits for the same host"),
        f"`{address}` may use the host before `{gate.resource.address}` has found it ready",
        _advice(block, gate.resource.address),
        address=address,
    )


def _advice(block: nodes.Block, earlier: str) -> Fix:
    listed = block.expression("depends_on")
    items = listed.items if isinstance(listed, nodes.ListOf) else ()
    addresses = [*(nodes.literal_text(item) or item.span.text for item in items), earlier]
    return Fix.suggestion(
        f"Add `{earlier}` to `depends_on`. Terraform orders only what refers to each other.",
        f"depends_on = [{', '.join(addresses)}]",
    )
