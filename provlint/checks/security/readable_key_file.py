import os

from provlint.checks.api import Place, Problem, Problems, on
from provlint.fixes.model import Fix
from provlint.shell.security.key_files import readable_key_files
from provlint.terraform.module import Module


@on(Module)
def check(module: Module) -> Problems:
    for resource, mode, argument in readable_key_files(module):
        permission = resource.block.attributes.get("file_permission")
        file = os.path.basename(next((text.display() for text in resource.value("filename").texts), ""))
        named = f"`{file}`" if file and "${" not in file and "}" not in file else "its file"
        how = f"mode {mode}" if permission else f"the default mode, {mode}"
        yield Problem(
            Place((permission or resource.block.attributes[argument]).span),
            f"`{resource.address}` writes a private key to {named} with {how}, so all users can read it",
            Fix.suggestion(
                "Let only the owner read it. Terraform then writes the file anew.",
                'file_permission = "0600"',
            ),
            address=resource.address,
        )
