import asyncio
import random
from itertools import count
from math import inf

import pytest
from pytest import approx

from flipkit import BotError, FlipkitError, random_bot
from flipkit.flipseven import Call, Keep, Reflip, Rules, bots, duel, evaluate, solve
from flipkit.flipseven.solver.evaluate import evaluate_async

SHORT = Rules(goals={2: 2, 5: 1, 7: 1})


def test_best_play_has_no_gap_and_no_mistakes():
    figures = evaluate(lambda view, rng: solve(SHORT).bot(view, rng), SHORT)
    assert (figures.gap, figures.mistakes, figures.habits) == (0, (), ())
    assert figures.seat_odds(3) == approx(solve(SHORT).seat_odds(3))


def test_a_planted_mistake_is_found_and_explains_the_whole_gap():
    last_box = (0, 0, 0, 0, 0, 0, 0, 1)

    def timid(view, rng):
        slips = view.needs == last_box and view.matches == 6
        return Keep() if slips else solve(SHORT).bot(view, rng)

    figures = evaluate(timid, SHORT)
    (mistake,) = figures.mistakes
    assert (mistake.sheet, mistake.matches) == (last_box, 6)
    assert (mistake.move, mistake.better) == (Keep(), Reflip(misses=1))
    assert mistake.cost == approx(16384 / 2187 / 2)
    assert mistake.total == approx(figures.gap)
    assert "needs a Mega Jackpot, with 6 matches" in str(mistake)
    assert "should reflip 1 miss" in figures._repr_html_()


def test_a_wrong_call_is_a_mistake():
    figures = evaluate(bots.never_reflip, Rules(p_heads=0.3, reflips=0, goals={7: 1}))
    (mistake,) = figures.mistakes
    assert (mistake.call, mistake.move, mistake.better) == (None, Call("heads"), Call("tails"))
    assert mistake.total == approx(0.3**-7 - 0.7**-7)


def test_a_bot_that_in_practice_never_finishes_is_reported_with_its_sheet():
    figures = evaluate(bots.reflip_misses, Rules(reflips=5, goals={2: 1, 7: 1}))
    assert figures.stuck == (0, 0, 1, 0, 0, 0, 0, 0)
    assert "never finishes: it sticks when it needs a Double" in str(figures)
    assert "never finishes" in figures._repr_html_()


def test_a_wait_past_all_counting_is_infinite():
    figures = evaluate(bots.never_reflip, Rules(p_heads=1e-60, goals={0: 2, 7: 1}))
    assert (figures.expected_turns, figures.gap, figures.sd) == (inf, inf, inf)
    assert figures.stuck == (0, 0, 0, 0, 0, 0, 0, 1)
    assert "never finishes" in figures._repr_html_()
    with pytest.raises(FlipkitError, match="sticks when it needs a Mega Jackpot"):
        figures.seat_odds(2)


def test_a_slow_sheet_that_is_seldom_reached_does_not_stop_the_seat_odds():
    rules = Rules(p_heads=0.9, reflips=0, goals={4: 8, 7: 1})
    figures = evaluate(lambda view, rng: Call("heads" if view.needs[4] else "tails"), rules)
    assert figures.sd < 200
    assert figures.seat_odds(2) == approx(evaluate(bots.never_reflip, rules).seat_odds(2), abs=1e-5)
    with pytest.raises(FlipkitError, match="too long to list"):
        _ = figures.turns


def hides_its_luck(view, rng):
    try:
        return rng.choice(view.moves)
    except Exception:
        return view.moves[0]


def rarely_random(view, rng):
    return view.moves[-(random.random() < 1e-9)]


def own_generator(view, rng, luck=random.Random(1)):  # noqa: B008
    return luck.choice(view.moves)


def remembers(view, rng, asked=count()):  # noqa: B008
    return view.moves[-(next(asked) % 7 == 0)]


def watches(view, rng):
    return view.moves[-(min(map(sum, view.sheets)) < 2)]


def watches_the_next(view, rng):
    return view.moves[-(view.sheets[1 - view.seat][7] == 0)]


def minds_its_seat(view, rng):
    return view.moves[-(view.seat == 6 and sum(view.needs) == 1)]


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        (random_bot, "uses chance"),
        (hides_its_luck, "uses chance"),
        (rarely_random, "uses chance"),
        (own_generator, "uses chance"),
        (remembers, "remembers"),
        (watches, "looks at the other players"),
        (watches_the_next, "looks at the other players"),
        (minds_its_seat, "different seats"),
    ],
)
def test_a_bot_with_no_exact_answer_is_pointed_to_simulation(bot, reason):
    with pytest.raises(FlipkitError, match=f"{reason}.*simulate"):
        evaluate(bot, SHORT)
    assert SHORT._batch([bots.steady, bot]) is None


def test_the_duel_bot_is_pointed_to_simulation():
    with pytest.raises(FlipkitError, match="simulate"):
        evaluate(duel(SHORT, progress=False).bot, SHORT)


def test_a_bot_may_find_its_own_sheet_by_its_seat():
    def roundabout(view, rng):
        assert view.sheets[view.seat] == view.needs, view
        return bots.steady(view, rng)

    assert evaluate(roundabout, SHORT).gap == evaluate(bots.steady, SHORT).gap


def test_a_bot_that_raises_is_shown_its_line():
    def careless(view, rng):
        return view.moves[1 // view.needs[7]]

    with pytest.raises(BotError, match=r"(?s)ZeroDivisionError.*line \d+.*1 // view.needs.*View"):
        evaluate(careless, SHORT)


@pytest.mark.parametrize("move", [None, "keep", [], Reflip(misses=8), Call("heads")])
def test_a_bot_that_returns_nonsense_is_told_so(move):
    with pytest.raises(BotError, match="returned"):
        evaluate(lambda view, rng: move if view.call else Call("tails"), SHORT)


def test_other_tasks_may_run_and_use_chance_while_a_bot_is_evaluated():
    async def page():
        task, steps = asyncio.create_task(evaluate_async(bots.never_reflip)), 0
        while not task.done():
            steps += random.random() >= 0
            await asyncio.sleep(0)
        return steps, task.result().expected_turns

    steps, turns = asyncio.run(page())
    assert steps > 10 and turns == approx(137.3560122992109)


def test_swapped_arguments_and_huge_jobs_are_refused():
    with pytest.raises(FlipkitError, match="needs Flip Seven rules"):
        evaluate(SHORT, bots.steady)
    with pytest.raises(FlipkitError, match="is not a bot"):
        evaluate("steady", SHORT)
    with pytest.raises(FlipkitError, match="positions"):
        evaluate(bots.steady, Rules(coins=20, reflips=5, goals={2: 99, 3: 99, 4: 99}))


def test_a_bot_is_not_blamed_for_another_threads_use_of_random():
    asked = count()

    def interrupted(view, rng):
        if next(asked) % 1000 == 500:
            random.random()  # as if a kernel's thread ran just then
        return bots.never_reflip(view, rng)

    assert evaluate(interrupted).expected_turns == approx(137.3560122992109)
