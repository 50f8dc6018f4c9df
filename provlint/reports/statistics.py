"""How often each rule fired."""

from collections import Counter

from provlint.findings import SEVERITIES, Outcome
from provlint.reports.style import table
from provlint.reports.summary import summary_lines


def render_statistics(outcome: Outcome) -> str:
    """A row for each rule and level, the most frequent first, then what was fixed, and the summary."""
    counts = Counter((f.rule, f.severity) for f in outcome.findings)
    fixes = Counter((f.rule, f.severity, f.fix.safety) for f in outcome.findings)
    rows: list[tuple[str, ...]] = [("count", "rule", "level", "fixable")]
    for key in sorted(counts, key=lambda key: (-counts[key], -SEVERITIES.index(key[1]), key[0])):
        fixable = {"safe": fixes[(*key, "safe")], "unsafe": fixes[(*key, "unsafe")]}
        listed = ", ".join(f"{count} {safety}" for safety, count in fixable.items() if count)
        rows.append((f"{counts[key]:>5}", *key, listed or "-"))
    lines = [*table(rows), ""] if counts else []
    if fixed := Counter(sorted(outcome.fixed)).most_common():
        lines += [*table([("fixed", "rule"), *((f"{count:>5}", rule) for rule, count in fixed)]), ""]
    return "\n".join(lines + summary_lines(outcome, colour=False)) + "\n"
