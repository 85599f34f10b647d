"""The class arcade: students play and judge each other's designs. See docs/arcade.md."""

from typing import TYPE_CHECKING

from flipkit.lazy import export_imports

if TYPE_CHECKING:
    from flipkit_widgets.classroom.arcade._arcade import Arcade
    from flipkit_widgets.classroom.arcade._desk import ArcadeDesk
    from flipkit_widgets.classroom.arcade._sending import SendToClass

    __all__ = ["Arcade", "ArcadeDesk", "SendToClass"]

export_imports(__name__)
