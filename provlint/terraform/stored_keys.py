"""The keys that a teardown reads from the maps that its instance was stored with."""

from collections.abc import Iterator

from provlint.syntax import nodes, walk
from provlint.terraform.provisioner_references import provisioning_blocks
from provlint.terraform.resource import Resource

# The attributes of `self` that hold a map, and the argument that each is stored from.
HOLDERS = {
    "triggers": "triggers",
    "triggers_replace": "triggers_replace",
    "input": "input",
    "output": "input",
}


def keys_read_on_destroy(resource: Resource) -> Iterator[nodes.Reference]:
    """Each `self.<holder>.<key>` that nothing guards, so that its absence fails the destroy."""
    for part in provisioning_blocks(resource):
        for attribute in part.block.all_attributes() if part.is_destroy_time else ():
            yield from keys_always_read(attribute.value)


def keys_always_read(part: walk.Node) -> Iterator[nodes.Reference]:
    references = (each for each in walk.always_evaluated(part) if isinstance(each, nodes.Reference))
    own = (each for each in references if each.root == "self" and len(each.names) > 2)
    return (each for each in own if each.names[1] in HOLDERS)
