"""Small games to play, read and copy. Put one alone in a notebook's cell to see its code."""

# mypy: allow-untyped-defs
# These are for students to copy, so they have no type annotations.

import flipkit

__all__ = ["coin_chase", "pig", "shut_the_box", "tricks"]
__dir__ = __all__.copy  # what Tab offers


@flipkit.new_game(each={"score": 0}, shared={"pot": 0}, goal=100)
def pig(turn):
    """Roll the die as often as you dare, adding each roll to the pot. A 1 loses the pot and ends
    your turn. Hold to bank it. You win as soon as your score and the pot make {goal}."""
    if turn.pot and turn.choose("roll", "hold") == "hold":
        turn.score += turn.pot
        turn.end(pot=0)
    elif (face := turn.roll(6)) == 1:
        turn.end(pot=0)
    else:
        turn.pot += face
        if turn.score + turn.pot >= turn.rules.goal:
            turn.win()


@flipkit.new_game(each={"points": 0}, deck=[*range(1, 11)] * 2, deal=5, players=[2, 3, 4])
def tricks(turn):
    """The leader plays a card, and then so does everyone else. The highest card takes the trick,
    or the first of two that tie. Its player scores the lowest card in the trick, and leads next.
    When the hands are empty, the most points win."""
    played = {seat: turn.of(seat).play_card() for seat in [turn.player, *turn.others]}
    taker = max(played, key=lambda seat: played[seat])
    turn.of(taker).points += min(played.values())
    if turn.hand_size == 0:
        turn.win(turn.leaders("points"))
    turn.goes_next(taker)
    turn.end()


@flipkit.new_game(each={"steps": 0}, goal=15, coins=5)
def coin_chase(turn):
    """Toss from 1 to {coins} coins, as you choose, and take a step for each head. But if you toss
    two tails or more, you take none. The first to take {goal} steps wins."""
    coins = turn.choose(range(1, turn.rules.coins + 1), ask="How many coins?")
    sides = turn.toss_coins(coins)
    if sides.count("tails") < 2:
        turn.steps += sides.count("heads")
    if turn.steps >= turn.rules.goal:
        turn.win()
    turn.end()


@flipkit.new_game(shared={"tiles": range(1, 10)}, players=1)
def shut_the_box(turn):
    """Roll two dice. Shut one open tile, or two, that add up to the roll. If you can't, you lose.
    Shut every tile to win."""
    total = sum(turn.roll_dice(2))
    ways = [[tile] for tile in turn.tiles if tile == total]
    ways += [[a, b] for a in turn.tiles for b in turn.tiles if a < b and a + b == total]
    if not ways:
        turn.lose()
    for tile in turn.choose(ways, ask=f"Shut tiles that make {total}"):
        turn.tiles.remove(tile)
    if not turn.tiles:
        turn.win()
    turn.end()
