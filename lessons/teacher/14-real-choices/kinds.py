"""Choices from Flip Seven and elsewhere, for the student to sort into four kinds."""

from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from flipkit.errors import FlipkitError
from flipkit_widgets.lessons.interactive import Interactive, View, action

KINDS = ["Meaningless", "Obvious", "Blind", "Trade-off"]


class Card(NamedTuple):
    name: str
    options: int
    text: str
    kind: str
    hint: str
    why: str


CARDS = [
    Card(
        "The call",
        2,
        "The coins are fair, and you haven't thrown them yet. Heads or tails?",
        "Meaningless",
        "Is one call secretly better, before you throw?",
        "Both calls give you just the same chances.",
    ),
    Card(
        "Which miss?",
        3,
        "You have decided to reflip one of your three misses. Which one?",
        "Meaningless",
        "Does one of those coins land any differently?",
        "Those three options are twins.",
    ),
    Card(
        "All seven",
        2,
        "All seven coins match, and your Mega Jackpot box is empty. Keep, or reflip?",
        "Obvious",
        "That is the hardest box of all. Would anyone reflip?",
        "Keep! It matters a lot, but it takes no thought.",
    ),
    Card(
        "The swords",
        50,
        "A shop has 50 swords, all at one price. The labels show that one is best at everything.",
        "Obvious",
        "What would you give up by taking the best sword?",
        "The other 49 are just decoration.",
    ),
    Card(
        "Bent coins",
        2,
        "Someone has bent the coins, and won't say which way. It is turn one. Heads or tails?",
        "Blind",
        "One call really is better now. Can you tell which?",
        "One call is better, but you have no clue which.",
    ),
    Card(
        "The doors",
        20,
        "There are 20 doors, all alike. The treasure is already behind one of them.",
        "Blind",
        "One door is the right one. Can thinking find it?",
        "All that you can do is guess.",
    ),
    Card(
        "Bank or chase",
        2,
        "Five coins match. Bank a Jackpot now, or risk it and chase a rarer box?",
        "Trade-off",
        "Would your answer be the same on every sheet?",
        "A sure thing or a bigger prize: it depends on your sheet.",
    ),
    Card(
        "Rain tyres",
        2,
        "You lead a race, and it starts to drizzle. Lose time changing tyres, or risk a skid?",
        "Trade-off",
        "You can see the sky, and the laps to go. What does each option cost?",
        "Each option costs you something, and you have clues to weigh.",
    ),
]


@dataclass
class Sorted:
    placed: Annotated[int, range(len(CARDS) + 1)] = 0
    slips: list[str] = field(default_factory=list)


class Kinds(Interactive[Sorted]):
    _module = "kinds.js"
    reply = ""  # to the latest try

    def draw(self) -> View:
        deck, placed = self._deck(), self.state.placed
        done = [[each.kind, f"{each.name} ({each.options})"] for each in deck[:placed]]
        return {
            "bins": [[kind, [name for its, name in done if its == kind]] for kind in KINDS],
            "placed": placed,
            "cards": len(deck),
            "card": None if self.is_finished() else [deck[placed].text, deck[placed].options],
            "reply": self.reply,
        }

    def is_finished(self) -> bool:
        return self.state.placed == len(CARDS)

    @action
    def put(self, kind: str, placed: int) -> None:
        if kind not in KINDS:
            raise FlipkitError("That isn't one of the four kinds. Press one of the buttons.")
        if placed != self.state.placed or self.is_finished():  # a double click
            return
        card = self._deck()[placed]
        if kind == card.kind:
            self.state.placed += 1
            self.reply = f"✓ {card.name}: {card.why}"
        else:
            self.state.slips = sorted({*self.state.slips, card.name})
            self.reply = f"Not that one. {card.hint}"
        self.announce(self.reply)
        if self.is_finished() and self.state.slips:
            self.share("slips", dict.fromkeys(self.state.slips, 1))

    def _deck(self) -> list[Card]:
        return self.rng().sample(CARDS, len(CARDS))
