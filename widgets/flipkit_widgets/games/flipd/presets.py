"""How the Lab presents FLIP'D."""

from flipkit import flipd
from flipkit.flipd import house
from flipkit.flipd.stock import BEATS, CARDS
from flipkit.turns.rule import gallery
from flipkit.words import count_of
from flipkit_widgets.drafts import Extras, Preset, Section

EXTRAS = Extras(
    sections=[
        Section(
            "The deal",
            ["hand", "face_up", "mystery"],
            lambda rules: count_of(rules.hand + rules.face_up + rules.mystery, "card") + " each",
        ),
        Section("House rules", ["house"], lambda rules: rules._show("house"), cards=["draw-two"]),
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
            "The rulebook doesn't list its cards, so the standard deck is assumed.",
        ),
        Section(
            "Scoring",
            ["points_number", "points_zero", "target"],
            lambda rules: f"first to {rules.target}" if rules.target else "",
            "Points matter only in a match of several deals. The bots' tests play single deals.",
        ),
    ],
    presets={
        "lightning": Preset(
            "Lightning", "A tiny deal.", {"hand": 4, "face_up": 2, "mystery": 2, "flip_at": 3}
        ),
        "chaos": Preset(
            "Chaos",
            "Swap hands, give cards away, pass the pile.",
            {"lucky": [card.tweak(count=3) for card in CARDS.values()]},
        ),
        "blindfold": Preset(
            "Blindfold", "Mostly Mystery cards.", {"hand": 3, "face_up": 0, "mystery": 7}
        ),
        "tightrope": Preset(
            "Tightrope", "Stay within two of the top card.", {"beats": flipd.within_two}
        ),
        "no_luck": Preset("No luck?", "No Lucky or Mystery cards.", {"lucky": [], "mystery": 0}),
        "kitchen_table": Preset(
            "Kitchen table",
            "House rules: 10s clear, 2s reset and 8s skip.",
            {"house": [house.TEN_CLEARS, house.TWO_RESETS, house.EIGHT_SKIPS]},
        ),
        "ordinary_pack": Preset(
            "Ordinary pack", "For 52 cards and two jokers.", house.ORDINARY_PACK.changes()
        ),
    },
    stock={
        "lucky": CARDS.values(),
        "beats": BEATS.values(),
        "house": gallery("flipkit.flipd").values(),
    },
    brings={house.ORDINARY_CARDS.name: house.ORDINARY_PACK.changes()},
    added=["draw-two"],
    bots={"lowest": flipd.bots.lowest},
    levers=["hand", "flip_at"],
    brief="about three minutes, no seat above 57%",
    place=0,
)
