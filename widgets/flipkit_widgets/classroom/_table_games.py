"""What can be played at a shared table. Rules come from the page only as data."""

from collections.abc import Sequence
from typing import Any

from flipkit.classroom.codes.rules_code import link_in, rules_from_code
from flipkit.errors import FlipkitError
from flipkit.faces import face_of, offered
from flipkit.game import Rules
from flipkit.turns.housed import Housed
from flipkit.turns.rule import HouseRule, gallery


def menu() -> list[dict[str, Any]]:
    games = [face.rules for face in offered().values()]
    return [
        {
            "game": rules.game,
            "title": rules.title,
            "seats": _seats(rules),
            "levels": _levels(rules),
            "house": [[name, rule.title, rule.text] for name, rule in _gallery(rules).items()],
        }
        for rules in games
        if _seats(rules)
    ]


def chosen(game: str, level: str, house: Sequence[str], code: str) -> Rules:
    """A table's rules: the game's own or those in a code, with these from its gallery."""
    faces, refusal = offered(), "Choose a game and its bots from those on the page."
    if game not in faces or level not in _levels(faces[game].rules):
        raise FlipkitError(refusal)
    rules: Rules = faces[game].rules
    if code.strip():
        rules = rules_from_code(link_in(code)["rules"])
        if rules.game != game:
            raise FlipkitError(f"That code is for {rules.title}. Choose that game, or clear it.")
    known = _gallery(rules)
    if any(name not in known for name in house):
        raise FlipkitError(refusal)
    if isinstance(rules, Housed):
        taken = {rule.name for rule in rules.house}
        added = [rule for name, rule in known.items() if name in house and name not in taken]
        rules = rules.tweak(house=[*rules.house, *added])
    return rules


def _seats(rules: Rules) -> list[int]:
    return [players for players in rules._table_sizes() if players > 1]


def _levels(rules: Rules) -> list[str]:
    """A perfect bot would have every player's kernel solve the game."""
    return [level for level in face_of(rules).levels() if level != "perfect"]


def _gallery(rules: Rules) -> dict[str, HouseRule]:
    return gallery(rules._package) if isinstance(rules, Housed) else {}
