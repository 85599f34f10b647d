"""What flipd.js needs to be told."""

from typing import Any

from flipkit import flipd


def deck_for_page(rules: flipd.Rules) -> dict[str, Any]:
    titles = {card.name: {"title": card.title} for card in rules.lucky}
    return {"highest": rules.highest, "lucky": titles}
