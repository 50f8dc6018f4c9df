from provlint.checks.api import Place, Problem, Problems, on
from provlint.checks.validity.invalid_provisioner.block_faults import Fault, faults
from provlint.checks.validity.invalid_provisioner.connections import connection_faults
from provlint.checks.validity.invalid_provisioner.misplaced_selves import misplaced_selves
from provlint.checks.validity.invalid_provisioner.optional_commands import optional_commands
from provlint.checks.validity.invalid_provisioner.references import broken_references
from provlint.checks.validity.invalid_provisioner.shapes import (
    wrong_triggers,
    wrong_types,
    wrong_types_in_connection,
)
from provlint.checks.validity.invalid_provisioner.shell_variables import shell_variables
from provlint.checks.validity.invalid_provisioner.winrm import winrm_under_opentofu
from provlint.findings import Severity
from provlint.fixes.model import Fix
from provlint.syntax import nodes
from provlint.terraform import legacy
from provlint.terraform.module import Module
from provlint.terraform.resource import Resource, address_of

_TYPED_SINCE = (0, 12, 0)


def _in_other_blocks(module: Module) -> Problems:
    for file in module.declarations.files_with_any("provisioner", "self"):
        for block in file.body.blocks:
            if block.type in ("resource", "data"):
                yield from _misplaced_blocks(block)
            elif block.type in ("locals", "output") and module.resources:
                yield from _selves(block, None)


@on(Resource, of_module=_in_other_blocks)
def check(resource: Resource) -> Problems:
    module, address = resource.module, resource.address
    for provisioner in resource.provisioners:
        for span, problem, advice in faults(provisioner):
            message = f"The `{provisioner.type}` provisioner of `{address}` {problem}"
            yield Problem(Place(span), message, Fix.suggestion(advice))
        yield from winrm_under_opentofu(provisioner)
        yield from shell_variables(provisioner)
    if not (module.legacy_sign or legacy.is_held_below(module, _TYPED_SINCE)):
        yield from _wrong_values(resource)
    yield from _selves(resource.block, address)


def _wrong_values(resource: Resource) -> Problems:
    address = resource.address

    def problem(subject: str, fault: Fault, level: Severity | None = None) -> Problem:
        message = f"The {subject} of `{address}` {fault.problem}"
        return Problem(Place(fault.span), message, Fix.suggestion(fault.advice), level, address)

    for each in resource.provisioners:
        subject = f"`{each.type}` provisioner"
        yield from (problem(subject, fault) for fault in wrong_types(each))
        yield from (problem(subject, fault, "warning") for fault in optional_commands(each))
    blocks = {block.span: block for each in resource.provisioners for block in each.connection.blocks}
    for block in blocks.values():
        found = (*wrong_types_in_connection(resource.module, block), *connection_faults(resource, block))
        yield from (problem("connection", fault) for fault in found)
    for span, fault, advice in (*wrong_triggers(resource), *broken_references(resource)):
        # What is not declared here may be declared in a file that could not be read.
        if not resource.module.unreadable_files:
            yield Problem(Place(span), f"`{address}` {fault}", Fix.suggestion(advice), address=address)


def _selves(block: nodes.Block, address: str | None) -> Problems:
    where = f"the arguments of `{address}`" if address else f"`{block.type}`"
    for reference in misplaced_selves(block):
        name = ".".join(reference.names)
        fix = Fix.suggestion(
            f"Use `{name}` in the provisioner itself, or refer to a resource by its address."
        )
        message = f"`self` does not exist in {where}, so Terraform rejects `{name}`"
        yield Problem(Place(reference.span), message, fix, address=address)


def _misplaced_blocks(block: nodes.Block) -> Problems:
    address, blocks = address_of(block), block.children("provisioner")
    for provisioner in blocks if block.type == "data" else ():
        fix = Fix.suggestion(f"Move it to a `terraform_data` with `{address}` in its `depends_on`.")
        message = f"`{address}` is a data source, which cannot have a provisioner"
        yield Problem(Place(provisioner.header), message, fix, address=address)
    for dynamic in (each for parent in (block, *blocks) for each in parent.children("dynamic")):
        if dynamic.labels in (("provisioner",), ("connection",)):
            message = f"`{address}` has a dynamic `{dynamic.labels[0]}` block, which Terraform rejects"
            fix = Fix.suggestion("Write a plain block, on a `terraform_data` with `for_each` or `count`.")
            yield Problem(Place(dynamic.header), message, fix, address=address)
