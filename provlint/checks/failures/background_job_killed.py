from provlint.checks.api import Problem, Problems, at_command, on
from provlint.checks.prose import named
from provlint.fixes.model import Fix
from provlint.shell.failures.jobs import abandoned_job
from provlint.shell.script import Script


@on(Script)
def check(script: Script) -> Problems:
    job = None if script.provisioner.is_local else abandoned_job(script)
    if job is None:
        return
    stopgap = "add `sleep 2` as a last command, so that `nohup` has time to start"
    if "nohup" not in job.wrappers:
        stopgap = "start it with `nohup`, send its output to a file, and add `sleep 2` as a last command"
    yield Problem(
        at_command(job, "nothing follows this job"),
        f"`{script.provisioner.resource.address}` hangs up right after it starts {named(job)} "
        "in the background, which kills the job",
        Fix.suggestion(f"Run {named(job)} as a service or with `systemd-run`. Failing that, {stopgap}."),
    )
