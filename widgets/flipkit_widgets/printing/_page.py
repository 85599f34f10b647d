"""Printables with a preview, and no code."""

from dataclasses import dataclass
from typing import Any

import traitlets

from flipkit import FlipkitError
from flipkit import files as _files
from flipkit.classroom.codes.rules_code import link_in, rules_code, rules_from_code
from flipkit.classroom.printing import Printable, printable
from flipkit.classroom.printing.versions import MOST_VERSIONS, Batch, in_versions
from flipkit.course.outline import checks, written
from flipkit.course.syllabus import in_order
from flipkit.faces import face_of, offered
from flipkit.game import Rules
from flipkit.playing.loading import check_version, rules_from_toml
from flipkit.seeds import settle
from flipkit.typed import from_data, to_data
from flipkit.words import listed
from flipkit_widgets.kit import Upload, Widget, action

_VERSION = 3
_LONGEST_NAME = 80
_LESSONS, _OWN = ":lessons", ":own"  # the other subjects are games' names
_SUBJECTS_IN_VERSION_1 = {
    "Worksheets": _LESSONS,
    "Flip Seven": "flip-seven",
    "FLIP'D": "flipd",
    "Your design": _OWN,
}


@dataclass
class _Choices:
    subject: str
    lesson: str = "1"
    part: str = ""
    paper: str = ""  # until the browser says which its country uses
    card_size: str = "medium"
    neutral: bool = False
    name: str = ""
    versions: int = 0
    """With none, a worksheet has no practice and no key."""
    practice_only: bool = False
    seed: int = 0  # until versions are wanted


@dataclass
class _Saved:
    version: int
    choices: _Choices
    code: str | None


class PrintPage(Widget):
    """Worksheets and games on paper. With `rules`, only that game, under its own `name`."""

    _module = "page.js"
    _view: Any = traitlets.Dict().tag(sync=True)
    _html = traitlets.Unicode().tag(sync=True)

    def __init__(self, rules: Rules | None = None, *, name: str = "") -> None:
        self._is_fixed = rules is not None
        self._games: dict[str, Rules | None] = {_OWN: rules}
        if rules is None:
            self._games = {game: face.rules for game, face in offered().items() if face.pages()}
            self._games[_OWN] = None
        else:
            printable(rules)  # refuse now what can't be printed
        self._choices = to_data(_Choices(_OWN if self._is_fixed else _LESSONS, name=str(name)))
        self._pages: Printable | None = None
        super().__init__(storage_key="print:game" if self._is_fixed else "print")

    def _restore(self, saved: Any) -> None:
        kept = ("paper", "card_size", "neutral") if self._is_fixed else self._choices
        check_version(saved["version"], _VERSION, "choice of pages")
        save = from_data(_Saved, saved)
        if save.version == 1:
            save.choices.subject = _SUBJECTS_IN_VERSION_1[save.choices.subject]
        if save.code and not self._is_fixed:
            self._games[_OWN] = rules_from_code(save.code)
        if save.choices.subject not in self._games:  # a teacher's game, which has since gone
            save.choices.subject = _LESSONS
        self._choose({name: getattr(save.choices, name) for name in kept})

    def _catch_up(self, saved: Any) -> bool:
        if not self._is_fixed:
            self._games[_OWN] = None
        if saved is None:
            fresh = (
                _Choices(_OWN, name=self._choices["name"]) if self._is_fixed else _Choices(_LESSONS)
            )
            self._choose(to_data(fresh) | {"paper": self._choices["paper"]})
        else:
            self._restore(saved)
        return True

    def _opened(self) -> None:
        if not self._view:
            self._show(self._choices, None)  # a menu to choose from, even if the pages fail
            with self._guard():
                self._show(self._choices, self._make(self._choices))

    @action
    def _choose(self, changes: dict[str, Any]) -> None:
        choices = to_data(from_data(_Choices, self._choices | changes, "the choice"))
        if choices["versions"] and not choices["seed"]:
            choices["seed"] = settle(None)
        self._show(choices, self._make(choices))
        own = None if self._is_fixed else self._games[_OWN]
        self._save({"version": _VERSION, "choices": choices, "code": own and rules_code(own)})

    def _make(self, choices: dict[str, Any]) -> Printable | None:
        paper, subject, lesson = choices["paper"] or "a4", choices["subject"], choices["lesson"]
        if subject == _LESSONS:
            if lesson == "rubric":
                return printable("worksheets", "rubric", paper=paper)
            if choices["versions"]:  # students can open this page, so its keys are for practice
                batch = Batch(choices["versions"], choices["seed"], choices["practice_only"])
                return in_versions(int(lesson) if lesson.isdecimal() else None, batch, paper)
            return printable(int(lesson) if lesson.isdecimal() else lesson, paper=paper)
        if subject not in self._games:
            raise FlipkitError(f"there is no {subject!r} to print here. Choose from the page.")
        if (rules := self._games[subject]) is None:
            return None
        return printable(
            rules,
            choices["part"] if choices["part"] in face_of(rules).pages() else None,
            paper=paper,
            name=choices["name"] if subject == _OWN else "",
            card_size=choices["card_size"],
            neutral=choices["neutral"],
        )

    def _show(self, choices: dict[str, Any], pages: Printable | None) -> None:
        self._choices, self._pages = choices, pages
        self._html = pages.html if pages else ""
        rules = self._games.get(choices["subject"])
        face = rules and face_of(rules)
        parts = face.pages() if face else {}
        titles = {game: each and each.title for game, each in self._games.items()}
        subjects = {_LESSONS: "Worksheets", **titles, _OWN: "Your design"}
        self._view = {
            **choices,
            "title": pages.title if pages else "",
            "subjects": [] if self._is_fixed else to_data(list(subjects.items())),
            "lessons": _lesson_menu() if choices["subject"] == _LESSONS else [],
            "most_versions": MOST_VERSIONS,
            "asks_for_rules": choices["subject"] == _OWN and not self._is_fixed,
            "game": rules and rules.game,
            "part": choices["part"] if choices["part"] in parts else "",
            "parts": [["", "Everything"], *map(list, parts.items())],
            "card_sizes": to_data(list(face.card_sizes().items())) if face else [],
            "neutral_label": face and face.neutral_label,
        }

    def _take(self, rules: Rules, name: str = "") -> bool:
        """Show another design, whole: the last one's name and choice of pages go with it."""
        printable(rules)  # if it can't be printed, keep the design that is here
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
    lessons = [[str(lesson.number), lesson.listed] for lesson in (*in_order(written()), *checks())]
    marked = [f"Lesson {lesson.number}'s" for lesson in written() if lesson.has_rubric]
    rubric = [["rubric", f"{listed(marked)} rubric"]] if marked else []
    return [*lessons, *rubric, ["worksheets", "All of them"]]
