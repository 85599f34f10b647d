"""Games in the short form, against answers that are known without flipkit."""

from fractions import Fraction
from functools import cache

import pytest

import flipkit
from flipkit import RulesError, examples, play, random_bot
from flipkit.game import Rules
from support import folk

EXAMPLES = [getattr(examples, name) for name in examples.__all__]
FOLK = [game for game in vars(folk).values() if isinstance(game, Rules)]


def after(rules, *moves, players=2):
    state = rules.start(players)
    for move in moves:
        state = state.apply(move)
    return state


@pytest.mark.parametrize("rules", EXAMPLES + FOLK, ids=lambda rules: rules.game)
def test_a_game_ends_and_its_record_opens(rules, tmp_path):
    record = play(rules, [random_bot] * rules.seats[-1], seed=1)
    assert not record.stalled and (record.winners or record.players == 1)
    record.save(tmp_path / "game.json")
    assert flipkit.load(tmp_path / "game.json", using=[rules]) == record


def test_an_example_is_short_and_shows_its_code():
    assert all(5 < len(rules.source.splitlines()) <= 15 for rules in EXAMPLES)
    assert "turn.end(pot=0)" in examples.pig._repr_html_()


@pytest.mark.parametrize("sticks", range(2, 11))
def test_a_counter_in_the_docstring_is_a_setting(sticks):
    """In this Nim, whoever faces one more than a multiple of four loses."""

    @cache
    def winner(state):
        if state.winners:
            return state.winners[0]
        can_win = any(winner(state.apply(move)) == state.player for move in state.moves())
        return state.player if can_win else 1 - state.player

    rules = folk.nim(sticks=sticks)
    assert winner(rules.start(2)) == (sticks % 4 == 1)
    assert rules.text.startswith(f"There are {sticks} sticks.")


def test_a_list_can_be_changed_in_place_and_earlier_states_stay_as_they_were():
    rolled = after(examples.shut_the_box, 3, 4, players=1)
    assert set(rolled.moves()) == {(7,), (1, 6), (2, 5), (3, 4)}
    assert rolled.apply((2, 5)).view(0).tiles == (1, 3, 4, 6, 7, 8, 9)
    assert rolled.view(0).tiles == tuple(range(1, 10))
    assert after(folk.noughts_and_crosses, 1, 4, 2, 5, 3).winners == (0,)


def test_someone_who_loses_alone_ends_the_game_with_no_winner():
    state = after(examples.shut_the_box, 1, 1, 1, players=1)
    assert 2 not in state.view(0).tiles
    assert state.describe(1).endswith("Player 1 loses.")
    assert (state.apply(1).winners, state.apply(1).moves()) == ((), ())


def test_hands_are_dealt_at_the_start_and_only_their_owners_see_them():
    mine = (1, 1, 2, 2, 3)
    one, other = (after(examples.tricks, *mine, *t) for t in [(4, 5, 6, 7, 8), (3, 9, 9, 10, 10)])
    assert one.view(0) == other.view(0)
    assert one.view(0).hand == mine
    assert other.view(1).hand == (3, 9, 9, 10, 10)
    assert after(examples.tricks, 1).chances()[1] == Fraction(1, 19)
    with pytest.raises(RulesError, match="20 cards are too few to deal 6 each to 4"):
        examples.tricks(deal=6).start(4)


def test_a_secret_choice_shows_in_no_other_view_and_a_plain_one_is_heard():
    rock, paper = (after(folk.rock_paper_scissors, pick) for pick in ("rock", "paper"))
    assert rock.view(1) == paper.view(1)
    assert "rock" not in folk.rock_paper_scissors.start(2).describe("rock")
    assert rock.apply("paper").view(0).counters["wins"] == (0, 1)
    assert "chooses stick" in after(folk.twenty_one, 2, 3, 4, 5).describe("stick")


def test_a_counter_takes_nothing_from_a_hand_until_the_game_says_so():
    def game(reveals):
        @flipkit.new_game(each={"total": 0}, deck=range(1, 6), deal=1)
        def peeking(turn):
            """Count your cards aloud."""
            total = sum(turn.hand)
            if reveals:
                turn.reveal()
            turn.total = total
            turn.choose("this", "that")

        return peeking

    assert after(game(True), 4, 2).view(1).counters["total"] == (4, 0)
    with pytest.raises(RulesError, match=r"(?s)turn.reveal\(\).*turn.total = total"):
        after(game(False), 4, 2)


def test_a_showdown_scores_every_hand_even_after_the_last_player_goes_bust():
    end = after(folk.twenty_one, 2, 3, 10, 10, "stick", "twist", 7)
    assert (end.view(0).counters["total"], end.winners) == ((5, 0), (0,))


def test_a_game_with_a_secret_choice_is_not_solved_as_if_it_were_open():
    with pytest.raises(flipkit.FlipkitError, match="hidden"):
        flipkit.solve(folk.rock_paper_scissors, progress=False)


def test_a_choice_among_nothing_names_its_line():
    @flipkit.new_game(shared={"left": 2})
    def taking(turn):
        """Take some."""
        turn.left -= turn.choose(range(1, turn.left + 1))

    with pytest.raises(RulesError, match=r"(?s)nothing to choose from.*turn.left -= "):
        after(taking, 2)


def test_the_lowest_can_lead():
    @flipkit.new_game(each={"strokes": 0}, lowest_leads=True, title="Dice Golf!")
    def golf(turn):
        """Roll low."""
        turn.end(strokes=turn.roll(6))

    first, second = after(golf, 2, 5).standing()
    assert first > second
    assert (golf.title, golf.ahead) == ("Dice Golf!", "the fewest strokes")
