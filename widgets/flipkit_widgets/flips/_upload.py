"""The upload box: it reads a file of flips, and asks about whatever the file leaves open."""

import base64
from dataclasses import dataclass
from typing import Annotated, Any

import traitlets
from ipywidgets import ValueWidget

from flipkit.classroom.flips import Ambiguous, Flips
from flipkit.classroom.flips.cells import shortened
from flipkit.classroom.flips.read import COINS, sheets_in
from flipkit.classroom.flips.sheet import Sheet
from flipkit.errors import FlipkitError
from flipkit.typed import from_data, to_data
from flipkit_widgets.flips._picks import PICKS, Corrected, Pick
from flipkit_widgets.flips._preview import flips_preview, sheet_preview
from flipkit_widgets.kit import Upload, Widget, action

_TYPED = "Typed flips"
_LARGEST_SAVE = 300_000  # bytes; a browser gives a whole site about 5 MB


@dataclass
class _Saved:
    name: str
    data: str
    answers: list[tuple[str, str]]
    picks: list[tuple[str, Annotated[str, PICKS], int, int, int, int]] | None = None


class FlipsUpload(Widget, ValueWidget):  # type: ignore[misc,unused-ignore]
    """A box that takes a CSV, TSV, xlsx or text file of flips, or flips that are typed in.

    `value` is the Flips that were read, or None: follow it with `observe(function, "value")`.
    With a `storage_key`, the browser keeps a small file and its answers across a reload.
    """

    _module = "upload.js"

    value = traitlets.Instance(Flips, allow_none=True, read_only=True)
    _shown = traitlets.Dict().tag(sync=True)

    def __init__(self, *, storage_key: str | None = None) -> None:
        super().__init__(storage_key=storage_key)
        self._file: Upload | None = None
        self._sheets: dict[str, Sheet] = {}
        self._answered: list[tuple[Ambiguous, str]] = []
        self._asking: Ambiguous | None = None
        self._picks: list[Pick] = []
        self._account = Corrected({}, {}, [])

    @action
    def _upload(self, files: list[Upload]) -> None:
        if len(files) != 1:
            raise FlipkitError("Choose one file at a time.")
        self._open_file(files[0])

    @action
    def _type(self, text: str) -> None:
        if not str(text).strip():
            raise FlipkitError("The box is empty. Type some flips first, such as H T T H.")
        self._open_file(Upload(_TYPED, str(text).encode(errors="replace")))

    @action
    def _choose(self, option: str, choice: str) -> None:
        questions = [question for question, _ in self._answered] + [self._asking]
        for index, question in enumerate(questions):
            if question and question.option == option and _answers(question, choice):
                self._answered[index:] = [(question, choice)]  # later answers may no longer fit
                self._read(follow=option == "sheet")
                return

    @action
    def _pick(self, sheet: str, role: str, cells: list[int]) -> None:
        is_block = len(cells) == 4 and all(isinstance(n, int) and n >= 0 for n in cells)
        if sheet not in self._sheets or role not in PICKS or not is_block:
            raise FlipkitError("Pick some cells of the sheet first.")
        pick = Pick(sheet, role, *cells)
        if role != "out" and not pick.uses(self._sheets[sheet], {}):
            needed = "H, T, 0 or 1" if role.startswith("flips") else "a whole number or a tick"
            raise FlipkitError(f"None of those cells holds {needed}. Pick others.")
        if pick not in self._picks[-1:]:  # as after a double click
            self._picks.append(pick)
            self._read()

    @action
    def _undo(self) -> None:
        if self._picks:
            self._picks.pop()
            self._read()

    @action
    def _look(self, sheet: str, row: int, column: int) -> None:
        if sheet in self._sheets:
            window = sheet_preview(self._account, sheet, (int(row), int(column)))
            self._shown = self._shown | {"sheet": window}

    @action
    def _clear(self) -> None:
        self._file, self._sheets, self._answered, self._asking = None, {}, [], None
        self._shown, self._picks, self._account = {}, [], Corrected({}, {}, [])
        self._save(None)
        self._announce("Cleared.")
        self.set_trait("value", None)

    def _catch_up(self, saved: Any) -> bool:
        if saved is None:
            self._clear()
        else:
            self._restore(saved)
        return True

    def _restore(self, saved: Any) -> None:
        found = from_data(_Saved, saved)
        self._open_file(Upload(found.name, base64.b64decode(found.data)))
        for option, choice in found.answers:
            self._choose(option, choice)
        if found.picks:
            self._picks = [Pick(*pick) for pick in found.picks]
            self._read(follow=True)
            for option, choice in found.answers:  # picks can raise questions of their own
                self._choose(option, choice)

    def _open_file(self, file: Upload) -> None:
        try:
            sheets = sheets_in(file.data)
        except FlipkitError as error:  # the flips already on show are kept
            raise FlipkitError(f"{shortened(file.name)} wasn't read: {error}") from error
        self._file, self._sheets, self._answered, self._picks = file, sheets, [], []
        self._read(follow=True)

    def _read(self, follow: bool = False) -> None:
        """Read the file afresh. With `follow`, show the top of the sheet that was read."""
        answers = {question.option: choice for question, choice in self._answered}
        self._account = Corrected(self._sheets, answers, self._picks)
        flips, fault, self._asking = None, "", None
        try:
            flips = self._account.flips()
            self._asking = self._account.sums.assumed
        except Ambiguous as question:
            self._asking = question
        except FlipkitError as error:
            fault = str(error)[:1].upper() + str(error)[1:]
        questions = self._answered + ([(self._asking, "")] if self._asking else [])
        self._shown = {
            "name": shortened(self._file.name) if self._file else "",
            "sheet": self._window(follow),
            "corrected": bool(self._picks),
            "questions": [_question(question, choice) for question, choice in questions],
            "flips": flips and flips_preview(flips),
            "fault": fault,
        }
        self._remember()
        self._announce(f"{flips or fault} {self._asking.question if self._asking else ''}".strip())
        self.set_trait("value", flips)

    def _window(self, follow: bool) -> dict[str, Any]:
        if not follow and (seen := self._shown["sheet"])["rows"]:
            corner = seen["rows"][0][0], seen["columns"][0]
            return sheet_preview(self._account, seen["name"], corner)
        likely = [name for name, sheet in self._sheets.items() if sheet.likely]
        name, *_ = *self._account.readings, *likely, *self._sheets
        return sheet_preview(self._account, name, (0, 0))

    def _remember(self) -> None:
        if self._file is None or len(self._file.data) > _LARGEST_SAVE:
            self._save(None)
            return
        data = base64.b64encode(self._file.data).decode()
        answers = [(question.option, choice) for question, choice in self._answered]
        self._save(to_data(_Saved(self._file.name, data, answers, [*self._picks] or None)))


def _answers(question: Ambiguous, choice: str) -> bool:
    is_size = bool(COINS.fullmatch(str(choice)))
    return choice in question.choices or (question.option == "coins" and is_size)


def _question(question: Ambiguous, chosen: str) -> dict[str, Any]:
    return {
        "option": question.option,
        "text": question.question,
        "choices": list(question.choices.items()),
        "chosen": chosen,
    }
