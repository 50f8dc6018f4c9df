from provlint.checks.api import Problem, Problems, at_command, on
from provlint.checks.prose import listed
from provlint.fixes.alternatives import passing_condition
from provlint.fixes.model import Fix
from provlint.shell.purpose import deciding_values, failing_steps, only_judges_values
from provlint.shell.scripts import scripts_of
from provlint.terraform.provisioner import Provisioner


@on(Provisioner)
def check(provisioner: Provisioner) -> Problems:
    if not provisioner.is_local or provisioner.runs_on_destroy or provisioner.continues_on_failure:
        return
    scripts = scripts_of(provisioner)
    if not all(map(only_judges_values, scripts)):
        return
    script = next((each for each in scripts if failing_steps(each)), None)
    values = deciding_values(script) if script else []
    if script is None or not values:
        return
    resource = provisioner.resource
    names = listed([origin.name for origin in values], most=2)
    condition = passing_condition(resource, script.commands) or f"... # true for a valid {values[0].name}"
    if any(origin.kind == "self" for origin in values):
        block, advice = "postcondition", f"Use a `postcondition` on `{resource.address}`."
        condition = condition.replace(f"{resource.address}.", "self.")
    else:
        block, advice = "precondition", "Use a `precondition` on the resource that needs it."
        if all(origin.kind == "variable" for origin in values):
            advice = f"Use a `validation` block in `{values[0].address}`, or a `precondition`."
    body = f'    condition     = {condition}\n    error_message = "Invalid {values[0].name}."'
    yield Problem(
        at_command(failing_steps(script)[0], "fails during the apply"),
        f"`{resource.address}` checks {names} only during the apply, when other changes may be made already",
        Fix.suggestion(advice, f"lifecycle {{\n  {block} {{\n{body}\n  }}\n}}"),
    )
