"""Where a teacher drops a batch of hand-ins."""

from flipkit_widgets.gradebook import Gradebook


class Marking(Gradebook):
    """The gradebook, from files alone. Students can open it, so it never has a live class."""

    def __init__(self) -> None:
        super().__init__(None)
