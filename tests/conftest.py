"""Fixtures for every test. Under xdist, each worker has its own servers and browser."""

import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from flipkit.course import written
from flipkit.course.loading import package_of
from flipkit.work import folder
from support.browser import NoBrowser, Pages, chromium
from support.servers import LabServer, Server

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "thorough", settings.get_profile("quick"), max_examples=2000, derandomize=False
)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))

for lesson in written():  # so that a test can import from flipkit_lesson_2, say
    package_of(lesson)


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as a failure")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    # These take minutes each. Left to the end, one would run on while the other workers sat idle.
    items.sort(key=lambda item: item.path.parent.name != "hosting")
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker(pytest.mark.browser)


def pytest_collection_finish():
    gc.freeze()  # or each collection of garbage would go through thousands of tests


@pytest.hookimpl(trylast=True)
def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nFAILED: tests were skipped, and --no-skips is on.", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """No test touches the user's own classes or cache."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FLIPKIT_DATA", str(tmp_path_factory.mktemp("data")))
        patch.setenv("FLIPKIT_WORK", str(tmp_path_factory.mktemp("work")))
        patch.setenv("FLIPKIT_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server"))
    yield running
    running.stop()


@pytest.fixture(scope="session")
def lab_server(tmp_path_factory):
    running = LabServer(tmp_path_factory.mktemp("lab"))
    yield running
    running.stop()


@pytest.fixture
def serve(tmp_path_factory):
    """Starts further servers: `serve("--lan", data=folder, port=8900)`."""
    started = []

    def start(*flags, **options):
        started.append(Server(tmp_path_factory.mktemp("server"), *flags, **options))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture(scope="module")
def browser():
    # Playwright keeps an event loop running, which would break `asyncio.run` in later modules.
    try:
        with chromium() as running:
            yield running
    except NoBrowser as reason:
        pytest.skip(str(reason))


@pytest.fixture
def new_page(browser):
    """Makes pages, each in its own profile. An outside request or a page error fails the test."""
    folder.forget()  # or JupyterLab would find the last test's student
    pages = Pages(browser)
    yield pages
    faults = pages.close()
    assert not faults, "\n".join(faults)


@pytest.fixture
def page(new_page):
    return new_page()
