"""The bot league's pages: a student's, the teacher's desk, and the final on the wall."""

from flipkit_widgets.classroom.league._desk import LeagueDesk
from flipkit_widgets.classroom.league._final import Final
from flipkit_widgets.classroom.league._league import League
from flipkit_widgets.classroom.league._notebook import enter_league

__all__ = ["Final", "League", "LeagueDesk", "enter_league"]
