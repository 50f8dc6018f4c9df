"""What `curl` and `wget` trust, and where their downloads go."""

import re

from provlint.shell.command import SHELLS, Command
from provlint.shell.words import Word

_CURL_VALUED = "AbcCdDeEFHKmoPQrtTuUwxXyYz"  # the short options that take a value
_LOOPBACK = re.compile(
    r"(?i)(\w+://)?([^/@]*@)?(([\w.-]+\.)?localhost(\.localdomain)?|127(\.\d+){3}|0\.0\.0\.0|\[::1\]|::1$)([:/?]|$)"
)
_NO_TARGETS = ("-H", "--header", "-d", "--data", "--data-raw", "--json", "-e", "--referer", "-x", "--proxy")
_SUBSTITUTED = re.compile(r"\s*(?:\$\(|<\(|`)\s*(?:sudo\s+)?(?:[\w/]*/)?(curl|wget)\s[^|]*$")
_STANDARD_STREAMS = ("-", "/dev/stdin", "/dev/stdout")


def is_loopback(target: str) -> bool:
    return _LOOPBACK.match(target[:300]) is not None


def unverified_option(command: Command) -> Word | None:
    """The option that lets a command accept any certificate from another machine."""
    if command.name == "wget":
        options = [
            word for word in command.arguments if word.text in ("--no-check-certificate", "--no-check-cert")
        ]
    elif command.name == "curl" and not command.has_option("--pinnedpubkey", "--unix-socket"):
        options = [
            word for word in command.arguments if word.text == "--insecure" or "k" in _curl_letters(word)
        ]
    else:
        return None
    return options[0] if options and not _stays_on_this_machine(command) else None


def downloader_feeding(command: Command) -> str | None:
    """For a shell that runs what it is sent: `curl` or `wget`, if that is where the text comes from."""
    if command.name not in (*SHELLS, "eval", "source", "."):
        return None
    given = [
        *command.operands[:1],
        *(each.target for each in command.redirects if each.operator in ("<", "<<<")),
    ]
    for word in given:
        if word.expands and (found := _SUBSTITUTED.match(word.text)):
            return found[1]
    if command.name in SHELLS and _reads_input(command):
        return next((each.name for each in command.piped_from if _prints_download(each)), None)
    return None


def _curl_letters(word: Word) -> str:
    """The short options in a word, without the value that may follow them, as in `-sukim:x`."""
    cluster = re.match(rf"-([^-{_CURL_VALUED}]*[{_CURL_VALUED}]?)", word.text)
    return cluster[1] if cluster else ""


def _stays_on_this_machine(command: Command) -> bool:
    others = {word.start for word in command.option_values(*_NO_TARGETS)}
    words = [word.text.removeprefix("--url=") for word in command.arguments if word.start not in others]
    urls = [word for word in words if "://" in word]
    if any(word.text.endswith(":127.0.0.1") for word in command.option_values("--resolve")):
        return True
    return all(map(is_loopback, urls)) if urls else any(map(is_loopback, words))


def _reads_input(shell: Command) -> bool:
    if shell.nested or shell.has_option("-n"):
        return False
    option_values = {word.start for word in shell.option_values("-o")}
    files = [word.text for word in shell.operands if word.start not in option_values]
    return shell.has_option("-s") or not files or files[0] in _STANDARD_STREAMS


def _prints_download(command: Command) -> bool:
    if any(redirect.writes_file for redirect in command.redirects):
        return False
    if command.name == "wget":
        files = [word.text for word in command.option_values("-O", "--output-document")]
        is_joined = any(re.fullmatch(r"-\w*O(-|/dev/stdout)", word.text) for word in command.arguments)
        return is_joined or any(file in _STANDARD_STREAMS for file in files)
    if command.name != "curl" or any("O" in _curl_letters(word) for word in command.arguments):
        return False
    files = [word.text for word in command.option_values("-o", "--output")]
    return not command.has_option("--remote-name") and all(file in _STANDARD_STREAMS for file in files)
