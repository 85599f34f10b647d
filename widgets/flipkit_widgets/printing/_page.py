"""Printables with a preview, and no code."""

from typing import Any

import traitlets

from flipkit import FlipkitError, flipd, flipseven
from flipkit import files as _files
from flipkit.classroom.codes.rules_code import link_in, rules_code, rules_from_code
from flipkit.classroom.printing import Printable, printable
from flipkit.classroom.printing.flipd import CARDS_ACROSS
from flipkit.classroom.printing.printable import parts_of
from flipkit.course.outline import OUTLINE
from flipkit.game import Rules
from flipkit.playing.loading import check_version, rules_from_toml
from flipkit.words import count_of
from flipkit_widgets.kit import Upload, Widget, action

_VERSION = 1
_LONGEST_NAME = 80
_LESSONS = "Worksheets"
_OWN = "Your design"


class PrintPage(Widget):
    """Worksheets and games on paper. With `rules`, only that game, under its own `name`."""

    _module = "page.js"
    _view: Any = traitlets.Dict().tag(sync=True)
    _html = traitlets.Unicode().tag(sync=True)

    def __init__(self, rules: Rules | None = None, *, name: str = "") -> None:
        self._is_fixed = rules is not None
        self._games: dict[str, Rules | None] = {_OWN: rules}
        if rules is None:
            self._games = {"Flip Seven": flipseven.Rules(), "FLIP'D": flipd.Rules(), _OWN: None}
        else:
            printable(rules, "score")  # refuse now what can't be printed
        self._choices: dict[str, Any] = {
            "subject": _OWN if self._is_fixed else _LESSONS,
            "lesson": "1",
            "part": "",
            "paper": "",  # until the browser says which its country uses
            "card_size": "medium",
            "neutral": False,
            "name": name,
        }
        self._pages: Printable | None = None
        super().__init__(storage_key="print:game" if self._is_fixed else "print")

    def _restore(self, saved: Any) -> None:
        kept = ("paper", "card_size", "neutral") if self._is_fixed else self._choices
        try:
            check_version(saved["version"], _VERSION, "choice of pages")
            if saved["code"] and not self._is_fixed:
                self._games[_OWN] = rules_from_code(saved["code"])
            self._choose({name: saved["choices"][name] for name in kept})
        except (KeyError, TypeError) as error:
            raise FlipkitError("the saved choices can't be read, so these are fresh.") from error

    def _opened(self) -> None:
        if not self._view:
            self._show(self._choices, None)  # a menu to choose from, even if the pages fail
            with self._guard():
                self._show(self._choices, self._make(self._choices))

    @action
    def _choose(self, changes: dict[str, Any]) -> None:
        choices = {name: changes.get(name, value) for name, value in self._choices.items()}
        self._show(choices, self._make(choices))
        own = None if self._is_fixed else self._games[_OWN]
        self._save({"version": _VERSION, "choices": choices, "code": own and rules_code(own)})

    def _make(self, choices: dict[str, Any]) -> Printable | None:
        paper, subject, lesson = choices["paper"] or "a4", choices["subject"], choices["lesson"]
        if subject == _LESSONS:
            if lesson == "rubric":
                return printable(len(OUTLINE), "rubric", paper=paper)
            return printable(int(lesson) if str(lesson).isdecimal() else lesson, paper=paper)
        if (rules := self._games[subject]) is None:
            return None
        return printable(
            rules,
            choices["part"] if choices["part"] in parts_of(rules) else None,
            paper=paper,
            name=choices["name"] if subject == _OWN else "",
            card_size=choices["card_size"],
            neutral=bool(choices["neutral"]),
        )

    def _show(self, choices: dict[str, Any], pages: Printable | None) -> None:
        self._choices, self._pages = choices, pages
        self._html = pages.html if pages else ""
        rules = self._games.get(choices["subject"])
        parts = parts_of(rules) if rules else {}
        self._view = {
            **choices,
            "title": pages.title if pages else "",
            "subjects": [] if self._is_fixed else [_LESSONS, *self._games],
            "lessons": _lesson_menu() if choices["subject"] == _LESSONS else [],
            "asks_for_rules": choices["subject"] == _OWN and not self._is_fixed,
            "game": rules and rules.game,
            "part": choices["part"] if choices["part"] in parts else "",
            "parts": [["", "Everything"], *map(list, parts.items())],
            "card_sizes": _card_menu(rules) if isinstance(rules, flipd.Rules) else [],
        }

    def _take(self, rules: Rules, name: str = "") -> bool:
        """Show another design, whole: the last one's name and choice of pages go with it."""
        printable(rules, "score")  # if it can't be printed, keep the design that is here
        self._games[_OWN] = rules
        self._choose({"subject": _OWN, "name": " ".join(name.split())[:_LONGEST_NAME], "part": ""})
        return True

    @action
    def _open_code(self, text: str) -> bool:
        link = link_in(str(text))
        return self._take(rules_from_code(link["rules"]), link.get("name", ""))

    @action
    def _open_file(self, files: list[Upload]) -> bool:
        return self._take(rules_from_toml(_files.decode(files[0].data)))

    @action
    def _download_pages(self) -> None:
        if self._pages is None:
            raise FlipkitError("there are no pages yet. Open a design first.")
        self._download(self._pages._file_name, self._pages.html, "text/html")


def _lesson_menu() -> list[list[str]]:
    lessons = [[str(lesson.number), f"{lesson.number}. {lesson.title}"] for lesson in OUTLINE]
    return [*lessons, ["rubric", f"Lesson {len(OUTLINE)}'s rubric"], ["worksheets", "All of them"]]


def _card_menu(rules: flipd.Rules) -> list[list[str]]:
    def sheets(across: int) -> str:
        return count_of(-(-rules._deck_size // across**2), "sheet")

    return [[size, f"{size.title()} ({sheets(n)})"] for size, n in CARDS_ACROSS.items()]
