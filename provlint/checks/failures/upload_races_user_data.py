import shlex

from provlint.checks.api import Place, Problem, Problems, on
from provlint.checks.prose import named
from provlint.fixes.model import Fix
from provlint.shell.first_boot.upload_races import race_with
from provlint.terraform.provisioner import Provisioner


@on(Provisioner)
def check(upload: Provisioner) -> Problems:
    race = race_with(upload)
    if race is None:
        return
    place = Place(upload.block.attributes["destination"].value.span, "uploaded only once SSH is up")
    reader = race.reader.text.pieces[0].span
    marker = f"{race.path}.done"
    yield Problem(
        place.also(reader, f"{named(race.reader)} needs it here"),
        f"`{race.setting.name}` of `{race.machine.address}` may use `{race.path}` before it is uploaded",
        Fix.suggestion(
            f"Put the file's content in `{race.setting.name}`, or have the script download it. Or create "
            f"`{marker}` in a provisioner after the upload, and make the script wait for that.",
            f"until [ -e {shlex.quote(marker)} ]; do sleep 2; done",
        ),
    )
