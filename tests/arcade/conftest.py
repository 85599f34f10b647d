import pytest

from flipkit.classroom.rooms import TaughtClass, database
from flipkit_widgets.classroom.arcade import _gallery


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    monkeypatch.setenv("FLIPKIT_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(_gallery, "_LOOK_EVERY", 1000)  # the tests look when they want to


@pytest.fixture
def taught():
    return TaughtClass.open(database(), "the teacher's secret", "Period 3")
