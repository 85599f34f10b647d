"""FLIP'D's answers to what boards, tables and printing ask."""

from collections.abc import Sequence
from typing import Any

from flipkit import FlipkitError, RulesError, flipd, random_bot
from flipkit.classroom.printing import card_sizes
from flipkit.faces import Face, Moment, Progress
from flipkit.flipd.how_to import how_to
from flipkit.game import Bot, Move
from flipkit.words import count_of
from flipkit_widgets.games.flipd import paper, scene

_SHAPE_A_PLAY = (*scene.CHANGE_WHAT_PLAYS, "when_offered", "before_pick_up", "after_play", "at_end")


class FlipdFace(Face):
    shows = flipd.Rules
    rules: flipd.Rules
    pitch = "Shed your cards, flip the Disc, and dodge the pile. Then risk a Mystery card."
    match_label = "Play a match: scores carry across deals"
    coach_label = "Coach: track the unseen cards"
    keys = "The left and right arrows walk along your cards, and up jumps to Play."

    def scene(self, moment: Moment) -> dict[str, Any]:
        return scene.scene(moment)

    def how_to(self, players: int | None = None, neutral: bool = False) -> list[tuple[str, str]]:
        return how_to(self.rules, players)

    def levels(self) -> dict[str, str]:
        return {
            "easy": "Plays any card that it may.",
            "medium": "Plays every copy of its highest number that fits.",
            "hard": "Remembers the cards, and plans ahead.",
        }

    async def bot(self, level: str, players: int, progress: Progress = None) -> Bot:
        bots: dict[str, Bot] = {"medium": flipd.bots.greedy, "hard": flipd.bots.expert}
        return bots.get(level, random_bot)

    def hint(self, view: flipd.View, players: int, neutral: bool) -> tuple[Move, str, str]:
        from flipkit.flipd.expert import hint

        if why_not := self.rules._what_a_subclass_changes():
            raise FlipkitError(f"{why_not}, and the coach knows only the rulebook's game.")
        assumes = "The hard bot's choice, from only what you can see. It may not be best."
        move, reason = hint(view)
        if self.rules._acting_at(*_SHAPE_A_PLAY) and not view.question:
            reason = (
                "With these house rules, it looks the most promising."  # the usual may be false
            )
        return move, reason, assumes

    def match(self, players: int, seed: int) -> flipd.Match | None:
        try:
            return flipd.Match(self.rules, players, seed)
        except RulesError:  # no card is worth a point, so each deal stands alone
            return None

    def ending(self, end: flipd.State, names: Sequence[str], wins_match: bool) -> tuple[str, str]:
        points = count_of(max(end.points), "point")
        is_out = not all(end.view(0).cards_left[seat] for seat in end.winners)
        how = "Out of cards" if is_out else "Won by a house rule"
        each = " each" if end.winners[1:] else ""
        how += f", and {points}{each} for what the others still held."
        return "the match" if wins_match else "the deal", how

    def own_parts(self) -> Sequence[Any]:
        return [*self.rules.lucky, self.rules.beats]

    def pages(self) -> dict[str, str]:
        return {"rules": "Rule sheet", "deck": "Deck and Disc", "score": "Score sheet"}

    def card_sizes(self) -> dict[str, str]:
        return card_sizes(self.rules._deck_size)

    def printed(self, part: str, title: str, card_size: str, neutral: bool) -> list[Any]:
        return paper.pages(self.rules, part, title, card_size)
