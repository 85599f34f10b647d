"""Folk games, written as a student would from docs/new-game.md."""

import flipkit


@flipkit.new_game(shared={"sticks": 21}, most=3, players=2)
def nim(turn):
    """There are {sticks} sticks. Take from 1 to {most}. Whoever takes the last one loses."""
    turn.sticks -= turn.choose(range(1, min(turn.rules.most, turn.sticks) + 1), ask="How many?")
    if turn.sticks == 0:
        turn.lose()
    turn.end()


JUMPS = {3: 11, 6: 17, 9: 18, 14: 4, 19: 8, 24: 16}


@flipkit.new_game(each={"square": 0}, goal=25)
def snakes_and_ladders(turn):
    """Roll, and move. Go up a ladder or down a snake. The first to square {goal} wins."""
    turn.square += turn.roll(6)
    if turn.square in JUMPS:
        turn.say("A ladder!" if JUMPS[turn.square] > turn.square else "A snake!")
        turn.square = JUMPS[turn.square]
    if turn.square >= turn.rules.goal:
        turn.win()
    turn.end()


@flipkit.new_game(each={"total": 0}, deck=[*range(1, 11), 10, 10, 10] * 4, deal=2)
def twenty_one(turn):
    """Twist for another card, or stick. Over 21 scores nothing. The highest total wins."""
    while sum(turn.hand) < 21 and turn.choose("twist", "stick") == "twist":
        turn.deal()
    if turn.player == turn.seats[-1]:
        for seat in turn.seats:
            total = sum(turn.of(seat).show_hand())
            turn.of(seat).total = total if total <= 21 else 0
        turn.win(turn.leaders("total"))
    turn.end()


@flipkit.new_game(each={"cargo": 0}, shared={"needs": [6, 5, 4]})
def ship_captain_crew(turn):
    """Roll five dice up to three times. Set aside a 6, a 5 and a 4. The rest are your cargo."""
    for _ in range(3):
        dice = turn.roll_dice(2 + len(turn.needs))
        while turn.needs and turn.needs[0] in dice:
            dice.remove(turn.needs.pop(0))
        if not turn.needs:
            turn.cargo = sum(dice)
            if turn.choose("keep", "roll again") == "keep":
                break
    if turn.player == turn.seats[-1]:
        turn.win(turn.leaders("cargo"))
    turn.end(needs=[6, 5, 4])


@flipkit.new_game(each={"run": 0}, shared={"card": None}, deck=range(1, 14), goal=4, players=1)
def higher_or_lower(turn):
    """Say if the next card is higher or lower. Be right {goal} times running."""
    if turn.card is None:
        turn.card = turn.draw()
    says_higher = turn.choose("higher", "lower") == "higher"
    card = turn.draw()
    if (card > turn.card) != says_higher:
        turn.lose()
    turn.run += 1
    if turn.run == turn.rules.goal:
        turn.win()
    turn.end(card=card)


@flipkit.new_game(each={"won": 0}, shared={"stake": 0}, deck=[*range(2, 15)] * 4, players=2)
def war(turn):
    """Both turn up a card, and the higher takes both. After a tie, it takes those too."""
    mine, theirs = turn.draw(), turn.of(turn.others[0]).draw()
    turn.stake += 2
    if mine != theirs:
        turn.of(turn.player if mine > theirs else turn.others[0]).won += turn.stake
        turn.stake = 0
    if turn.deck_size == 0:
        turn.win(turn.leaders("won"))
    turn.end()


BEATS = {"rock": "scissors", "paper": "rock", "scissors": "paper"}


@flipkit.new_game(each={"wins": 0}, goal=2, players=2)
def rock_paper_scissors(turn):
    """Both choose in secret. The first to win {goal} times wins."""
    picks = [turn.of(seat).choose(BEATS, secretly=True) for seat in turn.seats]
    turn.say(f"It is {picks[0]} against {picks[1]}.")
    for seat in turn.seats:
        turn.of(seat).wins += BEATS[picks[seat]] == picks[1 - seat]
        if turn.of(seat).wins == turn.rules.goal:
            turn.win(seat)
    turn.end()


@flipkit.new_game(
    each={"pairs": 0}, deck=["A♥", "K♠", "Queen", "Joker"] * 4, deal=3, players=[2, 3]
)
def go_fish(turn):
    """Ask for a card that you hold. If they have it you score the pair, and if not you draw."""
    if not turn.hand_size:
        turn.win(turn.leaders("pairs"))
    card = turn.choose(turn.hand, ask="What do you ask for?")
    other = turn.of(turn.pick_target(turn.others))
    if card in other.hand:
        turn.reveal()
        turn.keep(other.discard(card))
        turn.discard(card), turn.discard(card)
        turn.pairs += 1
    elif turn.deck_size:
        turn.deal()
    else:
        turn.discard(card)
    turn.end()


LINES = ["012", "345", "678", "036", "147", "258", "048", "246"]


@flipkit.new_game(shared={"grid": [""] * 9}, players=2)
def noughts_and_crosses(turn):
    """Mark a square. Three in a line wins."""
    mark = "XO"[turn.player]
    turn.grid[turn.choose(n + 1 for n in range(9) if not turn.grid[n]) - 1] = mark
    if any(all(turn.grid[int(n)] == mark for n in line) for line in LINES):
        turn.win()
    if all(turn.grid):
        turn.win(turn.seats)
    turn.end()
