"""A game from menus. They are written out as Python, and that very code is what is played."""

import linecache
import re
import textwrap
from copy import deepcopy
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Annotated, Any, NamedTuple
from weakref import WeakKeyDictionary

import flipkit
from flipkit.typed import Length

WORDS = re.compile(r"[\w'’!?,.&-][\w'’!?,.& -]{0,19}")
"""All that a name may hold. With no double quote, backslash or brace, it stays text in the code."""
GOALS, AMOUNTS, ROLLS = range(8, 16), range(1, 9), range(1, 7)


class Effect(NamedTuple):
    """What happens, in words and as code. N stands for the amount."""

    words: str
    code: str = ""


PRIZES = {
    "score": Effect("score N", "turn.score += N"),
    "again": Effect("score N and go again", "turn.score += N\nturn.go_again()"),
    "steal": Effect(
        "steal up to N", "loot = min(N, rival.score)\nrival.score -= loot\nturn.score += loot"
    ),
    "knock": Effect("knock N off your rival", "rival.score = max(0, rival.score - N)"),
    "double": Effect("double your score", "turn.score *= 2"),
    "swap": Effect("swap scores", "turn.score, rival.score = rival.score, turn.score"),
}
FLOPS = {
    "nothing": Effect("nothing happens"),
    "slip": Effect("you lose 2", "turn.score = max(0, turn.score - 2)"),
    "crash": Effect("you go back to 0", "turn.score = 0"),
    "gift": Effect("your rival scores 2", "rival.score += 2"),
}


@dataclass
class Move:
    name: Annotated[str, WORDS]
    needs: Annotated[int, ROLLS]
    """The lowest roll on which it works."""
    prize: Annotated[str, PRIZES]
    amount: Annotated[int, AMOUNTS]
    flop: Annotated[str, FLOPS] = "nothing"

    @property
    def words(self) -> str:
        prize = PRIZES[self.prize].words.replace("N", str(self.amount))
        if self.needs == 1:
            return f"{self.name}: {prize}."
        otherwise = f" If you fail, {FLOPS[self.flop].words}." if FLOPS[self.flop].code else ""
        return f"{self.name}: roll {roll_words(self.needs)} to {prize}.{otherwise}"

    @property
    def code(self) -> str:
        code = PRIZES[self.prize].code.replace("N", str(self.amount))
        if self.needs > 1:
            code = _block(f"if turn.roll(6) >= {self.needs}", code)
            if flop := FLOPS[self.flop].code:
                code += "\n" + _block("else", flop)
        return _block(f'if move == "{self.name}"', code)


def roll_words(needs: int) -> str:
    return "a 6" if needs == ROLLS[-1] else f"{needs} or more"


def _block(opening: str, body: str) -> str:
    return f"{opening}:\n{textwrap.indent(body, '    ')}"


def _first_moves() -> list[Move]:
    return [Move("Sneak", 1, "score", 1), Move("Grab", 3, "score", 4), Move("Mug", 5, "steal", 3)]


@dataclass
class Design:
    title: Annotated[str, WORDS] = "Dragon's Gold"
    goal: Annotated[int, GOALS] = 12
    moves: Annotated[list[Move], Length(3)] = field(default_factory=_first_moves)

    @property
    def rules(self) -> list[str]:
        opening = f"On your turn, pick one move. The first to {self.goal} wins."
        return [opening, *(move.words for move in self.moves)]

    @property
    def source(self) -> str:
        names = ", ".join(f'"{move.name}"' for move in self.moves)
        body = [
            '"""' + "\n".join(self.rules) + '"""',
            "rival = turn.of(turn.others[0])",
            f"move = turn.choose({names})",
            *(move.code for move in self.moves),
            _block(
                "if max(turn.score, rival.score) >= turn.rules.goal",
                'turn.win(turn.leaders("score"))',
            ),
            "turn.end()",
        ]
        settings = f'each={{"score": 0}}, goal={self.goal}, players=2, title="{self.title}"'
        return f"@flipkit.new_game({settings})\n" + _block("def my_game(turn)", "\n".join(body))

    @property
    def game(self) -> Any:
        rules = _game(self.source)
        _DESIGNS.setdefault(type(rules), deepcopy(self))
        return rules


_DESIGNS: WeakKeyDictionary[type, Design] = WeakKeyDictionary()


def menus_of(rules: object) -> Design | None:
    """What made these rules, if the menus did."""
    return _DESIGNS.get(type(rules))


@lru_cache(maxsize=64)
def _game(source: str) -> Any:
    file = f"<a game from menus, {hash(source):x}>"
    linecache.cache[file] = len(source), None, f"{source}\n".splitlines(True), file  # its .source
    names: dict[str, Any] = {"flipkit": flipkit, "__name__": __name__}
    exec(compile(source, file, "exec"), names)
    return names["my_game"]
