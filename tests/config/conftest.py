import pytest

from provlint import catalogue, knowledge
from provlint.config.load import load_settings

RULES = ("missing-triggers", "no-provisioners", "pipe-to-shell", "unreadable-file")
TABLES = {
    "names": knowledge.Table("A list.", "", ["a"], extendable=True),
    "pairs": knowledge.Table("A mapping.", "", {"a": "b"}, extendable=True),
    "closed": knowledge.Table("Not for projects.", "", []),
}


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Loads a configuration in a scratch repository, against a small catalogue."""
    monkeypatch.setattr(catalogue, "rule_names", lambda: RULES)
    monkeypatch.setattr(
        catalogue, "rule", lambda name: catalogue.Rule(name, "", "note", name == "no-provisioners")
    )
    monkeypatch.setattr(knowledge, "table_names", lambda: tuple(TABLES))
    monkeypatch.setattr(knowledge, "table", TABLES.__getitem__)
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".git").mkdir()

    def load(text=None, **flags):
        if text is not None:
            (tmp_path / ".provlint.yaml").write_bytes(text.encode() if isinstance(text, str) else text)
        return load_settings(str(tmp_path), None, **flags)

    return load
