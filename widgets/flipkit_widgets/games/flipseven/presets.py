"""How the Lab and Odds present Flip Seven."""

from flipkit.flipseven import bots, house
from flipkit.turns.rule import gallery
from flipkit.words import count_of
from flipkit_widgets.drafts import Extras, Preset, Section

EXTRAS = Extras(
    sections=[
        Section("The coins", ["coins", "reflips", "p_heads"], lambda r: count_of(r.coins, "coin")),
        Section("The sheet", ["goals"], lambda r: count_of(sum(r.goals.values()), "box", "boxes")),
        Section("House rules", ["house"], lambda r: r._show("house")),
        Section("Fine print", ["reflip_matches", "equal_turns"]),
    ],
    presets={
        "sprint": Preset(
            "Sprint",
            "Five coins and a short sheet.",
            {"coins": 5, "goals": {2: 2, 3: 2, 4: 1, 5: 1}},
        ),
        "no_reflips": Preset("No reflips", "The first toss is final.", {"reflips": 0}),
        "all_or_nothing": Preset(
            "All or nothing", "One box: match all seven.", {"goals": {7: 1}, "reflips": 2}
        ),
        "full_house": Preset(
            "Full house",
            "One of every count, even none.",
            {"goals": dict.fromkeys(range(8), 1), "reflips": 2},
        ),
        "bent": Preset("Bent coins", "They like landing heads.", {"p_heads": 0.7}),
        "last_word": Preset(
            "Last word", "Everyone gets the same number of turns.", {"equal_turns": True}
        ),
        "hot_streak": Preset(
            "Hot streak",
            "House rules: a high tick goes again, and a failed reflip costs you one.",
            {"house": [house.BONUS_TURN, house.BUST]},
        ),
        "robbers": Preset(
            "Robbers",
            "A house rule: when you miss, rub out a rival's tick.",
            {"goals": {2: 2, 3: 2, 4: 1, 5: 1}, "house": [house.STEAL]},
        ),
    },
    stock={"house": gallery("flipkit.flipseven").values()},
    reach={"goals": "coins"},
    bots={"never_reflip": bots.never_reflip, "reflip_misses": bots.reflip_misses},
    levers=["reflips", "goals", "equal_turns"],
    place=1,
)
