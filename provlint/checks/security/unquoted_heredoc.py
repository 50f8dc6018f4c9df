from provlint.checks.api import Problem, Problems, in_script, on, place_of
from provlint.checks.prose import listed
from provlint.fixes.model import Fix
from provlint.shell.command import Command
from provlint.shell.security.documents import documents_in


@on(Command)
def check(command: Command) -> Problems:
    for redirect in command.redirects:
        marker = redirect.marker
        if marker is None or redirect.has_quoted_marker:
            continue
        if documents := documents_in(redirect.target, marker):
            place = in_script(command.script, marker.start, marker.end)
            source = place_of(documents[0].text, command.provisioner.resource, place.span).span
            if source.line != place.span.line:
                place = place.also(source, "the shell expands this")
            names, word = listed((document.name for document in documents), most=2), marker.value.display()
            message = (
                f"The marker `{word}` is unquoted, so the shell expands every `$` and backtick in {names}"
            )
            advice = f"Write `<<'{word}'`. Put any line that needs a shell variable in a command of its own."
            yield Problem(place, message, Fix.suggestion(advice))
