"""The designs in the lab's save, for another page to offer."""

from collections.abc import Iterator
from contextlib import closing, suppress
from typing import Any

from flipkit.errors import FlipkitError
from flipkit.game import Rules
from flipkit.typed import from_data
from flipkit_widgets.lab._design import SavedDesign, game_of
from flipkit_widgets.lab._editor import RuleEditor, standard_games


def designs_in(saved: Any) -> Iterator[tuple[str, Rules, int]]:
    """Each game's design and then its pins, with its name and its number of players."""
    for standard in standard_games():
        if data := saved["designs"].get(game_of(standard)):
            design = from_data(SavedDesign, data)
            with closing(RuleEditor(standard)) as editor:
                for place, stowed in enumerate([design.editor.rules, *design.pins]):
                    with suppress(FlipkitError):  # it has a card from a notebook
                        name = f"{design.name or standard.title}, pin {place}"
                        yield name if place else design.name, editor._fetch(stowed), design.players
