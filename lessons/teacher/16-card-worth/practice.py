"""Practice at measuring what something adds, and at pricing it."""

from flipkit.course import Amount, Count, Drill, Mistake

RATE_FOR_WORTH = "Gives the win rate for the worth"
COUNT_FOR_RATE = "Gives a count for a rate"
POINTS = Count("points", of=100, also="percentage point pp pts")

TRIALS = {
    "cards": {"who": "A bot", "thing": "a Joker card", "go": "deal", "does": "wins"},
    "racing": {"who": "A driver", "thing": "new tyres", "go": "race", "does": "wins"},
    "sport": {"who": "A player", "thing": "new boots", "go": "free kick", "does": "scores"},
    "video games": {"who": "A hero", "thing": "a magic ring", "go": "fight", "does": "wins"},
}

WORTH = Drill(
    "{who} tries the same {n:go} twice, and {does} {better} with {thing} and {plain} without. "
    "What is that worth, in **percentage points**?",
    lambda gain: gain,
    title="Take one rate from the other",
    key="worth",
    settings=TRIALS,
    numbers={
        "n": [50, 200, 300],
        "base": [30, 36, 40, 44, 56],
        "gain": [8, 12, 16, 18, 22, 26],
        "rate": lambda base, gain: base + gain,
        "plain": lambda n, base: n * base // 100,
        "better": lambda n, rate: n * rate // 100,
    },
    asks=POINTS,
    worked=[
        "With {thing}, the rate is {better} ÷ {n} = **{rate}%**.",
        "Without, it is {plain} ÷ {n} = **{base}%**.",
        "{rate} − {base} = **{answer}** percentage points.",
    ],
    mistakes=[
        Mistake(lambda rate: rate, RATE_FOR_WORTH, "How much of that would have come anyway?"),
        Mistake(
            lambda better, plain: better - plain,
            COUNT_FOR_RATE,
            "That many more in {n}. How many more in 100?",
        ),
    ],
    hint="Turn each count into a percentage, and then subtract.",
    practises=["turbo"],
)

SHOPS = {
    "cards": {"story": "In a card game", "item": "card", "money": "gem"},
    "racing": {"story": "In a racing game", "item": "engine", "money": "token"},
    "sport": {"story": "In a football game", "item": "player", "money": "star"},
}

PRICE = Drill(
    "{story}, each {money} that you spend should add {each} points to your win rate. A new {item} "
    "lifts it from {base}% to {rate}%. How many {money}s should that cost?",
    lambda price: price,
    title="Divide the worth by what one buys",
    key="price",
    settings=SHOPS,
    numbers={
        "each": [2, 4, 5],
        "price": range(3, 9),
        "base": [40, 60, 20],
        "gain": lambda each, price: each * price,
        "rate": lambda base, gain: base + gain,
    },
    only_if=lambda rate: rate < 95,
    asks=Amount("gems", also="tokens stars"),
    worked=[
        "The {item} is worth {rate} − {base} = **{gain}** points.",
        "Each {money} buys {each}, and {gain} ÷ {each} = **{answer}**.",
    ],
    mistakes=[
        Mistake(lambda gain: gain, "Stops early", "That is its worth. How many {money}s buy that?"),
        Mistake(
            lambda rate, each: rate // each,
            RATE_FOR_WORTH,
            "Pay only for what it *adds* to {base}%.",
        ),
    ],
    hint="First find what it is worth, in points.",
    practises=["curve"],
)

BARGAIN = Drill(
    "{story}, each {money} should buy {each} points. One {item} is worth {worth} points, and costs "
    "{price:money}. Is that balanced?",
    lambda off: "fair" if not off else "cheap" if off > 0 else "dear",
    title="Check it against the cost curve",
    key="bargain",
    settings=SHOPS,
    numbers={
        "each": [3, 4, 5],
        "price": range(3, 8),
        "off": [-2, -1, 0, 1, 2],
        "due": lambda each, price: each * price,
        "worth": lambda each, price, off: each * (price + off),
    },
    options={
        "cheap": Mistake(
            "It is too cheap", "Forgets the price", "Is {worth} *more* than that price buys?"
        ),
        "fair": Mistake("It is balanced", "Forgets the price", "What should {price:money} buy?"),
        "dear": Mistake(
            "It is too dear", "Forgets the price", "Is {worth} *less* than that price buys?"
        ),
    },
    worked=[
        "{price:money} should buy {price} × {each} = **{due}** points.",
        "This {item} gives {worth}. **{answer}**.",
    ],
    practises=["curve"],
)

RESCUED = Drill(
    "{who} tries the same 100 {go}s twice, and {does} {better} with {thing} and {plain} without. "
    "In {both} of them, both tries succeed. How many succeed **only with** {thing}?",
    lambda rescued: rescued,
    title="Fill in the two-way table",
    key="rescued",
    settings=TRIALS,
    numbers={
        "both": range(30, 45),
        "rescued": range(15, 28),
        "spoilt": range(3, 12),
        "better": lambda both, rescued: both + rescued,
        "plain": lambda both, spoilt: both + spoilt,
    },
    asks=Count("goes", of=100, also="deals races free kicks fights"),
    worked=[
        "Of the {better} successes with {thing}, **{both}** would have come anyway.",
        "That leaves {better} − {both} = **{answer}**.",
    ],
    mistakes=[
        Mistake(
            lambda better, plain: better - plain,
            "Forgets the spoilt ones",
            "That is the gain overall. But some succeed only *without*, and they cancel a few out.",
        ),
        Mistake(lambda spoilt: spoilt, "Reads the wrong row", "Those succeed only *without*."),
    ],
    hint="Draw a table, with and without. Start from the {better}.",
    practises=["shield"],
)

RARELY = Drill(
    "{story}, one {item} makes a difference in only {often} games out of 100. In those, it lifts "
    "your chance of winning from {low}% to {high}%. What is it worth, in **percentage points**?",
    lambda often, lift: often * lift // 100,
    title="Imagine 100 games",
    key="rarely",
    settings=SHOPS,
    numbers={
        "often": [10, 20, 30, 40],
        "low": [10, 20, 30],
        "lift": [30, 40, 50, 60],
        "high": lambda low, lift: low + lift,
        "before": lambda often, low: often * low // 100,
        "after": lambda often, high: often * high // 100,
    },
    asks=POINTS,
    worked=[
        "Of those {often} games, you win {high}% with it. That is **{after}**.",
        "Without it you win {low}% of them, which is **{before}**.",
        "In 100 games, that is {after} − {before} = **{answer}** more.",
    ],
    mistakes=[
        Mistake(
            lambda lift: lift, "Judges a card by its best moment", "How often does it do that?"
        ),
        Mistake(lambda after: after, RATE_FOR_WORTH, "You would have won some of those anyway."),
    ],
    hint="How many of those {often} games do you win with it, and how many without?",
    practises=["lifebelt"],
)

DRILLS = [WORTH, PRICE, BARGAIN, RESCUED, RARELY]
