"""How a resource's create-time provisioners differ from those of an earlier commit."""

from itertools import takewhile
from typing import NamedTuple

from provlint.shell.since.effects import Effect, Form, effects_of
from provlint.shell.triggers.inputs import named_files
from provlint.syntax import nodes
from provlint.terraform.memo import remembered
from provlint.terraform.module import Module
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.resource import Resource
from provlint.terraform.since.fingerprints import contents
from provlint.terraform.since.speller import Speller
from provlint.terraform.values.model import Text, files_behind
from provlint.workspace import names
from provlint.workspace.relative import is_within

Effects = dict[str, Effect]


class Change(NamedTuple):
    step: Provisioner
    attribute: nodes.Attribute | None = None  # None for a provisioner that was added, or lost an argument
    text: Text | None = None  # the first that differs
    file: str | None = None  # the edited script or upload
    is_added: bool = False


def may_be_edited(resource: Resource) -> bool:
    """A look at bytes alone, which spares an untouched module the reading of its earlier self."""
    module, project = resource.module, resource.module.project.earlier
    if project is None or not resource.create_provisioners:
        return False
    if _configuration_differs(module):
        return True
    used = files_behind(value for step in resource.create_provisioners for value in step.payload_values)
    used |= {file.path for file in named_files(resource)}
    earlier = project.module(module.folder)
    inside = (path for path in used if is_within(path, module.boundary))
    return any(contents(module, path) != contents(earlier, path) for path in inside)


@remembered
def _configuration_differs(module: Module) -> bool:
    """Its own or a caller's. A caller that reads a file may pass the content down."""
    earlier = module.project.earlier
    for each in module.ancestors():
        if earlier is None or _texts(each) != _texts(earlier.module(each.folder)):
            return True
        given = (
            call.caller.evaluate(argument.value)
            for call in each.callers
            for argument in call.block.attributes.values()
        )
        if any(origin.kind == "file" for value in given for origin in value.origins):
            return True
    return False


def _texts(module: Module) -> list[str]:
    return [source.text for source in (*module.declarations.sources, *module.variable_files.sources)]


def first_change(resource: Resource, earlier: Resource) -> Change | None:
    """Taking a provisioner away is no change: that leaves nothing to run."""
    now, before = Speller(resource, earlier.module), Speller(earlier, resource.module)
    left = [(step.type, effects_of(step, before)) for step in earlier.create_provisioners]
    unmatched = []
    for step in resource.create_provisioners:
        effects = effects_of(step, now)
        same = (at for at, old in enumerate(left) if old[0] == step.type and not _differing(effects, old[1]))
        if (at := next(same, None)) is not None:
            del left[at]
        else:
            unmatched.append((step, effects))
    # What could not be parsed may hold the locals or overrides that explain a difference.
    if not unmatched or resource.module.unreadable_files or earlier.module.unreadable_files:
        return None
    step, effects = unmatched[0]
    alike = [old for kind, old in left if kind == step.type]
    if not alike:
        return Change(step, is_added=True)
    return _located(step, effects, min(alike, key=lambda old: len(_differing(effects, old))))


def _differing(effects: Effects, earlier: Effects) -> list[str]:
    return [name for name in effects | earlier if _differs(effects.get(name), earlier.get(name))]


def _differs(effect: Effect | None, earlier: Effect | None) -> bool:
    """A form that only comes or only goes belongs to another caller, instance or condition."""
    now, before = ({_words(form) for form in each.forms} if each else {()} for each in (effect, earlier))
    if now <= before or before <= now:
        return False
    # Forms combine the arms of conditions in no fixed way, so with several the words must differ too.
    return len(now) == len(before) == 1 or set().union(*now) != set().union(*before)


def _words(form: Form) -> tuple[str, ...]:
    return tuple(token.word for token in form)


def _shared_start(words: tuple[str, ...], others: tuple[str, ...]) -> int:
    return sum(takewhile(bool, map(str.__eq__, words, others)))


def _located(step: Provisioner, effects: Effects, earlier: Effects) -> Change:
    name = _differing(effects, earlier)[0]
    if name not in effects:
        return Change(step)
    effect, before = effects[name], [*map(_words, earlier[name].forms)] if name in earlier else [()]
    form = next(each for each in effect.forms if _words(each) not in before)
    words = _words(form)
    if not form:
        return Change(step, effect.attribute)
    at = min(max(_shared_start(words, old) for old in before), len(form) - 1)
    if effect.files:
        return Change(step, effect.attribute, file=effect.files[at])
    text = form[at].text
    hops = [piece.span.source.path for piece in text.pieces if any(hop.kind == "file" for hop in piece.trail)]
    return Change(
        step, effect.attribute, text, next((path for path in hops if not names.is_terraform(path)), None)
    )
