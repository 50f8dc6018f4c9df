"""Why a change runs a provisioner, or does not."""

from provlint.plans.plan import Change
from provlint.syntax import nodes
from provlint.terraform.resource import Resource

_CAUSES = {
    "replace_because_tainted": "it is tainted",
    "replace_by_request": "`-replace` asks for it",
    "replace_by_triggers": "something in `replace_triggered_by` changes",
    "replace_because_cannot_update": "it cannot be updated in place",
    "delete_because_count_index": "`count` no longer includes it",
    "delete_because_each_key": "`for_each` no longer has its key",
    "delete_because_wrong_repetition": "`count` or `for_each` was added or taken away",
    "delete_because_no_module": "its module instance is gone",
    "delete_because_enabled_false": "`enabled` is false",
}

MODULE_GONE = "its `module` block is deleted, and the provisioner with it"
REMOVED_IN_CHILD = "Terraform runs it only from a `removed` block in the root module"


def why_it_runs(change: Change, resource: Resource | None) -> str:
    if not change.drops:
        return "created"
    if resource and resource.is_removed:
        return "destroyed by a `removed` block"
    cause = _CAUSES.get(change.cause)
    if change.forced_by and change.cause in ("", "replace_because_cannot_update"):
        verb = "changes" if len(change.forced_by) == 1 else "change"
        cause = f"{', '.join(f'`{name}`' for name in change.forced_by)} {verb}"
    event = "replaced" if change.creates else "destroyed"
    return f"{event} because {cause}" if cause else event


def why_destroy_is_skipped(change: Change, resource: Resource | None) -> str | None:
    if "forget" in change.actions:
        return "it is only forgotten: it leaves the state and is not destroyed"
    if change.deposed:
        return f"it is a deposed object ({change.deposed}), left by a `create_before_destroy` replacement"
    if change.is_tainted:
        return "it is tainted"
    if change.actions != ("create", "delete"):
        return None
    own = resource.lifecycle("create_before_destroy") if resource else None
    is_inherited = resource is not None and not (own and nodes.is_true(own.value))
    return f"it is replaced with `create_before_destroy`{', inherited from a dependant' * is_inherited}"
