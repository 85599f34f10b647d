"""A faulty rule gets the student's line and the fix, and the game survives."""

import pytest

from flipkit import RulesError, flipd, flipseven, play, random_bot
from flipkit.flipd import Mystery
from flipkit.flipseven import Call, Keep, Toss
from support.house import SHORT, SMALL, after, cell, deal, hand, rules_in, seven

# What comes before the rule, its body with the faulty line last, and a part of the fix.
FAULTS = [
    ("", "turn.n = 1 / 0", "ZeroDivisionError"),
    ("", "turn.n = [][0]", "can be empty"),
    ("", "turn.n = None + 1", "is not None"),
    ("", "n += 1", "turn.n"),
    ("", "turn.n = nn", "turn.nn"),
    ("", "while True: pass", "never ends"),
    ("", "while True: turn.n += 1", "never ends"),
    ("", "while True: turn.choose('a', 'b')", "again and again"),
    ("", "while True: turn.roll(6)", "again and again"),
    ("", "turn.go_again()", "under an `if`"),
    ("import random", "turn.n = random.randint(1, 6)", "turn.roll"),
    ("from random import choice", "turn.n = choice([1, 2])", "turn.roll"),
    ("", "import random", "turn.roll"),
    ("import numpy as np", "turn.n = np.random.randint(6)", "turn.roll"),
    ("import numpy as np\nrng = np.random.default_rng()", "turn.n = rng.integers(6)", "turn.roll"),
    ("import time", "turn.n = time.time()", "turn.roll"),
    ("from time import time", "turn.n = time()", "turn.roll"),
    ("from datetime import datetime", "turn.n = datetime.now().second", "turn.roll"),
    ("", "turn.n = input()", "turn.choose"),
    ("count = 0", "global count\n    count += 1", "counter"),
    ("seen = []", "seen.append(1)", "counter"),
    ("seen = set()", "seen.add(1)", "counter"),
    ("class Box:\n    n = 0", "Box.n += 1", "counter"),
    ("class Box:\n    n = 0\nbox = Box()", "box.n += 1", "counter"),
    ("import itertools\nids = itertools.count()", "turn.n = next(ids)", "counter"),
    ("", "yield 1", "Take the word `yield` out"),
    ("", "turn.n = turn.playr", "Did you mean 'player'?"),
    ("", "turn.nn = 1", "Did you mean 'n'?"),
    ("", "turn.goagain()", "Did you mean 'go_again'?"),
    ("", "turn.go_again", r"turn.go_again()"),
    ("", "turn.go_again = True", "call it"),
    ("", "turn.player = 1", "not changed"),
    ("", "turn.n = turn.player()", "no ()"),
    ("", "turn.n = {1: 2}", "a number, a word"),
    ("", "turn.forbid()", "before the move"),
    ("", "turn.skip(9)", "from 0 to 1"),
]


@pytest.mark.parametrize("base", [SHORT, SMALL], ids=["flipseven", "flipd"])
@pytest.mark.parametrize(("above", "body", "fix"), FAULTS, ids=[fault[1] for fault in FAULTS])
def test_a_fault_is_told_with_its_line_and_its_fix(base, above, body, fix):
    game = base._package.split(".")[1]
    code = f'{above}\n@{game}.after_turn(each={{"n": 0}})\ndef mine(turn):\n    "Mine."\n    {body}'
    lines = code.lstrip("\n").splitlines()
    with pytest.raises(RulesError) as caught:
        play(base.tweak(house=rules_in(code)), [random_bot] * 2, 1)
    assert f"line {len(lines)} of its cell: {lines[-1].strip()}" in str(caught.value)
    assert fix in str(caught.value)


WHOLE_CELLS = {
    "a closure": (
        "def make():\n  n = 0\n  def mine(turn):\n    'Mine.'\n    nonlocal n\n    n += 1\n"
        "  return mine\nrule = flipseven.after_turn(make())",
        "counter.*line 6",
    ),
    "a default": ("@flipseven.after_turn\ndef rule(turn, seen=[]): 'Mine.'", "each=.*line 1"),
    "a helper's default": (
        "def note(seen=[]): seen.append(1)\n@flipseven.after_turn\ndef rule(turn): 'Mine.'; note()",
        "counter.*line 1",
    ),
    "no @": ("def rule(turn): 'Mine.'", "@flipseven.before_turn above.*line 1"),
    "the other game": ("@flipd.after_play\ndef rule(turn): 'Mine.'", "other game.*line 1"),
    "no turn": ("@flipseven.after_turn\ndef rule(): 'Mine.'", r"my_rule\(turn\).*line 1"),
    "no move": ("@flipseven.before_move\ndef rule(turn):\n 'Mine.'\n turn.forbid()", "one.*line 4"),
    "no turn is played": (
        "@flipseven.before_turn\ndef rule(turn): 'Mine.'; turn.end()",
        "round and round.*line 1",
    ),
    "a loop that catches everything": (
        "@flipseven.after_turn\ndef rule(turn):\n 'Mine.'\n while True:\n  try: turn.roll()\n"
        "  except: pass",
        "except Exception",
    ),
    "goes without end": (
        "@flipseven.after_scoring\ndef rule(turn):\n 'Mine.'\n if not turn.untick(2) or True:\n"
        "  turn.go_again()",
        "again and again.*under an `if`.*line 1",
    ),
    "a write to a copy": (
        "@flipseven.after_turn\ndef rule(turn):\n 'Mine.'\n turn.needs[2] = 0",
        r"turn.tick\(box\).*line 4",
    ),
    "the wrong moment": (
        "@flipseven.before_turn\ndef rule(turn):\n 'Mine.'\n turn.boxes = [2]",
        "@before_scoring.*line 4",
    ),
}


@pytest.mark.parametrize(("code", "told"), WHOLE_CELLS.values(), ids=WHOLE_CELLS)
def test_a_rule_of_the_wrong_shape_is_told_so(code, told):
    with pytest.raises(RulesError, match=f"(?s){told}"):
        play(SHORT.tweak(house=[cell(code)["rule"]]), [flipseven.bots.never_reflip] * 2, 1)


def test_a_rule_with_no_words_is_warned_of_and_plays():
    with pytest.warns(UserWarning, match=r"(?s)no docstring.*three quote marks.*line 1"):
        rules = rules_in("@flipseven.before_turn\ndef quiet(turn): turn.reflips = 0")
    assert after(seven(*rules), Call("heads"), Toss(3)).player == 1


def test_a_misspelt_moment_suggests_the_right_one():
    with pytest.raises(AttributeError, match="Did you mean 'after_scoring'"):
        cell("@flipseven.after_score\ndef rule(turn): 'Mine.'")


def test_a_new_game_that_never_ends_a_turn_is_told_so():
    game = cell("@flipkit.new_game\ndef spin(turn): 'Roll.'; turn.roll(6)")["spin"]
    with pytest.raises(RulesError, match=r"Call turn.end\(\)"):
        play(game, [random_bot] * 2, 1)


def test_the_game_goes_on_after_a_fault():
    @flipseven.after_scoring
    def shaky(turn):
        """It fails on a Triple."""
        turn.say(1 / (turn.matches - 3))

    state = after(seven(shaky), Call("heads"), Toss(3))
    with pytest.raises(RulesError):
        state.apply(Keep())
    assert after(state, flipseven.Reflip(misses=1), Toss(1)).player == 1


def test_a_forbidden_mystery_card_picks_up_the_pile():
    @flipd.before_play
    def no_threes(turn):
        """3s can't be played."""
        if turn.number == 3:
            turn.forbid()

    state = deal(no_threes, hands=[[], [1]], mystery=[[3], []], disc=[9]).apply(Mystery(0))
    assert hand(state) == [3, 9]


def test_a_real_notebook_cell_gets_its_line():
    from IPython.core.interactiveshell import InteractiveShell

    shell = InteractiveShell()
    code = '@flipseven.before_turn\ndef mine(turn):\n    """Mine."""\n    turn.reflps += 1\n'
    shell.run_cell(f"from flipkit import flipseven\n{code}", store_history=False)
    assert shell.user_ns["mine"].source == code
    with pytest.raises(RulesError, match=r"(?s)'reflips'.*line 5 of its cell: turn.reflps \+= 1"):
        seven(shell.user_ns["mine"])
