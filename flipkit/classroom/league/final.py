"""The final: one real game between the leaders, with each one's chance of winning as it goes."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from flipkit import flipseven
from flipkit.classroom.league.entry import Entry
from flipkit.classroom.league.roll import Roll
from flipkit.classroom.league.standings import Line
from flipkit.classroom.league.table import RULES, bot_from_table
from flipkit.errors import FlipkitError
from flipkit.flipseven import Reflip, State
from flipkit.game import Bot
from flipkit.playing.loading import check_version
from flipkit.seeds import settle, stream
from flipkit.stepping import Steps

VERSION = 1
LANES = 4
BEST_PLAY = "best-play"
LONGEST = 3000  # rounds
_SHOWN_IN_FULL = 30  # rounds; after these, only the ones with a tick
_RULES = RULES.tweak(equal_turns=True)  # so that no seat has an edge


class Throw(NamedTuple):
    """One bot's turn."""

    call: str
    first: str
    """The coins as they first landed, such as "HHHTTTT"."""
    again: list[int]
    """Which of them were reflipped."""
    last: str
    matches: int
    is_a_tick: bool
    needs: tuple[int, ...]


class Race(NamedTuple):
    rounds: list[tuple[int, list[Throw]]]
    """Each round that is worth showing, with its number."""
    chances: list[tuple[float, ...]]
    """Each lane's chance to win: at the start, and after each of those rounds."""
    winners: tuple[int, ...]
    """Nobody, if it was stopped after LONGEST rounds."""


def draw(lines: Sequence[Line], tables: Mapping[str, bytes], seed: int | None = None) -> Any:
    """Who races, with which tables and which luck, as data. Entering again won't change it."""
    if not lines:
        raise FlipkitError("A final needs at least one bot. Add some first.")
    seed = settle(seed)
    by_lot = stream(seed, "lots").sample(list(lines), len(lines))
    order = sorted(by_lot, key=lambda line: line.place)
    last = order[:LANES][-1].place
    is_by_lot = any(line.place == last for line in order[LANES:])
    return {
        "version": VERSION,
        "seed": str(seed),
        "lanes": [[line.who, Entry(tables[line.who]).code] for line in order[:LANES]],
        "by_lot": sum(line.place == last for line in order) if is_by_lot else 0,
    }


def starting(roll: Roll) -> Steps[None]:
    """Draw a new final from the standings as they are now."""
    checked = yield from roll.checking()
    roll.final = draw(roll.for_the_class(checked.lines), checked.tables)


def keys_of(drawn: Any) -> list[str]:
    """Who is in each lane. A bot that is alone in its league races best play."""
    keys = [who for who, _ in drawn["lanes"]]
    return keys if len(keys) > 1 else [*keys, BEST_PLAY]


def runners(drawn: Any) -> list[Bot]:
    check_version(drawn["version"], VERSION, "final")
    bots = [bot_from_table(Entry.from_code(code).table) for _, code in drawn["lanes"]]
    return [*bots, flipseven.solve().bot] if BEST_PLAY in keys_of(drawn) else bots


def running(bots: Sequence[Bot], seed: int) -> Steps[Race]:
    from flipkit.flipseven.solver.evaluate import racing

    state = _RULES.start(len(bots), seed)
    rounds, positions = [], [state.sheets]
    for number in range(1, LONGEST + 1):
        throws = []
        for bot in bots:
            state, throw = _turn(state, bot)
            throws.append(throw)
        if number <= _SHOWN_IN_FULL or any(throw.is_a_tick for throw in throws):
            rounds.append((number, throws))
            positions.append(state.sheets)
        if state.winners:
            break
        yield
    won = state.winners
    chances = yield from racing(bots, _RULES, positions[:-1] if won else positions)
    if won:
        chances.append(tuple((lane in won) / len(won) for lane in range(len(bots))))
    return Race(rounds, chances, won)


def _turn(state: State, bot: Callable[..., Any]) -> tuple[State, Throw]:
    """The engine counts coins and doesn't place them, so here the matches are laid out first."""
    seat, no_luck = state.player, stream(0)
    call = bot(state.view(seat), no_luck)
    landed = state.apply(call).toss()
    hit, miss = "HT" if call.side == "heads" else "TH"
    first = hit * landed.matches + miss * landed.misses
    move = bot(landed.view(seat), no_luck)
    after, last, again = landed.apply(move), first, range(0)
    if isinstance(move, Reflip):
        again = range(landed.matches - move.matches, landed.matches + move.misses)
        tossed = after.toss()
        heads = next(toss.heads for toss in after.chances() if after.apply(toss) == tossed)
        fresh = "H" * heads + "T" * (len(again) - heads)
        after, last = tossed, first[: again.start] + fresh + first[again.stop :]
    needs = after.sheets[seat]
    is_a_tick = needs != state.sheets[seat]
    return after, Throw(hit, first, list(again), last, last.count(hit), is_a_tick, needs)
