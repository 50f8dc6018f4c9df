from provlint.checks.api import Place, Problem, Problems, on
from provlint.fixes.add_triggers import stable_triggers
from provlint.syntax import nodes, walk
from provlint.terraform.resource import Resource
from provlint.terraform.triggers import active_triggers
from provlint.terraform.values.pieces import Origin

_FALLBACKS = ("coalesce", "try", "lookup")


@on(Resource)
def check(resource: Resource) -> Problems:
    for trigger in active_triggers(resource):
        for origin in trigger.changes_with:
            if origin.kind == "unstable" and not any(
                _tames(resource, part, origin) for part in trigger.parts
            ):
                place = Place(trigger.shown_at(origin.span), "different on every plan")
                yield Problem(
                    place if resource.holds(origin.span) else place.also(origin.span, "called here"),
                    f"`{origin.address}` replaces `{resource.address}` every time, so no plan is ever empty",
                    stable_triggers(resource),
                )
                return


def _tames(resource: Resource, part: walk.Node, call: Origin) -> bool:
    """Whether a part of the trigger lets a variable switch the call off, or rounds the plan's time."""
    if not part.span.contains(call.span):
        return False
    match part:
        case nodes.Conditional(condition=gate) | nodes.IfDirective(condition=gate):
            return bool(resource.evaluate(gate).origins)
        case nodes.For(condition=gate) if gate:
            return bool(resource.evaluate(gate).origins)
        case nodes.Call(name=name, arguments=(first, *_)) if name in _FALLBACKS:
            return not first.span.contains(call.span)
        case nodes.Call(name="formatdate", arguments=(layout, _)) if call.address == "plantimestamp()":
            return not any("s" in text for text in resource.evaluate(layout).strings)
    return False
