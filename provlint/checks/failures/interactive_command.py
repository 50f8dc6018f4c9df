from provlint.checks.api import Problem, Problems, at_command, on
from provlint.checks.prose import named
from provlint.fixes.model import Fix
from provlint.fixes.script_edits import insert_in_script
from provlint.shell.command import Command
from provlint.shell.failures.prompts import unanswered_prompt


@on(Command)
def check(command: Command) -> Problems:
    prompt = unanswered_prompt(command)
    if prompt is None:
        return
    address = command.provisioner.resource.address
    outcome = "aborts for lack of input" if command.provisioner.is_local else "waits forever for an answer"
    edit = insert_in_script(command.script, prompt.offset, f" {prompt.flag}")
    fix = Fix.unsafe(
        f"Add `{prompt.flag}` to {named(command)}, which then goes ahead without asking.",
        [edit] if edit else [],
    )
    yield Problem(
        at_command(command, f"no `{prompt.flag}`"),
        f"When {named(command)} asks for confirmation, `{address}` {outcome}",
        fix if edit else fix.withheld("the command is written outside this provisioner"),
    )
