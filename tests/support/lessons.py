"""Takes a lesson as a student would: in a browser, or by acting on its widgets directly."""

import re
import runpy
from contextlib import contextmanager
from fractions import Fraction
from pathlib import Path

from playwright.sync_api import expect

from flipkit.course import load
from flipkit.course.exercises import ChoiceExercise, Exercise, computed
from flipkit.course.filling import FillExercise
from flipkit.course.steps import Explore, Prediction, Writing
from flipkit_widgets.lessons import Lesson, _lesson
from support.browser import kernel_id, kill_kernel
from support.widgets import act, open_widget

INTERACTIVES = Path(__file__).parents[1] / "lessons" / "interactives"


def typed(step, answer):
    """An answer as a student would give it."""
    if isinstance(step, ChoiceExercise | FillExercise):
        return answer
    value = computed(answer)
    return str(value) if isinstance(value, int | Fraction) else f"{value:.12g}"


def guesses(step):
    """Predictions at both ends of what a student might say."""
    if step.options:
        return list(step.options)
    return list(step.slider.choices) if step.slider else [1, 0, 0.5, -3, 10**9]


def new_lesson(number, **options):
    """As in a new kernel."""
    _lesson._sessions.pop(number, None)
    return Lesson(number, **options)


def interactive(number, key, *args, seed=1, **options):
    """One of a lesson's interactives, open and ready for `act`, whatever it waits for."""
    lesson = new_lesson(number, seed=seed)
    for step in load(number).all(Prediction):
        lesson._session.work.predictions[step.key] = guesses(step)[0]
    lesson._session.waits_for = lambda step: None
    return open_widget(open_widget(lesson.explore(key, *args, **options))._child)


def commit(card, given):
    """An option may be given by the words that a student clicks."""
    given = {words: id_ for id_, words in card._step.options.items()}.get(given, given)
    assert act(card, "commit", given=given) == ""


def card_of(page, key):
    return page.locator(f'.ls-step[data-step="{key}"]')


@contextmanager
def dying_kernel(page, server):
    """Python hears nothing that is done inside this, and the page doesn't know until afterwards."""
    server.kernels()[kernel_id(page)].suspend()
    yield
    kill_kernel(page, server)


def take_lesson(page, number):
    """Do every step that Voila shows, in order."""
    by_hand = runpy.run_path(str(INTERACTIVES / f"lesson_{number:02}.py"))
    for step in load(number).steps.values():
        if step.notebook_only or step.key in ("share", "practice"):
            continue
        card = card_of(page, step.key)
        expect(card).not_to_have_attribute("data-state", "shut")
        if isinstance(step, Explore):  # its card opens first, and counting doesn't wait
            expect(card.locator(".fk-child").first).not_to_be_empty()
        match step:
            case Prediction():
                _predict(card, step)
            case FillExercise():
                do_fill(card, _as_shown(card, step))
            case Exercise():
                _exercise(card, _as_shown(card, step))
            case Writing():
                for box in card.locator("textarea").all():
                    box.fill("Because of <b>luck</b>.")
            case Explore() if step.dials:
                _turn_dials(card)
            case Explore():
                by_hand[step.key.replace("-", "_")](card)
        if step.is_task:
            expect(card, f"step {step.key!r}").to_have_attribute("data-state", "done")
        assert not page.locator(".fk-problem").all_inner_texts()


def _as_shown(card, step):
    """With the numbers that this student was given."""
    if not step.variant:
        return step

    def figures(text):
        return f" {' '.join(re.findall('[0-9]+', text))} "

    expect(card.get_by_role("button", name="Check")).to_be_visible()
    shown = figures(card.inner_text())
    return next(s for s in map(step.for_seed, range(500)) if figures(s.prompt) in shown)


def _predict(card, step):
    if step.options:
        card.get_by_role("radio").first.check()
    elif step.slider:
        card.get_by_role("slider").press("ArrowRight")
    else:
        card.get_by_role("textbox").fill("1")
    card.get_by_role("button", name="Lock it in").click()
    expect(card.get_by_role("status")).not_to_be_empty()


def _exercise(card, step):
    for answer, reply in ((step.mistakes[0].answer, "Not yet"), (step.answer, "That's right")):
        if isinstance(step, ChoiceExercise):
            card.get_by_role("radio").nth(list(step.options).index(answer)).check()
        else:
            card.get_by_role("textbox").fill(typed(step, answer))
        card.get_by_role("button", name="Check").click()
        expect(card.get_by_role("status")).to_contain_text(reply)


def do_fill(card, step):
    tries = [(each.answer, "Not yet") for each in step.mistakes[:1]]
    for answer, reply in (*tries, (step.answer, "That's right")):
        texts = step.texts(answer)
        if step.is_tapped:
            chosen = card.locator("[aria-pressed=true]")
            were = chosen.evaluate_all("(cells) => cells.map((cell) => cell.dataset.place)")
            for name in texts.keys() ^ set(were):
                card.locator(f'[data-place="{name}"]').click()
        else:
            for name, text in texts.items():
                if (box := card.locator(f'[data-place="{name}"]')).is_editable():  # until right
                    box.fill(text)
        card.get_by_role("button", name="Check").click()
        expect(card.get_by_role("status")).to_contain_text(reply)


def _turn_dials(card):
    shown = card.locator(".ls-dials > .ls-prose")
    before = shown.text_content()
    for slider in card.get_by_role("slider").all():
        slider.press("ArrowLeft" if slider.input_value() != "0" else "ArrowRight")
    for group in card.locator(".fk-segmented").all():
        group.locator("[aria-pressed=false]").first.click()
    for switch in card.get_by_role("switch").all():
        switch.click()
    expect(shown).not_to_have_text(before)
