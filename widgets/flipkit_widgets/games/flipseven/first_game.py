"""The guided first game: the last three turns of a game, with the coins set."""

from collections.abc import Callable

from flipkit import flipseven
from flipkit.flipseven import Call, Keep, Reflip, State, Toss
from flipkit_widgets.first_game.script import Script, Step


def landing_on(matches: int) -> Callable[[State], Toss]:
    """The toss that leaves this many matches, whichever side was called."""

    def toss(state: State) -> Toss:
        more = matches - state.matches
        return Toss(more if state.call == "heads" else state.in_air - more)

    return toss


def is_a_call(state: State, move: object) -> bool:
    return isinstance(move, Call)


def tries_for_more(state: State, move: object) -> bool:
    return isinstance(move, Reflip) and not move.matches


def can_reach_two(state: State, move: object) -> bool:
    return isinstance(move, Reflip) and state.matches - move.matches <= 2


SCRIPT = Script(
    start=flipseven.position([{2: 1, 4: 1, 6: 1}, {3: 1, 5: 1, 7: 1}]),
    steps=[
        Step(
            "The first to fill their score sheet wins, and you have three empty boxes.",
            "Call Heads or Tails to flip the coins.",
            Call("heads"),
            allows=is_a_call,
            then=[landing_on(4)],
        ),
        Step(
            "Four coins match your call, and you have an empty box in row 4.",
            "Press Keep 4 to tick it.",
            Keep(),
            why_not="A reflip could lose a box that you need.",
            done="Ticked! Now it is Pixel's turn.",
            then=[Call("tails"), landing_on(3), Keep()],
        ),
        Step(
            "Only the exact number ticks a box. You still need a 2 and a 6.",
            "Make your call.",
            Call("heads"),
            allows=is_a_call,
            then=[landing_on(5)],
        ),
        Step(
            "Five match, but your row 5 is full. Once a turn, you may flip some coins again.",
            "Tap a coin that missed, then press Reflip.",
            Reflip(misses=1),
            allows=tries_for_more,
            why_not="You want six, so leave the five matches and throw a miss again.",
            then=[landing_on(6), Call("heads"), landing_on(5), Keep()],
            done="A reflip always stands, better or worse. This one makes six!",
        ),
        Step(
            "You and Pixel each have one box left. Yours is a 2.",
            "Make your call.",
            Call("heads"),
            allows=is_a_call,
            then=[landing_on(3)],
        ),
        Step(
            "Three matches is one too many. You may reflip matches too.",
            "Tap a coin that matches, then press Reflip.",
            Reflip(matches=1),
            allows=can_reach_two,
            why_not="That can't make two. You need to lose a match.",
            then=[landing_on(2)],
        ),
    ],
    last_word="Those coins were set to teach you. In a real game they are random.",
)
