"""The expert bot: it remembers the cards, scores each move's features, and plays the best."""

from math import log
from random import Random
from typing import SupportsFloat

from flipkit.flipd._judging import answer, or_better
from flipkit.flipd._view import View
from flipkit.flipd.features import Reading
from flipkit.flipd.moves import Lucky, Move, Mystery, Play, Run, Target


def expert(view: View, rng: Random) -> Move:
    """Remember every card seen, and weigh up what each move sheds, keeps and leaves the rival."""
    if view.question:
        return answer(view)
    reading = Reading(view)
    moves = worth_weighing(reading)
    move = moves[0]
    if len(moves) > 1:
        # Close calls are left to chance. Two players who never vary can repeat themselves for ever.
        # The luck is rng.expovariate(1), written out because that is quicker.
        scores = [reading.score(move) - log(1 - rng.random()) for move in moves]
        move = moves[scores.index(max(scores))]
    return or_better(move, view) if view.rules.house else move


def worth_weighing(reading: Reading) -> list[Move]:
    """The legal moves, less those that need no thought."""
    view = reading.view
    if view.question:
        return [answer(view)]
    if not reading.mystery and len(reading.numbers) + reading.lucky == 1:
        for move in view.moves:
            if _goes_out(reading, move):
                return [move]
    moves = [move for move in view.moves if not _has_a_better_twin(reading, move)]
    return moves or [view.moves[0]]


def _has_a_better_twin(reading: Reading, move: Move) -> bool:
    """All Mystery cards are alike, and a Face-Up card is better shed than its twin in hand."""
    if isinstance(move, Play):
        if not move.hand or move.number not in reading.face_up:
            return False
        return Play(move.number, move.hand - 1, move.face_up + 1) in reading.view.moves
    if isinstance(move, Mystery):
        return move.place > 0
    return isinstance(move, Run)  # it has no weights, and is judged by looking ahead


def _goes_out(reading: Reading, move: Move) -> bool:
    if isinstance(move, Play):
        return move.hand + move.face_up == reading.cards_left and reading.view.plays(move.number)
    return isinstance(move, Lucky) and reading.cards_left == 1


def hint(view: View) -> tuple[Move, str]:
    """The move that the expert scores highest, and the plainest thing to be said for it."""
    reading = Reading(view)
    move = max(worth_weighing(reading), key=reading.score)
    if view.question and not view.aiming:
        return move, "Of the answers on offer, this one leaves you best placed."
    better = or_better(move, view)
    if isinstance(better, Mystery) and better.place in view.peeked:
        return better, "You have seen this Mystery card, so it is no gamble."
    if better != move or isinstance(move, Run):
        return better, "With these house rules, this leaves you best placed."
    return move, _reason(reading, move)


def _reason(reading: Reading, move: Move) -> str:
    view = reading.view
    if _goes_out(reading, move):
        return "That is the last of your cards: it wins the deal."
    if isinstance(move, Target):
        return "They have the fewest cards, so they are the one to slow down."
    if isinstance(move, Mystery):
        if not view.disc:
            return "Any card plays on an empty Disc, so this is the safe time for a Mystery card."
        chance = view.mystery_chance()
        return (
            f"Going by the cards you haven't seen, it plays about {_roughly(chance)} of the time."
        )
    if isinstance(move, Lucky):
        if not any(view.plays(number) for number in reading.numbers):
            return "None of your numbers plays, and this saves you from picking up."
        if move.face_up:
            return "It is Face-Up, and those must go before your Mystery cards unlock."
        return "It sheds a card, and saves your numbers for later."
    return _reason_for_play(reading, move)


def _roughly(chance: SupportsFloat) -> str:
    """In whole percents, unless that would make a near thing look certain."""
    from flipkit.probability import percent  # only a hint needs it

    return percent(chance, 0 if 0.01 <= float(chance) <= 0.99 else None)


def _reason_for_play(reading: Reading, play: Play) -> str:
    if not reading.view.plays(play.number):
        return "This picks up the pile" + (
            ", but it gets a Face-Up card off the table."
            if play.face_up
            else ": nothing is better."
        )
    if reading.flips(play):
        return "It flips the Disc, so you lead again with any card."
    if (stuck := reading.rival_stuck(play.number)) > 0.5:
        return (
            f"Going by the cards you have seen, there is about a {_roughly(stuck)} chance "
            "that the next player has no number to put on it."
        )
    if play.face_up and reading.mystery:
        return "Face-Up cards must go before your Mystery cards unlock."
    if play.hand + play.face_up < reading.numbers[play.number]:
        return "It plays, and keeps one of the same number back for a later turn."
    return f"It rids you of every {play.number}, so you have one number fewer to get out."
