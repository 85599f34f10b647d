"""The answers of any game that has no face of its own, worked out from its rules and views."""

import inspect
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import fields
from functools import cached_property
from random import Random
from textwrap import shorten
from typing import Any

from flipkit import FlipkitError, random_bot
from flipkit.classroom.printing import card_sizes
from flipkit.faces import Face, Moment, Progress
from flipkit.game import Bot, Move, Rules, State
from flipkit.settings import setting_of
from flipkit.stepping import finish, finish_async
from flipkit.turns.ahead import look_ahead
from flipkit.turns.short_form import NewGame
from flipkit.words import count_of, listed
from flipkit_widgets.games.any import paper, reading, scene

_UNWRITTEN = "Its designer has not written the rules down yet. They go in the game's docstring."
_VERBS = {"roll": "rolls", "coin": "tosses", "chance": "gets"}
_ABOUT = {"random": "Makes any move that it may.", "look-ahead": "Tries each move in its head."}
_LONGEST_PITCH = 140
_HIDES = re.compile(r"\.(deal|keep)\(")  # trial games may not get that far


class AnyFace(Face):
    shows = Rules

    @cached_property
    def has_secrets(self) -> bool:  # type: ignore[override]
        if not isinstance(self.rules, NewGame):
            return bool(reading.shape_of(self.rules).private)
        asked = map(scene.question_in, reading.trials(self.rules))
        hides = self.rules._function._has_secrets or _HIDES.search(self.rules.source)
        return bool(hides) or any(each.is_secret for each in asked)

    @property
    def text(self) -> str:
        """The rules in the designer's words."""
        if isinstance(self.rules, NewGame):
            return self.rules.text
        kind = type(self.rules)
        text = inspect.cleandoc(kind.__doc__ or "")
        for name in self.rules._values():
            text = text.replace(f"{{{name}}}", self.rules._show(name))
        return "" if text.startswith(f"{kind.__name__}(") else text  # dataclass makes one up

    @property
    def pitch(self) -> str:  # type: ignore[override]
        return shorten(self.text, _LONGEST_PITCH, placeholder="…")

    def scene(self, moment: Moment) -> dict[str, Any]:
        return scene.scene(moment)

    def waits_for_luck(self, before: Any, state: Any) -> bool:
        """A player starts each throw, unless they have only just chosen to make it."""
        if before is None or before.ends_turn(state):
            return True
        return scene.starts_afresh(before, state) and bool(before.chances())

    def describe(self, state: Any, move: Move, names: Sequence[str], neutral: bool) -> str:
        if type(state).describe is not State.describe:
            return str(state.describe(move, names))
        verb = _VERBS.get(scene.question_in(state).kind, "chooses")
        if scene.is_secret(state, move):
            return f"{names[state.player]} {verb} something that the others don't see."
        return f"{names[state.player]} {verb} {scene.words_for(move)}."

    def how_to(self, players: int | None = None, neutral: bool = False) -> list[tuple[str, str]]:
        rules = self.rules
        first, *rest = (" ".join(p.split()) for p in re.split(r"\n\s*\n", self.text or _UNWRITTEN))
        settings = [f"{setting_of(f).label}: {rules._show(f.name)}." for f in fields(rules)]
        sections = [
            ("Setting up", self._set_up()),
            ("Playing", first),
            *(("Also", paragraph) for paragraph in rest),
            ("Settings", " ".join(settings)),
        ]
        return [(heading, text) for heading, text in sections if text]

    def _set_up(self) -> str:
        rules = self.rules
        lines = [f"It is for {rules._for_players()}."]
        if isinstance(rules, NewGame):
            if rules._deck:
                dealt = f", and deal {rules._dealt} to each player in secret" * bool(rules._dealt)
                lines.append(f"Shuffle the {count_of(len(rules._deck), 'card')}{dealt}.")
            for who, named in (("Each player", "_each"), ("The table", "_shared")):
                starts = rules._starts(getattr(rules._function, named))
                if told := [f"{n.replace('_', ' ')}: {_start(v)}" for n, v in starts.items()]:
                    lines.append(f"{who} starts with {'; '.join(told)}.")
        return " ".join(lines)

    @property
    def _bots(self) -> Mapping[str, Bot]:
        """Those that are ready at once. A short-form game's ladder would stop to solve it."""
        if isinstance(self.rules, NewGame):
            return {"random": random_bot, "look-ahead": look_ahead}
        ladder: Mapping[str, Bot] = self.rules.ladder()
        return ladder

    def levels(self) -> dict[str, str]:
        levels = {
            name: _ABOUT.get(name) or (inspect.getdoc(bot) or "").partition("\n")[0]
            for name, bot in self._bots.items()
        }
        if not self.has_secrets and self.rules.seats[0] <= 2:
            unsolved = f"With more than two players, or a huge game, it plays as {[*levels][-1]}."
            levels.setdefault("perfect", f"Plays to win. {unsolved}")
        return levels

    @property
    def usual_level(self) -> str:
        return list(self._bots)[:2][-1]

    async def bot(self, level: str, players: int, progress: Progress = None) -> Bot:
        if level in self._bots:
            return self._bots[level]
        from flipkit.solving.limits import Unsolvable
        from flipkit.solving.solve import solving

        try:
            best = await finish_async(solving(self.rules, players), progress or (lambda _: None))
        except Unsolvable:
            return list(self._bots.values())[-1]
        bot: Bot = best.bot
        return bot

    def hint(self, view: Any, players: int, neutral: bool) -> tuple[Move, str, str]:
        """Exact if the game is solved, or quick to solve. Otherwise it is the best bot's move."""
        if players <= 2 and not self.has_secrets:
            from flipkit.solving.solve import solving

            with suppress(FlipkitError):
                advice = finish(solving(self.rules, players, quick=True)).advice(view)
                return advice.move, advice.reason, advice.assumes
        *_, (level, bot) = self._bots.items()
        if bot is random_bot:
            raise FlipkitError("this game can't be solved here, and has no bot of its own to ask.")
        assumes = "It goes by only what you can see, and may not be best."
        return bot(view, Random(0)), f"The {level} bot would choose that.", assumes

    def ending(self, end: Any, names: Sequence[str], wins_match: bool) -> tuple[str, str]:
        if not (isinstance(self.rules, NewGame) and end.standing()):
            return "", ""
        counter = self.rules._function._each[0][0]
        scores = zip(names, end.view(0).counters[counter], strict=True)
        told = listed(f"{name} {scene.words_for(score)}" for name, score in scores)
        return "", f"{counter.replace('_', ' ').capitalize()}: {told}."

    def own_parts(self) -> Sequence[Any]:
        return [self.rules]

    def pages(self) -> dict[str, str]:
        deck = {"deck": "Deck"} if self._deck else {}
        return {"rules": "Rule sheet", **deck, "score": "Score sheet"}

    def card_sizes(self) -> dict[str, str]:
        return card_sizes(len(self._deck)) if self._deck else {}

    def printed(self, part: str, title: str, card_size: str, neutral: bool) -> list[Any]:
        if part == "deck":
            return paper.deck(self._deck, title, card_size)
        if part == "score":
            return [paper.score_sheet(self.rules, title)]
        return [paper.rules_page(self.rules, title, self.how_to())]

    @property
    def _deck(self) -> tuple[Any, ...]:
        return self.rules._deck if isinstance(self.rules, NewGame) else ()


def _start(value: Any) -> str:
    if isinstance(value, tuple) and value and not any(item and str(item).strip() for item in value):
        return count_of(len(value), "empty space") if value[0] != 0 else scene.words_for(value)
    return "none" if value in (None, "") else scene.words_for(value)
