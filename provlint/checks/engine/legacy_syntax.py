from provlint.checks.api import Place, Problem, Problems, on
from provlint.fixes.model import Fix
from provlint.terraform.module import Module


@on(Module)
def check(module: Module) -> Problems:
    if sign := module.legacy_sign:
        message = f"This module is written for Terraform 0.11 ({sign.description}), so some rules skip it"
        fix = Fix.suggestion("Upgrade it with Terraform 0.12, then check it again.", "terraform 0.12upgrade")
        yield Problem(Place(sign.span), message, fix, address=sign.address)
