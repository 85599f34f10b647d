"""Random FLIP'D through `play`, beside OpenSpiel's crazy_eights and RLCard's bare Uno.

Each figure is player moves per CPU second. Dealing is timed but not counted. The three take turns
in short bursts, so that a busy machine slows them alike.
"""

import random
import time
from collections.abc import Callable
from itertools import count
from statistics import median

from flipkit import flipd, play, random_bot

Game = Callable[[], int]
"""Plays one game, and says how many moves the players made."""


def flipkit_flipd(players: int) -> Game:
    rules, seeds = flipd.Rules(), count()
    return lambda: len(play(rules, [random_bot] * players, seed=next(seeds)).moves)


def open_spiel_crazy_eights(shortcut: bool) -> Game:
    """Chance is drawn from `chance_outcomes()`, as any game needs and as `play` does.

    The shortcut skips that list, which is sound here because every card is equally likely.
    """
    import pyspiel

    game, rng = pyspiel.load_game("crazy_eights"), random.Random(0)

    def one_game() -> int:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            by_chance = state.is_chance_node()
            moves += not by_chance
            if by_chance and not shortcut:
                actions, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(actions, chances)[0])
            else:
                actions = state.legal_actions()
                state.apply_action(actions[int(rng.random() * len(actions))])
        return moves

    return one_game


def rlcard_uno() -> Game:
    from rlcard.games.uno.game import UnoGame

    game, rng = UnoGame(), random.Random(0)

    def one_game() -> int:
        (state, _), moves = game.init_game(), 0
        while not game.is_over():
            actions = state["legal_actions"]
            state, _ = game.step(actions[int(rng.random() * len(actions))])
            moves += 1
        return moves

    return one_game


def moves_per_second(game: Game, seconds: float = 0.25) -> float:
    began, moves = time.process_time(), 0
    while (spent := time.process_time() - began) < seconds:
        moves += game()
    return moves / spent


def main() -> None:
    ours = {f"flipkit FLIP'D, {players} players": flipkit_flipd(players) for players in (2, 4)}
    peers = {
        "OpenSpiel": open_spiel_crazy_eights(shortcut=False),
        "OpenSpiel with shortcut": open_spiel_crazy_eights(shortcut=True),
        "RLCard": rlcard_uno(),
    }
    games = ours | peers
    bursts = [{name: moves_per_second(game) for name, game in games.items()} for _ in range(21)]
    speed = {name: median(burst[name] for burst in bursts) for name in games}
    for name in games:
        ratios = [f"{speed[name] / speed[peer]:.2f} x {peer}" for peer in peers if name in ours]
        print(f"{name:28}{speed[name]:9,.0f} moves/s   {', '.join(ratios)}")
    ratio = median(burst["flipkit FLIP'D, 4 players"] / burst["RLCard"] for burst in bursts)
    print(f"With four players, {ratio:.2f} times RLCard, burst by burst. ", end="")
    print(f"The target is 1.25: {'met' if ratio >= 1.25 else 'MISSED'}")
