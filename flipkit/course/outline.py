"""The twelve lessons at a glance, and the paths through them."""

from dataclasses import dataclass

from flipkit.errors import FlipkitError


@dataclass(frozen=True)
class Entry:
    number: int
    slug: str
    title: str
    teaser: str
    """For the course page, so it gives nothing away."""
    misconception: str
    minutes: int = 50

    @property
    def name(self) -> str:
        """The stem of the lesson's files."""
        return f"{self.number:02}-{self.slug}"


OUTLINE = (
    Entry(
        1,
        "your-call",
        "Does your call matter?",
        "Heads or tails? Everyone has a system. Put four of them in a race.",
        "Chance can be steered",
    ),
    Entry(
        2,
        "fake-flips",
        "Can I spot your fake flips?",
        "Make up some coin flips, and try to get them past a detective.",
        "Random means alternating",
    ),
    Entry(
        3,
        "counting",
        "Is a Mega Jackpot as likely as a Triple?",
        "Sort every way that seven coins can land, and see what piles up.",
        "All results are equally likely",
    ),
    Entry(
        4,
        "tails-due",
        "Are tails due?",
        "Five heads in a row. Go hunting for streaks, and see what comes next.",
        "The gambler's fallacy",
    ),
    Entry(
        5,
        "reflips",
        "Which coins go back?",
        "You get one reflip. Pick your coins and watch the tree of chances grow.",
        "A reflip can only help",
    ),
    Entry(
        6,
        "waiting",
        "How long until a Mega Jackpot?",
        "One box is left on your sheet. How long could the wait be?",
        "1 in 128 is sure within 128 tries",
    ),
    Entry(
        7,
        "strategy",
        "Should you always try to improve?",
        "Build a strategy, have it scored exactly, and chase the best there is.",
        "Greedy is best; a good result means a good choice",
    ),
    Entry(
        8,
        "going-first",
        "Is going first fair?",
        "The youngest player starts. How many games would it take to settle the argument?",
        "Ten games prove it",
    ),
    Entry(
        9,
        "real-coins",
        "Are real coins fair?",
        "Put your class's flips on trial, beside those of some very patient researchers.",
        "Significant means large",
    ),
    Entry(
        10,
        "mystery-card",
        "Will your Mystery card play?",
        "It lies face down in front of you. What can you know before you turn it?",
        "Cards behave like coins",
    ),
    Entry(
        11,
        "luck-or-skill",
        "Is FLIP'D luck or skill, and must it end?",
        "Give different bots the very same cards, and see who comes out ahead.",
        "The winner played best",
    ),
    Entry(
        12,
        "design",
        "Can you design a fair ten-minute game?",
        "Change the rules, invent a card, test it, print it, and play it with a friend.",
        "More rules are better; one playtest is enough",
        minutes=100,
    ),
)

PATHS = {
    "Ages 12 to 13": (1, 2, 3, 4, 12),
    "Ages 14 to 16": (1, 2, 3, 4, 5, 6, 10, 12),
    "Ages 16 to 18 and college": (3, 4, 5, 6, 7, 8, 9, 10, 11, 12),
    "Computing classes": (1, 2, 7, 11, 12),
}


def entry(number: object) -> Entry:
    for found in OUTLINE:
        if found.number == number:
            return found
    raise FlipkitError(f"there is no lesson {number!r}. Choose a number from 1 to {len(OUTLINE)}.")
