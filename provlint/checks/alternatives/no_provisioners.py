from provlint.checks.api import Place, Problem, Problems, on
from provlint.fixes.model import Fix
from provlint.terraform.provisioner import Provisioner

_INSTEAD = {
    "local-exec": "a provider's resource, or a pipeline step after the apply",
    "remote-exec": "first-boot data or a prebuilt image",
    "file": "cloud-init's `write_files` or a prebuilt image",
}


@on(Provisioner)
def check(provisioner: Provisioner) -> Problems:
    address, kind = provisioner.resource.address, provisioner.type
    if any(provisioner.module.knowledge.lists("allowed-provisioners", name) for name in (kind, address)):
        return
    yield Problem(
        Place(provisioner.block.header),
        f"`{address}` has a `{kind}` provisioner, whose work no plan shows and no state tracks",
        Fix.suggestion(
            f"Use {_INSTEAD.get(kind, _INSTEAD['local-exec'])}. To keep it, allow it in `.provlint.yaml`.",
            f"allowed-provisioners:\n  - {address}",
        ),
    )
