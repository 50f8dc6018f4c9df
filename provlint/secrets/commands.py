"""Passwords and tokens in the text of commands."""

import re
from collections.abc import Iterator

from provlint.secrets import literals
from provlint.secrets.assignments import NAME, may_name_secret
from provlint.secrets.literals import BARE, INTERPOLATION, QUOTED, WORD, Range

_GAP = r"(?>(?:[ \t]|\\{1,2}\r?\n)+)"
_ARGUMENTS = r"(?:[^\n|;&]|(?<=\\)\n|(?<=\\\r)\n){0,300}?"
_SECRET = rf"(?P<secret>(?!-){WORD})"
_OPTION_P = rf"\b{_ARGUMENTS}[ \t]-p(?:=|{_GAP})?{_SECRET}"
_ECHO = rf"""(?:echo|printf)(?>(?:{_GAP}(?:-[neE]++|\\?["']%s[\\n]*+["']))*){_GAP}"""
_PIPED = rf"{_ECHO}{_SECRET}[ \t]*+\|[ \t]*+(?:sudo[ \t]++)?"
_READS_PASSWORD = (
    rf"(?:(?:\w{{0,3}}passwd|kinit)(?<!chpasswd)\b|{_ARGUMENTS}--password-stdin|sudo{_ARGUMENTS} -k?S\b)"
)

# A lower-case word that the text must hold, or several to choose from, and where the secret then is.
# In a `pair`, it follows a colon.
_PATTERNS = (
    ("mysql", rf"mysql\w{{0,10}}\b{_ARGUMENTS}[ \t]-p{_SECRET}"),
    ("mariadb", rf"mariadb\b{_ARGUMENTS}[ \t]-p{_SECRET}"),
    ("sshpass", rf"sshpass(?:{_GAP}-v)?{_GAP}-p(?:{_GAP})?{_SECRET}"),
    ("login", rf"login(?<=[ \t]login){_OPTION_P}"),
    ("mongo", rf"mongo(?<![\w/-]mongo)(?:sh|dump|restore|import|export)?(?=[ \t]){_OPTION_P}"),
    ("useradd", rf"useradd{_OPTION_P}"),
    ("usermod", rf"usermod{_OPTION_P}"),
    ("redis-cli", rf"redis-cli{_ARGUMENTS}[ \t]-a{_GAP}{_SECRET}"),
    ("sqlcmd", rf"sqlcmd{_ARGUMENTS}[ \t]-P(?:{_GAP})?{_SECRET}"),
    ("ldap", rf"ldap(?:add|modify|search|delete){_ARGUMENTS}[ \t]-w{_GAP}{_SECRET}"),
    ("htpasswd", rf"htpasswd{_GAP}-\w{{0,4}}b\w{{0,4}}(?:{_GAP}{WORD}){{2}}{_GAP}{_SECRET}"),
    ("vault login", rf"vault login{_GAP}{_SECRET}"),
    ("pass:", rf"-pass(?:in|out|word)?{_GAP}pass:{_SECRET}"),
    ("curl", rf"curl\b{_ARGUMENTS}[ \t](?:-[a-zA-Z]{{0,5}}u|--(?:proxy-)?user=?)(?:{_GAP})?(?P<pair>{WORD})"),
    (
        "://",
        rf"""://(?>(?:{INTERPOLATION}|[^\s:/@"']){{0,100}}):(?P<secret>(?:{INTERPOLATION}|[^\s/"']){{1,200}})@""",
    ),
    (
        "authorization",
        rf"""(?i:authorization\\?["']?[ \t]*+[:=][ \t]*+\\?["']?(?:bearer|basic|token) ++){_SECRET}""",
    ),
    ("chpasswd", rf"{_ECHO}(?P<pair>{WORD})[ \t]*+\|[ \t]*+(?:sudo[ \t]++)?(?:/usr/sbin/)?chpasswd"),
    ("chpasswd", rf"chpasswd[ \t]*+<<<[ \t]*+(?P<pair>{WORD})"),
    (
        "chpasswd",
        r"""chpasswd[ \t]*+<<-?[ '"]*+\w++['"]?\r?\n(?P<pair>(?>(?:[ \t]*+[\w.${}-]++:[^\n]*+\n)+))""",
    ),
    ("debconf", rf"/[\w-]{{0,40}}?password(?:[_-]again)? password {_SECRET}"),
    ("passw|kinit| -s| -ks", _PIPED + _READS_PASSWORD),
    ("identified", rf"(?i:identified(?: with \w++)? by(?: password)? ++)(?P<secret>{QUOTED})"),
    ("password", rf"""(?i:password)(?<![\w"'-].{{8}})(?: ++|\()(?P<secret>(?='|\\"){QUOTED})"""),
    ("net user", rf"(?i:net user){_GAP}{WORD}{_GAP}(?:/add{_GAP})?(?![/*]){_SECRET}"),
    (
        "securestring",
        rf"(?i:ConvertTo-SecureString(?>(?:{_GAP}-(?:String|AsPlainText|Force))*)){_GAP}{_SECRET}",
    ),
    (
        "securestring",
        r"(?P<secret>'[^'\n]{1,200}+'|\"[^\"\n]{1,200}+\") *+\| *+(?i:ConvertTo-SecureString)",
    ),
    ("hooks.slack", r"hooks\.slack\.com/services/(?P<secret>[\w/]++)"),
    (
        "ghp_|gho_|ghu_|ghs_|ghr_|_pat_|glpat-|xox|k_live_|sk-proj-|sk-ant-|hvs.|hvb.|hvr.|_v1_|tskey-|pypi-ag"
        "|aiza|ya29.|eyj|npm_|akia|asia|.atlasv1.",
        r"\b(?P<secret>(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|[sr]k_live_|sk-(?:proj|ant)-|hv[sbr]\."
        r"|do[opr]_v1_|dckr_pat_|tskey-|pypi-Ag|AIza|ya29\.|eyJ)[\w.-]{16,}+|npm_[A-Za-z0-9]{36}"
        r"|A[KS]IA[A-Z0-9]{16}\b|\w{14}\.atlasv1\.[\w-]++)",
    ),
)
_BY_WORD = [(word, pattern) for words, pattern in _PATTERNS for word in words.split("|")]
# For these, the text must hold a secret's name as well.
_BY_WORD_AND_NAME = (
    ("-", rf"(?<![\w-])--?(?!no-|ask-|with-)[\w-]{{0,40}}?{NAME}{_GAP}{_SECRET}"),
    ("-h", rf"""(?:-H|--header){_GAP}\\?["'][\w-]{{0,40}}?{NAME}: *+(?P<secret>{BARE})"""),
    ("aws configure", rf"aws configure set [\w.]{{0,60}}?{NAME}{_GAP}{_SECRET}"),
    (":-", rf"{NAME}:[-=](?P<secret>[^{{}}\n]{{1,200}}+)\}}"),
)


def in_commands(text: str) -> Iterator[Range]:
    lowered = text.lower()
    candidates = (*_BY_WORD, *_BY_WORD_AND_NAME) if may_name_secret(lowered) else _BY_WORD
    for pattern in {pattern for word, pattern in candidates if word in lowered}:
        for match in re.finditer(pattern, text):
            group = "pair" if "pair" in match.re.groupindex else "secret"
            spans = literals.word(text, *match.span(group))
            yield from _after_colon(text, spans) if group == "pair" else spans


def _after_colon(text: str, spans: Iterator[Range]) -> Iterator[Range]:
    for start, end in spans:
        if (colon := text.find(":", start, end)) >= 0:
            yield colon + 1, end
            yield from spans
