"""How the lab presents flipkit's own games. Any other game gets by on its Rules alone."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from flipkit import flipd, flipseven
from flipkit.flipd.stock import BEATS, CARDS
from flipkit.game import Bot, Rules
from flipkit.words import count_of


class Section(NamedTuple):
    title: str
    fields: Sequence[str]
    summary: Callable[[Any], str]
    """The gist of these rules, for when the section is folded."""
    note: str = ""


class Preset(NamedTuple):
    name: str
    teaser: str
    changes: Mapping[str, Any]


@dataclass(frozen=True)
class Extras:
    sections: Sequence[Section] = ()
    presets: Sequence[Preset] = ()
    stock: Mapping[str, Iterable[Any]] = field(default_factory=dict)
    """The built-in choices for a field."""
    reach: Mapping[str, str] = field(default_factory=dict)
    """For a field of boxes, the field that holds the highest count there can be."""
    bots: Mapping[str, Bot] = field(default_factory=dict)
    """Bots beside those on the game's ladder."""
    levers: Sequence[str] = ()
    """The rules that Sweep and Tune start with."""
    brief: str = "about five minutes, no seat above 57%"
    has_board: bool = False


_ASSUMED = "The rulebook doesn't list its cards, so the standard deck is assumed."

_FLIPD = Extras(
    sections=[
        Section(
            "The deal",
            ["hand", "face_up", "mystery"],
            lambda rules: count_of(rules.hand + rules.face_up + rules.mystery, "card") + " each",
        ),
        Section(
            "Lucky Cards",
            ["lucky"],
            lambda rules: count_of(len(rules.lucky), "kind"),
            "Counts are for each deck. The standard counts are assumed.",
        ),
        Section(
            "Playing",
            ["beats", "flip_at", "hand_first", "free_pickup"],
            lambda rules: rules._show("beats"),
        ),
        Section(
            "The deck",
            ["decks", "highest", "copies"],
            lambda rules: f"{count_of(rules._deck_size, 'card')}, assumed",
            _ASSUMED,
        ),
        Section(
            "Scoring",
            ["points_number", "points_zero", "target"],
            lambda rules: f"first to {rules.target}" if rules.target else "",
            "Points matter only in a match of several deals. The bots' tests play single deals.",
        ),
    ],
    presets=[
        Preset("Lightning", "A tiny deal.", {"hand": 4, "face_up": 2, "mystery": 2, "flip_at": 3}),
        Preset(
            "Chaos",
            "Swap hands, give cards away, pass the pile.",
            {"lucky": [card.tweak(count=3) for card in CARDS.values()]},
        ),
        Preset("Blindfold", "Mostly Mystery cards.", {"hand": 3, "face_up": 0, "mystery": 7}),
        Preset("Tightrope", "Stay within two of the top card.", {"beats": flipd.within_two}),
        Preset("No luck?", "No Lucky or Mystery cards.", {"lucky": [], "mystery": 0}),
    ],
    stock={"lucky": CARDS.values(), "beats": BEATS.values()},
    bots={"lowest": flipd.bots.lowest},
    levers=["hand", "flip_at"],
    brief="about three minutes, no seat above 57%",
    has_board=True,
)

_FLIP_SEVEN = Extras(
    sections=[
        Section(
            "The coins",
            ["coins", "reflips", "p_heads"],
            lambda rules: count_of(rules.coins, "coin"),
        ),
        Section(
            "The sheet",
            ["goals"],
            lambda rules: count_of(sum(rules.goals.values()), "box", "boxes"),
        ),
        Section("Fine print", ["reflip_matches", "equal_turns"], lambda rules: ""),
    ],
    presets=[
        Preset(
            "Sprint",
            "Five coins and a short sheet.",
            {"coins": 5, "goals": {2: 2, 3: 2, 4: 1, 5: 1}},
        ),
        Preset("All or nothing", "One box: match all seven.", {"goals": {7: 1}, "reflips": 2}),
        Preset(
            "Full house",
            "One of every count, even none.",
            {"goals": dict.fromkeys(range(8), 1), "reflips": 2},
        ),
        Preset("Bent coins", "They like landing heads.", {"p_heads": 0.7}),
        Preset("Last word", "Everyone gets the same number of turns.", {"equal_turns": True}),
    ],
    reach={"goals": "coins"},
    bots={
        "never reflip": flipseven.bots.never_reflip,
        "reflip misses": flipseven.bots.reflip_misses,
    },
    levers=["reflips", "goals", "equal_turns"],
    has_board=True,
)


def extras_of(rules: Rules) -> Extras:
    if isinstance(rules, flipd.Rules):
        return _FLIPD
    return _FLIP_SEVEN if isinstance(rules, flipseven.Rules) else Extras()
