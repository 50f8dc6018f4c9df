"""Steps whose failure a script's last command hides."""

from collections.abc import Iterator
from itertools import islice

from provlint.checks.failures.masked_failure import independence
from provlint.checks.failures.masked_failure.announcements import announced_failures
from provlint.checks.failures.masked_failure.essential import is_bounded_wait, is_essential, is_minor
from provlint.checks.failures.masked_failure.functions import with_functions_inlined
from provlint.checks.failures.masked_failure.json_output import fails_for_lack_of_json
from provlint.checks.failures.masked_failure.lost_statuses import lost_statuses
from provlint.checks.failures.masked_failure.masked import Masked, Way
from provlint.checks.failures.masked_failure.pipes import piped_steps
from provlint.checks.failures.masked_failure.retries import exhausted_retries
from provlint.checks.failures.shared.exiting_functions import exiting_functions
from provlint.checks.failures.shared.over_ssh import sent_by
from provlint.shell import roles
from provlint.shell.command import Command, Fate
from provlint.shell.effects import http, loops
from provlint.shell.script import Script

_FEWEST_UNGUARDED = 3
_MOST_WORKERS = 50  # each earlier step is compared with them all


def masked_in_functions(script: Script) -> list[Masked]:
    """What shows once the script's own functions are followed."""
    inlined = with_functions_inlined(script)
    return masked_steps(inlined) if inlined else []


def masked_over_ssh(script: Script) -> list[Masked]:
    """What is lost on the other machine, before `ssh` gets a status that the script relies on."""
    sent = (sent_by(each) for each in script.commands if each.name == "ssh" and each.fate is Fate.FAILS)
    return [masked for each in sent if each for masked in masked_steps(each)]


def unguarded_steps(script: Script) -> list[Masked]:
    """The first step of a script that does much, and stops for nothing."""
    commands = [each for each in script.commands if not each.context.function] if script.is_understood else []
    if (
        not commands
        or any(_may_stop(each) for each in script.commands)
        or commands[-1].fate is not Fate.FAILS
    ):
        return []
    steps = [each for each in commands if each.fate is Fate.MASKED and is_essential(each)]
    major = (each for each in steps if not (is_minor(each) or fails_for_lack_of_json(each)))
    first = list(islice(filter(_goes_on_after, major), 2))
    if len(steps) < _FEWEST_UNGUARDED or len(first) < 2:
        return []
    return [Masked(first[0], commands[-1], Way.UNGUARDED, is_certain=False, may_be_noticed=True)]


def _may_stop(command: Command) -> bool:
    context = command.context
    return context.errexit is not False or context.leads_to_failure or command.name == "exit"


def masked_steps(script: Script) -> list[Masked]:
    """Those of each way are in running order."""
    if not script.is_understood:
        return []
    found = [*piped_steps(script), *exhausted_retries(script), *_in_sequence(script), *_in_turns(script)]
    found += [*announced_failures(script), *lost_statuses(script)]
    return [each for each in found if not fails_for_lack_of_json(each.step)]


def _in_sequence(script: Script) -> list[Masked]:
    found = []
    last: Command | None = None
    workers: list[Command] = []  # the deciding commands that do real work, and so may need an earlier step
    exiting = exiting_functions(script)
    # Backwards, since a poll, a check or a step that is needed vouches for everything before it.
    for command in reversed(list(_steps_of(script))):
        if command.name is None or command.name in exiting:
            break  # it may check something, and end the script
        if loops.may_end_poll(command) or command.context.leads_to_failure:
            break
        if independence.is_indifferent(command):
            last = last or (command if command.fate is Fate.FAILS else None)
        elif command.has_trait("sets-permissions") and _is_incidental(command, workers):
            continue
        elif command.has_trait("changes-folder") and command.fate is Fate.MASKED:
            continue  # what follows runs all the same, in another folder
        elif len(workers) > _MOST_WORKERS or any(_needs(worker, command) for worker in workers):
            break
        elif command.fate is Fate.FAILS:
            last = last or command
            workers.append(command)
        elif last and _matters(command, last, workers) and _goes_on_after(command):
            is_stale = any(independence.ships_what_is_there(each, command) for each in workers)
            is_open = any(independence.may_be_independent(each, command) for each in workers)
            found.append(Masked(command, last, is_certain=not (is_stale or is_open), may_be_noticed=is_open))
    return found[::-1]


def _is_incidental(chmod: Command, workers: list[Command]) -> bool:
    """It is masked itself, or as in `chmod +x a.sh && ./a.sh` the script says what the pair needs."""
    scripts = {roles.file_name(each.script_file) for each in workers if each.script_file}
    return chmod.fate is Fate.MASKED or not scripts.isdisjoint(map(roles.file_name, chmod.operands))


def _needs(worker: Command, step: Command) -> bool:
    return not (independence.is_independent(worker, step) or independence.may_be_independent(worker, step))


def _steps_of(script: Script) -> Iterator[Command]:
    """A nested shell stands for its commands, unless they are one wait under `timeout`."""
    inside_waits: set[Command] = set()
    for command in script.commands:
        passes_status_on = command.name == "exit" and [word.text for word in command.arguments] in (
            [],
            ["$?"],
        )
        if command in inside_waits or command.context.function or passes_status_on:
            continue
        if command.nested and is_bounded_wait(command):
            inside_waits.update(command.nested.commands)
            yield command
        elif not command.nested:
            yield command


def _matters(step: Command, last: Command, workers: list[Command]) -> bool:
    if workers and step.matches("yum|dnf update"):
        return False  # update, then install
    if last.matches("rm !-f !--force") and http.request_of(step) and independence.uses(last, step):
        return False  # `rm` fails without the download
    return is_essential(step) and not independence.makes_folder_for(step, last)


def _goes_on_after(command: Command) -> bool:
    """Whether a script goes on after this command fails, for want of `set -e`."""
    if command.pipeline[-1].fate is not Fate.MASKED:
        return False
    while (parent := command.script.parent) and parent.fate is Fate.MASKED:
        command = parent
    # Even under `set -e` the early links of `a && b` are masked, so the last link tells.
    rest = (each for each in (command, *roles.later_than(command)) if each.script is command.script)
    end = next(
        (each for each in rest if not (each.context.ignores_errexit or each.context.is_captured)), None
    )
    is_off = end is not None and end.pipeline[-1].fate is Fate.MASKED
    return is_off and (parent is None or parent.fate is Fate.FAILS)


def _in_turns(script: Script) -> Iterator[Masked]:
    """As in a closing `for file in *.yaml; do kubectl apply -f $file; done`."""
    for step in (each for each in script.commands if each.context.loops and each.fate is Fate.FAILS):
        loop, context = loops.loops_around(step)[-1], step.context
        takes_a_list = loop.keyword == "for" and not (loop.breaks or loop.exits or loop.sleeps)
        if takes_a_list and context.errexit is False and not context.leads_to_failure and is_essential(step):
            yield Masked(step, step, Way.TURNS)
