from provlint.checks.api import Problem, Problems, at_command, on
from provlint.checks.prose import named
from provlint.fixes.model import Fix
from provlint.shell import roles
from provlint.shell.calls.following import commands_with_called
from provlint.shell.command import Command, Fate
from provlint.shell.effects.folders import local_path
from provlint.shell.words import Word
from provlint.terraform.resource import Resource
from provlint.terraform.values.pieces import Origin

_CLEARS = (
    "rm|rmdir|unlink|mv|mktemp|userdel|deluser|groupdel|delgroup|dropdb|dropuser",
    "* ... rm|delete|uninstall|disable|down|prune|reset",
)
_CLEARS_A_PLACE = (_CLEARS[0], "* ... clean|distclean", "find", "rsync --delete")
_MAKES_A_PLACE = "mkdir|ln|git"
_NEW_CONTENT = ("file", "unstable")  # unlike a host's address, these change while the machine stays


@on(Resource)
def check(resource: Resource) -> Problems:
    # A teardown runs before each replacement, and clears the way.
    if not resource.is_carrier or any(each.runs_on_destroy for each in resource.provisioners):
        return
    steps = [each for runner in resource.create_provisioners for each in commands_with_called(runner)]
    for position, step in enumerate(steps):
        entry = step.entry_in("single-use-commands")
        if entry is None:
            continue
        trigger = _trigger_that_repeats(resource, step)
        if trigger is None and not _is_retried(step, steps[position + 1 :]):
            continue
        if not _is_unprotected(step, steps[:position]):
            continue
        if any(_clears(each, step) for each in steps[position + 1 :]):
            continue  # the first run tidies up after itself
        occasion = "A later step's failure makes" if trigger is None else f"{_event(trigger)} makes"
        yield Problem(
            at_command(step, "fails when it exists"),
            f"{occasion} `{resource.address}` run again, and {named(step)} then fails on what it made before",
            Fix.suggestion(resource.module.knowledge.lookup("single-use-commands", entry)),
            None if trigger and trigger.kind in _NEW_CONTENT else "note",
        )
        return


def _is_unprotected(step: Command, before: list[Command]) -> bool:
    if step.fate is not Fate.FAILS or step.runner.continues_on_failure or step.context.loops:
        return False
    if any(map(_is_computed, step.arguments)) or step.has_option("--help"):
        return False  # the name may be new each time
    if step.matches(_MAKES_A_PLACE) and any(_may_be_new(word) for word in step.operands[-1:]):
        return False
    return not (_has_generated_name(step) or any(_may_protect(each, step) for each in before))


def _has_generated_name(step: Command) -> bool:
    """A manifest with `generateName` makes another object each time, and `apply` refuses it."""
    if not step.matches("kubectl|oc create"):
        return False
    files = (
        step.runner.module.read(local_path(step, word)) for word in step.option_values("-f", "--filename")
    )
    return any("generateName" in text for text in (step.script.text.string, *(x.text for x in files if x)))


def _is_computed(word: Word) -> bool:
    """By the shell, by a function such as `timestamp()`, or for each replacement."""
    return word.expands or any(
        piece.is_hole and (piece.span.text == "self.id" or not (piece.origins or piece.folder))
        for piece in word.value.pieces
    )


def _may_be_new(place: Word) -> bool:
    return any(origin.kind not in ("fixed", "variable", "each") for origin in place.value.origins)


def _may_protect(command: Command, step: Command) -> bool:
    """A test may skip the step, or an earlier step may clear the way."""
    is_asked = command.fate is Fate.TESTED or command.context.is_captured
    if command.name is None or (is_asked and step.context.is_conditional):
        return True
    if command.name == "trap":
        return any(word.text in ("EXIT", "0") for word in command.arguments[1:])  # it tidies up
    if command.name == "exit":
        return not command.names_failing_status
    moves_on = command.has_trait("changes-folder") and not all(each.is_literal for each in command.arguments)
    return (moves_on and step.matches(_MAKES_A_PLACE)) or _clears(command, step)


def _clears(command: Command, step: Command) -> bool:
    if step.matches(_MAKES_A_PLACE):
        return command.matches(*_CLEARS_A_PLACE)
    return command.matches(*_CLEARS) and not command.has_trait("removes")


def _trigger_that_repeats(resource: Resource, step: Command) -> Origin | None:
    """One whose change leaves the step's own words, and its machine, as they are."""
    used = {origin.address for word in step.arguments for origin in word.value.origins}
    used |= {origin.address for origin in step.runner.value("working_dir").origins}
    triggers = sorted(resource.triggers.origins, key=lambda origin: origin.order)
    if any(each.kind == "unstable" and each.address in used for each in triggers):
        return None
    kinds = (*_NEW_CONTENT, "variable") if step.runner.is_local else _NEW_CONTENT
    found = [
        each for each in triggers if each.kind in kinds and (each.kind == "file" or each.address not in used)
    ]
    return min(found, key=lambda each: each.kind == "variable", default=None)


def _is_retried(step: Command, later: list[Command]) -> bool:
    """A failure taints the resource, and the next apply starts its steps from the top."""
    if not step.matches("kubectl|oc|helm"):
        return False
    return any(each.fate is Fate.FAILS and each.is_in("wait-commands") for each in later) or any(
        each.fate is Fate.FAILS and each.runner is not step.runner and roles.must_succeed(each)
        for each in later
    )


def _event(trigger: Origin) -> str:
    if trigger.kind == "unstable":
        return "Each apply"
    return (
        "An edit of a file in its triggers" if trigger.kind == "file" else f"A change of `{trigger.address}`"
    )
