# %% [markdown]
# **For teachers.** Swapping hands separates the player from the cards, and a repeat proves a stall.

# %%
from fractions import Fraction
from functools import cache
from random import Random

import flipkit
from flipkit import flipd, play, random_bot
from flipkit.course import (
    Core,
    Count,
    Master,
    Miss,
    Mistake,
    Options,
    Position,
    Question,
    Slider,
    Table,
    Tree,
    Use,
    count_of,
    expect,
    number,
)
from flipkit.probability import Distribution, Estimate, charts, percent

lesson = Master(
    "Is FLIP'D luck or skill, and must it end?",
    number=11,
    teaser="Give different bots the very same cards, and see who comes out ahead.",
    misconception="The winner played best",
    minutes=100,
    unit="Weighing evidence",
    order=140,
    needs=[13],
    paths=["Ages 14 to 16", "Ages 16 to 18 and college", "Computing classes"],
    standards={"Common Core": "HSS-IC.B.5", "CSTA (2017)": "3B-DA-07 in part"},
    light=True,
)

# %%
# The rules in force, and the figures that the lesson quotes.
RULES = flipd.Rules()


def loops(seed):
    """Do two `lowest` bots reach a position twice before either wins?"""
    state, seen, unused = RULES.start(2, seed), set(), Random(seed)
    while not state.winners and state not in seen:
        seen.add(state)
        state = state.apply(flipd.bots.lowest(state.view(state.player), unused))
    return not state.winners


@cache
def endless_deals():
    return sum(map(loops, range(100)))


@cache
def share_won(bot, rival, rules=RULES, deals=100):
    """The bot's share of the games, with each deal played both ways."""
    results = flipkit.simulate(rules, [bot, rival], games=2 * deals, seed=1, progress=False)
    return results.bot_rates[0]


def greedy_upsets():
    return round(100 * share_won(flipd.bots.greedy, flipd.bots.expert, deals=50).value)


# %% [markdown]
# Win at cards, and it was skill. Lose, and you had a terrible hand. Can both be true?
#
# Meet three bots who play FLIP'D, a race to get rid of your cards. **Dizzy** picks any legal move
# at random. **Greedy** always plays its highest number that fits. **Expert** remembers every card,
# weighs up every move, and was trained to beat Greedy.

# %%
lesson.predict(
    "Expert plays Greedy 100 times. How many of those games will **Greedy** win?",
    lambda: f"In one run of 100 games, Greedy won {greedy_upsets()}.",
    title="Brains against one simple rule",
    key="upsets",
    slider=Slider("Games that Greedy wins", 0, 100, start=50),
    unit="games",
    reveal=lambda guess: f"Greedy wins {guess}, you say. Before the bots play, it is your turn.",
)

# %% [markdown]
# ## Part one: "I'd have won with *your* cards"
#
# There is a way to test that excuse. Swap cards, and play the same deal again. In FLIP'D, you play
# your cards into a dish called the **Disc**.
#
# - Play one or more cards of **one number**, which must be **equal to or lower than** the top
#   card. Anything plays on an empty Disc.
# - Can't? Put in one card that is too high, and **pick up the whole pile**. The other player
#   starts a new one.
# - **Four of a number** in a row clear the pile away, and you go again.
#
# The full game adds *Face-Up* cards that everyone can see, *Mystery* cards that you play blind,
# and *Lucky Cards* that always play. The rulebook doesn't list its cards, so **the deck is
# assumed** wherever you see it here.

# %%
lesson.explore(
    """
    With a partner and **one** screen, pick these hands out of an ordinary pack (an ace is 1). Play
    with your cards showing. Then **swap hands** and play again. Who won both: a person, or a hand?
    If a game drags on, start it again and try something else.
    """,
    "rematch:Rematch",
    title="The rematch",
    key="rematch",
    after="upsets",
    notice="Expect the same hand to win both in many deals. There, the winner's skill is unproven.",
)
lesson.pool("rematches", "Rematches with the hands swapped", "tally", "What happened")

# %%
lesson.share()

# %%
lesson.explore(
    """
    Now the bots do it, with the full game. Watch a few deals one at a time, and then let Expert and
    Greedy play 50. Afterwards, guess what Greedy and its identical twin will do, and try them.
    """,
    "swap:Swap",
    title="Same cards, other player",
    key="swap",
    after="upsets",
    notice="""
        Expert sweeps far more deals than Greedy, yet many deals go to the same hand both times. The
        twins split every deal: with identical players, only the cards and the seat are left.
    """,
)


# %%
def after_the_swap(you):
    results = (you.get("swap") or {"results": [""]})["results"][0][:50]
    expert, split, greedy = map(results.count, "210")
    games = 2 * (expert + split + greedy)
    if not games:  # the step was left out
        return "> Knowing who won one game doesn't tell you who played better."
    return f"""
        You said that Greedy would win {you["upsets"]}. In your first {games}
        games it won **{split + 2 * greedy}**. It played by the same simple rule when it won as
        when it lost.

        > Knowing who won one game doesn't tell you who played better.

        In {count_of(split, "deal")} the same hand won whoever held it, which can't separate the
        players. The evidence is in the **sweeps**, where one bot won with both hands: Expert had
        {expert}, and Greedy had {greedy}. This is a **paired experiment**. Both bots got just the
        same cards, so neither can blame the deal.

        A sweep is two wins, and a split deal is one each. So Greedy's games come to
        {greedy} × 2 + {split} = {split + 2 * greedy}.
    """


lesson.reveal(after_the_swap, key="sweeps", after=("upsets", "swap"))

# %%
lesson.number(
    """
    Two bots play 20 deals, each one both ways. Ada sweeps 9 deals, Bo sweeps 3, and the other 8 are
    one game each. How many **games** did Ada win?
    """,
    2 * 9 + 8,
    title="From deals to games",
    key="wins",
    level="easy",
    asks=Count("games", of=40, also="wins won ada", never="bo deals sweeps"),
    mistakes=[
        Mistake(17, "Counts a sweep as one game", "How many games does Ada win in one sweep?"),
        Mistake(18, "Leaves out the split deals", "Ada also won something in the other 8 deals."),
    ],
    hint="There are 40 games. A sweep is two wins, and a split deal is one win each.",
    worked="9 × 2 + 8 = 26 of the 40 games.",
    after="swap",
)

# %% [markdown] tags=["notebook-only"]
# `lesson.my("swap")` lists your deals, as the number of games that Expert won in each. Below them
# are the class's rematches with real cards. Who do you expect to have the bigger share of sweeps,
# bots or people? Add a line that counts the split deals.

# %%
# For students
deals = lesson.my("swap") or [2, 1, 2, 2, 1, 0, 1, 2, 1, 2]  # some examples, until you have yours
print("Deals:", len(deals))
print("Sweeps for Expert:", deals.count(2), " For Greedy:", deals.count(0))

sweeps, rematches = 0, 0
for tally in lesson.pooled("rematches"):
    sweeps += tally.get("One person won both", 0)
    rematches += sum(tally.values())
print("Sweeps in the class:", sweeps, "of", rematches)

# %%
lesson.explore(
    """
    Greedy has one excuse left: "We're equally good, and the sweeps just happened to go that way."
    If so, each sweep is a coin flip. So flip for them, and see how often luck alone gives a score
    as lopsided as yours.
    """,
    "shuffle:LuckAlone",
    title="Could that be a fluke?",
    key="shuffle",
    after="swap",
    notice="""
        With five deals the exact p-value is never below 1/16. With fifty, luck alone will seldom or
        never match the real score.
    """,
)


# %%
def after_the_flips(you):
    found = (you.get("shuffle") or {}).get("found", {})
    (few, tries), (many, more_tries) = (found.get(deals, (0, 0)) for deals in ("5", "50"))
    verdict = (
        "That is too rare to make a good excuse: there is strong evidence of a real difference."
        if many < 0.01 * more_tries
        else "That is some evidence of a real difference, but more deals would help."
        if many < 0.05 * more_tries
        else "Even that could be luck. It doesn't show that they are equals: you need more deals."
    )
    with_5 = (
        f"With 5 deals, luck alone was at least as lopsided in {few:,} of "
        f"{count_of(tries, 'try', 'tries')}."
        if tries
        else "Your first 5 deals had no sweeps, so they were no evidence at all."
    )
    with_50 = (
        f"With 50 deals, it was at least as lopsided in **{many:,} of "
        f"{count_of(more_tries, 'try', 'tries')}**. {verdict}"
        if more_tries
        else "Try it with 50 deals, and see how often luck alone is as lopsided."
    )
    return f"""
        {with_5 if found else ""} {with_50}

        That share estimates the **p-value**: how often chance alone gives a result at least this
        extreme, *if* the bots are equals. It is not the chance that they are equals.

        So is FLIP'D luck or skill? Both. Luck can decide one game, and skill shows in the long run.
    """


lesson.reveal(after_the_flips, key="fluke", after="shuffle")

# %% [markdown] tags=["notebook-only"]
# Here is Greedy's excuse in Python: every sweep is a coin flip. `abs` drops a minus sign. Will this
# agree with the card? Then try a lead of 2 from 10 sweeps. Would that convince you?

# %%
# For students
import random

sweeps = deals.count(2) + deals.count(0)
lead = abs(deals.count(2) - deals.count(0))

flukes = 0
for attempt in range(1000):
    coins = random.choices("HT", k=sweeps)
    if abs(coins.count("H") - coins.count("T")) >= lead:
        flukes += 1
print("Luck gave a lead of", lead, "or more from", sweeps, "sweeps in", flukes, "of 1,000 tries.")

# %% [markdown]
# **One done for you.** With a few sweeps, you can count. If the bots are equals, three sweeps can
# go 2 × 2 × 2 = 8 ways, all equally likely. One gives all three to Expert, and one gives all three
# to Greedy. So luck alone makes it 3–0, one way or the other, with probability **2/8**.

# %%
lesson.number(
    """
    A match has exactly four sweeps. If the two bots are equally good, what is the probability that
    all four go to the **same** bot, whichever that is?
    """,
    Distribution.binomial(4).chance({0, 4}),
    title="Four sweeps to none",
    key="four",
    level="core",
    mistakes=[
        Mistake(
            Fraction(1, 16), "Counts only one direction", "That is for one bot. And the other?"
        ),
        Mistake(
            Fraction(2, 5),
            "Takes every score to be equally likely",
            "2–2 can happen in more ways than 4–0. Think of four coin flips.",
        ),
    ],
    hint="Each sweep is a fair coin flip. How likely are four heads? Four tails?",
    worked="1/16 for each bot makes 1/8. It looks crushing, but equals do it one time in eight.",
    after="shuffle",
)

# %%
lesson.write(
    """
    Greedy has just beaten Expert, and says, "So I played better." What would you tell it? What
    evidence would change your mind?
    """,
    """
    One game can be won by the cards. Over many deals, each played both ways, Greedy would need more
    sweeps than Expert, by more than coin flips often give.
    """,
    title="Answer Greedy",
    key="boast",
    after="swap",
)


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def never_swaps(bot, rival, seed):
    return 2 * (play(flipd.Rules(), [bot, rival], seed).winners == (0,))


def counts_the_seat(bot, rival, seed):
    games = [play(flipd.Rules(), bots, seed) for bots in ([bot, rival], [rival, bot])]
    return sum(game.winners == (0,) for game in games)


def wins_both_ways(bot, rival, seed):
    seatings = enumerate([[bot, rival], [rival, bot]])
    return sum(seat in play(RULES, bots, seed).winners for seat, bots in seatings)


def check_both_ways(function):
    bots = flipd.bots.greedy, random_bot
    seeds = range(12)
    got = [function(*bots, seed) for seed in seeds]
    for slip, name in ((never_swaps, "never-swaps"), (counts_the_seat, "counts-the-seat")):
        if got == [slip(*bots, seed) for seed in seeds]:
            raise Miss(name)
    for seed in seeds:
        hint = "Greedy and its twin should split every deal. Do both games use the same `seed`?"
        expect(function, flipd.bots.greedy, flipd.bots.greedy, seed, gives=1, otherwise=hint)
    if got != [wins_both_ways(*bots, seed) for seed in seeds]:
        raise Miss("Count the games that `bot` wins: in seat 0 the first time, then in seat 1.")


def both_ways(bot, rival, seed):
    """Play one deal twice, swapping seats. How many of the two games does `bot` win?"""
    wins = 0
    if 0 in play(flipd.Rules(), [bot, rival], seed).winners:
        wins += 1
    # SOLUTION: the same deal, with the seats swapped
    if 1 in play(flipd.Rules(), [rival, bot], seed).winners:
        wins += 1
    # END
    return wins


lesson.code(
    """
    `play(rules, bots, seed)` plays one game, and the same seed always deals the same cards to each
    seat. A game's `winners` holds the winning seat, 0 or 1. Add the second game.
    """,
    both_ways,
    title="Build the experiment yourself",
    key="both-ways",
    level="core",
    setup="from flipkit import flipd, play",
    check=check_both_ways,
    mistakes=[
        Mistake(
            never_swaps,
            "Never swaps seats",
            "Your two games are the same game. Put the bots in the other order for the second.",
            id="never-swaps",
        ),
        Mistake(
            counts_the_seat,
            "Counts the seat",
            "You are counting wins for seat 0. Where is `bot` sitting in the second game?",
            id="counts-the-seat",
        ),
    ],
    hint="Play again with `[rival, bot]` and the same seed. Which seat is `bot` in now?",
    worked="That is a paired experiment: each bot gets both hands of the same deal.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# `simulate` does that for many deals, and reports any stalls. Here is a bot of your own to test:
# it plays as many cards as it can. Can you change it to beat Greedy by more than luck explains?


# %%
# For students
from flipkit import simulate


def my_bot(view, rng):
    best = flipd.bots.greedy(view, rng)  # unless something beats it
    most = 0
    for move in view.moves:
        if isinstance(move, flipd.Play) and view.plays(move.number):
            cards = move.hand + move.face_up
            if cards >= most:
                best, most = move, cards
    return best


simulate(flipd.Rules(), [my_bot, flipd.bots.greedy], games=100, max_moves=500)

# %% [markdown]
# ## Give skill more time
#
# One game is a poor test, so many sports play **best of three**: the first to win two games takes
# the match. Does that help the better player, or the worse one?


# %%
CHANCES = (0.2, 0.4, 0.5, 0.6, 0.9)  # not 0.7, which is the student's to do


def match_tree(win, **blanks):
    game = {"Win": win, "Lose": round(1 - win, 2)}

    def decider(first, second):
        return game if first != second else {}

    return Tree(game, game, decider, titles=["Game 1", "Game 2", "Game 3"], **blanks)


def best_of_three(win):
    lose = 1 - win
    straight, in_three = number(win * win, 3), number(win * lose * win, 3)
    return [
        f"""
        Multiply along each path: win, lose, win is {win} × {number(lose)} × {win} = {in_three}.
        Three paths win the match, so add them: {straight} + {in_three} + {in_three} =
        **{number(win * win * (1 + 2 * lose), 3)}**.
        """,
        match_tree(win),
    ]


lesson.explore(
    "Here is one done for you. Is a match kinder to you than one game is? Try each chance.",
    best_of_three,
    title="The tree of a match",
    key="match",
    dials={"win": Options("Your chance in each game", {p: str(p) for p in CHANCES}, start=0.6)},
    cell='lesson.explore("match", win=0.6)',
    after="swap",
    notice="A match pushes the chance away from a half, so the weaker player wants one game.",
)

# %%
lesson.fill(
    "You win each game with probability 0.7, independently. Finish the tree for best of three.",
    match_tree(0.7, blank=["Lose", "Lose, Win", "ends"]),
    title="Your own tree",
    key="tree",
    level="core",
    hint="You either win a game or lose it. For a whole path, multiply its branches.",
    worked="You lose a game with probability 1 − 0.7 = 0.3. The six paths add up to 1.",
    after="swap",
)

# %%
lesson.number(
    """
    Suppose that you win each game against a friend with probability 0.7, independently. You play
    "best of three". What is the probability that you win the match?
    """,
    Distribution.binomial(3, Fraction(7, 10)).at_least(2),
    title="Best of three",
    key="three",
    level="core",
    rounded=[0.49 + 0.15 + 0.15],
    mistakes=[
        Mistake(
            0.7, "Thinks that more games change nothing", "Could one unlucky game sink you now?"
        ),
        Mistake(
            0.49, "Counts only two straight wins", "You could also lose a game, and still win."
        ),
        Mistake(0.637, "Misses one order", "The one loss could come first, or second."),
    ],
    hint="On a tree, three paths win: WW, WLW and LWW. Multiply along each, then add.",
    worked="0.49 + 0.147 + 0.147 = 0.784. Longer matches favour the better player.",
    after="swap",
)

# %% [markdown]
# ## Turn the luck up
#
# How much a game rewards skill is something that its designer *chooses*.


# %%
def skill_with(hand, table):
    rules = RULES.tweak(hand=hand, face_up=table, mystery=table)
    yours: Estimate = share_won(flipd.bots.greedy, random_bot, rules)
    return [
        f"Greedy won **{percent(yours.value)}** of 200 games against Dizzy. "
        + ("That could be pure luck." if 0.5 in yours else "Luck alone would seldom do that."),
        charts.intervals(
            {"Your rules": yours, "Standard": share_won(flipd.bots.greedy, random_bot)},
            title="Greedy's wins against Dizzy (the deck is assumed)",
            note="Each bar shows roughly how far off luck may have put its dot.",
            x_format=percent,
            x_range=(0.3, 1),
            markers={"pure luck": 0.5},
            highlight={"Your rules"},
        ),
    ]


lesson.explore(
    "Can you make a game in which Dizzy is as good as anyone? What did you have to take away?",
    skill_with,
    title="Give Dizzy a chance",
    key="dial",
    dials={
        "hand": Slider("Cards in hand", 1, RULES.hand, start=8),
        "table": Options("Face-Up and Mystery cards", {0: "None", 1: "1 each", 4: "4 each"}, 0),
    },
    cell='lesson.explore("dial", hand=8, table=0)',
    tweak=True,
    after="swap",
    notice="With one card there is no choice to make, so every deal splits. Skill needs choices.",
)

# %% [markdown]
# ## Part two: must it end?
#
# **Lou** and **Lola** have a plan too. Each always plays their *lowest* number, to leave the
# other as little room as possible. They never break a rule.

# %%
lesson.predict(
    "Two Greedy bots soon finish a deal. What about Lou and Lola?",
    lambda: f"Most never end. In one run, {endless_deals()} of 100 deals fell into a loop.",
    title="How long will they take?",
    key="ends",
    options={
        "same": "About the same",
        "longer": "Longer, but the cards must run out in the end",
        "some-never": "Once in a while, a deal never ends",
        "most-never": "Most of their deals never end",
    },
    reveal="Locked in. Here is one of their slower deals, so that you can see what goes on.",
    after="upsets",
)

# %%
lesson.explore(
    "Step through it, and keep an eye on how many cards they hold. Who is getting anywhere?",
    "loop:Loop",
    title="Replay a slow deal",
    key="slow-deal",
    after="ends",
    notice="""
        A few cards pass from hand to Disc to hand, and none leaves play. When a position comes
        round again, the path curls into a ring. The deals shown are picked because they loop early.
    """,
)

# %%
lesson.reveal(
    lambda _: (
        f"""
        That deal was picked for you, but it is no freak. Of 100 ordinary deals,
        **{endless_deals()}** came back to an earlier position like this.

        Watching for a long time can't prove that a game *never* ends. A repeat can. Lou and Lola
        always make the same move in the same position, and nothing is shuffled in mid-game. So
        once a position comes back, it must come back again, **for ever**.

        > Nothing in the rules forces FLIP'D to end. That depends on the players.

        This is why a simulation needs a move limit. A game that reaches it is **stalled**, and an
        honest report counts those games too. Say that a bot wins 6 games of 50, loses 4 and stalls
        in 40. "It wins 60%" hides the stalls, so give all three numbers.
        """
    ),
    key="explained",
    after="slow-deal",
)

# %% [markdown] tags=["notebook-only"]
# A tiny FLIP'D, with one card a move and no flips, is enough to catch them at it. Here is Lou's
# whole plan. `pile[-1]` is the top card. What will he hold after this move? What if the pile is
# `[8, 6]`?


# %%
# For students
def play_lowest(hand, pile):
    card = min(hand)
    if pile and card > pile[-1]:
        hand.extend(pile)  # too high, so he picks up
        pile.clear()
    else:
        hand.remove(card)
        pile.append(card)


hand, pile = [4, 7], [8, 3]
play_lowest(hand, pile)
print("Hand:", hand, " Pile:", pile)

# %% [markdown] tags=["notebook-only"]
# A **position** is all that decides what happens next: both hands, the pile, and whose turn it is.
# This writes one down before every move. Can you spot two that are the same?


# %%
# For students
def positions_of(lou, lola, moves):
    hands, pile, positions = [list(lou), list(lola)], [], []
    for move in range(moves):
        player = move % 2
        positions.append([sorted(hands[0]), sorted(hands[1]), list(pile), player])
        play_lowest(hands[player], pile)
        if not hands[player]:
            break  # that player has won
    return positions


positions_of([1, 4, 7], [3, 5, 10], moves=10)

# %% [markdown] tags=["notebook-only"]
# The computer spots a repeat by keeping a list of what it has seen. These are the hands of your
# first rematch. Will Lou and Lola finish them? Then type in two hands of your own. Can you find a
# deal that ends?


# %%
# For students
def repeats(positions):
    seen = []
    for position in positions:
        if position in seen:
            return True
        seen.append(position)
    return False


lou, lola = lesson.my("rematch")["hands"]
print(lou, "against", lola)
print("Stuck for ever?", repeats(positions_of(lou, lola, moves=200)))


# %%
# Usual wrong answers, the check that names them, and the solution with its gap marked.
def move_of_the_repeat(positions):
    return next((move for move, each in enumerate(positions) if each in positions[:move]), 0)


def start_of_the_loop(positions):
    return positions.index(positions[move_of_the_repeat(positions)])


def check_lap_length(function):
    path = list("abcdecdecd")
    for slip, name in ((move_of_the_repeat, "whole-path"), (start_of_the_loop, "start-of-loop")):
        if function(path) == slip(path):
            raise Miss(name)
    for letters, lap in (("abcdecdecd", 3), ("abcd", 0), ("abb", 1), ("abcdea", 5)):
        expect(function, list(letters), gives=lap)
    expect(function, [[1, 2], [3], [4], [3], [4]], gives=2)


def lap_length(positions):
    """How many moves are in one lap of the loop? If no position comes back, give 0."""
    # SOLUTION: find the first repeat, and return how far back its twin is
    seen = []
    for position in positions:
        if position in seen:
            return len(seen) - seen.index(position)
        seen.append(position)
    return 0


lesson.code(
    """
    Now measure the loop. In `["a", "b", "c", "b", "c"]`, one lap is 2 moves. Start from the lines
    of `repeats`. `seen.index(position)` says where a position first came, counting from 0.
    """,
    lap_length,
    title="How long is a lap?",
    key="lap",
    level="core",
    check=check_lap_length,
    mistakes=[
        Mistake(
            move_of_the_repeat,
            "Counts the path into the loop",
            "That is all the moves so far. Take off those that came before the loop began.",
            id="whole-path",
        ),
        Mistake(
            start_of_the_loop,
            "Gives where the loop starts",
            "That is where the loop begins. How many moves later does it come back?",
            id="start-of-loop",
        ),
    ],
    hint="At the first repeat, `len(seen)` moves have been made. When was it seen before?",
    worked="Try `lap_length(positions_of(lou, lola, 200))` on your own hands.",
    after=(),
)

# %%
lesson.choice(
    """
    You test a new bot in 100 games. It wins 18 and loses 2. The other 80 stall. Which report is
    best?
    """,
    "c",
    title="An honest report",
    key="report",
    level="core",
    options={
        "a": Mistake(
            "It wins 90% of its games against this opponent.",
            "Drops the stalled games",
            "Of *which* games? What would a reader expect to happen when they ran it?",
        ),
        "b": Mistake(
            "It loses only 2% of the time, so it wins 98%.",
            "Counts a stall as a win",
            "Did anyone get rid of their cards in those 80 games?",
        ),
        "c": "It won 18, lost 2 and stalled in 80.",
        "d": Mistake(
            "It wins 18% of the time, so it loses 82%.",
            "Counts a stall as a loss",
            "The other bot didn't win those games either.",
        ),
    },
    worked="A stall is a third kind of result. Here it is also the most important finding.",
    after="slow-deal",
)

# %%
lesson.number(
    """
    In one of Lou and Lola's deals, the position after move 17 is the same as after move 11. The
    position after move 1,000 matches one of those after moves 11 to 16. Which?
    """,
    11 + (1000 - 11) % (17 - 11),
    title="See the future",
    key="thousand",
    level="stretch",
    asks=Position("move", also="position same"),
    mistakes=[
        Mistake(
            1000 % 6,
            "Forgets the path into the loop",
            "The ring holds only moves 11 to 16.",
            id="forgets-path-into",
        ),
        Mistake(
            11 + 1000 % 6,
            "Forgets the path into the loop",
            "The first 11 moves aren't part of any lap. Take them off before you divide.",
            id="forgets-path-into",
        ),
    ],
    hint="How long is one lap? Take away whole laps from 1,000 until you land from 11 to 16.",
    worked="A lap is 6 moves, and 1,000 − 164 × 6 = 16. No need to play the other 984.",
    after="slow-deal",
)


# %% [markdown] tags=["notebook-only"]
# A designer can choose whether a game must end. This **house rule** acts after a player picks up
# the pile. Will it get Lou and Lola out of their loops? Can a position still come back?


# %%
# For students
@flipd.after_pick_up
def burn_one(turn):
    """After you pick up, throw away your lowest card."""
    lowest = turn.hand()[0]
    turn.discard([lowest])


# %%
def lou_and_lola_under(rules=RULES, deals=20, most_moves=200):
    games = [play(rules, [flipd.bots.lowest] * 2, seed, most_moves) for seed in range(deals)]
    stalled = sum(game.stalled for game in games)
    return [
        f"Lou and Lola finished **{deals - stalled}** of {deals} deals within {most_moves} moves.",
        charts.bars(
            {"Finished": deals - stalled, "Stalled": stalled},
            title="Lou against Lola (the deck is assumed)",
            y_label="Deals",
            y_format=number,
            height=10,
        ),
    ]


lesson.explore(
    """
    This card follows the `rules` in its cell. Try `house=[]`, to see the game without your rule.
    Then put it back, make it `turn.draw(1)` in place of discarding, and run both cells.
    """,
    lou_and_lola_under,
    title="Make it end",
    key="house",
    cell="""
        rules = flipd.Rules(hand=6, face_up=0, mystery=0, house=[burn_one])
        lesson.explore("house", rules)
    """,
    tweak=True,
    notebook_only=True,
    after="slow-deal",
    notice="Each pickup now takes a card out of play for good, so no position can come back.",
)

# %%
lesson.exit_ticket(
    (
        'A friend beats you once and says, "So I\'m better." Design a fair test of that.',
        """
        Play many deals, each both ways, and count the sweeps. Then ask how often coin flips would
        give a score at least that lopsided.
        """,
    ),
    (
        "Two bots play 10,000 moves with no winner. What would prove that they never finish?",
        """
        A position that has occurred before, if the bots always make the same move in the same
        position. The length alone proves nothing.
        """,
    ),
    after=("swap", "slow-deal"),
)

# %%
lesson.practice(after=("swap", "slow-deal"))

# %%
lesson.guide(
    aims=[
        "Use a paired experiment to separate a player's skill from the luck of the deal.",
        "Judge a difference by simulating what chance alone would do.",
        "Use a tree to show that a longer match favours the better player.",
        "In part two, prove from a repeat that a game never ends, and report stalls honestly.",
    ],
    materials=[
        "The aces to tens of an ordinary pack for each pair. No FLIP'D set is needed, and the deck "
        "on screen is assumed.",
        "A device for each student, or the worksheet and a coin.",
        "The Class page on the projector, to pool predictions and rematches.",
    ],
    plan=[
        Core(5, "Predict", "Part one. Then show the three rules with a few cards.", ["upsets"]),
        Core(
            10,
            "Play",
            "Pairs play two or three rematches. Only the screen that dealt the hands sends them to "
            "the class.",
            ["rematch"],
        ),
        Core(
            16,
            "Explore",
            "The bots swap hands, and coin flips test the result.",
            ["swap", "wins", "shuffle", "four"],
        ),
        Core(4, "Discuss", "Show the pooled rematches and predictions. Is it luck or skill?"),
        Core(5, "Sum up", "This is part one's exit ticket.", ["boast"]),
        (13, "Trees", "Read the tree of a match together, and then they fill in their own."),
        (7, "Tweak", "Start the second period with *Give Dizzy a chance*."),
        (18, "Must it end?", "Part two. Lou and Lola's slow deal, and two questions on it."),
        (7, "Discuss", "Invent a rule that forces every deal to end."),
        (5, "Exit ticket", "One question on each part."),
        (10, "Practise", "Fresh questions, then download the hand-in."),
    ],
    wrong=[
        (
            '"Greedy won that game, so it played better."',
            "Open a deal from the middle pile. The same Greedy lost its other game.",
        ),
        (
            '"The p-value is 25%, so there is a 25% chance that they are equals."',
            "The coin flips *assumed* that they were equals. It says how often equals do this.",
        ),
        (
            '"0 of 1,000, so it can\'t be luck."',
            "Rare isn't impossible. Ask how a coin could give all heads, and how often.",
        ),
        (
            '"It would end if you waited long enough."',
            "Ask what Lou will do in this position, and how they know. Then ask about the next.",
        ),
    ],
    discussion=[
        (
            "What does swapping hands control for? What, in your real rematches, does it not?",
            "The cards and going first. People also learn from the first game, and bots don't.",
        ),
        (
            "Greedy and its twin split every deal. Does that make FLIP'D a game of pure luck?",
            "Only between those two. How much skill shows depends on who is playing.",
        ),
        (
            "Invent a rule that forces every deal to end. How do you know that it works?",
            "Something must shrink and never grow, such as the cards in play if each pickup throws "
            "one away. A move limit works too.",
        ),
    ],
    support=[
        "Play the first rematch with four cards each.",
        "Do the coin-flip test with real coins first: one for each sweep.",
        "Teach only the core, which is part one. Or leave out *See the future*.",
    ],
    extension=[
        "The notebook finds the repeated position in Python, and ends the loop with a house rule.",
        "Find the exact p-value for your first 15 deals from Pascal's triangle.",
        "There are only so many positions. Explain why Lou and Lola must either finish or loop.",
        "In the notebook, set `lowest` against `greedy`. Is one careful player enough to stall?",
    ],
)

# %%
lesson.worksheet(
    """
    **Get rid of your cards first.** Play one or more cards of one number, equal to or lower than
    the top of the pile. If you can't, add one card and pick up the pile, and your partner starts a
    new one. Four of a number in a row clear the pile, and you go again.

    From the aces (1) to tens of an ordinary pack, deal six cards each, and write them down. Hand A
    starts. Play, then **swap hands** and play again. Winning both games is a **sweep**.
    """,
    Table(
        "Our rematches",
        ["Deal", "Hand A", "Hand B", "Game 1 winner", "Game 2 winner"],
        [[str(deal), "", "", "", ""] for deal in (1, 2, 3)],
    ),
    Question(
        "In how many deals did the same *hand* win twice? What do those say about who is better?",
        "Answers vary. Those deals are no evidence either way: each person won once.",
    ),
    Use("wins"),
    Question(
        """
        Suppose that Ada and Bo are equally good. Flip a coin for each of their 12 sweeps: heads is
        Ada's. How many people in the class got 9–3 or more lopsided, either way? Is Ada better?
        """,
        f"About {percent(Distribution.binomial(12).chance(lambda n: abs(n - 6) >= 3), 0)} of the "
        "class. She may be, but equals do this too often for it to be strong evidence.",
    ),
    Use("four"),
    Use("tree"),
    Use("three"),
    Question(
        """
        **A puzzle.** Lou holds 2, 5, 9 and Lola holds 3, 6, 8. Lou starts. Each always plays their
        lowest number that fits, or else their highest card. Play it out. What happens?
        """,
        "Nobody wins. After move 8 every card is where it was after move 2, so it all repeats.",
        lines=3,
    ),
    Use("report"),
    Use("exit"),
)
