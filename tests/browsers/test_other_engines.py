"""A student makes a move and answers a question in Safari's engine, and in Firefox."""

import pytest

from support.other_browsers import dead_end_proxy, firefox, webkit
from support.servers import wait_for

FAULTS = ".fk-problem, .fk-fault, .fk-page-warning, .fk-cell-error"
QUESTION = '.ls-step[data-step="count"]'  # call tails; two of seven coins land heads
LESSON = (
    "from flipkit_widgets.lessons import Lesson\nlesson = Lesson(1)",
    "lesson.exercise('count')",
)


@pytest.mark.browser
@pytest.mark.parametrize("launch", [webkit, firefox])
def test_a_move_and_an_answer(launch, server, tmp_path):
    with dead_end_proxy() as proxy, launch(tmp_path, proxy) as browser:
        browser.visit(server.url("play", seed=17))
        browser.click("button", "Play Flip Seven")
        browser.click("[data-move]", "Heads")
        browser.wait_for('[data-move="keep"]')
        assert len(browser.texts(".f7-spot")) == 7
        assert not browser.texts(FAULTS)

        browser.visit(server.notebook(*LESSON))
        browser.click(f"{QUESTION} input")
        browser.type("5")
        browser.click(f"{QUESTION} button", "Check")
        browser.wait_for(QUESTION, "That's right.")
        assert not browser.texts(FAULTS)
        assert not proxy.asked

        # Any host but 127.0.0.1 goes by way of the proxy, or its silence would prove nothing.
        elsewhere = f"http://localhost:{proxy.port}/"
        browser.call("(url) => Boolean(fetch(url).catch(() => {}))", elsewhere)
        assert elsewhere in wait_for(lambda: proxy.asked, "the proxy to be asked")[0]
        browser.open("about:blank")
