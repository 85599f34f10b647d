"""Install flipkit into .venv, if that is needed, and run it.

python3 start.py [--port N] [--no-browser]    open the dashboard
python3 start.py test [pytest arguments]      run the tests
python3 start.py site DIR                     build a website that needs no server
python3 start.py install [test]               only install
"""

# Any Python 3 must be able to read this file, so that an old one reaches the message below.
import hashlib
import os
import re
import subprocess
import sys
import sysconfig
import threading
from pathlib import Path
from urllib.request import getproxies

if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "flipkit needs Python 3.11 or newer, and this is Python "
        + sys.version.split()[0]
        + ". Get a newer one from python.org, and run start.py with that."
    )

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = str(VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python"))
PINS = "constraints.txt"
STAMP = VENV / "flipkit-installed.txt"

NO_BROWSER = """
**************************************************************************
THE BROWSER TESTS ARE SKIPPED: no Chrome or Chromium was found, and
Playwright could not download one. Install either, or set FLIPKIT_BROWSER
to its path, and run the tests again.
**************************************************************************
"""

# What a failed install says, and what that means. The first match wins: with no network, pip ends
# by saying that it found no such package.
CAUSES = {
    "No space left|WinError 112|quota exceeded": ("the disk is full. Free 1 GB, and try again."),
    "Long Path|WinError 206|name too long": (
        "a file's path is too long for this system. Move this folder to a short path, such as "
        "C:\\flipkit on Windows, and try again."
    ),
    r"WinError 32\b": "a file is in use. Close flipkit and Jupyter, and try again.",
    "CERTIFICATE_VERIFY_FAILED|SSLCertVerificationError|ssl-verification-failed": (
        "the package server's certificate is not trusted, as when a school's filter inspects "
        "traffic. Set PIP_CERT to the school's certificate file, or install on another network."
    ),
    "(Connection|Timeout|Protocol|Proxy|Resolution|SSL)Error|connection-|incomplete-download": (
        "the package server could not be reached. {network}"
    ),
    # hatchling is the first download, and suits every machine.
    "distribution found for hatchling|HTTP error": (
        "the package server's answers are not getting through. A filter may be blocking them, "
        "or the network may want you to sign in. Try another network."
    ),
    r"Permission denied|WinError 5\b|Read-only file system|Operation not permitted": (
        "this account may not write a file that it needs to. Move this folder to one of your own, "
        "delete .venv from it, and try again."
    ),
    "No matching distribution|ResolutionImpossible|Failed building|generation-failed": (
        "a package has no ready-made build (a wheel) for this machine: {machine}. "
        "Use a 64-bit Python 3.12, 3.13 or 3.14, delete .venv, and try again. If you have one "
        "already, see docs/hosting.md for the systems that are covered."
    ),
}

# Each system and Python that the pins have no wheels for, though flipkit supports both.
NO_WHEELS = {("win-arm64", "3.11")}


def succeeds(*command: str, quiet: bool = False, folder: Path = ROOT) -> bool:
    output = subprocess.DEVNULL if quiet else None
    try:
        return subprocess.call(command, cwd=folder, stdout=output, stderr=output) == 0
    except OSError:
        return False


def complaints(*command: str, quiet: bool = False) -> "str | None":
    """Run a command. If it fails, give what it wrote to stderr, which is shown too."""
    said = []
    reading, writing = os.pipe()

    def listen() -> None:
        with open(reading, errors="replace", encoding="locale") as lines:
            for line in lines:
                said.append(line)
                if not quiet:
                    print(line, end="", file=sys.stderr, flush=True)

    listener = threading.Thread(target=listen, daemon=True)
    listener.start()
    try:
        output = subprocess.DEVNULL if quiet else None
        status = subprocess.call(command, cwd=ROOT, stdout=output, stderr=writing)
    except OSError as error:
        return str(error)
    finally:
        os.close(writing)
    listener.join()
    return "".join(said) if status else None


def machine() -> "tuple[str, str]":
    return sysconfig.get_platform(), sysconfig.get_python_version()


def cause_of(complaint: str) -> str:
    """Why an install failed and what to do, or "" if there is no telling."""
    # pip counts down its tries at a download. Any but the last may have been followed by success.
    lasting = re.sub(r".*Retrying \(Retry\(total=[1-9].*", "", complaint)
    causes = [cause for signs, cause in CAUSES.items() if re.search(signs, lasting)]
    network = "Check the network. If your school uses a proxy, set HTTPS_PROXY to its address."
    if "https" in getproxies():
        network = "Check the address and password of the proxy, in HTTPS_PROXY or your settings."
    system = "{} with Python {}".format(*machine())
    return "".join(causes[:1]).format(machine=system, network=network)


def make_venv() -> None:
    said = []
    # An upgrade of Python can leave a .venv that no longer runs, or that is too old.
    if not succeeds(PYTHON, "-c", "import sys; sys.exit(sys.version_info < (3, 11))", quiet=True):
        venv = (sys.executable, "-m", "venv", "--clear", "--without-pip", str(VENV))
        said.append(complaints(*venv, quiet=True))
    if not succeeds(PYTHON, "-c", "import pip", quiet=True):
        said.append(complaints(PYTHON, "-m", "ensurepip", quiet=True))
    if not succeeds(PYTHON, "-c", "import pip", quiet=True):
        complaint = "\n".join(filter(None, said))
        likeliest = "on Debian or Ubuntu, first run: sudo apt install python3-venv"
        sys.exit(f"{complaint}\nCould not set up {VENV}: {cause_of(complaint) or likeliest}")


def fingerprint() -> str:
    """Changes when the pins or the dependencies do, or when the folder is moved."""
    contents = [(ROOT / name).read_bytes() for name in (PINS, "pyproject.toml")]
    return hashlib.sha256(b"\0".join([os.fsencode(ROOT), *contents])).hexdigest()


def install(extra: str) -> None:
    """The extra is "", "site", or "test", which includes it."""
    stamp = STAMP.read_text(encoding="utf-8").split() if STAMP.exists() else []
    is_current = fingerprint() in stamp and (not extra or extra in stamp or "test" in stamp)
    if is_current and succeeds(PYTHON, "-c", "import flipkit", quiet=True, folder=VENV):
        return
    print("Installing flipkit into .venv. The first time takes a few minutes.", flush=True)
    if machine() in NO_WHEELS:
        print(
            "On Windows for ARM, Python 3.11 needs a C compiler for that, as PyYAML has no wheel. "
            "Python 3.12 or newer needs none.",
            flush=True,
        )
    make_venv()
    pip = (PYTHON, "-m", "pip", "install", "--disable-pip-version-check")
    complaint = complaints(*pip, "-c", PINS, "-e", f".[{extra}]" if extra else ".")
    if complaint is not None:
        sys.exit(f"\nThe install failed: {cause_of(complaint) or 'the lines above say why.'}")
    STAMP.write_text(f"{fingerprint()} {extra}", encoding="utf-8")


def has_browser() -> bool:
    return succeeds(PYTHON, "-m", "support.browser", quiet=True, folder=ROOT / "tests")


def test(arguments: "list[str]") -> int:
    if not has_browser():
        print("No Chrome or Chromium was found, so trying Playwright's.", flush=True)
        succeeds(PYTHON, "-m", "playwright", "install", "--no-shell", "chromium")
    warning = "" if has_browser() else NO_BROWSER
    print(warning, end="", flush=True)
    # Three workers fill two cores, since a test often waits for a page or a download.
    pytest = [PYTHON, "-m", "pytest", "-n", "3", "--dist", "worksteal", "-rfEs"]
    status = subprocess.call([*pytest, *arguments], cwd=ROOT)
    print(warning, end="")
    return status


def play(arguments: "list[str]") -> int:
    command = [PYTHON, "-m", "flipkit", "play", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # become the server, so that stopping this stops it
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    job, rest = "".join(arguments[:1]), arguments[1:]
    if job in ("-h", "--help"):
        print(__doc__)
        return 0
    if job not in ("", "test", "site", "install") and not job.startswith("-"):
        print(f"start.py has no command {job!r}.\n\n{__doc__}", file=sys.stderr)
        return 2
    extra = "".join(rest[:1]) if job == "install" else job
    install(extra if extra in ("test", "site") else "")
    if job == "install":
        return 0
    if job == "site":
        return subprocess.call([PYTHON, "-m", "flipkit", *arguments])
    return test(rest) if job == "test" else play(arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
