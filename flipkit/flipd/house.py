"""House rules for FLIP'D, to use or to copy and change: `Rules(house=[house.TEN_CLEARS])`."""

from flipkit import flipd
from flipkit.flipd.stock import DRAW_TWO

__all__ = [
    "DRAW_PILE",
    "DRAW_TWO",
    "EIGHT_SKIPS",
    "NO_LUCKY_FINISH",
    "ORDINARY_CARDS",
    "ORDINARY_PACK",
    "PEEK",
    "RUNS",
    "SEVEN_SWAPS",
    "SWAP_FIRST",
    "TEAMS",
    "TEN_CLEARS",
    "TWO_RESETS",
]
__dir__ = __all__.copy  # what Tab offers


@flipd.before_play
def ten_clears(turn: flipd.Turn, number: int = 10) -> None:
    """Any {number} can be played whatever is on top, and it flips the Disc."""
    if turn.number == number:
        turn.plays = True
        turn.flips = True


@flipd.before_play
def two_resets(turn: flipd.Turn, number: int = 2) -> None:
    """Any {number} can be played whatever is on top, and any card can follow it."""
    if turn.number == number or turn.top == number:
        turn.plays = True


@flipd.after_play
def eight_skips(turn: flipd.Turn, number: int = 8) -> None:
    """Play {number}s, one or several, and the next player misses a turn."""
    if number in turn.numbers:
        turn.skip(turn.others[0])


@flipd.after_play
def seven_swaps(turn: flipd.Turn, number: int = 7) -> None:
    """Play any {number}, and you trade hands with a player of your choice. Both are shown."""
    if number in turn.numbers:
        turn.swap_hands(turn.player, turn.pick_target(turn.others))


@flipd.after_turn
def draw_pile(turn: flipd.Turn, least: int = 3) -> None:
    """As your turn ends, top your hand up to {least} from the undealt cards, if any are left."""
    turn.draw(least - turn.hand_size)


@flipd.when_offered
def runs(turn: flipd.Turn, least: int = 3) -> None:
    """A run of {least} or more, such as 7, 6, 5, can go down together if its top number plays."""
    held = turn.hand() + turn.face_up
    for first in range(turn.rules.highest + 1):
        run: list[int] = []
        while first - len(run) in held:
            run.append(first - len(run))
            if len(run) >= max(least, 2):
                turn.offer(run)


@flipd.before_lucky
def no_lucky_finish(turn: flipd.Turn) -> None:
    """You can't go out on a Lucky Card. Play one last, and you take it back with the pile."""
    if turn.cards_left() == 1:
        turn.plays = False


@flipd.before_game
def swap_first(turn: flipd.Turn) -> None:
    """Before the first turn, you may trade cards in your hand for your Face-Up cards."""
    for _ in turn.face_up:
        if not turn.hand_size or turn.choose("done", "swap", ask="Swap a Face-Up card?") == "done":
            break
        taken = turn.pick_card(turn.face_up, ask="Take which Face-Up card?")
        turn.swap_face_up(turn.pick_card(turn.hand(), ask="Lay which card in its place?"), taken)


@flipd.after_flip
def peek(turn: flipd.Turn) -> None:
    """Flip the Disc, and you get a private look at one of your Mystery cards."""
    turn.peek()


@flipd.at_end
def teams(turn: flipd.Turn, teams: int = 2) -> None:
    """Make {teams} teams, and take turns team by team. When anyone goes out, their team wins."""
    if teams > 1:
        winning = [seat % teams for seat in turn.winners]
        turn.win(seat for seat in turn.seats if seat % teams in winning)


@flipd.before_game
def ordinary_cards(turn: flipd.Turn) -> None:
    """With ordinary cards, a King is 0, an Ace is 1, a Jack is 11 and a Queen is 12."""


TEN_CLEARS = ten_clears
TWO_RESETS = two_resets
EIGHT_SKIPS = eight_skips
SEVEN_SWAPS = seven_swaps
DRAW_PILE = draw_pile
RUNS = runs
NO_LUCKY_FINISH = no_lucky_finish
SWAP_FIRST = swap_first
PEEK = peek
TEAMS = teams
ORDINARY_CARDS = ordinary_cards

ORDINARY_PACK = flipd.Rules(
    decks=1,
    highest=12,
    lucky=(flipd.FREE_FLIP.tweak(title="Joker"),),
    hand=5,
    face_up=3,
    mystery=3,
    house=(ordinary_cards,),
)
"""Whole rules, for one pack of 52 cards and two jokers."""
