from provlint.checks.api import Place, Problem, Problems, on
from provlint.fixes.model import Fix
from provlint.terraform.provisioner import Provisioner


@on(Provisioner)
def check(step: Provisioner) -> Problems:
    if step.runs_on_destroy and step.is_remote and not step.continues_on_failure and not step.is_forgotten:
        address = step.resource.address
        fix = Fix.suggestion(
            f"If `{address}` may go without this step, let the destroy carry on when it fails.",
            "on_failure = continue",
        )
        message = f"`{address}` cannot be destroyed while its host is unreachable"
        yield Problem(Place(step.block.attributes["when"].span), message, fix)
