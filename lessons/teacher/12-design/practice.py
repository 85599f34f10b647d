"""Practice at a designer's sums and tests. Other lessons use it too, so it must stay light."""

from fractions import Fraction

from flipkit.course import Count, Drill, Mistake, Time

GAMES = {
    "cards": {"game": "Your card game", "move": "move", "part": "card"},
    "dice": {"game": "Your board game", "move": "roll", "part": "square"},
    "quiz": {"game": "Your quiz", "move": "question", "part": "round"},
    "sport": {"game": "Your crazy golf game", "move": "putt", "part": "hole"},
}

MINUTES = Drill(
    "{game} has {n:move}, and each takes {pace} seconds. How many minutes does it last?",
    lambda seconds: seconds // 60,
    title="Find the seconds, and then the minutes",
    key="minutes",
    settings=GAMES,
    numbers={
        "n": range(30, 160, 10),
        "pace": [3, 4, 5, 6, 8, 12],
        "seconds": lambda n, pace: n * pace,
    },
    only_if=lambda seconds, n: seconds % 60 == 0 and n != 60,
    asks=Time("minutes"),
    worked=[
        "{n:move} take {n} × {pace} = {seconds} seconds.",
        "A minute has 60 seconds, so that is {seconds} ÷ 60 = **{answer}** minutes.",
    ],
    mistakes=[
        Mistake(
            lambda seconds: seconds,
            "Leaves it in seconds",
            "That is the seconds. How many make a minute?",
        ),
        Mistake(
            lambda seconds: Fraction(seconds, 100),
            "Takes a minute to be 100 seconds",
            "A minute has 60 seconds, not 100.",
        ),
        Mistake(
            lambda n, pace: Fraction(n, pace),
            "Divides the moves by the seconds",
            "A slower {move} should make it *longer*.",
        ),
    ],
    hint="Find the total number of seconds first.",
    practises=["minutes"],
)

FAIR_SHARE = Drill(
    "{story} If it is perfectly fair, about how many of {games} {game}s will each {seat} win?",
    lambda games, seats: games // seats,
    title="Share the wins out equally",
    key="fair",
    settings={
        "cards": {"story": "A card game has {seats} seats.", "game": "game", "seat": "seat"},
        "sport": {"story": "A running track has {seats} lanes.", "game": "race", "seat": "lane"},
        "video games": {
            "story": "In a video game, {seats} heroes fight until one is left.",
            "game": "battle",
            "seat": "hero",
        },
    },
    numbers={"seats": [3, 4, 5, 6, 8], "games": [120, 240, 360, 480, 600]},
    asks=lambda game, games: Count(f"{game}s", of=games, also="wins each per"),
    worked=[
        "Each {game} has one winner, so a fair share is 1 in {seats}.",
        "That is {games} ÷ {seats} = **{answer}**. Luck will give some a few more, and some fewer.",
    ],
    mistakes=[
        Mistake(
            lambda games: games // 2,
            "Takes fair to mean a half",
            "Could all {seats} win that many?",
        ),
        Mistake(
            lambda seats: Fraction(100, seats),
            "Gives a percentage for a count",
            "That is the percentage. What is it of {games}?",
        ),
    ],
    hint="Each {game} has one winner. Share the wins out equally.",
    practises=["fair"],
)

AVERAGE = Drill(
    """
    {game} took {first} minutes in its first playtest. Four more tests take {b}, {c}, {d} and {e}
    minutes. What is the average of all five?
    """,
    lambda total: total // 5,
    title="Use every playtest",
    key="average",
    settings=GAMES,
    numbers={
        "first": [10, 15, 20],
        **dict.fromkeys("bcde", range(4, 14)),
        "total": lambda first, b, c, d, e: first + b + c + d + e,
    },
    only_if=lambda total: total % 5 == 0,
    asks=Time("minutes"),
    worked=[
        "One test may be a fluke, so add them all: {first} + {b} + {c} + {d} + {e} = {total}.",
        "Share that between the five tests: {total} ÷ 5 = **{answer}** minutes.",
    ],
    mistakes=[
        Mistake(lambda first: first, "Trusts one playtest", "That is just one game. Use all five."),
        Mistake(lambda total: total, "Gives the total", "That is all five together. Share it out."),
        Mistake(
            lambda total, first: Fraction(total - first, 4),
            "Drops a playtest",
            "The first test counts as much as the others do.",
        ),
    ],
    hint="Add up the five times, and divide by 5.",
)

ONE_CHANGE = Drill(
    """
    Your {game} has {a} {one} and {b} {two}. You have tested it. Now you want to know what
    **{a_more} {one}** would do. What should you test next?
    """,
    "one",
    title="Change one thing, and test it many times",
    key="one-change",
    settings={
        "cards": {"game": "card game", "one": "Mystery cards", "two": "Lucky Cards"},
        "dice": {"game": "board game", "one": "dice", "two": "trap squares"},
        "video games": {"game": "video game", "one": "lives", "two": "monsters"},
    },
    numbers={
        "a": [2, 3, 4],
        "b": [5, 6, 8, 10],
        "a_more": lambda a: a + 2,
        "b_more": lambda b: 2 * b,
        "many": [50, 100, 200],
    },
    options={
        "one": "{a_more} {one} and {b} {two}, in {many} games",
        "two": Mistake(
            "{a_more} {one} and {b_more} {two}, in {many} games",
            "Changes two things at once",
            "If the game came out different, which change would you thank?",
        ),
        "once": Mistake(
            "{a_more} {one} and {b} {two}, in one careful game",
            "Trusts one playtest",
            "The same rules can give very different games. What would one show?",
        ),
        "other": Mistake(
            "{a} {one} and {b_more} {two}, in {many} games",
            "Tests the wrong change",
            "That tells you about the {two}.",
        ),
    },
    worked=[
        "Change only the {one}, so that nothing else can be the cause.",
        "Play many games, so that luck can't be the cause either. Test **{answer}**.",
    ],
    practises=["one-change"],
)

PLAN = Drill(
    """
    {game} has {n:move}, at {pace} seconds each. Each extra {part} adds {adds:move}. How many
    must you add, to make it last {minutes} minutes?
    """,
    lambda more: more,
    title="Work back from the time that you want",
    key="plan",
    settings=GAMES,
    numbers={
        "minutes": [8, 10, 12, 15],
        "pace": [4, 5, 6, 10],
        "adds": [4, 6, 8],
        "more": range(2, 8),
        "seconds": lambda minutes: 60 * minutes,
        "wanted": lambda seconds, pace: seconds // pace,
        "short": lambda adds, more: adds * more,
        "n": lambda wanted, short: wanted - short,
    },
    only_if=lambda n: n >= 20,
    asks=lambda part, move: Count(f"{part}s", also="extra more", never=move),
    worked=[
        "{minutes} minutes is {seconds} seconds, or {seconds} ÷ {pace} = {wanted:move}.",
        "You need {wanted} − {n} = {short} more.",
        "Each {part} adds {adds}, so add {short} ÷ {adds} = **{answer}**. Then test it!",
    ],
    mistakes=[
        Mistake(
            lambda wanted, adds: Fraction(wanted, adds),
            "Forgets the moves already there",
            "The game has {n} of those {move}s already.",
        ),
        Mistake(
            lambda short: short,
            "Stops at the moves",
            "That is the extra {move}s. Each {part} gives you {adds} of them.",
        ),
    ],
    hint="How many {move}s fit in {minutes} minutes? How many more is that than you have?",
    practises=["plan"],
)

DRILLS = [MINUTES, FAIR_SHARE, AVERAGE, ONE_CHANGE, PLAN]
