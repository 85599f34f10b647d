"""Twenty rules and three folk games that were thought up from the rulebooks, not from the API."""

from random import Random

import pytest

import flipkit
from flipkit import RulesError, check_rules, flipd, flipseven, look_ahead, play, random_bot
from flipkit.flipd import Mystery, Play
from flipkit.flipseven import Call, Reflip, Toss
from support.house import SHORT, SMALL, after, deal, hand, seven, ticks, turns


@flipseven.after_throw
def switcheroo(turn):
    """After your first flip you may change your call, but then you get no reflip."""
    if not turn.reflipped and turn.wants("Change your call?"):
        turn.call = "tails" if turn.call == "heads" else "heads"
        turn.reflips = 0


@flipseven.before_scoring(each={"tokens": 0})
@flipseven.after_scoring
def pity_tokens(turn, price=3):
    """A turn that ticks nothing earns a token. Spend {price} to add one to your count."""
    if turn.is_at("after_scoring"):
        turn.tokens += turn.ticked is None
    elif turn.tokens >= price and turn.misses and turn.wants("Spend tokens to add one?"):
        turn.tokens -= price
        turn.matches += 1


@flipseven.before_turn(each={"limit": 0})
@flipseven.before_move
def dice_reflip(turn):
    """Roll a die as your turn starts. You may reflip at most that many coins."""
    if turn.is_at("before_turn"):
        turn.limit = turn.roll(6)
    elif turn.reflipping > turn.limit:
        turn.forbid()


@flipseven.before_turn(each={"shot": None})
@flipseven.before_scoring
def call_your_shot(turn):
    """You may name your final count first. Right: tick it twice. Wrong: tick nothing."""
    if turn.is_at("before_turn"):
        turn.shot = turn.choose(None, *turn.open_boxes, ask="Name your count?")
    elif turn.shot == turn.matches:
        turn.tick(turn.shot)
    elif turn.shot:
        turn.boxes = []


@flipseven.after_scoring
def robber(turn):
    """Score a Jackpot or better, and move an opponent's tick that you need to your sheet."""
    if turn.ticked and turn.ticked >= 5:
        victim = turn.of(turn.pick_target(turn.others))
        box = turn.pick_box([b for b in victim.ticked_boxes if b in turn.open_boxes])
        victim.untick(box)
        turn.tick(box)


@flipseven.before_scoring(each={"objections": 1})
def objection(turn):
    """Once a game, after someone else's final flip, you may make them flip every coin again."""
    for other in map(turn.of, turn.others):
        if other.objections and other.wants("Object?"):
            other.objections -= 1
            turn.rethrow(matches=turn.matches, misses=turn.misses)
            break


@flipseven.after_turn
def loser_next(turn):
    """After each turn, whoever else has the fewest ticks goes next."""
    turn.goes_next(max(turn.others, key=lambda seat: turn.of(seat).boxes_left))


@flipseven.before_game(secret={"mission": 0})
@flipseven.after_scoring
def secret_mission(turn):
    """You are secretly dealt 2, 3 or 4. Fill that row and the Jackpot row, and you win."""
    if turn.is_at("before_game"):
        turn.mission = turn.draw_from([2, 3, 4], secretly=True)
    elif turn.mission not in turn.open_boxes and 5 not in turn.open_boxes:
        turn.win()


@flipseven.after_scoring
def rainbow(turn):
    """Get a tick in every row, and you win at once."""
    if len(turn.ticked_boxes) == len(turn.needs):
        turn.win()


@flipseven.after_scoring(each={"streak": 0})
def hot_streak(turn):
    """Tick a box without reflipping, and go again, but at most three goes in a row."""
    if turn.ticked and not turn.reflipped and turn.streak < 2:
        turn.streak += 1
        turn.go_again()
    else:
        turn.streak = 0


@flipd.after_play(shared={"way": "lower"})
@flipd.before_play
def sevens(turn):
    """Whoever plays a 7 says higher or lower, and the next player has to obey."""
    if turn.top == 7 and turn.is_at("after_play"):
        turn.way = turn.choose("lower", "higher", ask="Which way?")
    elif turn.top == 7 and turn.way == "higher":
        turn.plays = turn.number >= 7


@flipd.before_pick_up(each={"shields": 2})
def shield(turn):
    """You have {shields} shields. Spend one to discard the Disc in place of picking it up."""
    if turn.shields and turn.wants("Spend a shield?"):
        turn.shields -= 1
        turn.flip()


@flipd.before_pick_up
def saving_throw(turn):
    """When you have to pick up, roll a die. On a 6, the player before you picks up instead."""
    if turn.roll(6) == 6:
        turn.pick_up(turn.others[-1])


@flipd.before_mystery(each={"bet": False})
@flipd.after_play
@flipd.after_lucky
@flipd.after_pick_up
def mystery_bet(turn):
    """You may bet that your Mystery card plays. Right: go again. Wrong: draw two."""
    if turn.is_at("before_mystery"):
        turn.bet = turn.wants("Bet that it plays?")
    elif turn.blind and turn.bet:
        turn.go_again() if turn.plays else turn.draw(2)


@flipd.after_play
def pickpocket(turn):
    """Play a 0: take a random card from a hand of your choice, and give back any card."""
    if turn.number == 0:
        victim = turn.of(turn.pick_target(s for s in turn.others if turn.of(s).hand_size))
        victim.give([turn.draw_from(victim.hand())], to=turn.player)
        turn.give([turn.pick_card(turn.hand(), ask="Give which card?")], to=victim.player)


@flipd.after_play
def snap(turn):
    """Anyone who can complete four of a kind may slap the cards down, and lead."""
    cards = [turn.top] * (4 - turn.top_count)
    for other in map(turn.of, turn.others):
        can = other.hand().count(turn.top) >= len(cards)
        turn.reveal()
        if can and other.wants("Snap?"):
            other.put_down(cards)
            turn.goes_next(other.player)


@flipd.after_play
def pairs_reverse(turn):
    """Exactly two of a kind reverses direction. Exactly three skips the next player."""
    if len(turn.numbers) == 2:
        turn.reverse()
    if len(turn.numbers) == 3:
        turn.skip(turn.others[0])


@flipd.before_game(secret={"poison": None})
@flipd.after_play
def secret_poison(turn):
    """Pick a number in secret. The first time that someone else plays it, they draw three."""
    if turn.is_at("before_game"):
        turn.poison = turn.choose(range(11), ask="Your poison?", secretly=True)
    for other in map(turn.of, turn.others):
        if other.poison in turn.numbers:
            other.poison = None
            turn.draw(3)


@flipd.after_flip(each={"flipped": 0})
def hat_trick(turn):
    """Flip the Disc three times, and you win."""
    turn.flipped += 1
    if turn.flipped == 3:
        turn.win()


@flipd.after_flip
def pass_the_parcel(turn):
    """When the Disc is flipped, everybody passes a card in hand to the left, all at once."""
    holders = [turn.of(seat) for seat in turn.seats if turn.of(seat).hand_size]
    cards = [holder.pick_card(holder.hand()) for holder in holders]
    for holder, card in zip(holders, cards, strict=True):
        holder.give([card], to=(holder.player + 1) % len(turn.seats))


@flipkit.new_game(each={"cargo": 0})
def ship_captain_crew(turn):
    """Roll five dice up to three times. Set aside a 6, a 5 and a 4, in that order. The other two
    are your cargo, and the highest cargo wins."""
    wanted = [6, 5, 4]
    for rolls_left in (2, 1, 0):
        dice = turn.roll_dice(2 + len(wanted))
        while wanted and wanted[0] in dice:
            dice.remove(wanted.pop(0))
        if not wanted:
            turn.cargo = sum(dice)
            if not rolls_left or turn.choose("keep", "reroll") == "keep":
                break
    if turn.player == turn.seats[-1]:
        turn.win(turn.leaders("cargo"))
    turn.end()


@flipkit.new_game(secret={"fist": None}, players=[2, 3, 4, 5])
def spoof(turn):
    """Hide 0 to 3 coins. In turn, guess the total, with no guess repeated. A right guess wins."""
    everyone, guesses = [turn.of(seat) for seat in (turn.player, *turn.others)], {}
    for each in everyone:
        each.fist = each.choose(range(4), ask="Hide how many?", secretly=True)
    for each in everyone:
        free = [n for n in range(3 * len(everyone) + 1) if n not in guesses]
        guesses[each.choose(free, ask="What is the total?")] = each.player
    total = sum(each.fist for each in everyone)
    turn.say(f"The total is {total}.")
    if total in guesses:
        turn.win(guesses[total])
    turn.end()


@flipkit.new_game(each={"books": 0}, deck=[*range(1, 14)] * 4, deal=7, players=[2, 3])
def go_fish(turn):
    """Ask a player for a rank that you hold. Get all that they have and go again, or else draw.
    Four of a kind is a book, and the most books win."""
    caught = 0
    if turn.hand:
        other = turn.of(turn.pick_target(turn.others))
        rank = turn.choose(sorted(set(turn.hand)), ask="Ask for which rank?")
        caught = other.hand.count(rank)
        turn.reveal()
        for _ in range(caught):
            turn.keep(other.discard(rank))
    if not caught:
        turn.deal()
    for rank in sorted(set(turn.hand)):
        if turn.hand.count(rank) == 4:
            turn.reveal()
            for _ in range(4):
                turn.discard(rank)
            turn.books += 1
    if sum(turn.of(seat).books for seat in turn.seats) == 13:
        turn.win(turn.leaders("books"))
    if not caught:
        turn.end()


SEVEN = [switcheroo, pity_tokens, dice_reflip, call_your_shot, robber, objection, loser_next]
SEVEN += [secret_mission, rainbow, hot_streak]
FLIPD = [sevens, shield, saving_throw, mystery_bet, pickpocket, snap, pairs_reverse]
FLIPD += [secret_poison, hat_trick, pass_the_parcel]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rule", SEVEN + FLIPD, ids=lambda rule: rule.name)
def test_it_is_short_and_stock_bots_play_it(rule):
    assert len(rule.source.splitlines()) <= 10
    bots = [flipseven.bots.steady] * 3 if rule in SEVEN else [flipd.bots.greedy] * 3
    base = SHORT.tweak(goals={2: 1, 4: 1, 5: 1}) if rule in SEVEN else SMALL
    record = play(base.tweak(house=[rule]), bots, 1)
    assert record.winners and all(record.log())


def test_the_flip_seven_rules_do_what_they_say():
    assert ticks(turns(seven(switcheroo), 1).apply("yes")) == [6]
    assert ticks(turns(seven(pity_tokens, players=1), 0, 1, 0, 6).apply("yes")) == [7]
    limited = after(seven(dice_reflip), 2, Call("heads"), Toss(4))
    assert Reflip(1, 1) in limited.moves() and Reflip(2, 1) not in limited.moves()
    assert [ticks(turns(seven(call_your_shot).apply(3), n)) for n in (3, 4)] == [[3, 3], []]
    robbed = turns(seven(robber), 2, 5)
    assert (ticks(robbed), ticks(robbed, 1)) == ([], [2, 5])
    assert ticks(after(turns(seven(objection), 7), "yes", 2)) == [2]
    assert turns(seven(loser_next, players=3), 2, 0, 2).player == 1
    mission = after(seven(secret_mission, goals={2: 1, 3: 1, 5: 1}), 3, 2)
    assert turns(mission, 2, 2, 5, 5).winners == (1,)
    assert turns(seven(rainbow, players=1), 2, 3, 4, 5, 6, 7).winners == (0,)
    assert [turns(seven(hot_streak), *[2] * goes).player for goes in (1, 2, 3)] == [0, 0, 1]


def test_the_flipd_rules_do_what_they_say():
    def one(rule, number, disc=(), rival=(1, 9)):
        return deal(rule, hands=[[number, 2], rival, [3]], disc=disc).apply(Play(number, 1))

    assert one(sevens, 7).apply("higher").moves() == (Play(9, 1),)
    shielded = one(shield, 2, [0]).apply("yes").view(0)
    assert (shielded.hand, shielded.gone) == ((2, 2), (0,))
    assert hand(one(saving_throw, 9, [0]).apply(6), 2) == [0, 3]
    for card, player, cards in ((4, 0, 1), (6, 1, 5)):
        state = deal(mystery_bet, hands=[[], [1]], mystery=[[card, 1], []], disc=[5])
        state = after(state, Mystery(0), "yes")
        assert (state.player, state.view(0).cards_left[0]) == (player, cards)
    picked = after(one(pickpocket, 0), flipd.Target(1), 9, 2)
    assert (hand(picked), hand(picked, 1)) == ([9], [1, 2])
    snapped = deal(snap, hat_trick, hands=[[5, 2], [1], [5, 5, 3]], disc=[5])
    snapped = after(snapped, Play(5, 1), "yes").view(2)
    assert (snapped.player, snapped.hand, snapped.counters["flipped"]) == (2, (3,), (0, 0, 1))
    assert deal(pairs_reverse, hands=[[5, 5, 5, 1], [1], [1]]).apply(Play(5, 3)).player == 2
    start = SMALL.tweak(house=[secret_poison]).start(2, 1)
    move = next(m for m in after(start, 0, 0).moves() if isinstance(m, Play) and not m.face_up)
    safe, poisoned = (after(start, 0, n, move) for n in ((move.number + 1) % 11, move.number))
    assert len(hand(poisoned)) == len(hand(safe)) + 3
    fours = deal(hat_trick, hands=[[1, 2, 3] * 4 + [9], [1]])
    assert after(fours, Play(1, 4), Play(2, 4), Play(3, 4)).winners == (0,)
    passed = after(one(pass_the_parcel, 5, [5, 5, 5]), 2, 9, 3)
    assert [hand(passed, seat) for seat in range(3)] == [[3], [1, 2], [9]]


def test_the_folk_games_do_what_they_say():
    sailed = after(ship_captain_crew.start(2), 6, 4, 1, 1, 1, 5, 4, 3, 2, "keep")
    assert after(sailed, *[1] * 15).winners == (0,) and sailed.view(0).cargo == 5
    guessing = after(spoof.start(2), 1, 3, 2)
    assert 2 not in guessing.moves() and guessing.apply(4).winners == (1,)
    assert play(spoof, [look_ahead, random_bot], 1).winners
    assert sum(play(go_fish, [random_bot] * 3, 1).end.view(0).counters["books"]) == 13


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (SHORT.tweak(house=[secret_mission]), "mission"),
        (SMALL.tweak(house=[secret_poison]), "poison"),
        (spoof, "fist"),
    ],
    ids=["flipseven", "flipd", "new game"],
)
def test_a_secret_shows_in_no_other_view_log_or_imagined_game(rules, name):
    start = rules.start(2, 1)
    assert start.describe(2) == start.describe(3)
    for moves in ((), (2,)):
        one, other = (after(start, secret, *moves) for secret in (2, 3))
        assert one.view(1) == other.view(1) and one.view(0).counters[name] == (2, "?")
        assert one.view(1).imagine(Random(1)) == other.view(1).imagine(Random(1))
    guesses = {one.view(1).imagine(Random(n)).view(0).counters[name][0] for n in range(20)}
    assert len(guesses) > 2 and "?" not in guesses
    assert "?" not in play(rules, [random_bot] * 2, 1).end.view(0).counters[name]


def test_the_coach_does_not_look_at_secrets():
    state = after(SHORT.tweak(house=[secret_mission]).start(2, 1), 2, 3)
    with pytest.raises(flipkit.FlipkitError, match="secrets"):
        flipseven.win_chances(state)


def test_a_question_about_a_mystery_card_comes_before_the_log_names_it():
    states = [deal(mystery_bet, hands=[[], [1]], mystery=[[card], []]) for card in (4, 6)]
    assert states[0].describe(Mystery(0)) == states[1].describe(Mystery(0))
    assert "a 4" in states[0].apply(Mystery(0)).describe("no")


def test_check_rules_passes_the_rules_that_touch_hidden_things():
    house = [mystery_bet, pickpocket, snap, pass_the_parcel]
    assert check_rules(SMALL.tweak(house=house), 3, games=1, seed=1)
    assert check_rules(SMALL.tweak(house=[secret_poison]), 2, games=1, seed=1)


def test_a_rule_about_other_players_does_nothing_in_a_game_for_one():
    assert ticks(turns(seven(loser_next, players=1), 2, 3)) == [2, 3]


def test_a_misspelt_moment_is_told():
    @flipseven.before_turn
    def slip(turn):
        """It has a slip."""
        turn.is_at("before_trun")

    with pytest.raises(RulesError, match="before_turn"):
        seven(slip)


def test_someone_who_plays_alone_can_lose(tmp_path):
    @flipseven.after_scoring
    def sudden_death(turn):
        """Tick nothing, and you lose."""
        if not turn.ticked:
            turn.lose()

    rules = flipseven.Rules(goals={3: 1}, reflips=0, house=[sudden_death])
    lost = turns(rules.start(1), 2)
    assert (lost.winners, lost.moves(), flipseven.win_chances(lost)[0]) == ((), (), 0)
    results = flipkit.simulate(rules, [random_bot], 200, seed=1)
    assert 35 / 128 in results.seat_rates[0] and not results.stalled and not results.shared
    record = next(r for r in map(results.replay, range(9)) if not r.winners)
    assert "lost" in repr(record) and record.log()[-1].endswith("Player 1 loses.")
    record.save(tmp_path / "lost.json")
    assert flipkit.load(tmp_path / "lost.json", using=[sudden_death]) == record
    report = flipkit.playtest(rules, 1, games=20, seed=1)
    assert report["stalls"].estimate.value == 0 and "were lost" in report["stalls"].sentence
    assert report["turns"].estimate.value == 1 and check_rules(rules, 1, games=5, seed=1)


def test_the_published_lucky_cards_short_cuts_do_what_their_functions_do():
    def wrapped(card):
        return card.tweak(effect=lambda turn: card.effect(turn))

    usual = flipd.Rules(lucky=[card.tweak(count=6) for card in flipd.Rules().lucky])
    long_way = usual.tweak(lucky=[*map(wrapped, usual.lucky)])
    for players in (2, 3, 4):
        games = [play(rules, [random_bot] * players, 1, 150) for rules in (usual, long_way)]
        seen = [[(repr(s), s.view(s.player).question) for s in game.replay()] for game in games]
        assert seen[0] == seen[1]
