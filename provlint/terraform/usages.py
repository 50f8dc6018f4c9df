"""Where a module refers to one of its own resources, locals or module calls."""

from typing import NamedTuple

from provlint.syntax import nodes, walk
from provlint.terraform.module import Module
from provlint.terraform.resource import address_of
from provlint.workspace.source import Source


class Usage(NamedTuple):
    reference: nodes.Reference
    attribute: nodes.Attribute
    blocks: tuple[nodes.Block, ...]  # around the attribute, outermost first

    @property
    def holder(self) -> str:
        """What makes the reference: `local.x`, `aws_instance.web`, `data.t.n`, `module.m`, `output.o`."""
        top = self.blocks[0]
        return f"local.{self.attribute.name}" if top.type == "locals" else address_of(top)


def usages(module: Module, address: str) -> list[Usage]:
    """The direct references to `type.name`, `data.type.name`, `local.name` or `module.name`."""
    indexes = module.once(_no_indexes_yet)
    found = []
    for file in module.declarations.files(address):
        if file.source not in indexes:
            indexes[file.source] = {}
            _collect(file.body, (), indexes[file.source])
        found += indexes[file.source].get(address, ())
    return found


def _no_indexes_yet(_module: Module) -> dict[Source, dict[str, list[Usage]]]:
    return {}


def _collect(parent: nodes.Block, around: tuple[nodes.Block, ...], index: dict[str, list[Usage]]) -> None:
    for block in parent.blocks:
        blocks = (*around, block)
        for attribute in block.attributes.values():
            for reference in walk.references(attribute.value):
                address = ".".join(reference.names[: 3 if reference.root in ("data", "ephemeral") else 2])
                index.setdefault(address, []).append(Usage(reference, attribute, blocks))
        _collect(block, blocks, index)
