import pytest

from provlint.config.globs import anchor, covers

TRIGGERS, OPT_IN, PIPE, UNREADABLE = RULES = (
    "missing-triggers",
    "no-provisioners",
    "pipe-to-shell",
    "unreadable-file",
)
OVERRIDES = f"""
severity: {{{PIPE}: error}}
overrides:
  - {{paths: [old], ignore: [{TRIGGERS}], extend-select: [{OPT_IN}], severity: {{{PIPE}: note}}}}
  - {{paths: [old/kept], select: [{TRIGGERS}], severity: {{{PIPE}: warning}}}}
"""


@pytest.mark.parametrize(
    ("text", "flags", "path", "expected"),
    [
        ("", {}, "a", {TRIGGERS, PIPE}),
        ("select: all", {}, "a", {TRIGGERS, PIPE, OPT_IN}),
        ("select: []", {}, "a", set()),
        (f"ignore: all\nextend-select: {PIPE}", {}, "a", {PIPE}),
        (f"ignore: {PIPE}\nextend-select: {OPT_IN}", {"select": PIPE}, "a", {PIPE}),
        (f"ignore: {PIPE}", {"select": "all"}, "a", {TRIGGERS, OPT_IN}),
        (f"ignore: {PIPE}", {"extend_select": [PIPE]}, "a", {TRIGGERS, PIPE}),
        (f"ignore: {PIPE}", {"ignore": (TRIGGERS,)}, "a", set()),
        (f"select: {PIPE}", {"extend_select": [f"{TRIGGERS}, {OPT_IN}"]}, "a", {TRIGGERS, PIPE, OPT_IN}),
        (f"select: {PIPE}", {"ignore": "all"}, "a", set()),
        ("", {"select": PIPE, "ignore": PIPE}, "a", set()),
        (OVERRIDES, {}, "a", {TRIGGERS, PIPE}),
        (OVERRIDES, {}, "old/a", {OPT_IN, PIPE}),
        (OVERRIDES, {}, "old/kept/a", {TRIGGERS}),
        (OVERRIDES, {}, None, {TRIGGERS, PIPE, OPT_IN}),
        (OVERRIDES, {"ignore": OPT_IN}, None, {TRIGGERS, PIPE}),
        (OVERRIDES, {"select": TRIGGERS}, "old/a", {TRIGGERS}),
        (OVERRIDES, {"select": "all"}, "old/a", {OPT_IN, PIPE}),
        (OVERRIDES, {"extend_select": PIPE}, "old/kept/a", {TRIGGERS, PIPE}),
    ],
)
def test_selection(load, tmp_path, text, flags, path, expected):
    settings = load(text, **flags)
    assert {rule for rule in RULES if settings.selects(rule, path and str(tmp_path / path))} == {
        *expected,
        UNREADABLE,
    }


def test_unreadable_file_goes_off_by_name(load):
    assert not load(f"ignore: [{UNREADABLE}]", select="all").selects(UNREADABLE)


def test_the_last_level_wins(load, tmp_path):
    settings = load(OVERRIDES)
    levels = [settings.severity_of(PIPE, str(tmp_path / path)) for path in ("a", "old/a", "old/kept/a")]
    assert levels == ["error", "note", "warning"]
    assert settings.severity_of(TRIGGERS, str(tmp_path / "a")) is None


@pytest.mark.parametrize(
    ("patterns", "inside", "outside"),
    [
        ("vendor", "vendor vendor/a.tf x/vendor/y/a.tf", "vendors/a.tf ../vendor"),
        ("/vendor", "vendor/a.tf", "x/vendor/a.tf"),
        ("./vendor", "vendor/a.tf", "x/vendor/a.tf"),
        ("vendor/", "x/vendor/a.tf", "x/vendor"),
        ("a/*.tf", "a/b.tf", "a/x/b.tf x/a/b.tf"),
        ("a/**/b.tf", "a/b.tf a/x/y/b.tf", "b.tf"),
        ("a/** !a/keep.tf", "a/b.tf a/x/keep.tf", "a a/keep.tf"),
        ("../other", "../other/a.tf", "other/a.tf"),
    ],
)
def test_patterns(patterns, inside, outside):
    anchored = tuple(anchor(pattern, "/top/[odd]*") for pattern in patterns.split())
    for path in (*inside.split(), *outside.split()):
        absolute = f"/top/[odd]*/{path}".replace("[odd]*/../", "")
        assert covers(anchored, absolute) == (path in inside.split()), path


def test_exclude_starts_from_the_file(load, tmp_path):
    (tmp_path / "vendor").mkdir()
    settings = load(f"exclude: [vendor/, {tmp_path.name}]")
    assert settings.excludes(str(tmp_path / "vendor"))
    assert not settings.excludes(str(tmp_path / "main.tf"))
