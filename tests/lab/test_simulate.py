import csv
import subprocess
import sys
import tracemalloc
from collections import Counter

import pytest

from flipkit import BotError, FlipkitError, flipd, flipseven, random_bot, simulate, tournament
from flipkit.playing import series
from flipkit.probability import Estimate
from support.toys import Lottery, Race, bold, shy

greedy, lowest = flipd.bots.greedy, flipd.bots.lowest
SMALL_SHEET = flipseven.Rules(goals={2: 2, 4: 1, 6: 1})


def test_bots_take_every_seat_on_the_same_deal():
    results = simulate(flipd.Rules(), [greedy, random_bot, random_bot], games=7, seed=1)
    starts = [results.replay(game).start for game in range(7)]
    assert starts[0] == starts[1] == starts[2] != starts[3]
    assert [results.seating(game).index(0) for game in range(7)] == [0, 1, 2, 0, 1, 2, 0]
    assert results.names == ("greedy", "random_bot", "random_bot 2")


@pytest.mark.parametrize(
    ("rules", "bots", "games", "max_moves"),
    [
        (flipd.Rules(), [greedy, random_bot, greedy], 31, 70),
        (SMALL_SHEET.tweak(equal_turns=True), [flipseven.bots.steady] * 3, 311, 50),
        (SMALL_SHEET, [flipseven.bots.steady, flipseven.bots.never_reflip], 301, 60),
    ],
)
def test_the_counts_are_those_of_the_replayed_games(rules, bots, games, max_moves):
    results = simulate(rules, bots, games, seed=3, max_moves=max_moves)
    records = [results.replay(game) for game in range(games)]
    seats = Counter(seat for record in records for seat in record.winners)
    by_bot = Counter(results.seating(n)[seat] for n, r in enumerate(records) for seat in r.winners)
    assert results.games == games
    assert results.seat_wins == tuple(seats[n] for n in range(len(bots)))
    assert results.bot_wins == tuple(by_bot[n] for n in range(len(bots)))
    assert results.stalled == sum(record.stalled for record in records) > 0
    assert results.stalls == tuple(n for n, r in enumerate(records) if r.stalled)[:10]
    assert results.shared == sum(len(record.winners) > 1 for record in records)
    assert results.moves.value == pytest.approx(sum(len(r.moves) for r in records) / games)
    assert bool(results._series.batch) == isinstance(rules, flipseven.Rules)


def test_a_hundred_thousand_games_agree_with_the_exact_odds():
    best = flipseven.solve()
    results = simulate(flipseven.Rules(), [best.bot, best.bot], games=100_000, seed=1)
    assert best.seat_odds(2)[0] in results.seat_rates[0]
    assert results.seat_rates[0].margin < 0.005


def test_intervals_stay_honest_when_the_deal_decides():
    rates = [simulate(Lottery(), [random_bot] * 4, 120, seed).seat_rates[0] for seed in range(200)]
    assert 0.91 <= sum(0.25 in rate for rate in rates) / 200 <= 0.995
    naive = [Estimate.share(round(rate.value * 120), 120) for rate in rates]
    assert sum(0.25 in rate for rate in naive) / 200 < 0.8  # so the check above can fail


def test_a_rate_of_nothing_still_has_an_interval():
    rate = simulate(Lottery(), [random_bot] * 2, 100, seed=1).stall_rate
    assert (rate.value, rate.low, rate.high) == (0, 0, Estimate.share(0, 50).high)


def test_weak_bots_are_reported_as_stalled():
    results = simulate(flipd.Rules(), [lowest, lowest], games=10, seed=1, max_moves=500)
    assert results.stalled > 5 and results.stalled + sum(results.seat_wins) == 10
    assert f"{results.stalled} games stalled" in str(results)


def test_one_seed_gives_one_result_in_a_new_process_and_no_seed_a_fresh_one():
    code = "import flipkit as f; print(f.simulate(f.flipd.Rules(), [f.random_bot] * 2, 6, 4))"
    printed = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert printed.strip() == str(simulate(flipd.Rules(), [random_bot] * 2, 6, 4))
    first, second = (simulate(Race(), [bold, shy], 50) for _ in range(2))
    assert first.seed != second.seed
    assert str(simulate(Race(), [bold, shy], 50, first.seed)) == str(first)


def test_an_interrupt_keeps_the_games_so_far():
    calls = iter(range(10**6))

    def impatient(view, rng):
        if next(calls) == 500:
            raise KeyboardInterrupt
        return "bold"

    partial = simulate(Race(), [impatient, shy], games=10**6, seed=1)
    assert 0 < partial.games < 10**6 and not partial.finished and "partial" in str(partial)
    assert partial.bot_wins == simulate(Race(), [bold, shy], partial.games, seed=1).bot_wins


def test_steps_and_progress_lead_to_the_same_results():
    shares = []
    whole = simulate(Race(), [bold, shy], 501, seed=2, progress=shares.append)
    steps = list(simulate.steps(Race(), [bold, shy], 501, seed=2))
    assert shares == sorted(shares) and shares[0] < shares[-1] == 1
    assert steps[0].games == 2 and str(steps[-1]) == str(whole)


def test_memory_stays_flat_as_the_games_grow_tenfold(monkeypatch):
    # Steps are sized by the clock, so on a busy machine the short run would never reach full size.
    monkeypatch.setattr("flipkit.playing.running.perf_counter", lambda: 0.0)
    best = flipseven.solve(SMALL_SHEET).bot

    def peak(games):
        tracemalloc.start()
        simulate(SMALL_SHEET, [best, best], games, seed=1, progress=False)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(500)
    assert peak(200_000) < 1.5 * peak(20_000)


def test_the_table_has_every_game_and_names_stay_text(tmp_path, monkeypatch):
    monkeypatch.setattr(series, "KEPT", 5)  # later games have to be played again
    bots = {"=1+1": flipseven.bots.steady, "<b>": flipseven.bots.never_reflip}
    results = simulate(SMALL_SHEET, bots, games=301, seed=1)
    frame = results.to_pandas()
    assert len(frame) == 602
    assert tuple(frame.groupby("bot").won.sum()[list(bots)]) == results.bot_wins
    assert frame.moves.iloc[-1] == len(results.replay(300).moves)
    results.save(tmp_path / "games.csv")
    with open(tmp_path / "games.csv", encoding="utf-8-sig", newline="") as file:
        assert next(csv.DictReader(file))["bot"] == "'=1+1"
    assert "<b>" not in results._repr_html_()


def test_a_broken_bot_is_reported_with_its_line_even_where_a_batch_was_hoped_for():
    def broken(view, rng):
        return 1 / 0

    with pytest.raises(BotError, match=r"(?s)return 1 / 0.*seed="):
        simulate(SMALL_SHEET, [broken, broken], 1000, seed=1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "games can't be 0"),
        ({"games": 1e3}, "whole number"),
        ({"bots": bold}, "Give a list"),
        ({"bots": [bold]}, "2 to 8 players"),
        ({"rules": Race}, "not a game's rules"),
        ({"workers": 0}, "workers is 0"),
        ({"workers": True}, "workers is True"),
        ({"seed": "x"}, "seed"),
        ({"game": 5}, "Did you mean 'games'"),
    ],
)
def test_mistakes_are_explained(arguments, message):
    with pytest.raises(FlipkitError, match=message):
        simulate(**{"rules": Race(), "bots": [bold, shy]} | arguments)


def test_a_tournament_ranks_the_bots():
    league = tournament(Race(p=0.2), [shy, random_bot, bold], games=600, seed=1)
    assert list(league.ranking) == ["bold", "random_bot", "shy"]
    assert league.games == 1800 and len(league.to_pandas()) == 6
    assert "The strongest bot is bold" in league._repr_html_()
    assert "too close to call" in str(tournament(Race(), [bold, bold], games=50, seed=1))
    with pytest.raises(BotError, match="at least that many bots"):
        tournament(Race(), [bold])
