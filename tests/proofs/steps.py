"""Short ways to write a configuration, and to ask provlint about it."""

import provlint


def resource(*parts, name="a"):
    return "\n".join([f'resource "terraform_data" "{name}" {{', *parts, "}\n"])


def step(kind, *arguments):
    return "\n".join([f'provisioner "{kind}" {{', *arguments, "}"])


def logging(text, *arguments):
    return step("local-exec", f'command = "echo {text} >> $RUN_LOG"', *arguments)


def reported(stack, rule, main=None):
    """Write `main.tf` if given, and return the levels of the rule's findings."""
    if main is not None:
        stack.write("main.tf", main)
    return [finding.severity for finding in provlint.check(str(stack.folder), select=[rule])]
