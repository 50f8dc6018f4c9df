"""Local commands that need a cluster which the module creates, or a login that another resource makes."""

from collections.abc import Iterator

from provlint.checks.api import at_command
from provlint.checks.order.missing_dependency.needs import Need, certain_local_steps
from provlint.checks.order.shared.steps import local_create_steps
from provlint.checks.prose import named
from provlint.shell.command import Command
from provlint.syntax import nodes, walk
from provlint.terraform.graph.usages import address_in, usages_in
from provlint.terraform.memo import remembered
from provlint.terraform.module import Module
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.resource import Resource, address_of

_KUBECONFIG = "written the kubeconfig"
# These follow the cluster through their provider, or may do so in ways that do not show here.
_MAY_FOLLOW = ("kubernetes_", "helm_", "kubectl_", "data.kubernetes_")


def preparations(resource: Resource) -> Iterator[Need]:
    module = resource.module
    for step in certain_local_steps(resource.create_provisioners):
        for deed in module.knowledge.entries("prepared-commands"):
            commands = module.knowledge.lookup("prepared-commands", deed)
            if step.matches(*commands["needed-by"]) and not _has_own_settings(step):
                yield Need(named(step).strip("`"), deed, _preparers(module)[deed], at_command(step))


@remembered
def _preparers(module: Module) -> dict[str, list[Resource]]:
    """By what they do, such as logging in."""
    steps = [step for each in module.resources for step in local_create_steps(each)]
    found = {}
    for deed in module.knowledge.entries("prepared-commands"):
        doers = module.knowledge.lookup("prepared-commands", deed)["done-by"]
        found[deed] = [step.runner.resource for step in steps if step.matches(*doers)]
    return found


def _has_own_settings(step: Command) -> bool:
    if any(word.text.startswith(("localhost:", "127.0.0.1:")) for word in step.operands):
        return True  # a registry on this machine needs no login
    return (
        step.has_option("--kubeconfig", "--server", "--token") or "KUBECONFIG" in step.runner.block.span.text
    )


def unordered_cluster(provisioners: list[Provisioner]) -> tuple[Command, nodes.Block] | None:
    """The first step that talks to a cluster, and the module's only one, if nothing ties the two."""
    for step in certain_local_steps(provisioners):
        resource = step.runner.resource
        clients = resource.module.knowledge.lookup("prepared-commands", _KUBECONFIG)["needed-by"]
        if step.matches(*clients) or _names_a_modules_cluster(step):
            clusters = _clusters_in(resource.module)
            is_apart = len(clusters) == 1 and not _are_tied(resource, clusters[0])
            return (step, clusters[0]) if is_apart and not _picks_another(step, clusters[0]) else None
    return None


def _picks_another(step: Command, cluster: nodes.Block) -> bool:
    """By a kubeconfig that the caller supplies, or a context that lacks this cluster's name."""
    names = _names_of(step.runner.module, cluster)
    chosen = step.option_values("--context", "--kube-context")
    chosen += [
        word
        for word in step.option_values("--kubeconfig")
        if {each.kind for each in word.value.origins} == {"variable"}
    ]
    return any(not any(each in word.value.display() for each in names) for word in chosen)


def _names_a_modules_cluster(step: Command) -> bool:
    """A cluster that is a resource is among the named objects."""
    if not step.matches("aws eks", "eksctl", "gcloud ... container", "az aks"):
        return False
    module, given = step.runner.module, {word.value.display() for word in step.arguments}
    calls = (block for block in _clusters_in(module) if block.type == "module")
    return any(name in given for block in calls for name in _names_of(module, block))


def _names_of(module: Module, cluster: nodes.Block) -> list[str]:
    name = cluster.expression("cluster_name") or cluster.expression("name")
    return [text.display() for text in module.evaluate(name).texts] if name else []


@remembered
def _clusters_in(module: Module) -> list[nodes.Block]:
    declarations, knowledge = module.declarations, module.knowledge
    kinds = (each for each in knowledge.entries("managed-clusters") if "/" not in each)
    return [block for kind in kinds for block in declarations.blocks("resource", kind)] + [
        block
        for block in declarations.blocks("module")
        if knowledge.lists("managed-clusters", nodes.literal_text(block.expression("source")) or "")
    ]


def _are_tied(user: Resource, cluster: nodes.Block) -> bool:
    module, address = user.module, address_of(cluster)
    return user.address in (address, *_behind(module, cluster)) or any(
        each == address or _may_follow(module, each, address) for each in _behind(module, user.block)
    )


def _may_follow(module: Module, address: str, cluster: str) -> bool:
    """A module may work on the cluster through a provider, unless it can be read and has no such resource."""
    call = module.call(address.removeprefix("module.")) if address.startswith("module.") else None
    if call is None:
        return address.startswith(_MAY_FOLLOW)
    if call.module is None or call.module.declarations.blocks("module"):
        return True
    kinds = (each.type for each in call.module.find_resources("resource"))
    behind = _behind(module, call.block)
    is_behind = any(each == cluster or each.startswith(("module.", *_MAY_FOLLOW)) for each in behind)
    return is_behind or any(kind.startswith(_MAY_FOLLOW) for kind in kinds)


def _behind(module: Module, block: nodes.Block) -> list[str]:
    """The addresses that a block refers to, at any remove within its module."""
    found = list(dict.fromkeys(address_in(usage.reference) for usage in usages_in(block)))
    for address in found:
        kind, _, name = address.partition(".")
        references = []
        if kind == "local":
            local = module.local(name)
            references = walk.references(local.value) if local else []
        elif ("_" in kind or kind == "data") and (resource := module.resource(address)):
            references = [usage.reference for usage in usages_in(resource.block)]
        found += [each for each in dict.fromkeys(map(address_in, references)) if each not in found]
    return found
