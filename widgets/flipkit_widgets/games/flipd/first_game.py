"""The guided first game: the end of a deal, with a new idea on each turn."""

from flipkit import flipd
from flipkit.flipd import Lucky, Mystery, Play
from flipkit_widgets.first_game.script import Script, Step

SCRIPT = Script(
    start=flipd.position(
        hands=[[4, 6, 6, 9, "free-flip"], [2, 6, 6]],
        face_up=[[9], [7]],
        mystery=[[3], [10]],
        disc=[5],
    ),
    steps=[
        Step(
            "The first with no cards wins. A number plays if it is equal to the top card or lower.",
            "Tap the number that plays on a 5, then press Play.",
            Play(4, hand=1),
            why_not="Keep that one for later. Which of your numbers is 5 or lower?",
            done="The 4 plays. Now Pixel needs a 4 or lower.",
            then=[Play(2, hand=1)],
        ),
        Step(
            "All your numbers are too high for a 2. But a Lucky Card plays on anything.",
            "Play your Free Flip.",
            Lucky("free-flip"),
            why_not="That would pick up the pile, and your Lucky Card can save you.",
        ),
        Step(
            "The pile has gone, so you may lead any number. Cards of one number can go together.",
            "Play both your 6s.",
            Play(6, hand=2),
            why_not="That is allowed, but try the pair: tap one 6, and then the other.",
            done="Two cards gone in one turn.",
            then=[Play(6, hand=1)],
        ),
        Step(
            "Nothing plays on Pixel's 6. So you put down a card, and take it back with the pile.",
            "Tap the 9 in your hand, and pick up.",
            Play(9, hand=1),
            why_not="That is allowed, but leave the 9 on the table for now.",
            done="It happens to everyone. Pixel leads.",
            then=[Play(6, hand=1)],
        ),
        Step(
            "Four of a number in a row flip the Disc. One 6 is there, and you hold three.",
            "Play all three 6s.",
            Play(6, hand=3),
            why_not="It takes all three of your 6s to make four in a row.",
        ),
        Step(
            "Flipped! You lead again. Your Face-Up cards, on the table, play just like your hand.",
            "Play both 9s: the one in your hand and the Face-Up one.",
            Play(9, hand=1, face_up=1),
            why_not="That is allowed, but the two can go together. Tap both.",
            done="One card left.",
            then=[Play(7, face_up=1)],
        ),
        Step(
            "With your Face-Up cards gone, you may try a Mystery card. Too high, and you pick up.",
            "Tap your face-down card, and turn it over.",
            Mystery(0),
        ),
    ],
    last_word="Those cards were set to teach you. In a real game they are shuffled, "
    "and a Lucky Card says what it does when you tap it.",
)
