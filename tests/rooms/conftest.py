import pytest

from flipkit.classroom.rooms import database


@pytest.fixture
def db(tmp_path, monkeypatch):
    monkeypatch.setenv("FLIPKIT_DATA", str(tmp_path / "data"))
    return database()
