"""start.py names the cause of a failed install. Where it can be, the failure is a real one."""

import importlib.util
import os
import shutil
import socket
import ssl
import subprocess
import sys
import sysconfig
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from support.installs import need, run
from support.servers import ROOT

PROJECT = '[build-system]\nrequires = ["coins"]\nbuild-backend = "coins"\n'


@pytest.fixture
def start(tmp_path, monkeypatch):
    """start.py, in a project that needs one package, and with a pip that knows no index."""
    shutil.copy(ROOT / "start.py", tmp_path)
    (tmp_path / "pyproject.toml").write_text(PROJECT, encoding="utf-8")
    (tmp_path / "constraints.txt").touch()
    for name in [name for name in os.environ if name.upper().startswith("PIP_")]:
        monkeypatch.delenv(name)
    for name in [name for name in os.environ if name.upper().endswith("_PROXY")]:
        monkeypatch.delenv(name)
    for name, value in {"CONFIG_FILE": os.devnull, "RETRIES": "1", "DRY_RUN": "1"}.items():
        monkeypatch.setenv(f"PIP_{name}", value)
    spec = importlib.util.spec_from_file_location("start", tmp_path / "start.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.PYTHON = sys.executable
    return module


@pytest.fixture
def dead_end():
    """The address of a port of our own, on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


def failure(start):
    with pytest.raises(SystemExit) as stopped:
        start.main(["install"])
    return str(stopped.value).strip().splitlines()[-1]


def test_no_network(start, monkeypatch, dead_end, capfd):
    monkeypatch.setenv("PIP_INDEX_URL", dead_end)
    assert "could not be reached" in failure(start)
    assert "coins" in capfd.readouterr().err, "pip's own words are shown too"


def test_a_proxy_that_is_down(start, monkeypatch, dead_end):
    monkeypatch.setenv("PIP_INDEX_URL", dead_end.replace("http", "https"))
    monkeypatch.setenv("HTTPS_PROXY", dead_end)
    assert "address and password of the proxy" in failure(start)


def test_a_certificate_that_is_not_trusted(start, monkeypatch, tmp_path):
    request = ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=School filter"]
    run(need("openssl"), *request, "-keyout", "key.pem", "-out", "cert.pem", cwd=tmp_path)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert.pem", tmp_path / "key.pem")
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as host:
        host.socket = context.wrap_socket(host.socket, server_side=True)
        threading.Thread(target=host.serve_forever, daemon=True).start()
        monkeypatch.setenv("PIP_INDEX_URL", f"https://127.0.0.1:{host.server_port}")
        said = failure(start)
        host.shutdown()
    assert "PIP_CERT" in said


def test_no_wheel_for_this_machine(start, monkeypatch, tmp_path):
    (tmp_path / "coins-1.0-cp27-cp27m-win32.whl").touch()
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    said = failure(start)
    assert f"(a wheel) for this machine: {sysconfig.get_platform()}" in said
    assert "network" not in said


def pretend(monkeypatch, words, failing="install"):
    """Commands with the word `failing` in them fail, with these words."""

    def call(command, stderr=None, **options):
        fails = any(word in part for part in command[1:] for word in failing.split("|"))
        if fails and isinstance(stderr, int) and stderr >= 0:
            os.write(stderr, words.encode())
        return int(fails)

    monkeypatch.setattr(subprocess, "call", call)


REFUSED = "ERROR: Could not install packages due to an OSError: "
HICCUP = "WARNING: Retrying (Retry(total=4, connect=None)) after 'ReadTimeoutError(...)': /coins/\n"
FIREWALL = "Retrying (Retry(total=0)) after 'NewConnectionError([Errno 13] Permission denied)'"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (f"{REFUSED}[Errno 28] No space left on device", "disk is full"),
        (f"{REFUSED}[WinError 112] Espace insuffisant sur le disque", "disk is full"),
        (f"{REFUSED}[Errno 2]\nHINT: this system does not have Windows Long Path support", "short"),
        (f"{REFUSED}[WinError 206] The filename or extension is too long", "short path"),
        (f"{REFUSED}[Errno 13] Permission denied: '.venv/bin'", "may not write"),
        (f"{REFUSED}[WinError 5] Zugriff verweigert", "may not write"),
        (f"{REFUSED}[WinError 32] The process cannot access the file", "in use"),
        (f"{HICCUP}ERROR: Failed building wheel for pyyaml", "no ready-made build"),
        ("ERROR: No matching distribution found for hatchling>=1.27", "A filter may be blocking"),
        ("ERROR: HTTP error 403 while getting numpy", "A filter may be blocking"),
        ("ERROR: Failed to build 'file:///flipkit'", "the lines above say why"),
        ("error: metadata-generation-failed", "no ready-made build"),
        (f"{FIREWALL}\nERROR: No matching distribution found", "could not be reached"),
        ("ERROR: Something never seen before", "the lines above say why"),
    ],
)
def test_failures_of_other_machines(start, monkeypatch, capsys, words, cause):
    pretend(monkeypatch, words)
    assert cause in failure(start)
    assert words in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("Error: [Errno 28] No space left on device", "disk is full"),
        ("No module named ensurepip", "apt install python3-venv"),
    ],
)
def test_an_environment_that_cannot_be_made(start, monkeypatch, words, cause):
    pretend(monkeypatch, words, failing="pip")
    assert cause in failure(start)


def test_a_machine_with_no_wheels_is_told_before_the_wait(start, monkeypatch, capsys):
    pretend(monkeypatch, "")
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "win-arm64")
    for version, is_told in (("3.11", True), ("3.12", False)):
        monkeypatch.setattr(sysconfig, "get_python_version", lambda version=version: version)
        failure(start)
        assert ("Python 3.12 or newer" in capsys.readouterr().out) == is_told
