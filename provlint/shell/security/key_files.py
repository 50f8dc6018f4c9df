"""The resources that write a private key to a file that every user can read."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from provlint.secrets.keys import find_keys
from provlint.shell.security.splices import secrets_in
from provlint.terraform import paths, secrecy
from provlint.terraform.module import Module
from provlint.terraform.resource import Resource
from provlint.terraform.values.model import Text

_DEFAULT_MODES = {"local_file": "0777", "local_sensitive_file": "0700"}
_CONTENTS = ("content", "sensitive_content", "content_base64")
_OTHERS_READ = 0o004


class KeyFile(NamedTuple):
    resource: Resource
    mode: str
    argument: str  # the one that gives the key


def readable_key_files(module: Module) -> Iterator[KeyFile]:
    for kind, default in _DEFAULT_MODES.items():
        for resource in module.find_resources("resource", kind):
            if (mode := _open_mode(resource, default)) and (argument := _key_argument(resource)):
                yield KeyFile(resource, mode, argument)


def _open_mode(resource: Resource, default: str) -> str | None:
    value = resource.value("file_permission")
    modes = value.strings if value.texts else [default]
    return next(
        (mode for mode in modes if re.fullmatch("[0-7]{3,4}", mode) and int(mode, 8) & _OTHERS_READ), None
    )


def _key_argument(resource: Resource) -> str | None:
    module = resource.module
    for name in _CONTENTS:
        if any(_holds_key(text) for text in resource.value(name).texts):
            return name
    copied = [module.read(paths.resolve(module, path)) for path in resource.value("source").texts]
    return "source" if any(source and module.project.keys_in(source) for source in copied) else None


def _holds_key(text: Text) -> bool:
    return bool(find_keys(text.string)) or any(
        secrecy.is_key_name(name)
        for piece, secret in secrets_in(text)
        for name in (secret.name, *(origin.name for origin in piece.origins if origin.is_secret))
    )
