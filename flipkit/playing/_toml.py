"""A rules file's text, as people type and paste it, made into plain data."""

import re
import tomllib
import unicodedata
from typing import Any

from flipkit import files
from flipkit.errors import RulesError
from flipkit.game import known_games

_MOST_SYMBOLS = 200_000  # outside quotes and comments; the largest real rules have about 1,000
_TYPED_QUOTES = str.maketrans("“”‘’\N{NO-BREAK SPACE}", "\"\"'' ")
_FENCED = re.compile(r"\s*+```[^\n]*+\n(.*)```\s*+", re.DOTALL)  # as copied from a chat

# Each kind of string may be left open, so that no part of the text is looked at twice.
_STRING_OR_COMMENT = re.compile(
    r'"""(?:[^"\\]|\\.|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|#[^\n]*+",
    re.DOTALL,
)
_DEEP_KEY = re.compile(rf"(?:\.[^.=,\n]*+){{{files.MAX_DEPTH}}}")
_QUOTED_VALUE = re.compile(r"-?(?:0|[1-9][0-9]{0,17})(?:\.[0-9]+)?|true|false")


def parse_toml(text: str) -> dict[str, Any]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1]
    try:
        try:
            return _parse(text)
        except tomllib.TOMLDecodeError:  # a word processor may have curled the quotes
            return _parse(text.translate(_TYPED_QUOTES))
    except ValueError as error:
        problem = "is not valid TOML" if type(error) is tomllib.TOMLDecodeError else "can't be read"
        raise RulesError(
            f"the rules file {problem}: {error}. Write a rule on each line, "
            'like reflips = 2, p_heads = 0.6, equal_turns = true or game = "flip-seven".'
        ) from error


def _parse(text: str) -> dict[str, Any]:
    """Look before parsing: a key with n dots costs tomllib n² in both time and memory."""
    symbols = _STRING_OR_COMMENT.sub("", text)
    if len(symbols) - symbols.count(" ") - symbols.count("\n") > _MOST_SYMBOLS:
        raise ValueError("it is far longer than any game's rules")
    if _DEEP_KEY.search(symbols):
        raise ValueError(files.TOO_DEEP)
    try:
        data = tomllib.loads(text)
    except RecursionError:
        raise ValueError(files.TOO_DEEP) from None
    files.check_depth(data)
    return data


def as_meant(data: dict[str, Any]) -> dict[str, Any]:
    """The same with slips mended that have only one meaning: hand = "6", or game = "FLIP'D"."""
    mended: dict[str, Any] = _unquoted(data)
    for name in known_games():
        if _letters(name) == _letters(data.get("game")):
            mended["game"] = name
    return mended


def _unquoted(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unquoted(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_unquoted(item) for item in value]
    if isinstance(value, str) and _QUOTED_VALUE.fullmatch(bare := value.strip().lower()):
        return tomllib.loads(f"value = {bare}")["value"]
    return value


def _letters(name: object) -> str:
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", str(name)).lower())
