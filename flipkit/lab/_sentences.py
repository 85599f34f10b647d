"""One plain sentence for each measure."""

from collections.abc import Callable
from math import isclose

from flipkit.lab._study import Findings
from flipkit.playing.simulate import seat_name
from flipkit.probability import Distribution, Estimate, percent
from flipkit.probability.formats import number, rounded
from flipkit.words import count_of


def about(value: float, thing: str) -> str:
    """Rounded as a person would say it: "1 turn", "2.5 turns" or "42 turns"."""
    figure = number(value if value < 0.1 else rounded(value, 1 if value < 10 else 0))
    return f"{figure} {thing}{'' if figure == '1' else 's'}"


def _some_stalled(found: Findings) -> bool:
    """Lengths leave stalled games out, so a sentence about them has to say so."""
    return bool(found.watched["stalls"].amount)


def _turns(found: Findings, mean: Estimate) -> str:
    lengths = Distribution.from_counts(found.watched.count("turns"))
    game, games = ("game that ends", "such games") if _some_stalled(found) else ("game", "games")
    return (
        f"A {game} lasts about {about(mean.value, 'turn')} in all, and 9 {games} in 10 are over "
        f"by turn {lengths.quantile(0.9):,}."
    )


def _minutes(found: Findings, mean: Estimate) -> str:
    pace = about(found.study.seconds_per_move, "second")
    game = "game that ends" if _some_stalled(found) else "game"
    return f"A {game} takes about {about(mean.value, 'minute')}, if each move takes {pace}."


def _seat(found: Findings, best: Estimate) -> str:
    seats, even = found.seats(), 1 / found.study.players
    if best.exact and isclose(best.value, even, abs_tol=1e-9):
        return f"It makes no difference where you sit: each seat gets {percent(even)} of the wins."
    if best.low <= even:
        return (
            f"No seat has a clear edge over its fair share of {percent(even)}, but an edge of up "
            f"to {about(100 * (best.high - even), 'point')} could be hiding in the noise."
        )
    name = seat_name(max(range(len(seats)), key=lambda seat: seats[seat].value))
    return f"{name} has an edge, with {percent(best)} of the wins where {percent(even)} is fair."


def _stalls(found: Findings, share: Estimate) -> str:
    limit = count_of(found.study.watch.max_moves, "move")
    if (lost := found.watched["lost"]).amount:
        ended = f"{percent(share)} of games were still going after {limit}."
        return f"{ended} Of those that ended, {lost.share().text(percent)} were lost."
    if not share.value:
        return f"Every game that was played had a winner within {limit}."
    return f"{percent(share)} of games still had no winner after {limit}."


def _choices(found: Findings, mean: Estimate) -> str:
    if mean.value == 1:
        return "Players never have a real choice, so the game plays itself."
    return f"On an average turn you pick from about {about(mean.value, 'real choice')}."


def _skill(found: Findings, share: Estimate) -> str:
    assert found.study.skill_match
    stronger, weaker = found.study.skill_match
    even = 1 / found.study.players
    edge = (share.value - even) / (1 - even)
    if even in share:
        verdict = "Skill makes no clear difference"
    elif edge < 0:
        verdict = "The bot that should be better is worse here"
    else:
        verdict = "Luck mostly decides" if edge < 0.3 else "Skill and luck both count"
        verdict = "Skill counts for a lot" if edge > 0.7 else verdict
    return (
        f"{verdict}: the {stronger} bot takes {percent(share)} of the wins against {weaker} play, "
        f"where luck alone would give it {percent(even)}."
    )


def _lead_changes(found: Findings, mean: Estimate) -> str:
    lead = f"The lead (having {found.study.rules.ahead})"
    if not mean.value:
        return f"{lead} never changed hands."
    often = about(mean.value, "time")
    return f"{lead} changes hands about {'once' if often == '1 time' else often} a game."


def _comebacks(found: Findings, share: Estimate) -> str:
    return f"In {percent(share)} of games with a leader at halfway, the winner comes from behind."


def _settled(found: Findings, share: Estimate) -> str:
    return f"The winner takes the lead for good about {percent(share, 0)} of the way through."


def _waiting(found: Findings, mean: Estimate) -> str:
    moves_a_turn = found.watched["moves"].amount / found.watched["turns"].amount
    seconds = mean.value * moves_a_turn * found.study.seconds_per_move
    return (
        f"The longest wait in a game averages about {about(mean.value, 'turn')}, "
        f"or {about(seconds, 'second')}."
    )


def _wasted(found: Findings, share: Estimate) -> str:
    return f"{percent(share)} of turns leave their player no better off than before."


SENTENCES: dict[str, Callable[[Findings, Estimate], str]] = {
    "turns": _turns,
    "minutes": _minutes,
    "seat": _seat,
    "stalls": _stalls,
    "choices": _choices,
    "skill": _skill,
    "lead_changes": _lead_changes,
    "comebacks": _comebacks,
    "settled": _settled,
    "waiting": _waiting,
    "wasted": _wasted,
}
