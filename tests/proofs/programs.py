"""Writes scripts, and the stand-ins that keep a proof from changing the machine it runs on."""

import textwrap

DANGEROUS = (
    *("sudo", "su", "doas"),
    *("reboot", "shutdown", "poweroff", "halt", "systemctl", "service"),
    *("apt", "apt-get", "dpkg", "yum", "dnf", "apk", "zypper", "snap", "brew", "pip", "pip3", "npm"),
)
LOG_THE_CALL = 'echo "${0##*/}" "$@" >> "$RUN_LOG"'


def write_text(path, text):
    text = textwrap.dedent(text).removeprefix("\n")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    if text.startswith("#!"):
        path.chmod(0o755)
    return path


def write_program(path, script):
    script = textwrap.dedent(script).strip() + "\n"
    return write_text(path, script if script.startswith("#!") else f"#!/bin/sh\n{script}")


def write_stand_ins(folder):
    for name in DANGEROUS:
        write_program(folder / name, LOG_THE_CALL)
