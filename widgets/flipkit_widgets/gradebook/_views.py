"""A gradebook as its page shows it. Students can open that page, so it holds no right answer."""

from collections.abc import Mapping
from typing import Any

from flipkit.classroom.gradebook.book import Book, Column
from flipkit.classroom.gradebook.matching import Line, likely
from flipkit.course.before_after import report
from flipkit.course.marking import Paper

_MISTAKES_SHOWN = 8

View = dict[str, Any]


def term(book: Book, answers: Mapping[str, str]) -> View:
    return {
        "columns": [_column(each) for each in book.columns],
        "lines": [_line(book, each, answers) for each in book.lines],
        "likely": {line.key: other.key for line, other in likely(book.lines).items()},
        "roster": {"students": len(book.roster.students), "notes": book.roster.notes},
    }


def _column(column: Column) -> View:
    return {
        "lesson": column.lesson.number,
        "short": column.short,
        "heading": column.heading,
        "outOf": column.out_of,
        "isCheck": bool(column.lesson.check),
        "isCounted": column.is_counted,
    }


def _line(book: Book, line: Line, answers: Mapping[str, str]) -> View:
    def cell(column: Column) -> View | None:
        if (score := book.score(line, column)) is None:
            return None
        right = None if column.is_hidden else score.right
        return {"right": right, "tried": score.answered, "outOf": score.out_of}

    return {
        "key": line.key,
        "name": book.called(line),
        "isListed": line.is_listed,
        "isInDoubt": line.is_in_doubt,
        "mightBe": [each.key for each in line.might_be],
        "note": book.note(line),
        "cells": [cell(column) for column in book.columns],
        "total": list(book.total(line)),
        "practice": list(book.practice(line)),
        "signatures": [
            {
                "key": each.key,
                "name": each.name,
                "isMember": each.is_member,
                "isAnswered": each.key in answers,
                "work": [c.short for c in book.columns if c.lesson.number in each.papers],
            }
            for each in line.signatures
        ],
    }


def report_on(book: Book, lesson: int | None) -> View:
    """On one lesson, or on the check. Until one is chosen, it is on the latest to be worked on."""

    def last_saved(column: Column) -> int:
        papers = (line.papers.get(column.lesson.number) for line in book.lines)
        return max(paper.work.saved for paper in papers if paper)

    chosen = [column for column in book.columns if column.lesson.number == lesson]
    if not (column := max(chosen or book.columns, key=last_saved, default=None)):
        return {}
    number = column.lesson.number
    absent = (line for line in book.lines if number not in line.papers and not line.is_in_doubt)
    told = {"lesson": number, "missing": [book.called(line) for line in absent]}
    if column.lesson.check:
        return told | {"check": report.for_a_page(book.check)}
    mistakes = book.markbook().commonest_mistakes(number)[:_MISTAKES_SHOWN]
    papers = ((line, line.papers[number]) for line in book.lines if number in line.papers)
    return told | {
        "mistakes": [vars(mistake) for mistake in mistakes],
        "students": [_student(book.called(line), paper) for line, paper in papers],
    }


def _student(name: str, paper: Paper) -> View:
    claims = [paper.claim(step.key) for step in paper.coding]
    return {
        "name": name,
        "note": paper.note(),
        "right": paper.right,
        "outOf": paper.out_of,
        "firstTime": paper.right_first_time,
        "code": f"{claims.count('passed')} of {len(claims)}" if any(claims) else "–",
        "practice": [paper.practice.tried, paper.practice.right_first_time],
        "practiceMistakes": [name for name, _ in paper.practice.mistakes.most_common(2)],
        "writing": list(paper.writing().items()),
    }
