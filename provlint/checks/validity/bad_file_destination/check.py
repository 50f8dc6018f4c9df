import posixpath
import re

from provlint.checks.api import Place, Problem, Problems, on, place_of
from provlint.checks.validity.bad_file_destination.fix import drop_home
from provlint.checks.validity.bad_file_destination.folders import names_folder
from provlint.checks.validity.shared.folder_access import may_be_handed_over, root_owned_folder
from provlint.checks.validity.shared.host_files import is_one_file
from provlint.fixes import snippets
from provlint.fixes.model import Fix
from provlint.regexes import regex
from provlint.terraform import legacy
from provlint.terraform.module import Module
from provlint.terraform.provisioner import Provisioner
from provlint.terraform.values.model import Text
from provlint.terraform.version_in_use import is_pinned_below

_HOME = regex(r"(?:~[\w.-]*|\$HOME|\$\{HOME\})(?:/+|$)")
_HOME_OF_A_LOGIN = regex(r"/home/(ubuntu|ec2-user|centos|debian|rocky|fedora|opc|core|azureuser|admin)/")
_QUOTED_SINCE = (1, 1, 0)


@on(Provisioner, in_legacy=False)
def check(provisioner: Provisioner) -> Problems:
    attribute, resource = provisioner.attribute("destination"), provisioner.resource
    if provisioner.connection.is_windows or provisioner.is_forgotten:
        return
    if provisioner.type == "remote-exec":
        yield from _script_path(provisioner)
    if provisioner.type != "file" or attribute is None:
        return
    for text in provisioner.value("destination").texts:
        place = place_of(text, resource, attribute.value.span)
        if home := _HOME.match(text.string):
            if not _is_expanded(provisioner.module):
                name = home[0].rstrip("/")
                cause = f"since Terraform 1.1, nothing expands `{name}`"
                message = f"The upload of `{resource.address}` fails or goes astray: {cause}"
                yield Problem(place, message, drop_home(resource, attribute, text, home[0]), is_habit=True)
        elif is_one_file(provisioner) and names_folder(provisioner, text):
            yield _into_folder(provisioner, text, place)
        elif (user := _ordinary_user(provisioner)) and (owner := _other_login(provisioner, text, user)):
            message = (
                f"`{resource.address}` uploads into the home folder of `{owner}`, but logs in as `{user}`"
            )
            fix = Fix.suggestion("Use a relative path, which starts in the login's own.")
            yield Problem(place, message, fix, "note" if _is_default_user(provisioner) else None)
        elif user and (folder := root_owned_folder(provisioner, text.string)):
            shown = text.display()
            folder = posixpath.dirname(shown) if not text.is_known else folder
            message = f"`{resource.address}` uploads to `{folder}` as `{user}`, but only root can write there"
            name = posixpath.basename(shown.rstrip("/"))
            fix = Fix.suggestion(
                f"Upload to `{name}` in the home folder, and move it into place with `sudo`.",
                _move(provisioner, text),
            )
            yield Problem(place, message, fix, "note" if _is_default_user(provisioner) else None)


def _is_default_user(provisioner: Provisioner) -> bool:
    return provisioner.connection.value("user").texts[0].is_assumed


def _is_expanded(module: Module) -> bool:
    """Before Terraform 1.1, the remote shell expanded the path."""
    is_old = legacy.is_held_below(module, _QUOTED_SINCE) or is_pinned_below(module, _QUOTED_SINCE)
    is_old = is_old or all(legacy.is_held_below(root, _QUOTED_SINCE) for root in module.roots or [module])
    return is_old or legacy.is_written_for_0_11(module)


def _into_folder(upload: Provisioner, text: Text, place: Place) -> Problem:
    folder, resource = text.display().rstrip("/"), upload.resource
    outcome = "fails"
    if text.string.endswith("/") and folder:
        outcome = f"gives it the folder's name, `{posixpath.basename(folder)}`"
    sources = [posixpath.basename(file.written.display()) for file in upload.local_files]
    name = sources[0] if len(sources) == 1 and "${" not in sources[0] else "NAME"
    return Problem(
        place,
        f"`{resource.address}` uploads one file to the folder `{text.display()}`, which {outcome}",
        Fix.suggestion(
            "End `destination` with the file's name.",
            f'destination = {snippets.as_string(text, resource)[:-1].rstrip("/")}/{name}"',
        ),
    )


def _script_path(provisioner: Provisioner) -> Problems:
    attribute, resource = provisioner.connection.attribute("script_path"), provisioner.resource
    for text in provisioner.connection.value("script_path").texts:
        home = _HOME.match(text.string)
        if home and not _is_expanded(provisioner.module):
            cause, better = f"nothing expands `{home[0].rstrip('/')}` in `script_path`", "./"
        elif names_folder(provisioner, text):
            cause = "`script_path` names a folder, and must name a file"
            better = f"{snippets.as_string(text, resource)[1:-1].rstrip('/')}/"
        else:
            continue
        if attribute:
            yield Problem(
                place_of(text, resource, attribute.value.span),
                f"`{resource.address}` cannot run its commands: {cause}",
                Fix.suggestion(
                    "Name a file in a folder that exists.", f'script_path = "{better}terraform_%RAND%.sh"'
                ),
            )


def _move(provisioner: Provisioner, destination: Text) -> str:
    whole = destination.slice(0, len(destination.string.rstrip("/")))
    name = whole.slice(whole.string.rfind("/") + 1, len(whole.string))
    paths = (snippets.as_string(each, provisioner.resource)[1:-1] for each in (name, whole))
    command = " ".join(f"'{path}'" if re.search(r"[^\w./-]", path) else path for path in paths)
    return snippets.provisioner_like(provisioner, "remote-exec", {"inline": f'["sudo mv {command}"]'})


def _other_login(upload: Provisioner, destination: Text, user: str) -> str | None:
    """An image has one such login, so the path was written for another image."""
    found = _HOME_OF_A_LOGIN.match(destination.string)
    is_mixed_up = found and found[1] != user and _HOME_OF_A_LOGIN.match(f"/home/{user}/")
    return found[1] if found and is_mixed_up and not may_be_handed_over(upload, destination.string) else None


def _ordinary_user(provisioner: Provisioner) -> str | None:
    users = provisioner.connection.value("user").texts
    is_ordinary = len(users) == 1 and users[0].is_known and users[0].string not in ("", "root")
    return users[0].display() if is_ordinary else None
