# %% [markdown]
# **For teachers.** Students bid for cards by how they sound, and then measure what each one adds
# to the chance of winning.

# %%
from functools import cache

from flipkit import flipd, play
from flipkit.course import (
    Core,
    Count,
    Grid,
    Master,
    Miss,
    Mistake,
    Options,
    Question,
    Slider,
    Table,
    Use,
    expect,
)
from flipkit.probability import charts, percent

lesson = Master(
    "What is a card worth?",
    number=16,
    teaser="Bid for five cards, find out what you really bought, and put a price on your own.",
    misconception="A stronger-sounding card is worth more",
    minutes=75,
    unit="Designing games",
    order=150,
    needs=[11],
    paths=["Ages 14 to 16", "Ages 16 to 18 and college", "Computing classes"],
    standards={"Common Core": "HSS-IC.B.5 in part", "CSTA (2017)": "3B-DA-07 in part"},
    light=True,
)

# %%
# The figures that the lesson quotes come from seeded games, played when they are first needed.
planting = lesson.module("planting")
HAND, title_of = planting.HAND, planting.title_of
CHIPS, FAIR = lesson.module("auction").CHIPS, lesson.module("own_card").FAIR
DEALS = lesson.module("trial").DEALS
HOLDERS = {"Greedy": flipd.bots.greedy, "Expert": flipd.bots.expert}


@cache
def share_won(card, deals=DEALS, hand=HAND, holder="Greedy"):
    starts = (planting.deal(card, seed, hand=hand) for seed in range(deals))
    return sum(planting.is_won(start, HOLDERS[holder]) for start in starts) / deals


def in_one_run(*cards):
    return "; ".join(f"{title_of(card)}, {percent(share_won(card), 0)}" for card in cards)


# %% [markdown]
# In **Quick FLIP'D**, two players get five number cards each. The first to run out wins. Play
# one number, **equal to or lower than** the top of the pile. If you can't, pick the pile up.
#
# Now suppose that you could swap a card for **Sit This One Out**. It plays on anything, and *your
# rival loses a turn*.

# %%
lesson.predict(
    "Two equal bots win 50 games each. Give one of them that card in every deal. What does it win?",
    lambda: f"Not many more. In one run of {DEALS} deals: {in_one_run(None, 'sit-out')}.",
    title="A card up your sleeve",
    key="sleeve",
    slider=Slider("Games won, out of 100", 0, 100, start=50),
    unit="games",
    reveal=lambda guess: f"{guess} games, you say. Would you put chips on that?",
)

# %% [markdown]
# ## The auction

# %%
lesson.explore(
    f"""
    You and Sam have {CHIPS} chips each. Share yours among these five cards, by how much you think
    each would help you to win. The higher bid buys the card, and Sam wins a tie.
    """,
    "auction:Auction",
    title="Place your bids",
    key="auction",
    after="sleeve",
    notice="Sam bids by how exciting a card sounds. Ask for reasons, and don't give a view.",
)
lesson.pool("bids", "Chips bid for each card", "tally", "Card")

# %% [markdown]
# ## What did you buy?
#
# To test a card, **plant** it. Deal a game, swap it for one of your cards, and change *nothing
# else*. The bot Greedy plays for both sides. It plays its highest number that fits, and keeps a
# Lucky Card until it is stuck.

# %%
lesson.explore(
    """
    Here is a deal that could go either way. Plant two or three cards in it, and watch. What happens
    just after you play yours?
    """,
    "one_deal:OneDeal",
    title="One deal, five ways",
    key="one-deal",
    after="auction",
    notice="After a 0, the rival picks up. After Sit This One Out, it is often *you* who picks up.",
)

# %%
lesson.explore(
    f"One deal could be a fluke. Plant every card in the **same {DEALS} deals**.",
    "trial:Trial",
    title="Settle the auction",
    key="trial",
    after="one-deal",
    notice=lambda: (
        f"Expect about this order. {in_one_run('free-flip', 0, 'turn-around')}; "
        f"{in_one_run('sit-out', None, 10)}. Each student's figures will be a few points different."
    ),
)
lesson.pool("wins", "Games won with each card", "tally", "Card")


# %%
def after_the_trial(you):
    trial = you.get("trial")
    if trial and trial["deals"]:
        shares = [wins / trial["deals"] for wins in trial["wins"]]
    else:  # the step was left out
        shares = map(share_won, planting.PLANTED)
    won = {card: round(100 * share) for card, share in zip(planting.PLANTED, shares, strict=True)}
    return f"""
        You said that Sit This One Out would win {you["sleeve"]} games in 100. It won
        **{won["sit-out"]}**. A plain 0 won **{won[0]}**. Even Turn Around, which *does nothing*
        with two players, won **{won["turn-around"]}**!

        Why? You play a Lucky Card when you are stuck. Make your rival sit out, and it is your turn
        again, *still stuck*. Turn Around hands them the problem. And a 0 always plays, and leaves
        them with almost nothing that can follow it.

        > A card's **worth** = the win rate with it − the win rate without it, in the same deals.

        Your 0 was worth {won[0]} − {won[None]} = **{won[0] - won[None]} percentage points**. Luck
        can move that by about five, so don't trust a small gap.
    """


lesson.reveal(after_the_trial, key="worth", after=("sleeve", "trial"))

# %% [markdown] tags=["notebook-only"]
# ### Plant a card in Python
#
# The same `seed` always deals the same numbers. Which parts of each line will change when the card
# does? Run it. Then try other seeds, and plant `"free-flip"`.

# %%
# For students
from random import Random

from flipkit import flipd, play

STANDARD = flipd.Rules()


def wins_with(card, seed, rules=STANDARD, price=0):
    numbers = Random(seed).choices(range(11), k=30)
    mine = [card, *numbers[: 4 + price]]
    theirs = numbers[-5:]
    start = flipd.position([mine, theirs], disc=[numbers[20]], player=seed % 2, rules=rules)
    game = play(rules, [flipd.bots.greedy, flipd.bots.greedy], max_moves=200, start=start)
    return game.winners == (0,)


for card in [10, 5, 0, "sit-out"]:
    results = []
    for seed in range(6):
        results.append(wins_with(card, seed))
    print(results, card)


# %%
# The usual mistakes in the next coding question, and its check.
def counts_wins(card, deals):
    return sum(wins_with(card, seed) for seed in range(deals))


def repeats_one_deal(card, deals):
    return float(wins_with(card, deals))


def check_win_rate(function):
    cases = (0, 20), ("sit-out", 25), (10, 10)
    got = [function(*case) for case in cases]
    if got == [counts_wins(*case) for case in cases]:
        raise Miss("count")
    if set(got) <= {0, 1}:
        raise Miss("one-deal")
    for card, deals in cases:
        expect(function, card, deals, gives=counts_wins(card, deals) / deals)


def win_rate(card, deals):
    """The share of games won with this card, using the seeds 0, 1, 2 and so on."""
    # SOLUTION: play each deal, count the wins, and divide
    wins = 0
    for seed in range(deals):
        if wins_with(card, seed):
            wins += 1
    return wins / deals
    # END


lesson.code(
    "Six deals are too few. Call `wins_with` once for each seed in `range(deals)`.",
    win_rate,
    title="Measure a card",
    key="win-rate",
    level="core",
    check=check_win_rate,
    mistakes=[
        Mistake(
            counts_wins,
            "Gives a count for a rate",
            "That is the number of wins. Divide it by `deals`.",
            id="count",
        ),
        Mistake(
            repeats_one_deal,
            "Tests only one deal",
            "It wins always or never. Does each game get its own seed, and is `return` after the "
            "loop?",
            id="one-deal",
        ),
    ],
    hint="Start with `wins = 0`, and add 1 whenever `wins_with(card, seed)` is true.",
    worked="Every card meets the same seeds, so none of them gets luckier deals.",
    after=(),
)

# %% [markdown] tags=["notebook-only"]
# If a 0 is so good, is a 1 nearly as good? Sketch the chart that you expect, and then run this.

# %%
# For students
for number in range(11):
    rate = win_rate(number, 100) or 0
    print(number, "\t", "#" * round(50 * rate), rate)
print("Your bids:", lesson.my("auction"))

# %%
lesson.number(
    """
    A racing game is tested on the same 200 tracks, twice. With the turbo, a bot wins 126 races.
    Without it, the bot wins 90. What is the turbo worth, in percentage points?
    """,
    (126 - 90) // 2,
    title="What is a turbo worth?",
    key="turbo",
    level="easy",
    asks=Count("points", of=100, also="percentage point pp pts"),
    mistakes=[
        Mistake(
            63,
            "Gives the win rate for the worth",
            "That is its win rate. How much of that would the bot have won anyway?",
        ),
        Mistake(36, "Gives a count for a rate", "That many extra wins in 200. How many in 100?"),
        Mistake(
            63 - 50,
            "Assumes that the rate without it is 50%",
            "Without the turbo, does this bot win half of its races?",
        ),
    ],
    hint="Turn each number of wins into a percentage, and then subtract.",
    worked="126 ÷ 200 = 63%, and 90 ÷ 200 = 45%. The gap is 18 percentage points.",
    after="trial",
)

# %%
lesson.choice(
    """
    In an online game, players who own the Golden Sword win 80% of their fights. It takes 500 hours
    to earn. What is the best way to find out what the sword is worth?
    """,
    "plant",
    title="The Golden Sword",
    key="sword",
    level="core",
    options={
        "subtract": Mistake(
            "Take 50% from 80%. It is worth 30 points.",
            "Credits the card with its owner's skill",
            "How often would someone with 500 hours of practice win with *any* sword?",
        ),
        "read": Mistake(
            "Read what it does, and compare that with the other swords.",
            "Judges a card by how it sounds",
            "How well did that work in the auction?",
        ),
        "ask": Mistake(
            "See how much players will pay for it.",
            "Judges a card by how it sounds",
            "Sam paid most for Sit This One Out.",
        ),
        "plant": "Have the same players fight with it and without it.",
    },
    worked="Change only the sword. Then neither the player nor the fight can take the credit.",
    after="trial",
)

# %% [markdown]
# ## Where do the extra wins come from?
#
# Play a deal with a card and without it, and it lands in one of four cells. Here are 20 made-up
# deals. The card rescued 6 and spoilt 2, so it is worth 4 wins in 20, or 20 points.
#
# | | Won without | Lost without | Total |
# |---|---|---|---|
# | **Won with it** | 8 | 6 | 14 |
# | **Lost with it** | 2 | 4 | 6 |
# | **Total** | 10 | 10 | 20 |

# %%
lesson.fill(
    """
    A Shield card is planted in 100 deals. You win **62** with it, and **50** without it. In **41**
    deals you win both ways. Fill in the table.
    """,
    Grid(
        ["Won with it", "Lost with it"],
        ["Won without", "Lost without"],
        [[41, 21], [9, 29]],
        totals=True,
        given=["Total, Total"],
    ),
    title="Rescued or spoilt?",
    key="shield",
    level="core",
    hint="Two of the three numbers are totals. Put them in first, and then subtract.",
    worked="It rescued 21 deals and spoilt 9: 12 points. In 70 deals it didn't change the winner.",
    after="trial",
)

# %% [markdown]
# ## Is it the card, or the game?


# %%
def worth_when(hand, holder):
    def points(card):
        return round(100 * share_won(card, 150, hand, holder))

    worths = {title_of(card): points(card) - points(None) for card in ("sit-out", 0)}
    return [
        " ".join(f"{title} is worth **{worth}** points." for title, worth in worths.items()),
        charts.bars(
            {title_of(card): points(card) / 100 for card in (None, "sit-out", 0)},
            title=f"{holder}'s wins against Greedy, with {hand} cards each",
            note="The same 150 deals for each card, so luck can move a worth by about 8 points.",
            y_max=1,
            show_values=True,
            height=10,
        ),
    ]


lesson.explore(
    """
    Sam has two excuses. "Greedy just plays it badly!" And: "It would be great in a different game."
    Try both. Does either help? And what happens to the 0?
    """,
    worth_when,
    title="Sam's excuses",
    key="excuses",
    dials={
        "hand": Options("Cards each", {2: "2", HAND: str(HAND), 9: "9"}, HAND),
        "holder": Options("Who holds the card", {name: name for name in HOLDERS}, "Greedy"),
    },
    cell=f'lesson.explore("excuses", hand={HAND}, holder="Greedy")',
    tweak=True,
    after="trial",
    notice="""
        Neither excuse saves it. But the 0 is worth far more in a short game than in a long one: a
        worth belongs to a card, a game and a player together.
    """,
)

# %% [markdown]
# ## Put a price on it

# %%
lesson.reveal(
    """
    A strong card needn't spoil a game, if it **costs** enough. In Quick FLIP'D, you can make its
    holder start with extra cards.

    Say that each extra card takes about 5 points off your win rate. A card worth 15 points should
    then cost 15 ÷ 5 = **3** extra cards. At that price it is **balanced**: you win half of your
    games, with it or without. A designer's list of fair prices is called a **cost curve**.
    """,
    key="prices",
    after="trial",
)

# %%
lesson.choice(
    "In a battle game, each gem that you spend should buy 4 points. Which card is **too cheap**?",
    "rat",
    title="Off the curve",
    key="curve",
    level="core",
    options={
        "dragon": Mistake(
            "Doom Dragon: worth 28 points, for 8 gems",
            "Forgets the price",
            "It is the strongest. But what should 8 gems buy?",
        ),
        "rat": "Damp Rat: worth 12 points, for 2 gems",
        "knight": Mistake(
            "Storm Knight: worth 16 points, for 4 gems",
            "Forgets the price",
            "What should 4 gems buy?",
        ),
        "twig": Mistake(
            "Twig: worth 2 points, for 1 gem",
            "Takes the lowest price for the best bargain",
            "It costs the least. But what should 1 gem buy?",
        ),
    },
    worked="2 gems should buy 8 points, and the Rat gives 12. Soon everyone will play rats.",
    after="trial",
)

# %%
lesson.number(
    """
    A Lifebelt card does nothing at all in 9 games out of 10. In the other games, it lifts your
    chance of winning from 10% to 80%. What is it worth, in percentage points?
    """,
    (80 - 10) // 10,
    title="Huge, but hardly ever",
    key="lifebelt",
    level="stretch",
    asks=Count("points", of=100, also="percentage point pp pts"),
    mistakes=[
        Mistake(
            70, "Judges a card by its best moment", "That is when it works. How often is that?"
        ),
        Mistake(
            8,
            "Gives the win rate for the worth",
            "You would have won a few of those games without it.",
        ),
    ],
    hint="Imagine 100 games. In how many does it matter? How many more of those do you win?",
    worked="It matters in 10 games of 100, and you win 8 of them in place of 1. That is 7 points.",
    after="trial",
)

# %%
lesson.explore(
    f"""
    Invent a card, and guess its fair price. Then test it, and change the price until its holder
    wins **{FAIR[0]}% to {FAIR[-1]}%**. Does “You go again” always make a card dearer?
    """,
    "own_card:OwnCard",
    title="Price your own card",
    key="own",
    after="trial",
    notice="""
        “You go again” helps only if the pile has gone. Otherwise you are still stuck. Swap hands is
        the dearest, since the rival may end up with the extra cards.
    """,
)
lesson.pool("prices", "Fair prices of our cards", "number", "Extra cards")

# %% [markdown] tags=["notebook-only"]
# ### A card that isn't on the menu
#
# A Lucky Card is a function. This one's holder starts with more and more extra cards. At what price
# do you think it will be fair? Then change what it does. Try `turn.flip()`, `turn.skip(rival)` or
# `turn.pick_up(rival)`.


# %%
# For students
def banana_skin(turn):
    """Your rival draws a card."""
    rival = turn.others[0]
    turn.of(rival).draw(1)


my_rules = flipd.Rules(lucky=[flipd.LuckyCard("mine", banana_skin)])
rates = []
for price in range(8):
    wins = 0
    for seed in range(60):
        wins += wins_with("mine", seed, my_rules, price)
    rates.append(round(wins / 60, 2))
print(rates)


# %%
# The usual mistakes in the next coding question, and its check.
def gives_the_rate(rates):
    return next((rate for rate in rates if rate <= 0.55), -1)


def counts_from_one(rates):
    return next((price for price, rate in enumerate(rates, 1) if rate <= 0.55), -1)


def check_price(function):
    usual = [0.8, 0.7, 0.52, 0.4]
    for name, wrong in {"rate": gives_the_rate, "from-one": counts_from_one}.items():
        if function(usual) == wrong(usual):
            raise Miss(name)
    for rates, price in ((usual, 2), ([0.5, 0.4], 0), ([0.7, 0.55], 1), ([0.9, 0.95], -1)):
        expect(function, rates, gives=price)


def fair_price(rates):
    """rates[0] is the win rate at price 0, and so on. Give the first price with 0.55 or less."""
    # SOLUTION: try each price in turn, and give -1 if none of them will do
    for price in range(len(rates)):
        if rates[price] <= 0.55:
            return price
    return -1
    # END


lesson.code(
    "Have the computer read that list, or give -1 if no price will do. Try `fair_price(rates)`.",
    fair_price,
    title="Find the price",
    key="fair-price",
    level="core",
    check=check_price,
    mistakes=[
        Mistake(
            gives_the_rate,
            "Gives the rate for the price",
            "That is the win rate. Return its *place* in the list.",
            id="rate",
        ),
        Mistake(counts_from_one, "Is out by one", "The first price is 0.", id="from-one"),
    ],
    hint="`for price in range(len(rates)):` tries each price, and `rates[price]` is its win rate.",
    worked="Run that for every card in a game, and you have its cost curve.",
    after=(),
)

# %%
lesson.share()

# %%
lesson.exit_ticket(
    (
        'A friend says, "My new card is called MEGA DOOM, so it should cost the most." How would '
        "you find its fair price?",
        """
        Play the same deals with it and without it, and subtract the win rates. Then raise its price
        until its holder wins about half.
        """,
    ),
    (
        "Which of your bids would you change most? Explain what that card really does in a game.",
        """
        For example: a 0 always plays, and makes the rival pick up. Sit This One Out often leaves
        you as stuck as you were.
        """,
    ),
    after="trial",
)

# %%
lesson.practice()

# %%
lesson.guide(
    aims=[
        "Measure a card's worth as a difference of win rates, in percentage points.",
        "Explain why a fair test changes the card and nothing else.",
        "Set a price that balances a card, and spot one that is off the cost curve.",
    ],
    materials=[
        "A device for each student. The numbers on screen come from the assumed deck.",
        "For the worksheet, each pair needs the aces to tens of a pack, a queen and a king.",
        "The Class page on the projector, to set the class's bids beside its wins.",
    ],
    plan=[
        Core(
            8,
            "Predict",
            "Recall the rules with a few cards. Take the prediction, and run the auction.",
            ["sleeve", "auction"],
        ),
        Core(
            13,
            "Explore",
            "Watch one deal, plant the cards in many, and work out a worth.",
            ["one-deal", "trial", "turbo"],
        ),
        Core(10, "Design", "Find the card that is too cheap. Then price one.", ["curve", "own"]),
        (25, "Second period", "The sword, the table, Sam's excuses and the Lifebelt."),
        Core(4, "Discuss", "Show the pooled bids, and then the pooled wins."),
        Core(5, "Exit ticket", "Two questions, then download the hand-in.", ["exit"]),
        (10, "Practice", "Now, or at home."),
    ],
    wrong=[
        (
            '"An extra turn has to be good."',
            "Give them a 9 and a Sit This One Out, put a 2 on the pile, and let them play.",
        ),
        (
            '"It wins 70%, so it is worth 70."',
            "Point to the top row. How many of those games were they going to win anyway?",
        ),
        (
            '"I planted it and I lost, so it is a bad card."',
            "Try a few more deals. Every card loses some, and that is why we play hundreds.",
        ),
        (
            '"My card got 52% and yours got 49%, so mine is better."',
            "Compare two neighbours' figures for the *same* card.",
        ),
    ],
    discussion=[
        (
            "Why plant every card in the same deals?",
            "No card can then have drawn better hands, so fewer deals are needed to see a gap.",
        ),
        (
            "Sit This One Out is worth little here. Should the designer take it out?",
            "Not on this evidence. It is fun to play, and with more players it does another job. "
            "Bots measure winning, and only in the game that was tested.",
        ),
        (
            "What happens to a game when one card is too cheap?",
            "Everyone picks it, so a trade-off becomes an obvious choice. Ask for examples.",
        ),
    ],
    support=[
        "Play one deal with real cards, face up, before the auction.",
        "Read each win rate as “so many games in 100”, and a worth as “so many more”.",
        "Leave out *Huge, but hardly ever*.",
    ],
    extension=[
        "The notebook measures all eleven numbers, and prices a card written in Python.",
        "Are two 0s worth twice as much as one? Predict, and then change `wins_with` to find out.",
        "Extra cards are a poor price for Swap hands. Why? Invent a better one.",
    ],
)

# %%
lesson.worksheet(
    """
    **Quick FLIP'D.** Deal five cards each from the aces (1) to tens, and turn one up to start the
    pile. Play one number, equal to or lower than the top card. If you can't, add a card and pick up
    the pile, and your rival starts a new one. The first to run out wins.

    A queen is a **0**. A king is **Sit This One Out**: it plays on anything, and is put aside. Your
    rival loses a turn, so you go again.
    """,
    Question(
        "You have 10 chips to bid for the queen and the king. How do you share them, and why?",
        "Any bids. Most students favour the king.",
    ),
    """
    Write a deal down. Play it three times, with the same player starting: as it was dealt, then
    with the queen in place of hand A's first card, and then with the king. Did hand A win?
    """,
    Table(
        "Did hand A win?",
        ["Deal", "Hand A", "Hand B", "Pile", "As dealt", "Queen", "King"],
        [[name, *[""] * 6] for name in ("1", "2", "Class's wins")],
    ),
    Question(
        """
        A card's **worth** is the win rate with it, take away the win rate without it. From 40% to
        55% is 15 **percentage points**. Work out each card's worth from your class's results.
        """,
        lambda: f"Results vary. With bots, in one run: {in_one_run(None, 0, 'sit-out')}.",
        lines=2,
    ),
    Use("turbo"),
    Use("sword"),
    Use("shield"),
    "A card is **balanced** if its price matches its worth. At 5 points a gem, 15 points cost 3.",
    Use("curve"),
    Use("lifebelt"),
    Use("exit"),
)
