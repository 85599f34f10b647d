"""Practice at telling luck from skill. Later lessons use it too, so it must stay light."""

from fractions import Fraction

from flipkit.course import Count, Drill, Mistake, Position

FLUKE = Drill(
    """
    {story} If the two are equally good, what is the probability that all {n:go} go to the
    **same** one, whichever that is?
    """,
    lambda ways: Fraction(2, ways),
    title="Ask how often luck alone does it",
    key="fluke",
    settings={
        "cards": {"story": "A match between two card-playing bots has {n} sweeps.", "go": "sweep"},
        "sport": {"story": "Two sprinters run {n} races, with no dead heats.", "go": "race"},
        "taste tests": {
            "story": "Two cakes are put to {n} judges, who each vote alone.",
            "go": "vote",
        },
        "video games": {"story": "Two friends fight {n} duels, with no draws.", "go": "duel"},
    },
    numbers={
        "n": [3, 5, 6, 7, 8],
        "ways": lambda n: 2**n,
        "twos": lambda n: " × ".join("2" * n),
    },
    worked=[
        "Between equals, each {go} is 50–50. So there are {twos} = **{ways}** equally likely ways.",
        "One way gives them all to the first, and one gives them all to the second.",
        "That is 2 of the {ways}, so the probability is **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda ways: Fraction(1, ways),
            "Counts only one direction",
            "That is for one of the two. And the other?",
        ),
        Mistake(
            lambda n: Fraction(2, n + 1),
            "Takes every score to be equally likely",
            "A close score can happen in more ways than {n}–0. Count the ways.",
        ),
    ],
    hint="Each {go} can go two ways. How many ways are there for all {n}?",
    practises=["four"],
)

WINS = Drill(
    """
    {story} Ada wins both {game}s in {hers} of the {pair}s, and Bo wins both in {his}. The rest are
    one each. How many **{game}s** did Ada win?
    """,
    lambda hers, split: 2 * hers + split,
    title="Count a sweep twice, and a split once",
    key="wins",
    settings={
        "cards": {
            "story": "Ada and Bo play {pairs} deals of a card game twice, swapping hands.",
            "game, pair": [("game", "deal")],
        },
        "sport": {
            "story": "Ada and Bo row {pairs} courses twice, swapping boats.",
            "game, pair": [("race", "course")],
        },
        "video games": {
            "story": "Ada and Bo play {pairs} maps twice, swapping sides.",
            "game, pair": [("battle", "map")],
        },
    },
    numbers={
        "pairs": [20, 25, 30, 40],
        "hers": range(4, 12),
        "his": range(2, 7),
        "split": lambda pairs, hers, his: pairs - hers - his,
    },
    asks=lambda game, pair, pairs: Count(f"{game}s", of=2 * pairs, also="wins", never=f"{pair}s"),
    worked=[
        "The split {pair}s are {pairs} − {hers} − {his} = {split}. Ada won once in each.",
        "Her sweeps are two wins each, so she won {hers} × 2 + {split} = **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda hers, split: hers + split,
            "Counts a sweep as one game",
            "How many {game}s does Ada win when she wins both?",
        ),
        Mistake(
            lambda hers: 2 * hers,
            "Leaves out the split deals",
            "Ada also won something in the {pair}s that were one each.",
        ),
    ],
    hint="First find how many {pair}s were one each.",
    practises=["wins"],
)

BEST_OF_THREE = Drill(
    "{story} The first to win two {game}s takes the match. What is the probability that you do?",
    lambda straight, long: straight + 2 * long,
    title="Add the winning paths of the tree",
    key="best-of-three",
    settings={
        "cards": {"story": "You win each hand of a card game {odds}.", "game": "hand"},
        "sport": {"story": "You win each set of tennis {odds}.", "game": "set"},
        "video games": {"story": "You win each round of a duel {odds}.", "game": "round"},
    },
    numbers={
        "win": [Fraction(k, 10) for k in (1, 2, 3, 4, 6, 8, 9)],
        "odds": "with probability {win:decimal}, independently",
        "lose": lambda win: 1 - win,
        "straight": lambda win: win * win,
        "long": lambda win, lose: win * lose * win,
    },
    rounded=lambda straight, long: [float(straight + 2 * round(long, 2))],
    worked=[
        "Win, win is {win:decimal} × {win:decimal} = {straight:decimal}.",
        "Win, lose, win is {win:decimal} × {lose:decimal} × {win:decimal} = {long:decimal}.",
        "Lose, win, win is the same. Add the three paths: **{answer:decimal}**.",
    ],
    mistakes=[
        Mistake(
            lambda win: win,
            "Thinks that more games change nothing",
            "That is for one {game}. Draw the tree for the match.",
        ),
        Mistake(
            lambda straight: straight,
            "Counts only two straight wins",
            "You could also lose a {game}, and still win.",
        ),
        Mistake(
            lambda straight, long: straight + long,
            "Misses one order",
            "The one loss could come first, or second.",
        ),
    ],
    hint="List the ways to win: WW, WLW and LWW. Multiply along each, then add.",
    practises=["tree", "three"],
)

STALLS = Drill(
    "{story} It wins {won} and loses {lost}. The rest {stall}. What share of its games did it win?",
    lambda won, games: Fraction(won, games),
    title="Count the stalled games too",
    key="stalls",
    settings={
        "cards": {"story": "A bot plays {games} card games.", "stall": "stall"},
        "chess": {"story": "A program plays {games} chess games.", "stall": "reach the move limit"},
        "robots": {"story": "A robot plays {games} games of sumo.", "stall": "run out of time"},
    },
    numbers={
        "games": [50, 80, 100, 200],
        "won": range(12, 29, 2),
        "lost": range(2, 9),
        "stalled": lambda games, won, lost: games - won - lost,
    },
    worked=[
        "The other {stalled} games had no winner, but they were played. All {games} count.",
        "It won {won} of {games}, or **{answer:percent}**. An honest report gives the stalls too.",
    ],
    mistakes=[
        Mistake(
            lambda won, lost: Fraction(won, won + lost),
            "Drops the stalled games",
            "That is its share of the games that *ended*. How many did it play?",
        ),
        Mistake(
            lambda lost, games: 1 - Fraction(lost, games),
            "Counts a stall as a win",
            "Not losing isn't winning. Nobody won those {stalled} games.",
        ),
    ],
    hint="Divide its wins by all the games that it played.",
    practises=["report"],
)

LOOP = Drill(
    """
    {story} Its position after {step} {again} is the same as after {step} {first}, so it is in a
    loop. Its position after {step} {far} matches one from {step}s {first} to {last}. Which?
    """,
    lambda first, extra: first + extra,
    title="Take away whole laps",
    key="loop",
    settings={
        "cards": {
            "story": "A card game has no shuffling, and its bots follow fixed rules.",
            "step": "move",
        },
        "robots": {"story": "A robot in a maze follows one fixed rule.", "step": "step"},
        "video games": {"story": "A ghost in a game follows one fixed rule.", "step": "turn"},
    },
    numbers={
        "first": range(7, 16),
        "lap": [4, 6, 7, 8],
        "far": [50, 100, 200, 500],
        "again": lambda first, lap: first + lap,
        "last": lambda again: again - 1,
        "inside": lambda far, first: far - first,
        "laps": lambda inside, lap: inside // lap,
        "extra": lambda inside, lap: inside % lap,
    },
    asks=lambda step: Position(step, also="position same"),
    worked=[
        "One lap is {again} − {first} = {lap} {step}s.",
        "It loops for {far} − {first} = {inside} {step}s. That is {laps} laps, with {extra} over.",
        "Whole laps change nothing, so it matches {step} {first} + {extra} = **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda first, far, lap: first + far % lap,
            "Forgets the path into the loop",
            "The first {first} {step}s aren't part of any lap. Take them off before you divide.",
        ),
        Mistake(
            lambda extra: extra,
            "Stops at the remainder",
            "That is how far round the lap it is. Which {step} did the lap start from?",
        ),
    ],
    hint="How long is one lap? Take whole laps from {far} until you land from {first} to {last}.",
    practises=["thousand"],
)

DRILLS = [FLUKE, WINS, BEST_OF_THREE, STALLS, LOOP]
