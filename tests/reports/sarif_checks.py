"""What the SARIF standard and GitHub code scanning ask of a log."""

import gzip
import json
import os
import re
from pathlib import Path

LEVELS = ("note", "warning", "error")
ESCAPE_OR_LINK = re.compile(r"\\[\\\[\]]|\{\{|\}\}|\[(?:\\.|[^\\\[\]])+\]\((\d+)\)")


def assert_valid_sarif(document):
    """Check a parsed log; against the schema too when PROVLINT_SARIF_SCHEMA names its file."""
    if schema := os.environ.get("PROVLINT_SARIF_SCHEMA"):
        import jsonschema

        jsonschema.validate(document, json.loads(Path(schema).read_text("utf-8")))
    assert document["$schema"]
    assert document["version"] == "2.1.0"
    assert len(gzip.compress(json.dumps(document, ensure_ascii=False).encode())) <= 10_000_000
    (run,) = document["runs"]
    assert run["tool"]["driver"]["name"] == "provlint"
    assert run["columnKind"] == "unicodeCodePoints"
    (invocation,) = run["invocations"]
    assert isinstance(invocation["executionSuccessful"], bool)
    rules = run["tool"]["driver"]["rules"]
    assert len({rule["id"] for rule in rules}) == len(rules)
    for rule in rules:
        _check_rule(rule)
    results = run["results"]
    assert len(results) <= 25_000
    assert len({result["partialFingerprints"]["provlint/v1"] for result in results}) == len(results)
    for result in results:
        assert rules[result["ruleIndex"]]["id"] == result["ruleId"]
        _check_result(result)


def _check_rule(rule):
    assert 0 < len(rule["name"]) <= 255
    assert 0 < len(rule["shortDescription"]["text"]) <= 1024
    assert 0 < len(rule["fullDescription"]["text"]) <= 1024
    assert rule["help"]["text"]
    assert rule["help"]["markdown"]
    assert rule["defaultConfiguration"]["level"] in LEVELS
    properties = rule["properties"]
    assert len(set(properties["tags"])) == len(properties["tags"]) <= 10
    assert properties["precision"] in ("very-high", "high", "medium", "low")
    if score := properties.get("security-severity"):
        assert isinstance(score, str)
        assert 0 < float(score) <= 10
        assert float(score) != 9
        assert "security" in properties["tags"]
    else:
        assert properties["problem.severity"] in ("error", "warning", "recommendation")


def _check_result(result):
    assert result["level"] in LEVELS
    assert "suppressions" not in result
    assert "primaryLocationLineHash" not in result["partialFingerprints"]
    (location,) = result["locations"]
    related = result.get("relatedLocations", [])
    assert len(related) < 100
    for place in (location, *related):
        _check_uri(place["physicalLocation"]["artifactLocation"]["uri"])
        _check_region(place["physicalLocation"]["region"])
    text = result["message"]["text"]
    assert text
    assert [int(id) for id in ESCAPE_OR_LINK.findall(text) if id] == [place["id"] for place in related]
    assert not set(ESCAPE_OR_LINK.sub("", text)) & set("[]{}\\")
    for fix in result.get("fixes", []):
        assert fix["artifactChanges"]
        for change in fix["artifactChanges"]:
            _check_uri(change["artifactLocation"]["uri"])
            assert change["replacements"]
            for replacement in change["replacements"]:
                _check_region(replacement["deletedRegion"])


def _check_uri(uri):
    path = re.sub(r"^file:///([A-Za-z]:/)?", "", uri)
    assert re.fullmatch(r"([A-Za-z0-9_.~/-]|%[0-9A-F]{2})+", path)
    assert not {"", ".", ".."} & set(path.split("/"))


def _check_region(region):
    start, end = (region["startLine"], region["startColumn"]), (region["endLine"], region["endColumn"])
    assert min(*start, *end) >= 1
    assert start <= end
