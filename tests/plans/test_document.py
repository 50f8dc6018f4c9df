import copy
import json

import pytest

from provlint.knowledge import Knowledge
from provlint.plans.document import NotAPlanError, plan_document
from provlint.plans.prediction import predict
from provlint.reports.preview import render_preview
from tests.plans.samples import REPLACEMENT, SOURCE, change, configured, plan

LOG = '{"@level":"info","type":"version"}\n'


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04\x14\x00", "binary plan"),
        (b" \n", "is empty"),
        (b"Terraform will perform", "not JSON"),
        (json.dumps(REPLACEMENT)[:-9].encode(), "not JSON"),
        (json.dumps(REPLACEMENT).encode("utf-16"), "UTF-16"),
        (LOG.encode() * 3, "streaming log"),
        (b"[" * 200_000, "nested too deeply"),
        ([], "not a plan"),
        ({"name": "x"}, "no `format_version`"),
        ({"format_version": "1.0", "valid": True}, "no `planned_values`"),
        ({"version": 4, "serial": 1, "lineage": "x"}, "state file"),
        ({"format_version": "1.0", "values": {}}, "is a state"),
        ({"format_version": "1.0"}, "is a state"),
        (plan(errored=True), "errored"),
        (plan(format_version="2.0"), "format version 2.0"),
        (plan(format_version="10.1"), "format version 10.1"),
        (plan(resource_changes={}), "`resource_changes` should be a list"),
        (plan(change("explode")), "`actions` of terraform_data.a"),
        (plan(change("create", address="a")), "`address`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_named(tmp_path, data, cause):
    data = data if isinstance(data, bytes) else json.dumps(data).encode()
    with pytest.raises(NotAPlanError, match=cause):
        predict(plan_document(data), str(tmp_path), Knowledge({}))


@pytest.mark.parametrize("version", ["0.2", "1.0", "1.99"])
def test_a_bom_crlf_and_any_minor_version_are_read(version):
    document = plan(format_version=version)
    assert plan_document(json.dumps(document, indent=1).replace("\n", "\r\n").encode("utf-8-sig")) == document


def places(value, path=()):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield (*path, key)
        yield from places(value[key], (*path, key))


def test_any_field_of_the_wrong_kind_gives_a_preview_or_a_message(repo):
    repo.write("main.tf", SOURCE)
    entry = change(
        "delete", "create", action_reason="replace_because_cannot_update", deposed="", provider_name="p"
    )
    entry["change"] |= {
        "replace_paths": [["input"]],
        "before": {"a": ["x"]},
        "before_sensitive": {"a": [True]},
    }
    root = configured("echo up", "echo down") | {
        "variables": {"v": {"sensitive": True}},
        "module_calls": {"m": {"source": "./m", "module": configured("x")}},
    }
    state = {"resources": [{"address": "terraform_data.a", "tainted": True}], "child_modules": [{}]}
    whole = plan(
        entry,
        change("delete", address="module.m.terraform_data.a"),
        root=root,
        variables={"v": {"value": "x"}},
        output_changes={"o": {"after": "x", "after_sensitive": True}},
        prior_state={"values": {"root_module": state}},
    )
    outcomes = set()
    for *path, last in places(whole):
        for wrong in (None, 7, "./\0\ud800", [[]], {"x": []}):
            holder = document = copy.deepcopy(whole)
            for key in path:
                holder = holder[key]
            holder[last] = wrong
            try:
                preview = predict(plan_document(json.dumps(document).encode()), str(repo.root), Knowledge({}))
                outcomes.add(render_preview(preview, "markdown").encode()[:3])
            except NotAPlanError:
                outcomes.add("refused")
    assert outcomes == {b"###", "refused"}
