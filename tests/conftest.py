import os

import pytest

from tests.support import Repo


@pytest.fixture
def repo(tmp_path, monkeypatch):
    # The developer's own ignore rules and hooks must not reach the scratch repository.
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    root = tmp_path.resolve() / "repo"
    root.mkdir()
    monkeypatch.chdir(root)
    return Repo(root)
