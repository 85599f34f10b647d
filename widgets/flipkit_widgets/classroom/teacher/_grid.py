"""A class's progress through today's lesson, as the Room tab draws it."""

import time
from collections import Counter
from typing import Any

from flipkit.classroom.answers import ANSWERS, work_in
from flipkit.classroom.pace import Pace, Steering
from flipkit.classroom.progress import IDLE_AFTER, Progress, Slip, columns, commonest_slips
from flipkit.classroom.rooms import Member, TaughtClass
from flipkit.course.exercises import Exercise
from flipkit.course.guide import worked
from flipkit.course.loading import load
from flipkit.course.outline import published
from flipkit.course.prose import to_html
from flipkit.course.steps import Step, Writing
from flipkit.course.work import Work
from flipkit.errors import FlipkitError
from flipkit_widgets.classroom.following import HERE
from flipkit_widgets.classroom.server import reach
from flipkit_widgets.classroom.teacher._answers import answers_to, questions_of
from flipkit_widgets.pages import PAGES

_AWAY_AFTER = 45  # seconds since a student's page was last heard from, in sight
_MISTAKES_SHOWN = 3
_FINISHED = ("done", "mended", "out")


class Grid:
    """With no lesson, it lists only who is here. An answer is judged once, as it arrives."""

    def __init__(self, taught: TaughtClass, lesson: int | None) -> None:
        self._class, self.number = taught, lesson or 0
        self._script = load(lesson) if lesson else None
        steps = columns(self._script) if self._script else []
        self.columns = [step for step in steps if not (step.notebook_only and reach() == "lan")]
        wrong = self._script.notes.wrong if self._script and self._script.notes else ()
        self.advice = [[to_html(hear), to_html(do)] for hear, do in wrong]
        self._titles = PAGES | {each.name: each.label for each in published()}
        self._progress: dict[int, Progress] = {}
        self._revision = 0
        self._html: dict[tuple[str, str], str] = {}

    def catch_up(self, pace: Pace) -> None:
        board = self._class.board
        self._pace, self._steering = pace, pace.steering(self.number) if self.number else Steering()
        everyone = self._class.members(with_set_aside=True)
        self._members = sorted(everyone, key=lambda m: (not m.is_in, m.nickname.casefold()))
        self._here = {note.member: note for note in board.notes(HERE)}
        for note in board.notes(ANSWERS, after=self._revision):
            self._revision = note.revision
            if self._script and note.key == str(self.number) and (work := work_in(note)):
                self._progress[note.member] = Progress(self._script, work)
        senders = board.senders(ANSWERS, str(self.number))  # one may have started again
        self._progress = {who: each for who, each in self._progress.items() if who in senders}

    def steps(self) -> list[dict[str, Any]]:
        steering, present = self._steering, self._present()
        return [
            {
                "key": step.key,
                "title": step.title,
                "kind": step.verb,
                "isInNotebook": step.notebook_only,
                "isHeld": step.key == steering.held_at,
                "isUnlocked": step.key == steering.unlocked_to,
                "isSkipped": step.key in steering.skipped,
                "done": sum(each.states[step.key] in ("done", "mended") for each in present),
            }
            for step in self.columns
        ]

    def rows(self) -> list[dict[str, Any]]:
        return [self._row(member) for member in self._members]

    def mistakes(self) -> list[dict[str, Any]]:
        slips = commonest_slips(self._present())
        skipped = self._steering.skipped
        shown = [(slip, count) for slip, count in slips if slip.step not in skipped]
        return [self._mistake(*each) for each in shown[:_MISTAKES_SHOWN]]

    def detail(self, member: int | None, key: str) -> dict[str, Any]:
        """Of one student, or else of one step."""
        quoted = {(n.member, n.key): n.value["text"] for n in self._class.board.notes("quote")}

        def answers(who: int, step: Step) -> list[dict[str, Any]]:
            found = answers_to(step, self._progress[who]) if who in self._progress else []
            for each in found:
                if "part" in each:
                    up = quoted.get((who, self.question(step, each["part"])[0]))
                    each |= {"member": who, "step": step.key, "onTheWall": up}
            return found

        if any(each.id == member for each in self._members) and member is not None:
            parts = [[step.title, answers(member, step)] for step in self.columns]
            return {"member": member, "parts": parts}
        for step in self.columns:
            if step.key == key:
                parts = [[m.nickname, answers(m.id, step)] for m in self._members if m.is_in]
                texts = {"prompt": step.prompt, "key": worked(step)}
                about = {name: self._as_html((key, name), text) for name, text in texts.items()}
                return {"step": key, "parts": parts, "about": about}
        return {}

    def question(self, step: Step, part: int) -> tuple[str, str]:
        """The name under which answers to a written question go on the wall, and its words."""
        if not isinstance(step, Writing) or part not in range(len(step.questions)):
            raise FlipkitError("Only a written answer can go on the wall.")
        return f"{self.number}/{step.key}/{part}", questions_of(step)[part]

    def _present(self) -> list[Progress]:
        return [self._progress[m.id] for m in self._members if m.is_in and m.id in self._progress]

    def _row(self, member: Member) -> dict[str, Any]:
        progress = self._progress.get(member.id)
        if progress is None and self._script:
            progress = Progress(self._script, Work(self.number))
        states = {step.key: progress.states[step.key] for step in self.columns} if progress else {}
        for key in self._steering.skipped & states.keys():
            states[key] = states[key] if states[key] in _FINISHED else "out"
        tries = [progress.wrong_tries(key) for key in states] if progress else []
        status, words = self._status(member, states, tries)
        return {
            "id": member.id,
            "name": member.nickname,
            "place": member.place,
            "states": list(states.values()),
            "tries": tries,
            "status": status,
            "words": words,
        }

    def _status(self, member: Member, states: dict[str, Any], tries: list[int]) -> tuple[str, str]:
        if not member.is_in:
            return "gone", "Removed" if member.is_set_aside else "Has left"
        here, now = self._here.get(member.id), time.time()
        is_away = here is None or now - here.at > _AWAY_AFTER
        for step, state, wrong in zip(self.columns, states.values(), tries, strict=True):
            if state == "stuck" and not is_away:
                return "stuck", f"{wrong} wrong tries at “{step.title}”"
        to_do = [s for s in self._open_steps() if states[s.key] not in _FINISHED]
        if self.columns and not to_do:
            return ("waiting", "Waiting") if self._steering.held_at else ("finished", "Finished")
        if here is None or is_away:
            return "away", "Away"
        page = here.value["page"]
        if self._script is None or page != self._script.entry.name:
            return "elsewhere", f"On {self._titles.get(page, 'another page')}"
        idle = now - max(here.value["touched"], self._pace.let_go_at)
        if idle >= IDLE_AFTER and self._pace.pause is None:
            return "idle", f"Idle for {int(idle // 60)} min at “{to_do[0].title}”"
        return "working", ""

    def _open_steps(self) -> list[Step]:
        """The tasks that everyone has, up to any hold."""
        keys = [step.key for step in self.columns]
        held = self._steering.held_at
        reached = self.columns[: keys.index(held) + 1] if held in keys else self.columns
        return [step for step in reached if step.is_task and not step.notebook_only]

    def _mistake(self, slip: Slip, students: int) -> dict[str, Any]:
        assert self._script
        step = self._script.step(slip.step, Exercise)
        known = next((each for each in step.mistakes if each.id == slip.mistake), None)
        other = f"Answered {slip.answer}" if slip.answer else "Other wrong answers"
        # One mistake may have several wrong answers, each with a hint of its own.
        given = Counter(
            verdict.hint
            for each in self._present()
            for _, verdict in each.tries[step.key]
            if known and verdict.mistake == known.id and verdict.hint
        )
        hint = max(given, key=given.__getitem__, default=(known and known.hint) or step.hint)
        return {
            "step": step.key,
            "title": step.title,
            "name": known.name if known else other,
            "students": students,
            "advice": self._as_html((step.key, f"hint {hint}"), hint),
        }

    def _as_html(self, name: tuple[str, str], text: Any) -> str:
        """A master's text may take a while to work out."""
        if name not in self._html:
            self._html[name] = to_html(text)
        return self._html[name]
