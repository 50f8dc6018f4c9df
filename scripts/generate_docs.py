"""Write docs/rules/ from the rule catalogue."""

import argparse
import sys
from pathlib import Path

from provlint.catalogue import FAMILIES, Rule, rule_names
from provlint.reports.rule_pages import rule_markdown, rules_by_family, summary

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "rules"
NOTICE = "<!-- Written by scripts/generate_docs.py from rules/. Edit the rule's file instead. -->\n\n"
INTRODUCTION = """# Rules

`provlint explain RULE` prints a rule's page. An opt-in rule runs only when it is selected, as with
`--extend-select RULE`. `--fix` applies safe fixes, and `--fix --unsafe-fixes` applies unsafe ones too.
The table gives the best fix that a rule has; a single finding may have a lesser one."""


def index() -> str:
    lines = [INTRODUCTION]
    for family, rules in rules_by_family().items():
        lines += ["", f"## {FAMILIES[family]}", "", "| Rule | Level | Opt-in | Fix | Summary |"]
        lines += ["|---|---|---|---|---|", *map(index_row, rules)]
    return "\n".join(lines) + "\n"


def index_row(rule: Rule) -> str:
    cells = [
        f"[{rule.name}]({rule.name}.md)",
        rule.level,
        "yes" if rule.opt_in else "",
        "" if rule.fix == "none" else rule.fix,
        summary(rule.name).replace("|", r"\|"),
    ]
    return f"| {' | '.join(cells)} |"


def changes(folder: Path) -> dict[Path, str | None]:
    """The pages to write, and `None` for the ones to remove."""
    pages = {folder / f"{name}.md": NOTICE + rule_markdown(name, "../..") for name in rule_names()}
    pages[folder / "README.md"] = NOTICE + index()
    present = {path: path.read_text("utf-8", "replace") for path in folder.glob("*.md")}
    return {path: pages.get(path) for path in sorted(pages | present) if pages.get(path) != present.get(path)}


def main(arguments: list[str], folder: Path = FOLDER) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a page differs")
    check = parser.parse_args(arguments).check
    pending = changes(folder)
    for path, text in pending.items():
        if check:
            print(f"{path.name} is out of date: run scripts/generate_docs.py", file=sys.stderr)
        elif text is None:
            path.unlink()
        else:
            folder.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8", newline="\n")
    return 1 if check and pending else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
