"""People's games beside the bots', with no more said than so few games can show."""

from collections.abc import Sequence
from typing import Any

from flipkit.classroom.arcade.catalogue import Listing
from flipkit.classroom.arcade.entries import QUESTIONS, Played
from flipkit.probability import Estimate
from flipkit.words import count_of

ENOUGH = 5
"""Games, before any comparison is put into words."""
ENOUGH_RATINGS = 3
"""Before a poster shows stars. With fewer, it would also give away what one person said."""
_ORDINALS = ("1st", "2nd", "3rd")


def stars(listing: Listing) -> float | None:
    given = [each.answers[0] + 1 for each in listing.ratings]
    return sum(given) / len(given) if len(given) >= ENOUGH_RATINGS else None


def findings(listing: Listing, playtest: Sequence[Played | None]) -> dict[str, Any]:
    """`playtest` has None for each game that the bots didn't finish."""
    people, bots = listing.games, [game for game in playtest if game]
    players = listing.design.players
    return {
        "people": _figures(people, players),
        "bots": _figures(bots, players) | {"unfinished": len(playtest) - len(bots)},
        "seats": [f"Goes {_ordinal(seat)}" if players > 1 else "Wins" for seat in range(players)],
        "length": _about_length(people, bots),
        "fairness": _about_seats(people, players),
        "ratings": len(listing.ratings),
        "answers": [
            [
                question,
                [[answer, _count(listing, n, place)] for place, answer in enumerate(answers)],
            ]
            for n, (question, answers) in enumerate(QUESTIONS.values())
        ],
        "tips": sorted(each.tip for each in listing.ratings if each.tip),
    }


def _count(listing: Listing, question: int, answer: int) -> int:
    return sum(each.answers[question] == answer for each in listing.ratings)


def _figures(games: Sequence[Played], players: int) -> dict[str, Any]:
    turns = [game.turns for game in games]
    shares = _shares(games, players)
    return {
        "games": len(games),
        "turns": sorted(turns),
        "mean": sum(turns) / len(turns) if turns else None,
        "shares": [[share.value, share.low, share.high] for share in shares],
    }


def _shares(games: Sequence[Played], players: int, level: float = 0.95) -> list[Estimate]:
    """A win that is shared is split."""
    wins = [sum(1 / len(g.winners) for g in games if seat in g.winners) for seat in range(players)]
    return [Estimate.share(min(won, len(games)), len(games), level) for won in wins if games]


def _about_length(people: Sequence[Played], bots: Sequence[Played]) -> str:
    if not people:
        return "Nobody has finished a game yet."
    if len(people) < ENOUGH or len(bots) < ENOUGH:
        few = count_of(min(len(people), len(bots)) or len(people), "game")
        return f"With only {few}, any gap could be luck. Wait for {ENOUGH} or more."
    ours, theirs = (Estimate.mean(game.turns for game in games) for games in (people, bots))
    gap = ours.minus(theirs)
    likely = f"People's true average is probably {max(ours.low, 1):.0f} to {ours.high:.0f} turns."
    if 0 in gap:
        return f"Luck alone could explain any gap between people and bots. {likely}"
    way = "longer" if gap.value > 0 else "shorter"
    return f"People's games run {way} than the bots', by more than luck would explain. {likely}"


def _about_seats(people: Sequence[Played], players: int) -> str:
    if players == 1 or not people:
        return ""
    mixed = sum(game.bots > 0 for game in people)
    caution = f" Bots sat in {mixed} of these games, so skill is mixed up with seats." * bool(mixed)
    if len(people) < ENOUGH:
        return f"With only {count_of(len(people), 'game')}, any seat could come top.{caution}"
    # Some seat always comes top, so the interval has to hold for all of them at once.
    shares = _shares(people, players, 0.95 if players == 2 else 1 - 0.05 / players)
    best = max(range(players), key=lambda seat: shares[seat].value)
    if shares[best].low > 1 / players:
        return f"Going {_ordinal(best)} wins more often than luck would explain.{caution}"
    return (
        f"No seat is clearly ahead yet, but a small edge takes hundreds of games to show.{caution}"
    )


def _ordinal(seat: int) -> str:
    return _ORDINALS[seat] if seat < len(_ORDINALS) else f"{seat + 1}th"
