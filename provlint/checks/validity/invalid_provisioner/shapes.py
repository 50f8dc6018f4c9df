"""Whether an expression is surely a list, a map or a string, and the places that take another."""

from collections.abc import Iterator
from typing import Literal

from provlint.checks.validity.invalid_provisioner.block_faults import Fault
from provlint.regexes import regex
from provlint.syntax import nodes, walk
from provlint.terraform.conditions import Conditions
from provlint.terraform.declared_types import declared_type
from provlint.terraform.module import Module
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.resource import TRIGGER_ARGUMENTS, Resource

Shape = Literal["list", "map", "string"]

_MAKE_LISTS = regex(r"split|concat|to(list|set)|compact|flatten|distinct|formatlist|keys|values|slice|sort")
_MAKE_STRINGS = regex(r"join|format|(template)?file|trimspace|lower|upper|replace|tostring|cidrhost")
_ONE_ADDRESS = regex(
    r"id|(public|private|nat|network)_ip|(public|private|default)_ip_address|ipv[46]_address(_private)?"
    r"|access_ip_v[46]|(public|private)_dns"
)
_MANY_ADDRESSES = regex(r"(\w+_)?addresses|\w+_ips")
_PICK = "Pick one element, as with `one()` or `[count.index]`, or put them together with `join()`."
_DEEPEST = 6


def wrong_types(provisioner: Provisioner) -> Iterator[Fault]:
    module = provisioner.module
    schema = module.knowledge.lookup("provisioner-arguments", provisioner.type)
    shapes = schema["arguments"] if schema else {}
    for attribute in provisioner.payload:
        written = nodes.unwrapped(attribute.value)
        if shapes.get(attribute.name) == "string" and not isinstance(written, nodes.ListOf):
            yield from _list_for_string(module, attribute)
        elif shapes.get(attribute.name) == "list" and isinstance(written, nodes.ListOf):
            # Terraform 0.11 flattened `["${var.list}"]`, and a module may show no other sign of its age.
            for item in written.items:
                if not isinstance(item, nodes.Template) and shape_of(module, item) == "list":
                    problem = f"has a list as one element of `{attribute.name}`, which takes only strings"
                    yield Fault(item.span, problem, "Wrap the outer list in `flatten()`.")
        elif shapes.get(attribute.name) == "map":
            yield from _collections_as_entries(module, attribute)
        yield from _misused_parts(module, attribute.value)


def wrong_triggers(resource: Resource) -> Iterator[Fault]:
    """The two carriers name their triggers differently, and only one takes any type."""
    own = TRIGGER_ARGUMENTS.get(resource.type) if resource.is_carrier else None
    for name in TRIGGER_ARGUMENTS.values() if own else ():
        attribute = resource.block.attributes.get(name)
        if attribute and name != own:
            problem = f"sets `{name}`, which a `{resource.type}` does not have"
            yield Fault(attribute.name_span, problem, f"Write `{own}`.")
        elif attribute and resource.type == "null_resource":
            yield from _collections_as_entries(resource.module, attribute)


def _collections_as_entries(module: Module, attribute: nodes.Attribute) -> Iterator[Fault]:
    written = nodes.unwrapped(attribute.value)
    for entry in written.entries if isinstance(written, nodes.ObjectOf) else ():
        if (shape := shape_of(module, entry.value)) in ("list", "map"):
            problem = f"has a {shape} as a value in `{attribute.name}`, which takes only strings"
            yield Fault(entry.value.span, problem, "Wrap the value in `jsonencode()`.")


def wrong_types_in_connection(module: Module, block: nodes.Block) -> Iterator[Fault]:
    for attribute in block.attributes.values():
        yield from _list_for_string(module, attribute)
        yield from _misused_parts(module, attribute.value)


def _list_for_string(module: Module, attribute: nodes.Attribute) -> Iterator[Fault]:
    if shape_of(module, attribute.value) == "list":
        yield Fault(attribute.span, f"has a list as `{attribute.name}`, which takes one string", _PICK)


def _misused_parts(module: Module, expression: nodes.Expression) -> Iterator[Fault]:
    waiting: list[walk.Node] = [nodes.unwrapped(expression)]
    while waiting:
        match part := waiting.pop():
            case nodes.Call(name="try" | "can"):
                continue
            case nodes.Call(name="element", arguments=(first, _)) if shape_of(module, first) == "string":
                advice = "Use the string as it is, or give `element()` the whole list, with `[*]`."
                yield Fault(part.span, "calls `element()` on a string, but it takes a list", advice)
            case nodes.Reference(accessors=(_, *_, nodes.Index())) if _indexes_a_string(module, part):
                yield Fault(part.span, "indexes a string, which has no elements", "Remove the last index.")
            case nodes.Template(parts=(_, _, *_)):
                for each in part.parts:
                    shape = isinstance(each, nodes.Interpolation) and shape_of(module, each.expression)
                    if shape in ("list", "map"):
                        advice = _PICK if shape == "list" else "Pick one entry, or wrap it in `jsonencode()`."
                        yield Fault(
                            each.span, f"puts a {shape} into a string, which Terraform rejects", advice
                        )
        waiting += walk.children(part)


def _indexes_a_string(module: Module, reference: nodes.Reference) -> bool:
    return shape_of(module, reference._replace(accessors=reference.accessors[:-1])) == "string"


def shape_of(module: Module, expression: nodes.Expression, depth: int = 0) -> Shape | None:
    if depth > _DEEPEST:
        return None
    match written := Conditions(module).written(expression):
        case nodes.ListOf() | nodes.For(key=None):
            return "list"
        case nodes.ObjectOf() | nodes.For() | nodes.Call(name="merge" | "tomap" | "zipmap"):
            return "map"
        case nodes.Template():
            return "string"
        case nodes.Call(name=name):
            return (
                "list" if _MAKE_LISTS.fullmatch(name) else "string" if _MAKE_STRINGS.fullmatch(name) else None
            )
        case nodes.Conditional():
            then = shape_of(module, written.then, depth + 1)
            return then if then and then == shape_of(module, written.otherwise, depth + 1) else None
        case nodes.Reference():
            return _of_reference(module, written, depth)
    return None


def _of_reference(module: Module, reference: nodes.Reference, depth: int) -> Shape | None:
    for position, splat in enumerate(reference.accessors):
        if isinstance(splat, nodes.Splat):
            # After `.*`, an index in brackets picks from the result, and one after a dot does not.
            indexes = [each for each in reference.accessors[position:] if isinstance(each, nodes.Index)]
            return None if splat.is_legacy and any("[" in each.span.text for each in indexes) else "list"
    match declared_type(module, reference):
        case nodes.Call(name="list" | "set" | "tuple") | nodes.Reference(root="list"):
            return "list"
        case nodes.Call(name="map" | "object") | nodes.Reference(root="map"):
            return "map"
        case nodes.Reference(root="string"):
            return "string"
    match reference:
        case nodes.Reference(root="module", accessors=(nodes.Field(name=name), nodes.Field(name=output))):
            call, block = module.call(name), module.output_of(name, output)
            value = block.expression("value") if block else None
            return shape_of(call.module, value, depth + 1) if call and call.module and value else None
        case nodes.Reference(accessors=(_, *_, nodes.Field(name=name))) if module.knowledge.lists(
            "machines", reference.root
        ):
            return (
                "string"
                if _ONE_ADDRESS.fullmatch(name)
                else "list"
                if _MANY_ADDRESSES.fullmatch(name)
                else None
            )
    return None
