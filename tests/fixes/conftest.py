import pytest

from provlint.checks.api import Place, Problem, on
from provlint.engine import registry
from provlint.fixes import edits
from provlint.fixes.model import Fix
from provlint.terraform.resource import Resource


@pytest.fixture
def rules(monkeypatch):
    """Silences every rule, and lets a test give one a check that fixes an attribute of each resource."""
    checks = {}
    silent = on(Resource)(lambda _: [])
    monkeypatch.setattr(registry, "check_for", lambda rule: checks.get(rule, silent))

    def define(make_edits=rename, attribute="old", rule="committed-private-key", fix=Fix.safe):
        @on(Resource)
        def check(resource):
            for block in resource.module.declarations.blocks("resource", *resource.address.split(".")):
                if found := block.attributes.get(attribute):
                    remedy = fix("Change it.", make_edits(found, resource))
                    yield Problem(Place(found.span), "It is old", remedy)

        checks[rule] = check

    return define


def rename(attribute, _):
    return [edits.replace(attribute.name_span, "renamed")]
