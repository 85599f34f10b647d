"""The boards without a browser: seats, moves, bots, matches and the coach."""

import subprocess
import sys

import pytest

import flipkit
from flipkit import FlipkitError, flipd, flipseven
from flipkit.flipd import Mystery, Play
from flipkit.flipseven import Call, Keep, Reflip, Toss
from flipkit_widgets import Dashboard, FlipdBoard, FlipSevenBoard, Replay, board
from support.widgets import act, open_widget

SHORT_SEVEN = flipseven.Rules(coins=3, goals={1: 1, 2: 2, 3: 1})
SHORT_FLIPD = flipd.Rules(hand=2, face_up=1, mystery=1, target=6)


def opened(*args, **options):
    return open_widget(board(*args, pace="instant", **options))


def move(table, chosen):
    act(table, "move", move=repr(chosen), position=table._scene["position"])


def finish(table):
    while table._scene["moves"]:
        act(table, "hint")
        act(table, "move", move=table._advice["move"], position=table._scene["position"])


def test_board_picks_the_right_widget():
    assert isinstance(board(flipseven.Rules()), FlipSevenBoard)
    assert isinstance(board(flipd.Rules()), FlipdBoard)
    assert isinstance(board(flipd.position([[1], [2]])), FlipdBoard)
    assert isinstance(board(flipkit.play(SHORT_SEVEN, [flipkit.random_bot])), Replay)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: board("flipd"), "no board for 'flipd'"),
        (lambda: FlipdBoard(flipseven.Rules()), "picks the right board"),
        (lambda: FlipdBoard(seats="Ada"), "Give a list"),
        (lambda: FlipdBoard(seats=["Ada"]), "Choose 2 to 8 players"),
        (lambda: FlipdBoard(seats=["Ada", 3]), "can't take a seat"),
        (lambda: FlipdBoard(seats=["Ada", "perfect"]), "no 'perfect' bot"),
        (lambda: FlipdBoard(pace="fats"), "Did you mean 'fast'"),
        (lambda: FlipdBoard(coch=True), "Did you mean 'coach'"),
        (lambda: FlipdBoard(on_finish="done"), "Give a function"),
        (lambda: board(flipd.position([[1], [2]]), ["A", "B", "C"]), "this many players"),
    ],
)
def test_a_mistyped_line_names_the_fix(make, words):
    with pytest.raises(FlipkitError, match=words):
        make()


def test_every_seat_gets_a_name_of_its_own():
    seats = ["Ada", "Ada", "", "hard", "hard", flipd.bots.lowest, lambda view, rng: view.moves[0]]
    names = ["Ada", "Ada 2", "Player 3", "Pixel", "Bolt", "lowest", "lambda"]
    assert FlipdBoard(seats=seats).names == names


@pytest.mark.parametrize("rules", [flipseven.Rules(), flipd.Rules()])
def test_one_seed_gives_one_game_and_no_seed_another(rules):
    def moves(seed):
        return opened(rules, ["medium", "medium"], seed=seed).record.moves

    assert moves(4) == moves(4)
    assert moves(None) != moves(None)


def test_a_move_from_an_earlier_position_is_ignored():
    table = opened(flipseven.Rules(reflips=0), ["Ada"], seed=1)
    position = table._scene["position"]
    for _ in range(2):
        act(table, "move", move="Call('heads')", position=position)
    assert [type(step) for step in table.record.moves] == [Call, Toss]


def test_zero_reflips_offers_none():
    table = opened(flipseven.Rules(reflips=0), ["Ada"], seed=1)
    for _ in range(10):
        assert {offer["kind"] for offer in table._scene["moves"]} == {"call"}
        move(table, Call("heads"))


def test_an_illegal_move_is_refused_and_changes_nothing():
    table = opened(flipd.position([[3, 9], [4]], disc=[5]))
    with pytest.raises(AssertionError, match="can't be made here"):
        move(table, Play(9, hand=1))
    assert not table.record.moves


def test_each_card_that_cannot_be_played_says_why():
    table = opened(flipd.position([[3, 9], [4]], [[8], []], [[1], []], disc=[5]))
    reasons = {(where, card): why for where, card, why in table._scene["why_not"]}
    assert set(reasons) == {("hand", 9), ("up", 8), ("mystery", None)}
    assert reasons["hand", 9].startswith("A 9 is higher than the 5")
    assert "unlock once your Face-Up cards are gone" in reasons["mystery", None]


def test_real_coins_keep_score_and_a_slip_can_be_taken_back():
    table = opened(flipseven.Rules(), ["Jack", "Jill"], real_coins=True)
    for step in (Call("heads"), Toss(6)):
        move(table, step)
    act(table, "take_back", position=table._scene["position"])
    for step in (Toss(3), Reflip(misses=4), Toss(2)):
        move(table, step)
    assert table._scene["log"][-1][2] == "Jack has 5 matches and ticks a Jackpot."
    assert [row["ticked"] for row in table._scene["rows"] if row["count"] == 5] == [[1, 0]]


def test_a_flip_on_screen_cannot_be_taken_back():
    table = opened(flipseven.Rules(), ["Jack", "Jill"])
    move(table, Call("heads"))
    act(table, "take_back", position=table._scene["position"])
    assert len(table.record.moves) == 2


def test_neutral_names_leave_no_gambling_word():
    table = opened(flipseven.Rules(), ["Ada"], real_coins=True, neutral=True)
    for step in (Call("heads"), Toss(5), Keep(), Call("heads"), Toss(6)):
        move(table, step)
    act(table, "hint")
    shown = [table._scene, table._advice, table._guide, act(table, "review")]
    assert "Five" in str(shown)
    assert "jackpot" not in str(shown).lower()


def test_scores_carry_across_deals_to_the_target():
    heard = []
    table = opened(SHORT_FLIPD.tweak(target=15), seed=2, on_finish=heard.append)
    finish(table)
    while table._panel["has_next_deal"]:
        act(table, "play_again", position=table._scene["position"])
        finish(table)
    totals = [sum(record.end.points[seat] for record in heard) for seat in (0, 1)]
    assert len(heard) > 1
    assert [record.start.player for record in heard[:2]] == [0, 1]
    assert table._panel["scores"]["totals"] == totals
    assert max(totals) >= 15
    assert table._panel["ending"]["title"].endswith("wins the match!")
    act(table, "play_again", position=table._scene["position"])
    assert table._panel["scores"]["totals"] == [0, 0]


def test_cards_worth_nothing_are_played_as_single_deals():
    rules = flipd.Rules(lucky=[], points_number=0, points_zero=0)
    assert opened(rules)._panel["scores"] is None


def test_a_puzzle_seats_the_person_to_move_and_can_be_tried_again():
    puzzle = flipd.position([[2, 2], [7]], disc=[9], player=1)
    table = opened(puzzle)
    move(table, Play(7, hand=1))
    assert table.record.winners == (1,)
    act(table, "play_again", position=table._scene["position"])
    assert table.record.end == puzzle


def test_weak_bots_are_reported_as_stalled():
    heard = []
    table = opened(flipd.Rules(), [flipd.bots.lowest] * 2, seed=0, max_moves=20)
    table.on_finish(heard.append)
    assert table._panel["ending"]["title"] == "Stalled"
    assert table._panel["ending"]["text"] == "Nobody had won after 20 moves."
    act(table, "play_again", position=table._scene["position"])
    assert heard == [table.record]


def test_a_replay_reaches_any_move_of_a_stalled_game():
    games = (flipkit.play(flipd.Rules(), [flipd.bots.lowest] * 2, seed) for seed in range(20))
    record = next(record for record in games if record.stalled)
    replay = board(record, ["Ada", "Bo"])
    states = list(record.replay())
    for at in (10_000, 17, 6_000):
        act(replay, "seek", at=at)
        assert replay._scene["seats"][1]["hand"] == list(states[at].view(1).hand)
        assert replay._scene["stalled"] == (at == 10_000)


def test_a_broken_bot_shows_its_line_but_not_its_hand_and_play_goes_on():
    def clumsy(view, rng):
        return view.moves[99]

    table = opened(flipd.position([[3, 3], [2, 8]], disc=[5]), ["Ada", clumsy], seed=987654)
    with pytest.raises(AssertionError, match=r"clumsy raised IndexError") as shown:
        move(table, Play(3, hand=1))
    assert "return view.moves[99]" in str(shown.value)
    assert "987654" not in table._problem
    assert "hand=" not in table._problem
    act(table, "move_for_bot")
    assert table.record.moves[-1] == Play(2, hand=1)


@pytest.mark.parametrize(
    ("start", "step", "flipped", "taker"),
    [
        (flipd.position([[5, 1], [2]], disc=[5, 5, 5]), Play(5, hand=1), True, None),
        (flipd.position([[9], [2]], disc=[5]), Play(9, hand=1), False, 0),
        (flipd.position([[1], [2]], mystery=[[9], []], disc=[5]), Mystery(0), False, 0),
        (flipd.position([["free-flip", 1], [2]], disc=[5]), flipd.Lucky("free-flip"), True, None),
        (flipd.position([[4, 1], [2]], disc=[5]), Play(4, hand=1), False, None),
    ],
)
def test_the_scene_says_what_became_of_the_pile(start, step, flipped, taker):
    table = opened(start, ["Ada", "Bo"])
    act(table, "lift", position=table._scene["position"])
    move(table, step)
    assert (table._scene["last"]["flipped"], table._scene["last"]["taker"]) == (flipped, taker)


def test_mystery_cards_stay_in_their_spots():
    table = opened(flipd.position([[], [1, 1, 1]], mystery=[[7, 8, 9], []]), ["Ada", "Bo"])
    act(table, "lift", position=table._scene["position"])
    move(table, Mystery(1))
    assert [stack["place"] for stack in table._scene["seats"][0]["stacks"]] == [0, None, 1]


def test_the_tracker_gives_the_exact_mystery_chance():
    rules = flipd.Rules(decks=1, highest=3, copies=2, lucky=[], hand=1, face_up=0, mystery=1)
    start = flipd.position([[3], [0]], mystery=[[2], [1]], disc=[1], rules=rules)
    tracker = opened(start, coach=True)._scene["tracker"]
    assert [card["unseen"] for card in tracker["cards"]] == [2, 1, 2, 1]
    assert tracker["mystery"] == {"chance": "50%", "play": 3, "of": 6}


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "perfect"])
def test_each_level_finishes_and_the_coach_follows(level):
    table = opened(SHORT_SEVEN, ["Ada", level], seed=1, coach=True)
    assert table._chances["seats"][0][0] == pytest.approx(
        flipseven.duel(SHORT_SEVEN).first_player_wins
    )
    assert "assumes" in table._chances["assumes"]
    finish(table)
    assert table._chances["seats"][table.record.winners[0]][0] == 1
    assert act(table, "review")["seats"][0]["turns"]


def test_a_sheet_too_big_to_solve_is_still_played():
    rules = flipseven.Rules(coins=20, goals=dict.fromkeys(range(21), 100))
    table = opened(rules, ["perfect", "Ada"], coach=True)
    assert table._scene["moves"]
    assert "1,000,000" in table._chances["problem"]


def test_the_dashboard_remembers_an_unfinished_game():
    dashboard = open_widget(Dashboard())
    act(dashboard, "choose", game="flip-seven")
    table = open_widget(dashboard._board)
    move(table, Call("heads"))
    act(table, "leave")
    assert not dashboard._showing
    assert [game["unfinished"] for game in dashboard._games.values()] == [True, False]


def test_a_link_can_set_the_seed_and_neutral_names():
    dashboard = open_widget(Dashboard(), query={"seed": "7", "names": "neutral"})
    act(dashboard, "choose", game="flip-seven")
    assert dashboard._board.record.seed == 7
    assert dashboard._board._scene["rows"][-1]["name"] == "Seven"
    by_word = [open_widget(Dashboard(), query={"seed": word}) for word in ("mon", "mon", "tue")]
    for each in by_word:
        act(each, "choose", game="flip-seven")
    first, second, third = (each._board.record.seed for each in by_word)
    assert first == second != third


def test_people_alone_and_flipd_need_no_numpy():
    script = (
        "from flipkit import flipd, flipseven; from flipkit_widgets import Dashboard, board\n"
        "from support.widgets import act, open_widget\n"
        "open_widget(Dashboard())\n"
        "table = open_widget(board(flipseven.Rules(), ['Ada', 'Bo']))\n"
        "act(table, 'move', move=\"Call('heads')\", position=table._scene['position'])\n"
        "open_widget(board(flipd.Rules(), ['hard', 'Ada'], coach=True, pace='instant'))\n"
        "sys.exit('numpy' in sys.modules)"
    )
    path = f"import sys; sys.path[:0] = {sys.path!r}\n"
    assert subprocess.run([sys.executable, "-c", path + script], check=False).returncode == 0
