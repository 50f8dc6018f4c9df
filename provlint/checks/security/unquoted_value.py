from collections.abc import Iterator
from typing import NamedTuple

from provlint.checks.api import Problem, Problems, in_script, on
from provlint.checks.security.shared.quoting import Quoting, quoting_at
from provlint.checks.security.shared.splices import function_behind
from provlint.findings import Severity
from provlint.fixes.model import Fix
from provlint.regexes import regex
from provlint.shell.script import Script
from provlint.syntax import nodes
from provlint.terraform.module import Module
from provlint.terraform.values.pieces import Origin, Piece

_OF_SEVERAL_LINES = regex(r"_pem(_pkcs8)?$|private_key_openssh$|kube_?(admin_)?config(_raw|_yaml)$")
_WITH_SEPARATORS = regex(r"connection_string$|\.sas$|sas_(token|url)$")
_NAMES_A_DOCUMENT = regex(r"(?i)(^|[._])(json|ya?ml|manifest|policy|content|config)$")
_NAMES_OPTIONS = regex(r"(?i)flag|opt|arg|extra|param")
_STRUCTURE = regex(r"jsonencode\(\s*[\[{]")
_OF_VARIABLES = regex(r"jsonencode\(\[?((?:\s*var\.[\w-]+,?)+)\s*\]?\)")
_WITHOUT_STRINGS = regex(r"((list|set)\()*(number|bool)\)*")
_AS_VARIABLE = 'Pass it in `environment` and write `"$NAME"`, or upload it with a `file` provisioner.'
_WHERE: dict[Quoting, str] = {"bare": "unquoted", "double": "in double quotes", "single": "in single quotes"}


class _Harm(NamedTuple):
    name: str
    effect: str
    advice: str
    severity: Severity | None = None


@on(Script, yields_to=["shell-syntax", "unquoted-password", "secret-in-command"])
def check(script: Script) -> Problems:
    worst = min(_problems(script), key=lambda each: each.severity == "note", default=None)
    yield from [worst] if worst else []


def _problems(script: Script) -> Iterator[Problem]:
    offset = 0
    for piece in script.text.pieces:
        start, offset = offset, offset + len(piece.text)
        if not (piece.is_hole or piece.text in ("{", "[")):
            continue
        harms = _of_json(script, piece, start) or _of_hole(script, piece, start)
        quoting = _quoting(script, start) if harms else None
        if quoting and (harm := harms.get(quoting)) and not _is_only_shown(script, start):
            address = script.runner.resource.address
            message = f"{harm.name} stands {_WHERE[quoting]}, so the shell of `{address}` {harm.effect}"
            place = in_script(script, start, offset, _WHERE[quoting])
            yield Problem(place, message, Fix.suggestion(harm.advice), harm.severity, is_habit=True)


def _quoting(script: Script, offset: int) -> Quoting | None:
    starts_command = any(each.program and each.program.start == offset for each in script.commands)
    return "bare" if starts_command else quoting_at(script, offset)


def _of_json(script: Script, piece: Piece, start: int) -> dict[Quoting, _Harm]:
    """`jsonencode` of a mere string is a way to quote it, and so is left alone outside quotes."""
    call = piece.span.text
    if not call.startswith("jsonencode(") or (
        not piece.is_hole and script.text.string[start + 1 :][:1] != '"'
    ):
        return {}
    if piece.is_hole and _has_no_strings(script.runner.module, call):
        return {}
    harm = _Harm("The JSON of `jsonencode`", "strips its quotes", "Put it in single quotes.")
    is_structure = not piece.is_hole or _STRUCTURE.match(call)
    return {"double": harm, "bare": harm} if is_structure else {"double": harm}


def _has_no_strings(module: Module, call: str) -> bool:
    """Numbers, truth values and lists of them have no quotes to lose."""
    found = _OF_VARIABLES.fullmatch(call)
    names = found[1].replace("var.", "").replace(",", " ").split() if found else []
    types = [declaration and declaration.expression("type") for declaration in map(module.variable, names)]
    return bool(types) and all(each and _WITHOUT_STRINGS.fullmatch(each.span.text) for each in types)


def _of_hole(script: Script, piece: Piece, start: int) -> dict[Quoting, _Harm]:
    function = function_behind(piece)
    if not piece.is_hole or piece.encoded:
        return {}
    if piece.folder and piece.is_absolute and script.runner.is_local and not script.call:
        effect = "splits the path where a folder's name has a space"
        return {"bare": _Harm("An absolute path", effect, "Put it in double quotes.", "note")}
    if function == "yamlencode":
        harm = _Harm("The YAML of `yamlencode`", "runs its later lines as commands", _AS_VARIABLE)
        return {"bare": harm, "double": harm._replace(effect="strips its quotes", severity="note")}
    if function or len(piece.origins) != 1:
        return {}
    origin = next(iter(piece.origins))
    name = origin.name
    if _WITH_SEPARATORS.search(name):
        # Other connection strings are often a plain URL.
        level: Severity | None = None if "azurerm_" in name or "sas" in name else "note"
        harm = _Harm(f"`{name}`", "ends the command at its `;` or `&`", "Put it in single quotes.", level)
        return {"bare": harm}
    harms: dict[Quoting, _Harm] = {}
    if _may_vanish(script, piece, start):
        effect = "drops it when it is empty, as it is by default, and the later arguments move up"
        harms["bare"] = _Harm(f"`{name}`", effect, "Put it in single quotes.", "note")
    if _has_several_lines(script.runner.module, origin):
        harms["bare"] = _Harm(f"`{name}`", "runs its later lines as commands", _AS_VARIABLE)
    if name.endswith(".json") and name.startswith("data.aws_iam_policy_document."):
        harms["bare"] = harms["double"] = _Harm(f"`{name}`", "strips its quotes", "Put it in single quotes.")
    elif (_NAMES_A_DOCUMENT.search(name) or name.endswith(".rendered")) and _is_saved(script, start):
        effect = "strips the quotes in that document and expands its `$`"
        harms["double"] = _Harm(f"`{name}`", effect, _AS_VARIABLE, "note")
    return harms if harms and _is_argument(script, start) else {}


def _has_several_lines(module: Module, origin: Origin) -> bool:
    """A variable or an output may hold a path, and a template a single word."""
    if not origin.name.endswith(".rendered"):
        return origin.kind not in ("variable", "module") and bool(_OF_SEVERAL_LINES.search(origin.name))
    template = module.resource(origin.address) if origin.address.startswith("data.template_file.") else None
    return template is not None and any(
        "\n" in each.string.strip() for each in template.value("template").texts
    )


def _may_vanish(script: Script, piece: Piece, offset: int) -> bool:
    """It is one of a script's positional arguments, and not the last."""
    origin = next(iter(piece.origins))
    if origin.kind != "variable" or origin.fields or _NAMES_OPTIONS.search(origin.address):
        return False
    module = script.runner.module
    declaration = module.variable(origin.address.removeprefix("var."))
    if not declaration or nodes.literal_text(declaration.expression("default")) != "" or module.callers:
        return False
    around = (each for each in script.commands if each.start < offset < each.end and each.script_file)
    return any(
        (word.start, word.end) == (offset, offset + 1)
        for command in around
        if not any(each.text.startswith("-") for each in command.arguments)
        for word in command.arguments[:-1]
    )


def _is_argument(script: Script, offset: int) -> bool:
    """Not so a value that is itself the command."""
    return any(word.start <= offset < word.end for each in script.commands for word in each.arguments)


def _is_saved(script: Script, offset: int) -> bool:
    """It is all that an `echo` sends to a file or a pipe."""
    own = (each for each in script.commands if each.script is script and each.has_trait("prints"))
    return any(word.start + 1 == offset == word.end - 2 for each in own for word in each.arguments)


def _is_only_shown(script: Script, offset: int) -> bool:
    own = (each for each in script.commands if each.script is script and each.start <= offset < each.end)
    return any(
        each.has_trait("prints") and not (each.output_files or each.piped_to or each.context.is_captured)
        for each in own
    )
