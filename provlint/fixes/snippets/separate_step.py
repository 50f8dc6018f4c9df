"""A resource's provisioners, rewritten as a `terraform_data` of their own."""

from provlint.fixes import edits
from provlint.syntax import nodes, walk
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.resource import Resource
from provlint.workspace import names

_INSTANCE_KEYS = {"count": "[count.index]", "for_each": "[each.key]"}


def as_terraform_data(resource: Resource, steps: list[Provisioner]) -> str:
    repeats = [
        resource.block.attributes[name] for name in _INSTANCE_KEYS if name in resource.block.attributes
    ]
    instance = resource.address + "".join(_INSTANCE_KEYS[each.name] for each in repeats)
    blocks = [step.block for step in steps]
    if any(step.is_remote for step in steps):
        blocks = [*resource.block.children("connection"), *blocks]
    parts = [f"  {each.name} = {each.value.span.text}" for each in repeats]
    parts.append(f"  triggers_replace = [{instance}.id]")
    if any(names.is_json(block.span.source.path) for block in blocks):
        parts.append(f"  # The provisioners go here, with {instance} in place of self.")
    else:
        parts += [edits.indentation(block.span) + _without_self(block, instance) for block in blocks]
    body = "\n\n".join(parts)
    return f'resource "terraform_data" "{resource.name}_setup" {{\n{body}\n}}'


def _without_self(block: nodes.Block, instance: str) -> str:
    text = block.span.text
    references = [each for attribute in block.all_attributes() for each in walk.references(attribute.value)]
    for start in sorted((each.span.start for each in references if each.root == "self"), reverse=True):
        offset = start - block.span.start
        text = text[:offset] + instance + text[offset + len("self") :]
    return text
