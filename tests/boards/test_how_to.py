"""How to play follows the rules in force."""

import pytest

from flipkit import flipd, flipseven
from flipkit.faces import face_of


def words(rules, players=2):
    return " ".join(f"{heading}: {text}" for heading, text in face_of(rules).how_to(players))


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        (flipseven.Rules(coins=9), "flip 9 coins"),
        (flipseven.Rules(p_heads=0.6), "heads 60% of the time"),
        (flipseven.Rules(goals={0: 2}), "2 × Zero (0 matches)"),
        (flipseven.Rules(reflips=0), "no reflips"),
        (flipseven.Rules(reflips=3), "up to 3 times"),
        (flipseven.Rules(reflip_matches=False), "any of the misses"),
        (flipseven.Rules(equal_turns=True), "share the win"),
        (flipd.Rules(hand=6), "6 cards in your hand"),
        (flipd.Rules(flip_at=3), "When 3 or more"),
        (flipd.Rules(hand_first=True), "until your hand is empty"),
        (flipd.Rules(free_pickup=True), "even if you hold a card that plays"),
        (flipd.Rules(beats=flipd.within_two), "within two"),
        (flipd.Rules(beats=lambda card, top: card > top), "On 7, play 8 to 10."),
        (flipd.Rules(beats=lambda card, top: card > top), "Nothing plays on 10."),
        (flipd.Rules(lucky=[flipd.GIFT]), "Gift: A Lucky Card. Give the highest number"),
        (flipd.Rules(lucky=[flipd.GIFT.tweak(points=9), flipd.SWAP]), "9 for Gift"),
        (flipd.Rules(target=30), "first to 30 points"),
        (flipd.Rules(decks=2), "100 cards"),
    ],
)
def test_a_changed_rule_changes_the_words(rules, said):
    assert said in words(rules)
    assert said not in words(type(rules)())


def test_the_youngest_starts_and_the_deck_is_assumed():
    assert "youngest player goes first" in words(flipseven.Rules())
    assert "deck is assumed" in words(flipd.Rules())


def test_the_target_follows_the_number_of_players():
    assert "first to 250 points" in words(flipd.Rules(), players=5)
    for_any_table = dict(face_of(flipd.Rules()).how_to())["Scoring"]
    assert "100 points (250 with 5 or more players)" in for_any_table
