"""Boards, explorers and pages for flipkit. Each is one line in a notebook cell."""

from typing import TYPE_CHECKING

from flipkit.lazy import export_imports

if TYPE_CHECKING:
    from flipkit_widgets.boards import Replay, board
    from flipkit_widgets.classroom import ClassPage
    from flipkit_widgets.classroom.league import enter_league
    from flipkit_widgets.dashboard import Dashboard
    from flipkit_widgets.flips import FlipsUpload
    from flipkit_widgets.games.flipd.board import FlipdBoard
    from flipkit_widgets.games.flipseven.board import FlipSevenBoard
    from flipkit_widgets.kit import SiteNav
    from flipkit_widgets.lab import Lab, RuleEditor
    from flipkit_widgets.odds import OddsExplorer
    from flipkit_widgets.printing import PrintPage

export_imports(__name__)
