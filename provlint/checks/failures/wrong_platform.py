from provlint.checks.api import Problems, on
from provlint.terraform.platforms.known import known_platforms
from provlint.terraform.runner import Runner


@on(Runner)
def check(runner: Runner) -> Problems:
    if platforms := known_platforms(runner.module):
        # Most modules show no platform, and need not load the faults of each.
        from provlint.checks.failures.shared.platform_faults import problems_on

        yield from problems_on(runner, platforms)
