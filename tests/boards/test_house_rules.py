"""Both games' boards obey any house rule: the galleries', and a student's own."""

import json
from random import Random

import pytest

from flipkit import flipd, flipseven
from flipkit.classroom import printable, rules_code
from flipkit.flipd import house as cards
from flipkit.flipseven import house as coins
from flipkit.turns.rule import gallery
from flipkit_widgets import Dashboard, board
from support.widgets import act, open_widget, saved

SHEET = flipseven.Rules(coins=3, goals={1: 1, 2: 2})
DEAL = flipd.Rules(decks=1, hand=3, face_up=1, mystery=1, flip_at=2)
GALLERIES = [
    *(SHEET.tweak(house=[rule]) for rule in gallery("flipkit.flipseven").values()),
    *(DEAL.tweak(house=[rule]) for rule in gallery("flipkit.flipd").values()),
    DEAL.tweak(lucky=[cards.DRAW_TWO.tweak(count=8)]),
]


def opened(*args, save=None, **options):
    return open_widget(board(*args, pace="instant", **options), save)


def press(table, move):
    text = move if isinstance(move, str) else repr(move)
    act(table, "move", move=text, position=table._scene["position"])


def lift(table):
    if table._scene.get("covered"):
        act(table, "lift", position=table._scene["position"])


def labels(table):
    return [move["label"] for move in table._scene["moves"]]


def guide(table):
    return " ".join(text for _, text in table._guide)


@pytest.mark.parametrize("rules", GALLERIES, ids=lambda rules: rules._show("house"))
def test_a_whole_game_is_played_resumed_and_replayed_under_each_gallery_rule(rules):
    seats, rng = ["Ada", "medium", "Bo"], Random(1)
    table = opened(rules, seats, seed=1)
    for _ in range(400):
        lift(table)
        if table._panel["ending"]:
            break
        offered = [move["id"] for move in table._scene["moves"]]
        assert sorted(offered) == sorted(map(repr, table.record.end.moves()))
        press(table, rng.choice(offered))
    assert table.record.winners
    assert all(
        table.names[seat] in table._panel["ending"]["title"] for seat in table.record.winners
    )
    assert all(rule.text in guide(table) for rule in rules.house)
    assert table._scene["log"][-1][2] == table.record.log(table.names)[-1]
    assert opened(rules, seats, save=saved(table)).record == table.record
    replay = board(table.record)
    for at in range(len(table.record.moves) + 1):
        replay._seek(at)
        json.dumps(replay._scene)


def real(*house, seats=("Ada", "Bo"), rules=None, **options):
    rules = (rules or flipseven.Rules()).tweak(house=house)
    return opened(rules, list(seats), real_coins=True, seed=1, **options)


def throw(table, heads, side="heads"):
    press(table, flipseven.Call(side))
    press(table, flipseven.Toss(heads))


def test_the_coins_worth_is_what_the_rule_makes_it_and_a_box_is_picked():
    table = real(coins.IN_ORDER)
    throw(table, 3)
    assert (table._scene["coins"]["worth"], table._scene["coins"]["ticks"]) == ("no tick", False)
    table = real(coins.ROUND_DOWN)
    throw(table, 4)
    assert table._scene["coins"]["worth"] == "a choice of boxes"
    press(table, flipseven.Keep())
    assert (table._scene["question"]["rule"], labels(table)) == ("Round Down", ["2", "3", "4"])
    press(table, "3")
    assert (table._scene["coins"]["worth"], table._scene["coins"]["matches"]) == ("Triple", 4)
    assert "House rule: Round Down" in str(table._scene["log"])
    act(table, "take_back", position=table._scene["position"])
    assert labels(table) == ["2", "3", "4"]


@flipseven.before_move(shared={"brave_moves": 0})
def dare(turn):
    """You may not keep fewer than three."""
    if turn.move == flipseven.Keep() and turn.matches < 3:
        turn.forbid("Be brave.")
    turn.brave_moves += bool(turn.reflipping)


def test_counters_and_the_reason_for_a_forbidden_move_are_shown():
    table = real(coins.TOKENS.tweak(tokens=4), dare)
    throw(table, 2)
    [barred] = table._scene["barred"]
    assert barred["kind"] == "keep" and barred["why"].endswith("Be brave.")
    press(table, flipseven.Reflip(misses=1))
    assert table._scene["counters"] == [
        {"label": "Tokens", "each": ["3", "4"]},
        {"label": "Brave moves", "value": "1"},
    ]
    assert "Tokens<small>from 4" in printable(table.rules).html


@flipseven.before_turn
def gamble(turn):
    """Roll a die, and on a 6 you may get lucky."""
    if turn.roll(6) == 6 and turn.chance(0.5):
        turn.reflips += 1


def test_real_dice_are_typed_in_and_luck_that_cannot_be_thrown_is_drawn():
    table = real(coins.DICE.tweak(sides=4), gamble)
    assert labels(table) == list("123456")
    press(table, "6")
    assert [roll["kind"] for roll in table._scene["rolls"]] == ["roll", "chance"]
    assert [move["side"] for move in table._scene["moves"]] == list("1234")
    throw(table, 2, side="3")
    assert [table._scene["coins"][key] for key in ("sides", "call", "matches")] == [4, "3", 2]
    for _ in range(3):
        act(table, "take_back", position=table._scene["position"])
    assert not table.record.moves and not table._panel["can_take_back"]
    assert opened(SHEET.tweak(house=[gamble]))._scene["rolls"]
    page = printable(flipseven.Rules(house=[coins.DICE])).html
    assert "7 dice with 6 sides" in page and "heads or tails" not in page


def test_teams_are_shown_and_an_ending_by_points_claims_no_full_sheet():
    assert real(coins.TEAMS, seats="ABCD")._scene["teams"] == [1, 2, 1, 2]
    table = real(coins.TEN_ROUNDS.tweak(rounds=1), rules=flipseven.Rules(reflips=0))
    throw(table, 3)
    throw(table, 5)
    ending = table._panel["ending"]
    assert ending["title"] == "Bo wins!" and ending["text"].endswith("Total: Ada 3 and Bo 5.")


def test_the_coach_is_exact_under_a_rule_or_says_why_not():
    short = flipseven.Rules(goals={2: 2, 5: 1, 7: 1}, house=[coins.CATCH_UP])
    table = opened(short, ["Ada", "Bo"], coach=True)
    act(table, "set", settle=60, coach=True)
    assert table._chances["seats"][0][0] == pytest.approx(0.5044565, abs=1e-6)
    table = opened(short, ["Ada", "Bo", "Cy"], coach=True)
    act(table, "hint")
    for words in (
        table._advice["why_not"],
        table._chances["problem"],
        act(table, "review")["why_not"],
    ):
        assert "Catch Up" in words


def test_a_hint_and_the_review_follow_a_choice_of_boxes():
    table = real(coins.WILD, seats=["Ada"], rules=SHEET.tweak(reflips=0))
    throw(table, 3)
    act(table, "hint")
    assert table._advice["move"] in ("1", "2")
    for box in ("2", "1"):
        press(table, box)
        throw(table, 3)
    turns = act(table, "review")["seats"][0]["turns"]
    assert [turn[1] for turn in turns] == [flipseven.box_name(box) for box in (2, 1, 2)]


def puzzle(*house, hands, face_up=None, mystery=None, disc=(), seats=("Ada", "Bo"), **options):
    start = flipd.position(hands, face_up, mystery, disc, rules=flipd.Rules(house=house))
    return opened(start, list(seats), **options)


def test_a_peeked_card_is_seen_by_the_peeker_alone():
    def watch(under):
        hands, mystery = [[4, 4, 4, 4, 9, 1], [5, 2]], [[under], [3]]
        table = puzzle(cards.PEEK, hands=hands, face_up=[[8], []], mystery=mystery, coach=True)
        lift(table)
        press(table, flipd.Play(4, hand=4))
        assert table._scene["seats"][0]["stacks"][0]["peeked"] == under
        press(table, flipd.Play(9, hand=1))
        seen = []
        for _ in ("covered", "Bo's hand lifted"):
            for at in (0, 1, 2, None):
                act(table, "seek", at=at)
                seen.append(table._scene)
            lift(table)
        return [*seen, board(table.record)._scene]

    assert watch(7) == watch(10)


@flipd.after_play
def tithe(turn):
    """The next player gives you a card of their choice."""
    other = turn.of(turn.others[0])
    other.give([other.pick_card(other.hand(), ask=f"Give one of {other.hand()}")], to=turn.player)


def test_the_cover_holds_when_a_rule_asks_out_of_turn():
    def ask(held):
        table = puzzle(tithe, hands=[[5, 1], held, [9, 9]], seats=["Ada", "Bo", "Cy"])
        lift(table)
        press(table, flipd.Play(5, hand=1))
        return table

    table = ask([2, 3])
    assert table._scene == ask([7, 8])._scene
    assert (table._scene["covered"], table._scene["near"]) == (True, 1)
    lift(table)
    assert [seat["hand"] for seat in table._scene["seats"]] == [None, [2, 3], None]
    assert labels(table) == ["2", "3"]
    act(table, "hint")
    press(table, table._advice["move"])
    assert [seat["hand_size"] for seat in table._scene["seats"]] == [2, 1, 2]


@flipd.before_mystery
def nerve(turn):
    """Say how you feel before you turn over a Mystery card."""
    turn.choose("calm", "scared")


def test_cards_keep_their_spots_through_swaps_and_questions():
    table = opened(DEAL.tweak(face_up=3, house=[cards.SWAP_FIRST]), seed=2)
    before = [stack["up"] for stack in table._scene["seats"][0]["stacks"]]
    laid = next(card for card in table._scene["seats"][0]["hand"] if card not in before)
    for answer in ("swap", before[0], laid):
        press(table, repr(answer))
    assert [stack["up"] for stack in table._scene["seats"][0]["stacks"]] == [laid, *before[1:]]

    table = puzzle(nerve, hands=[[1], [2]], mystery=[[3, 4], [5]], seats=["Ada", "easy"])
    press(table, flipd.Mystery(1))
    assert table._scene["last"]["cards"] == []
    press(table, "'calm'")
    act(table, "seek", at=2)
    assert table._scene["last"]["cards"] == [4]
    assert [stack["place"] for stack in table._scene["seats"][0]["stacks"]] == [0, None]


@flipd.before_play
def pairs_only(turn):
    """A 3 can't be played alone, and a 6 not at all."""
    if turn.numbers == (3,) or turn.number == 6:
        turn.forbid("Not like that.")


def test_a_card_is_barred_only_if_it_is_in_no_move():
    house = cards.TEN_CLEARS, pairs_only
    table = puzzle(*house, hands=[[3, 3, 6, 9, 10], [1]], mystery=[[1], [1]], disc=[7], coach=True)
    lift(table)
    reasons = {card: why for _, card, why in table._scene["why_not"]}
    assert reasons.keys() == {6, 9} and reasons[6].endswith("Not like that.")
    assert not any(move.get("picks_up") for move in table._scene["moves"])
    act(table, "hint")
    assert "mystery" not in table._scene["tracker"] and "%" not in table._advice["reason"]
    table = puzzle(cards.NO_LUCKY_FINISH, hands=[["sit-out"], [1]], seats=["Ada", "easy"])
    assert table._scene["moves"][0]["picks_up"]


def test_the_ordinary_pack_and_the_draw_pile_are_described_as_they_are():
    table = opened(cards.ORDINARY_PACK.tweak(house=[cards.ORDINARY_CARDS, cards.DRAW_PILE]), seed=1)
    assert table._scene["ranks"][12] == "Queen"
    assert table._scene["draw_pile"] == 54 - 2 * 11 - 1 - len(table._scene["passed_over"])
    for words in guide(table), printable(table.rules).html:
        assert "draw pile" in words
        assert "passes or draws" not in words and "is assumed" not in words
    assert opened(flipd.Rules())._scene["draw_pile"] is None


@flipseven.after_scoring
def slip(turn):
    """This one has a mistake."""
    turn.tick(1 // 0)


@flipseven.after_scoring
def spin(turn):
    """This one never ends."""
    while turn.coins:
        pass


@pytest.mark.parametrize(("rule", "line"), [(slip, "1 // 0"), (spin, "while turn.coins|pass")])
def test_a_faulty_rule_shows_its_line_and_the_game_survives(rule, line):
    rules = SHEET.tweak(house=[rule])
    table = opened(rules, ["Ada", "Bo"], seed=1)
    press(table, flipseven.Call("heads"))
    record = table.record
    with pytest.raises(AssertionError, match=rf"(?s){rule.name}.*line \d+.*({line})"):
        press(table, flipseven.Keep())
    assert table.record == record == opened(rules, ["Ada", "Bo"], save=saved(table)).record
    with pytest.raises(AssertionError, match=rf"(?s){rule.name}.*line \d+"):
        act(table, "new_game", seats=[["", "easy"], ["Ada", None]], kind={})
    assert table._panel["is_stuck"]
    act(table, "new_game", seats=[["Ada", None]], kind={})
    assert table._scene["moves"]


def test_a_save_names_a_students_rule_that_is_missing_or_edited():
    @flipseven.before_turn
    def mine(turn):
        """One more reflip."""
        turn.reflips += 1

    first = SHEET.tweak(house=[mine])

    @flipseven.before_turn
    def mine(turn):
        """One more reflip."""
        turn.reflips += 2

    table = opened(first)
    press(table, flipseven.Call("heads"))
    file = {"game.json": json.dumps(saved(table)).encode()}
    for house, words in ([], "needs the house rule mine"), ([mine], "mine has been edited"):
        with pytest.raises(AssertionError, match=words):
            act(opened(SHEET.tweak(house=house)), "open_file", files=file)
    again = opened(first)
    act(again, "open_file", files=file)
    assert again.record == table.record


def test_a_dashboard_link_with_a_rules_code_has_a_game_of_its_own():
    rules = flipseven.Rules(house=[coins.TOKENS.tweak(tokens=3)])
    link = {"rules": rules_code(rules)}
    games = open_widget(Dashboard(), query=link)
    assert "Tokens (tokens 3)" in games._games["flip-seven"]["changes"]
    assert not games._games["flipd"]["changes"]
    act(games, "choose", game="flip-seven")
    press(open_widget(games._board), flipseven.Call("heads"))
    assert games._board.rules == rules == open_widget(Dashboard(), saved(games), link)._board.rules
    act(games, "leave")
    plain = open_widget(Dashboard(), saved(games))
    assert (plain._games["flip-seven"]["unfinished"], plain._games["flip-seven"]["has_other"]) == (
        0,
        1,
    )
    broken = open_widget(Dashboard(), query={"rules": link["rules"][:-2]})
    assert "typo" in broken._games["flipd"]["changes"]
    with pytest.raises(AssertionError, match="typo"):
        act(broken, "choose", game="flipd")


@flipd.before_pick_up
def mercy(turn):
    """Before you pick up, you may turn a Mystery card Face-Up."""
    if turn.wants("Turn one up?"):
        turn.reveal_mystery()


def test_a_question_after_a_mystery_card_shows_that_card_and_no_other():
    def watch(kept):
        table = puzzle(mercy, hands=[[1], [2]], mystery=[[3, 9, kept], [5]], disc=[4])
        lift(table)
        press(table, flipd.Mystery(1))
        press(table, "'yes'")
        return table._scene

    scene = watch(7)
    assert scene == watch(8) and scene["last"]["cards"] == [9]
    spots = [(stack["up"], stack["place"]) for stack in scene["seats"][0]["stacks"]]
    assert spots == [(3, None), (None, None), (None, 0)]


@flipseven.after_throw
def change_your_mind(turn):
    """Your call becomes tails."""
    turn.call = "tails"


def test_the_coins_lie_still_when_a_rule_changes_the_call():
    table = real(change_your_mind)
    throw(table, 2)
    assert [table._scene["coins"][key] for key in ("call", "heads", "matches")] == ["tails", 2, 5]
