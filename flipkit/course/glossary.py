"""The words whose meanings open from a lesson. They are listed in glossary.toml."""

import re
import tomllib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path


@dataclass(frozen=True)
class Term:
    word: str
    meaning: str
    example: str = ""
    also: Sequence[str] = ()
    everyday: bool = False

    @property
    def forms(self) -> dict[str, bool]:
        """Each way to write it, with whether that counts only in bold."""
        singulars = {self.word: self.everyday} | dict.fromkeys(self.also, False)
        return singulars | {_plural(form): in_bold for form, in_bold in singulars.items()}

    def is_in(self, markdown: str) -> bool:
        return any(
            re.search(
                rf"\*\*{re.escape(form)}\*\*" if in_bold else rf"\b{re.escape(form)}\b",
                markdown,
                re.IGNORECASE if form.islower() else 0,
            )
            for form, in_bold in self.forms.items()
        )


def glossary(own: Mapping[str, Term | None]) -> list[Term]:
    """In order, with a lesson's `own` changes. Their keys are in small letters."""
    terms = {**{term.word.lower(): term for term in _standard()}, **own}
    return [term for _, term in sorted(terms.items()) if term]


def used_in(texts: Iterable[str], terms: Iterable[Term]) -> list[Term]:
    markdown = " ".join(" ".join(texts).split())
    return [term for term in terms if term.is_in(markdown)]


@cache
def _standard() -> list[Term]:
    listed = tomllib.loads(Path(__file__).with_name("glossary.toml").read_text(encoding="utf-8"))
    return [Term(word, **about) for word, about in listed.items()]


def _plural(word: str) -> str:
    return word + ("es" if word.endswith(("ch", "sh", "s", "x")) else "s")
