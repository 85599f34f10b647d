"""FLIP'D on paper: its rules, a deck and a Disc to cut out, and a score sheet."""

from flipkit.classroom.printing import card_sheets, heading, number_card, page, rule_sheet
from flipkit.flipd import LuckyCard, Rules
from flipkit.flipd.how_to import deck_note, how_to, ranks, scoring, which_play
from flipkit.markup import Markup, tag
from flipkit.words import count_of

_MOST_ON_A_CARD = 260  # letters
_MOST_ON_THE_DISC = 160
_DEALS = 16


def pages(rules: Rules, part: str, title: str, card_size: str) -> list[Markup]:
    if part == "rules":
        return [rule_sheet(rules, title, how_to(rules))]
    if part == "score":
        return [_score_sheet(rules, title)]
    return [_disc(rules, title), *_deck(rules, title, card_size)]


def _deck(rules: Rules, title: str, card_size: str) -> list[Markup]:
    lucky = {card.name: card for card in rules.lucky}
    cards: list[Markup] = []
    for card, count in rules.deck.items():
        cards += [_number(rules, card) if isinstance(card, int) else _lucky(lucky[card])] * count
    return card_sheets(cards, title, card_size)


def _number(rules: Rules, number: int) -> Markup:
    points = rules.points_number if number else rules.points_zero
    rank = (ranks(rules) or {}).get(number)
    return number_card(number, " · ".join(filter(None, [rank, count_of(points, "point")])))


def _lucky(card: LuckyCard) -> Markup:
    text = card.text if len(card.text) <= _MOST_ON_A_CARD else "See the rule sheet."
    initials = "".join(word[0] for word in card.title.split()[:2]).upper()
    is_wordy = len(text) + 3 * len(card.title) > 170
    return tag(
        "div",
        "card lucky wordy" if is_wordy else "card lucky",
        tag("b", "corner", "☆", tag("small", "", initials)),
        tag("strong", "", card.title),
        tag("p", "", text),
        tag("small", "worth", f"Lucky Card · {count_of(card.points, 'point')}"),
        data_card=card.name,
    )


def _disc(rules: Rules, title: str) -> Markup:
    but = " But see the house rules." if rules.house else ""
    plays = which_play(rules) + but
    disc = tag(
        "div",
        "disc",
        tag("p", "", plays if len(plays) <= _MOST_ON_THE_DISC else "See the rules for what plays."),
        tag("div", "pile", "The Disc"),
        tag("p", "", f"{rules.flip_at} or more of one number on top flip the Disc.{but}"),
    )
    tips = (
        "Cut out the Disc, and the cards on the pages that follow. Print on one side only. "
        f"Use card if you can, since numbers show through thin paper. {deck_note(rules)}"
    )
    return page("disc-page", heading("The Disc and the deck", title), tag("p", "", tips), disc)


def _score_sheet(rules: Rules, title: str) -> Markup:
    names = (tag("td", "name", "Name") for _ in range(rules.seats[-1]))
    head = tag("tr", "", tag("th", "", "Deal", scope="col"), *names)
    cells = [tag("td")] * rules.seats[-1]
    labels = [*range(1, _DEALS + 1), "Total"]
    rows = (tag("tr", "", tag("th", "", label, scope="row"), *cells) for label in labels)
    table = tag("table", "deals", tag("thead", "", head), tag("tbody", "", *rows))
    return page("match", heading("Score sheet", title), tag("p", "", scoring(rules, None)), table)
