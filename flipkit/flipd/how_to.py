"""How to play FLIP'D, worded from the rules in force."""

from flipkit.flipd._deck import deck_of
from flipkit.flipd._lucky import LuckyCard
from flipkit.flipd._match import Match
from flipkit.flipd._rules import Rules
from flipkit.flipd.stock import free_flip, sit_out, turn_around
from flipkit.words import count_of, listed

_MOST_TO_SPELL_OUT = 12
_IN_A_TURN = ("before_turn", "when_offered", "before_play", "after_play", "after_turn")
_RANKS = {0: "King", 1: "Ace", 11: "Jack", 12: "Queen"}


def how_to(rules: Rules, players: int | None = None) -> list[tuple[str, str]]:
    """Short sections, each a heading and its text. A Lucky Card's heading is its title."""
    unless = rules._unless
    return [
        *rules._own_rule(),
        ("The aim", unless(_aim(rules), "at_end")),
        ("Set up", unless(_set_up(rules), "before_game")),
        ("On your turn", unless(_turn(rules), *_IN_A_TURN)),
        ("If you can't play", unless(_stuck(rules), "after_pick_up")),
        ("Flip the Disc", unless(_flip(rules), "after_flip")),
        *([("Mystery cards", unless(_mystery(rules), "before_mystery"))] if rules.mystery else []),
        *([("Lucky Cards", unless(_LUCKY, "before_lucky"))] if _lucky_cards(rules) else []),
        *[(card.title, _card(rules, card)) for card in _lucky_cards(rules)],
        ("Scoring", f"{scoring(rules, players)} {_NEXT_DEAL}"),
        ("The deck", _deck(rules)),
    ]


_LUCKY = (
    "Instead of a number, you may play one Lucky Card by itself, whatever is in the Disc. "
    "It then leaves play. Unless it says otherwise, the pile stays and your turn ends. "
    "If it is your last card, you win and it has no effect."
)
_NEXT_DEAL = (
    "The dealer moves left for each deal. A deal that goes on for ever is stalled: nobody scores."
)


def ranks(rules: Rules) -> dict[int, str] | None:
    """The numbers that have names, if the game is played with ordinary cards."""
    is_ordinary = any(rule.name == "ordinary_cards" for rule in rules.house)
    return _RANKS if is_ordinary and rules.highest <= max(_RANKS) else None


def has_draw_pile(rules: Rules) -> bool:
    """Does any house rule or Lucky Card draw from the undealt cards?"""
    functions = [part for rule in rules.house for _, part in rule._parts]
    functions += [card.effect for card in _lucky_cards(rules)]
    codes = (getattr(function, "__code__", None) for function in functions)
    return any(code and {"draw", "draw_pile"} & set(code.co_names) for code in codes)


def _lucky_cards(rules: Rules) -> list[LuckyCard]:
    return [card for card in rules.lucky if card.count]


def _aim(rules: Rules) -> str:
    dealt = [
        (rules.hand, f"{count_of(rules.hand, 'card')} in your hand"),
        (rules.face_up, count_of(rules.face_up, "Face-Up card")),
        (rules.mystery, count_of(rules.mystery, "Mystery card")),
    ]
    cards = listed(text for count, text in dealt if count)
    return (
        "Be the first to get rid of all your cards: that wins the deal at once. "
        f"You start with {cards}. It is for {rules._for_players()}."
    )


def _set_up(rules: Rules) -> str:
    dealt = [
        (rules.mystery, f"{count_of(rules.mystery, 'Mystery card')} face down, unseen"),
        (rules.face_up, f"{count_of(rules.face_up, 'card')} face up"),
        (rules.hand, f"a hand of {rules.hand}"),
    ]
    cards = listed(text for count, text in dealt if count)
    no_swaps = "" if rules.house else ", with no swapping"
    draw_pile = (
        "The other leftover cards are the draw pile, face down. " if has_draw_pile(rules) else ""
    )
    passed_over = " Any Lucky Card passed over is out of play." if _lucky_cards(rules) else ""
    return (
        f"Put the Disc in the middle and shuffle all the cards. "
        f"Deal each player {cards}{no_swaps}. The dealer turns up "
        f"leftover cards until a number comes, to start the Disc.{passed_over} If none comes, "
        f"the Disc starts empty. {draw_pile}The player on the dealer's left goes first, "
        "and play goes to the left."
    )


def _turn(rules: Rules) -> str:
    zero = "" if rules.house else ", and 0 has no special power"
    text = (
        "Play one or more cards of one number into the Disc. You may hold some back. "
        f"{which_play(rules)} Any number plays on an empty Disc{zero}."
    )
    if rules.face_up and rules.hand_first:
        text += " Your Face-Up cards must wait until your hand is empty."
    elif rules.face_up:
        text += " You may mix cards from your hand with your Face-Up cards."
    return (
        f"{text} Nobody passes{'' if has_draw_pile(rules) else ' or draws'}. "
        "Everyone sees each card played or picked up, and how many you hold."
    )


def which_play(rules: Rules) -> str:
    """The docstring of `beats`, or else what it answers."""
    if text := " ".join((rules.beats.__doc__ or "").split()):
        return text
    tops = range(rules.highest + 1)
    if rules.highest > _MOST_TO_SPELL_OUT:
        return f"These rules have their own test of what plays. {_plays_on(rules, rules.highest)}"
    return " ".join(_plays_on(rules, top) for top in tops)


def _plays_on(rules: Rules, top: int) -> str:
    numbers = [ord(card) for card in deck_of(rules).playable[chr(top)]]
    if len(numbers) > 2 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"On {top}, play {numbers[0]} to {numbers[-1]}."
    return f"On {top}, play {listed(numbers, 'or')}." if numbers else f"Nothing plays on {top}."


def _stuck(rules: Rules) -> str:
    text = "Put in one number that doesn't play, and pick up the whole pile with it."
    if rules.free_pickup:
        return f"{text} You may do this even if you hold a card that plays. The next player leads."
    where = ""
    if rules.face_up:
        where = "in your hand (or Face-Up, once your hand is empty) "
        where = where if rules.hand_first else "in your hand or Face-Up "
    text += f" You may do this only if no number {where}plays."
    others = [("a Lucky Card", _lucky_cards(rules)), ("a Mystery card", rules.mystery)]
    if escapes := listed((card for card, exists in others if exists), "or"):
        text += f" You needn't try {escapes} first."
    return f"{text} The next player leads."


def _flip(rules: Rules) -> str:
    return (
        f"When {rules.flip_at} or more of one number lie together on top, the Disc is FLIP'D: "
        "the pile leaves play, and you go again with any card. The dealer's card counts too."
    )


def _mystery(rules: Rules) -> str:
    first = [("hand", rules.hand_first), ("Face-Up cards", rules.face_up)]
    waits = listed(cards for cards, applies in first if applies)
    when = f"Once you have played your {waits}, you" if waits else "You"
    hand = "while your hand is empty" if rules.hand_first else "even with cards in your hand"
    return (
        f"{when} may play one Mystery card by itself, without looking, on any turn {hand}. "
        "If it doesn't play, you pick it up with the pile, even if it was your last card."
    )


def _card(rules: Rules, card: LuckyCard) -> str:
    """What is printed on the card, and for a standard effect, the rulings that don't fit there."""
    rulings = ""
    if card.effect is free_flip:
        rulings = "You may play it on an empty Disc."
        if rules.mystery:
            rulings += " But if it is a Mystery card on an empty Disc, the next player leads."
    elif card.effect is sit_out:
        rulings = (
            "It must be another player, who isn't already due to sit out. With nobody to pick, "
            "it does nothing. It never counts as one of their cards."
        )
    elif card.effect is turn_around:
        rulings = (
            "That is never you, so with two players your opponent is next. If they are due to sit "
            "out, they lose this turn. If nobody else has played, your neighbour in the new "
            "direction is next. The direction lasts through flips and pickups, until the next deal."
        )
    return " ".join(filter(None, ["A Lucky Card.", card.text, rulings]))


def scoring(rules: Rules, players: int | None) -> str:
    worth = [f"{rules.points_zero} for a 0", f"{rules.points_number} for any other number"]
    lucky = _lucky_cards(rules)
    if len({card.points for card in lucky}) == 1:
        worth.append(f"{lucky[0].points} for a Lucky Card")
    else:
        worth += [f"{card.points} for {card.title}" for card in lucky]
    text = (
        "The winner of a deal scores points for all the cards the others have left, in hand or on "
        f"the table: {listed(worth)}."
    )
    target = _target(rules, players)
    return f"{text} The first to {target} wins the match." if target else text


def _target(rules: Rules, players: int | None) -> str:
    deck = deck_of(rules)
    if not deck.points(deck.whole):
        return ""
    if players:
        return count_of(Match(rules, players).target, "point")
    targets = {n: Match(rules, n).target for n in rules._table_sizes()}
    usual = targets[min(targets)]
    more = [
        f" ({target} with {n} or more players)" for n, target in targets.items() if target != usual
    ]
    return count_of(usual, "point") + "".join(more[:1])


def _deck(rules: Rules) -> str:
    deck = rules.deck
    numbers = {card: count for card, count in deck.items() if isinstance(card, int)}
    cards = [f"{count} of the number {number}" for number, count in numbers.items()]
    if len(set(numbers.values())) == 1 and rules.highest:
        cards = [f"{numbers[0]} of each number from 0 to {rules.highest}"]
    for card in _lucky_cards(rules):
        each = f" ({card.count} in each deck)" if rules.decks > 1 else ""
        cards.append(f"{deck[card.name]} of {card.title}{each}")
    decks = f", in {rules.decks} decks shuffled together" if rules.decks > 1 else ""
    return f"{count_of(rules._deck_size, 'card')}{decks}: {listed(cards)}. {deck_note(rules)}"


def deck_note(rules: Rules) -> str:
    if ranks(rules):
        return "Ordinary playing cards will do, and their suits don't matter."
    return "The standard deck is assumed, because the rulebook doesn't list its cards."
