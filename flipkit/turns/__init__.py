"""Rules written as small functions: house rules, Lucky Cards and whole new games.

Such a function is given a `Turn`. When it needs a choice or some luck, it is stopped, and its work
is thrown away. Once the answer is in, it is run afresh from the same position, and this time gets
the answer. So a game in the middle of a function is only a position and the answers so far.
"""
