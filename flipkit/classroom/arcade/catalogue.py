"""The arcade at one moment: each design with its feedback, and what the teacher has hidden."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from flipkit.classroom.arcade.entries import Design, Entry, Feedback, Played, code_of, tag_of
from flipkit.classroom.arcade.shelves import Kept, Shelf

NO_TITLE = "Untitled game"


@dataclass(frozen=True)
class Listing:
    design: Design
    feedback: tuple[Feedback, ...]

    @property
    def games(self) -> list[Played]:
        """Each once, however many of its players reported it."""
        return list({game.id: game for each in self.feedback for game in each.games}.values())

    @property
    def ratings(self) -> list[Feedback]:
        """A designer's opinion of their own game doesn't count."""
        return [each for each in self.feedback if each.answers and each.maker != self.design.maker]

    # The names under which its parts are hidden. They outlast any change that a student makes.

    @property
    def whole(self) -> str:
        return f"design:{self.design.id}"

    @property
    def title(self) -> str:
        return f"title:{tag_of(self.design.maker, self.design.title.casefold())}"

    def rating(self, feedback: Feedback) -> str:
        return f"rating:{feedback.key}"

    def tip(self, feedback: Feedback) -> str:
        return f"tip:{feedback.key}"

    def game(self, game: Played) -> str:
        return f"game:{self.design.id}:{game.id}"

    def without(self, hidden: set[str]) -> "Listing":
        """As students see it: with nothing hidden, and no names on the feedback."""
        design = self.design
        if self.title in hidden:
            design = replace(design, title=NO_TITLE, nickname="")
        return Listing(design, tuple(self._cleaned(each, hidden) for each in self.feedback))

    def _cleaned(self, feedback: Feedback, hidden: set[str]) -> Feedback:
        is_out = self.rating(feedback) in hidden
        return replace(
            feedback,
            nickname="",
            games=tuple(game for game in feedback.games if self.game(game) not in hidden),
            answers=() if is_out else feedback.answers,
            tip="" if is_out or self.tip(feedback) in hidden else feedback.tip,
        )


class Catalogue:
    def __init__(self, shelf: Shelf) -> None:
        self.hidden = shelf.hidden()
        self.kept = _latest(shelf.kept())
        designs, feedback = [], defaultdict(list)
        for entry in self.entries.values():
            if isinstance(entry, Design):
                designs.append(entry)
            else:
                feedback[entry.design].append(entry)
        designs.sort(key=lambda design: (-design.at, design.id))
        self.everything = {each.key: Listing(each, tuple(feedback[each.id])) for each in designs}
        """For the teacher, newest first."""
        self.shown = {
            key: listing.without(self.hidden)
            for key, listing in self.everything.items()
            if listing.whole not in self.hidden
        }

    @property
    def entries(self) -> dict[str, Entry]:
        """Each under the name that its sender has now."""
        return {
            key: replace(entry, nickname=nickname) if nickname else entry
            for key, (entry, _, nickname) in self.kept.items()
        }

    def hand_out(self, with_feedback: bool) -> str:
        """What students may see, as text for their own arcades."""
        return "\n".join(self._lines(with_feedback)) + "\n"

    def _lines(self, with_feedback: bool) -> Iterator[str]:
        yield "Games for the flipkit arcade. On the Class page, press Arcade, and add this file."
        for listing in self.shown.values():
            yield ""
            yield code_of(listing.design)
            yield from map(code_of, listing.feedback if with_feedback else ())


def _latest(kept: list[Kept]) -> dict[str, Kept]:
    """One entry for each key. A member of a class also has one say on a design, on any device."""
    by_key = {each.entry.key: each for each in sorted(kept, key=lambda each: each.entry.at)}
    said: set[tuple[int, int]] = set()
    for key, (entry, member, _) in sorted(by_key.items(), key=lambda pair: -pair[1].entry.at):
        if member and isinstance(entry, Feedback) and entry.answers:
            if (entry.design, member) in said:
                by_key[key] = by_key[key]._replace(entry=replace(entry, answers=(), tip=""))
            said.add((entry.design, member))
    return by_key
