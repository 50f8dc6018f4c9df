"""Statuses that a script's author takes to be checked, and that the shell or the tool drops."""

from collections.abc import Iterator

from provlint.checks.failures.masked_failure.aftermath import indifferent_rest
from provlint.checks.failures.masked_failure.enclosing import enclosing, siblings_after
from provlint.checks.failures.masked_failure.essential import hides_errors, is_essential
from provlint.checks.failures.masked_failure.masked import Masked, Way
from provlint.shell import roles, traits
from provlint.shell import statements as s
from provlint.shell.command import Command, Fate
from provlint.shell.script import Script

_LONGEST_CLOSE = 40  # commands after a step; each step looks at all of them


def lost_statuses(script: Script) -> Iterator[Masked]:
    for step in script.commands:
        context = step.context
        if context.function:
            continue
        if context.is_background:
            found = _collected_blindly(step)
        elif context.is_captured:
            found = _captured(step)
        elif context.errexit and context.ignores_errexit and step.fate is Fate.MASKED:
            found = _early_link(step)
        elif context.errexit is False and "$?" in step.script.text.string:
            found = _read_too_late(step) or _forgiving(step)
        else:
            found = _forgiving(step)
        if found:
            yield found


def _closing(command: Command) -> Command | None:
    """The script's last command, if all that follows this one succeeds whatever became of it."""
    later = indifferent_rest(command, most=_LONGEST_CLOSE)
    return later[-1] if later and later[-1].fate is Fate.FAILS else None


def _read_too_late(step: Command) -> Masked | None:
    """As in `step; echo done; [ $? -eq 0 ] || exit 1`, and in `step; echo "status $?"`."""
    if step.fate not in (Fate.MASKED, Fate.TESTED) or step.context.ignores_errexit or not is_essential(step):
        return None
    between: Command | None = None
    for statement in siblings_after(step):
        if isinstance(statement, Command) and statement.has_trait(*traits.ALWAYS_SUCCEEDS):
            if statement.output_files:
                return None
            between = statement
            continue
        reader = s.first_command(statement)
        if between and reader and "$?" in reader.source:
            return Masked(step, between, Way.STALE, is_certain=reader.name == "exit")
        break
    last = _closing(step) if between and step.fate is Fate.TESTED else None
    return Masked(step, last, Way.STALE) if last else None


def _early_link(step: Command) -> Masked | None:
    chain = enclosing(step)[0]
    if not isinstance(chain, s.Chain) or any(operator != "&&" for operator, _ in chain.links):
        return None
    if step.context.loops or not is_essential(step) or roles.only_looks(step):
        return None
    last = _closing(s.commands_in(chain)[-1])
    return Masked(step, last, Way.LIST) if last else None


def _captured(step: Command) -> Masked | None:
    """As in `id=$(aws ec2 create-image ...); echo $id > id.txt`."""
    holder = next((each for each in enclosing(step) if isinstance(each, s.Substituting)), None)
    user = holder.inner if holder else None
    if holder is None or not isinstance(user, Command) or step.context.loops or user.context.is_captured:
        return None
    if step.piped_to or not any(s.final_command(each) is step for each in holder.substitutions):
        return None
    is_dropped = user.fate is Fate.MASKED if user.name == "" else user.matches("export|echo|printf")
    if not is_dropped or user.context.ignores_errexit or user.fate is Fate.TESTED or step.script.parent:
        return None
    if not is_essential(step) or roles.only_looks(step) or step.script_file:
        return None
    last = _closing(user) or (user if user.fate is Fate.FAILS and not roles.later_than(user) else None)
    return Masked(step, last, Way.CAPTURE) if last else None


def _collected_blindly(step: Command) -> Masked | None:
    """`wait` without a job's id succeeds however the jobs end."""
    if "wait" not in step.script.text.string or step.piped_to or not is_essential(step):
        return None
    wait = next((each for each in roles.later_than(step) if each.name == "wait"), None)
    if wait is None or wait.arguments or wait.context.function:
        return None
    is_over = _closing(wait) or (wait.fate is Fate.FAILS and not roles.later_than(wait))
    return Masked(step, wait, Way.JOB) if is_over else None


def _forgiving(step: Command) -> Masked | None:
    if step.fate is not Fate.FAILS or not step.is_in("forgiving-commands") or hides_errors(step):
        return None
    if step.name == "psql":
        is_fed = step.piped_from or any(each.operator.startswith("<") for each in step.redirects)
        if "ON_ERROR_STOP" in step.script.text.string or not (is_fed or step.has_option("-f", "--file")):
            return None
    is_over = not step.piped_to and (not roles.later_than(step) or _closing(step))
    return Masked(step, step, Way.TOOL, may_be_meant=True) if is_over else None
