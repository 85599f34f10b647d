"""How the site's packages are shared out, and fetched when they are imported."""

import gzip
import importlib
import sys
import zipfile
from importlib.util import find_spec
from random import Random
from types import SimpleNamespace

import pytest

from flipkit_widgets.kit.jupyter import lite_python


@pytest.fixture
def kernel(tmp_path, monkeypatch):
    """This Python, set up as the browser's is, with a tiny package and two large ones."""
    sources = {
        "tiny": {"tiny.py": "SIZE = 1"},
        "big": {"big/__init__.py": "import huge", "big/part.py": "SIZE = 2"},
        "huge": {"huge.py": "SIZE = 3"},
    }
    for name, files in sources.items():
        with zipfile.ZipFile(tmp_path / name, "w") as wheel:
            for file, text in files.items():
                wheel.writestr(file, text)
            wheel.writestr(f"{name}-1.5.dist-info/METADATA", f"Name: {name}\nVersion: 1.5\n")
            if name != "tiny":
                wheel.writestr(f"{name}-1.5.dist-info/LICENSE", Random(0).randbytes(60_000))
    first, later = lite_python._share_out({name: tmp_path / name for name in sources})
    for name, content in first.items():
        (tmp_path / "site" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "site" / name).write_bytes(content)
    monkeypatch.syspath_prepend(tmp_path / "site")
    packs = {module: files for files in later.values() for module in lite_python._modules(files)}
    kernel = SimpleNamespace(news=[], is_online=True)

    def fetch(name):
        kernel.news.append(name)
        packed = gzip.compress(lite_python._zipped(packs[name]))
        return SimpleNamespace(to_bytes=lambda: packed) if kernel.is_online else None

    hook = importlib.import_module("_when_needed").WhenNeeded
    last = hook(packs, fetch, lambda: kernel.news.append("done"))
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path, last])
    yield kernel
    for name in ("_when_needed", "big.part", *sources):
        sys.modules.pop(name, None)


def test_a_large_package_is_fetched_once_and_only_by_an_import(kernel):
    import tiny

    assert tiny.SIZE == 1
    assert find_spec("big")
    assert importlib.import_module("importlib.metadata").version("big") == "1.5"
    assert kernel.news == []

    import huge
    from big.part import SIZE

    assert (huge.SIZE, SIZE) == (3, 2)
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("big.absent")
    assert kernel.news == ["huge", "done", "big", "done"]


def test_an_import_that_could_not_be_fetched_can_be_tried_again(kernel):
    kernel.is_online = False
    with pytest.raises(ConnectionError, match="Check the connection"):
        import big
    kernel.is_online = True
    import big

    assert big.huge.SIZE == 3
    assert kernel.news == ["big", "done", "big", "huge", "done", "done"]
