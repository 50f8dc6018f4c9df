"""A filesystem mirror of the providers, as the only place to install them from."""

import json
import shlex

from tests.proofs.programs import write_program, write_text
from tests.proofs.tools import provider_path

PROVIDERS = ("aws", "local", "null", "random", "tls")
REGISTRIES = ("registry.terraform.io", "registry.opentofu.org")


def write_mirror(folder):
    """Returns the CLI configuration file that selects the mirror."""
    mirror = folder / "providers"
    for binary in map(provider_path, PROVIDERS):
        for registry in REGISTRIES:
            # Every command hashes each provider's package, and aws is over 1 GB: so package a launcher.
            launcher = mirror.joinpath(registry, "hashicorp", *binary.parts[-4:])
            write_program(launcher, f'exec {shlex.quote(str(binary))} "$@"')
    return write_text(
        folder / "cli.tfrc",
        f"""
        provider_installation {{
          filesystem_mirror {{
            path = {json.dumps(str(mirror))}
          }}
        }}
        """,
    )
