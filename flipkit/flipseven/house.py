"""House rules for Flip Seven, to use or to copy and change: `Rules(house=[house.WILD])`."""

from flipkit import flipseven

__all__ = [
    "BONUS_TURN",
    "BUST",
    "CATCH_UP",
    "DICE",
    "EITHER_SIDE",
    "IN_ORDER",
    "ROUND_DOWN",
    "STEAL",
    "TEAMS",
    "TEN_ROUNDS",
    "TOKENS",
    "WILD",
]
__dir__ = __all__.copy  # what Tab offers


@flipseven.before_scoring
def wild(turn: flipseven.Turn) -> None:
    """If every coin matches, you may tick whichever open box you like."""
    if turn.misses == 0:
        turn.boxes = turn.open_boxes


@flipseven.after_scoring
def bonus_turn(turn: flipseven.Turn, least: int = 5) -> None:
    """Ticking a box for {least} or more earns you another go."""
    if turn.ticked is not None and turn.ticked >= least:
        turn.go_again()


@flipseven.after_scoring
def bust(turn: flipseven.Turn) -> None:
    """Reflip and then tick nothing, and you rub out your lowest tick."""
    if turn.reflipped and turn.ticked is None and turn.ticked_boxes:
        turn.untick(turn.ticked_boxes[0])


@flipseven.before_scoring
def round_down(turn: flipseven.Turn) -> None:
    """Your count can tick its own box, or any lower one."""
    turn.boxes = list(range(max(turn.boxes, default=-1) + 1))


@flipseven.before_scoring
def in_order(turn: flipseven.Turn) -> None:
    """Fill your sheet from the bottom up: no box counts while a lower one is open."""
    turn.boxes = [box for box in turn.open_boxes[:1] if box in turn.boxes]


@flipseven.before_scoring
def either_side(turn: flipseven.Turn) -> None:
    """You may count the coins that miss your call, in place of those that match."""
    turn.boxes += [turn.misses]


@flipseven.before_move(each={"tokens": 10})
def tokens(turn: flipseven.Turn) -> None:
    """You start with {tokens} tokens, and pay one for every reflip."""
    if turn.reflipping:
        if turn.tokens == 0:
            turn.forbid("You have no tokens left.")
        turn.tokens -= 1


@flipseven.before_turn
def catch_up(turn: flipseven.Turn, extra: int = 1) -> None:
    """If you alone have the most boxes left, add {extra} to your reflips."""
    others = [turn.of(seat).boxes_left for seat in turn.others]
    if others and turn.boxes_left > max(others):
        turn.reflips += extra


@flipseven.after_scoring
def steal(turn: flipseven.Turn) -> None:
    """When you tick nothing, pick a player with a tick for your count. They rub it out."""
    if turn.ticked is None:
        rivals = [seat for seat in turn.others if turn.matches in turn.of(seat).ticked_boxes]
        turn.of(turn.pick_target(rivals)).untick(turn.matches)


@flipseven.after_turn(each={"total": 0, "turns": 0})
def ten_rounds(turn: flipseven.Turn, rounds: int = 10) -> None:
    """Each tick is worth its count. After round {rounds}, the highest total wins."""
    for they in map(turn.of, turn.seats):
        they.total = sum(box * (most - they.needs[box]) for box, most in turn.rules.goals.items())
    turn.turns += 1
    if all(turn.of(seat).turns >= rounds for seat in turn.seats):
        turn.win(*turn.leaders("total"))


@flipseven.at_end
def no_early_finish(turn: flipseven.Turn) -> None:
    """A full sheet doesn't end the game."""
    turn.carry_on()


@flipseven.before_game
def teams(turn: flipseven.Turn, teams: int = 2) -> None:
    """Make {teams} teams, which take turns. A team shares one sheet, and wins together."""
    if teams > 1:
        turn.share_sheet(turn.player % teams)


@flipseven.before_turn
def dice(turn: flipseven.Turn, sides: int = 6) -> None:
    """Throw dice with {sides} sides in place of coins, and call a face."""
    turn.sides = sides


WILD = wild
BONUS_TURN = bonus_turn
BUST = bust
ROUND_DOWN = round_down
IN_ORDER = in_order
EITHER_SIDE = either_side
TOKENS = tokens
CATCH_UP = catch_up
STEAL = steal
TEN_ROUNDS = ten_rounds + no_early_finish
TEAMS = teams
DICE = dice
