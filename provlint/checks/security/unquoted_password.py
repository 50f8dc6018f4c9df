from provlint.checks.api import Problem, Problems, in_script, on
from provlint.checks.security.shared.fragile_passwords import Fragile, fragile_passwords
from provlint.fixes.model import Fix
from provlint.shell.calls.following import with_called
from provlint.terraform.provisioner import Provisioner


@on(Provisioner)
def check(provisioner: Provisioner) -> Problems:
    found = [each for script in with_called(provisioner) for each in fragile_passwords(script)]
    # In a local command, `secret-in-command` names this too, and its fix mends both.
    found = [
        each for each in found if not (provisioner.is_local and each.piece.secret and not each.script.call)
    ]
    if not found:
        return
    worst = max(found, key=lambda each: (each.is_generated, each.is_likely))
    subject = "is generated with" if worst.is_generated else "may hold"
    reader = "the shell of" if worst.is_for_shell else "the `sed` of"
    message = (
        f"`{worst.name}` {subject} characters such as {worst.examples} and stands {worst.where}, "
        f"so {reader} `{provisioner.resource.address}` can change it or fail"
    )
    place = in_script(worst.script, worst.offset, worst.offset + len(worst.piece.text), worst.where)
    yield Problem(place, message, Fix.suggestion(_advice(worst)), None if worst.is_likely else "note")


def _advice(fragile: Fragile) -> str:
    advice = "Put it in single quotes"
    if not fragile.is_for_shell:
        advice = "Render the file with `templatefile`"
    elif fragile.quoting == "heredoc":
        advice = "Quote the heredoc's marker, as in `<<'EOF'`"
    elif fragile.quoting == "single" or fragile.script.parent:
        advice = "Have the command read it from a file"
    if fragile.is_generated:
        return f'{advice}. `override_special = "-_"` works too, but makes a new value.'
    return f"{advice}, or limit its characters with a `validation`."
