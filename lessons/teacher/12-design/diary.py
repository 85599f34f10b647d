"""The design diary: which rules each test was of, and what changed from one to the next."""

from dataclasses import dataclass, fields
from typing import Any

from flipkit import flipd
from flipkit.classroom.arcade.menu_card import NAME
from flipkit.flipd.stock import CARDS
from flipkit.settings import setting_of
from flipkit.typed import Whole

from .brief import Figures

_HIDDEN = ("points_number", "points_zero", "target")  # the brief is about one deal
LABELS = {f.name: setting_of(f).label for f in fields(flipd.Rules) if f.name not in _HIDDEN}

Setting = bool | int | str


@dataclass
class Design:
    """Rules as plain data, so that the diary outlives any card that it mentions."""

    settings: dict[str, Setting]
    cards: dict[str, Whole]
    """A stock card is under its name, and an invented one under its title."""
    my_card: str = ""
    """What the card from the menus does."""


@dataclass
class Entry:
    number: Whole
    design: Design
    games: Whole
    figures: Figures


def design_of(rules: flipd.Rules) -> Design:
    data = rules._to_data()
    data |= {"house": rules._show("house")} if rules.house else {}
    settings = {name: data[name] for name in LABELS if name != "lucky" and name in data}
    return Design(settings, _counts(rules), "".join(c.text for c in rules.lucky if c.name == NAME))


def changes(before: Design, after: Design) -> list[str]:
    old, new = _in_words(before), _in_words(after)
    changed = [label for label in old | new if old.get(label) != new.get(label)]
    said = [f"{label}: {old.get(label, 0)} → {new.get(label, 0)}" for label in changed]
    if before.my_card and after.my_card and before.my_card != after.my_card:
        said.append("Your card does something new")
    return said


def _in_words(design: Design) -> dict[str, str]:
    settings = {"house": "none"} | design.settings
    words = {LABELS[name]: _shown(value) for name, value in settings.items()}
    for card, count in design.cards.items():
        words[f"{CARDS[card].title if card in CARDS else card} cards in a deck"] = str(count)
    return words


def _shown(value: Setting) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value).replace("_", " ")


def _counts(rules: flipd.Rules) -> dict[str, int]:
    """Each card under a key of its own. A student's card may share a title with any other."""
    taken = {_letters(word) for card in CARDS.values() for word in (card.name, card.title)}
    counts = {}
    for card in rules.lucky:
        is_stock = card.name in CARDS and card.title == CARDS[card.name].title
        key = card.name if is_stock else card.title
        while not is_stock and _letters(key) in taken:
            key += " (yours)"
        taken.add(_letters(key))
        counts[key] = card.count
    return counts


def _letters(title: str) -> str:
    """What a reader goes by: "FREE-flip" and "Free Flip" look like one card."""
    return "".join(filter(str.isalnum, title.casefold())) or title


# A save may hold an entry's rules in these words. They stay, however the page's labels change.
_SAVED_AS_WORDS = {
    "Decks shuffled together": "decks",
    "Highest number": "highest",
    "Copies of each number in a deck": "copies",
    "Cards in hand": "hand",
    "Face-Up cards": "face_up",
    "Mystery cards": "mystery",
    "Which numbers play": "beats",
    "Cards of a kind that flip the Disc": "flip_at",
    "The hand must be played first": "hand_first",
    "A player may pick up on purpose": "free_pickup",
}


def upgraded(entry: dict[str, Any]) -> dict[str, Any]:
    """An entry whose rules were saved as words, with a design in their place."""
    if "rules" not in entry:
        return entry
    entry, stock = dict(entry), {card.title: name for name, card in CARDS.items()}
    words = dict(entry.pop("rules"))
    design = Design({}, {}, words.pop("Your card", ""))
    for label, text in words.items():
        if name := _SAVED_AS_WORDS.get(label):
            plain = int(text) if text.isdecimal() else text.replace(" ", "_")
            design.settings[name] = {"yes": True, "no": False}.get(text, plain)
        else:
            title = label.removesuffix(" cards in a deck")
            design.cards[stock.get(title, title)] = int(text)
    return entry | {"design": vars(design)}
