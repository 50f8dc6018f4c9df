"""`provlint preview`, once its flags are parsed."""

import os
from functools import partial
from itertools import islice

from provlint import limits
from provlint.cli import console
from provlint.config.load import load_settings
from provlint.errors import ProvlintError
from provlint.knowledge import Knowledge
from provlint.plans.document import NotAPlanError, plan_document
from provlint.plans.prediction import predict
from provlint.reports.preview import render_preview
from provlint.workspace import names


def run_preview(plan: str, format: str, chdir: str | None, config: str | None) -> None:
    name = "Standard input" if plan == "-" else plan
    try:
        document = plan_document(_read(plan))
        root = os.path.realpath(_root_module(plan, chdir))
        preview = predict(document, root, Knowledge(load_settings(root, config).additions))
    except NotAPlanError as error:
        raise ProvlintError(f"{name} {error}") from None
    console.show(render_preview(preview, format, console.wants_colour()))


def _read(plan: str) -> bytes:
    try:
        with open(0 if plan == "-" else plan, "rb") as file:
            # Asking for all at once would reserve the whole limit.
            megabytes = iter(partial(file.read, 1_000_000), b"")
            data = b"".join(islice(megabytes, limits.PLAN_BYTES // 1_000_000 + 1))
    except OSError as error:
        raise NotAPlanError(f"cannot be read: {error.strerror}") from None
    if len(data) > limits.PLAN_BYTES:
        raise NotAPlanError(
            f"is larger than {limits.PLAN_BYTES // 1_000_000} MB, the most that provlint reads"
        )
    return data


def _root_module(plan: str, chdir: str | None) -> str:
    if chdir is None:
        return next(filter(_has_configuration, (os.curdir, os.path.dirname(plan))), os.curdir)
    if not os.path.isdir(chdir):
        raise ProvlintError(f"--chdir: {chdir} is not a folder")
    return chdir


def _has_configuration(folder: str) -> bool:
    _, _, files = next(os.walk(folder), (folder, [], []))
    return any(map(names.is_configuration, files))
