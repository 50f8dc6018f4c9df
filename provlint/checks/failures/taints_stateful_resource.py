from provlint.checks.api import Place, Problem, Problems, on
from provlint.fixes.model import Fix
from provlint.fixes.snippets.separate_step import as_terraform_data
from provlint.syntax import nodes
from provlint.terraform.resource import Resource


@on(Resource)
def check(resource: Resource) -> Problems:
    steps = resource.create_provisioners
    failing = [step for step in steps if not step.continues_on_failure]
    if resource.is_removed or not failing:
        return
    if not resource.module.knowledge.lists("stateful-resources", resource.type):
        return
    guard = resource.lifecycle("prevent_destroy")
    is_guarded = guard is not None and nodes.is_true(guard.value)
    outcome = (
        "`prevent_destroy` then blocks every plan"
        if is_guarded
        else "the next apply destroys it with its data"
    )
    yield Problem(
        Place(failing[0].block.header),
        f"If this provisioner fails, `{resource.address}` is tainted and {outcome}",
        Fix.suggestion(
            "Move the provisioner to a `terraform_data`, so that a failure retries only that step. "
            f"It runs once more where `{resource.address}` exists already.",
            as_terraform_data(resource, steps),
        ),
    )
