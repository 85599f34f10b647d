"""The Lucky Cards and `beats` functions that come with flipkit. Yours are written the same way."""

from flipkit.flipd._lucky import LuckyCard
from flipkit.flipd._turn import Turn


def free_flip(turn: Turn) -> None:
    """Flip the Disc, then lead again with any card."""
    wasted = turn.blind and not turn.disc  # a Mystery Free Flip on an empty Disc passes the lead
    turn.flip()
    if not wasted:
        turn.goes_next(turn.player)


def sit_out(turn: Turn) -> None:
    """Pick a player to lose their next turn."""
    turn.skip(turn.pick_target(seat for seat in turn.others if seat not in turn.sitting_out))


def turn_around(turn: Turn) -> None:
    """Reverse the direction of play. Whoever played before you goes again."""
    turn.reverse()
    if turn.last_mover is not None:
        turn.goes_next(turn.last_mover)


def swap(turn: Turn) -> None:
    """Pick a player, show both hands, and swap them."""
    turn.swap_hands(turn.player, turn.pick_target(turn.others))


def gift(turn: Turn) -> None:
    """Give the highest number in your hand to a player you pick."""
    numbers = [card for card in turn.hand() if isinstance(card, int)]
    if numbers:
        turn.give([max(numbers)], to=turn.pick_target(turn.others))


def hot_potato(turn: Turn) -> None:
    """The other player with the fewest cards picks up the Disc. You pick, if there is a tie."""
    fewest = min(turn.cards_left(seat) for seat in turn.others)
    turn.pick_up(turn.pick_target(s for s in turn.others if turn.cards_left(s) == fewest))


FREE_FLIP = LuckyCard("free-flip", free_flip)
SIT_OUT = LuckyCard("sit-out", sit_out, title="Sit This One Out")
TURN_AROUND = LuckyCard("turn-around", turn_around)

# Examples of invented cards, which are not in the published game.
SWAP = LuckyCard("swap", swap, count=1)
GIFT = LuckyCard("gift", gift, count=1)
HOT_POTATO = LuckyCard("hot-potato", hot_potato, count=1)


def draw_two(turn: Turn) -> None:
    """The next player draws two of the undealt cards."""
    turn.of(turn.others[0]).draw(2)


DRAW_TWO = LuckyCard("draw-two", draw_two, count=1)


def equal_or_lower(card: int, top: int) -> bool:
    """A card plays if it is equal to the top card or lower."""
    return card <= top


def equal_or_higher(card: int, top: int) -> bool:
    """A card plays if it is equal to the top card or higher."""
    return card >= top


def within_two(card: int, top: int) -> bool:
    """A card plays if it is within two of the top card, up or down."""
    return abs(card - top) <= 2


CARDS = {
    card.name: card for card in (FREE_FLIP, SIT_OUT, TURN_AROUND, SWAP, GIFT, HOT_POTATO, DRAW_TWO)
}
BEATS = {beats.__name__: beats for beats in (equal_or_lower, equal_or_higher, within_two)}
