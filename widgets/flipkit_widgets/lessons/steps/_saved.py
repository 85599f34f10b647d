"""Keeps what a notebook saves of each card up to date. See kit/jupyter/outputs.py for how."""

import asyncio
import json
from contextlib import suppress
from typing import Any
from weakref import WeakKeyDictionary

import traitlets
from IPython.display import display, update_display

from flipkit.course.work import IN_A_NOTEBOOK
from flipkit_widgets.kit import Widget
from flipkit_widgets.kit.jupyter.outputs import is_a_page
from flipkit_widgets.lessons.session import Session
from flipkit_widgets.lessons.steps._still import View, as_html, as_text

_PAUSE = 0.25  # seconds with no change, so that a run of clicks makes one update
_latest_change: WeakKeyDictionary[Session, object] = WeakKeyDictionary()


class Saved(Widget):
    """The part of a card that is left in a notebook."""

    _session: Session
    view: Any
    _has_still = traitlets.Bool().tag(sync=True)
    _still: dict[str, Any] | None = None
    """As it was last sent."""
    _was_reloaded = False

    def _view_to_save(self) -> View:
        raise NotImplementedError

    def _safe_view(self) -> View:
        try:
            return self._view_to_save()
        except Exception:  # the live card tells of it
            return {}

    def _bundle(self) -> dict[str, Any]:
        view = self._safe_view()
        html = as_html(view, self._sources["self"])
        bundle: dict[str, Any] = {"text/html": html, "text/plain": as_text(html)}
        if view.get("kind") in ("start", "handIn") and self._session.is_open:
            bundle[IN_A_NOTEBOOK] = json.loads(self._session.to_hand_in().hand_in())
        return bundle

    def __repr__(self) -> str:
        return "<A lesson's card>" if is_a_page() else as_text(as_html(self._safe_view(), ""))

    def _ipython_display_(self) -> None:
        if is_a_page():
            raise NotImplementedError  # which tells IPython to show it as any other widget
        self._has_still, self._still, name = True, self._bundle(), self.model_id
        live, about = self._repr_mimebundle_() or ({}, {})
        title = self._still["text/plain"].partition("\n")[0]
        display(live | {"text/plain": title, "text/html": ""}, metadata=about, raw=True)
        display(self._still, metadata={"flipkit": name}, display_id=name, raw=True)

    def _open_page(self, *args: Any, **named: Any) -> dict[str, Any]:
        if self._is_open and self._has_still:
            self._was_reloaded = True
            for card in self._session.cards.values():
                card._still = None  # the notebook may have been saved before the latest change
            self._save_soon()
        return super()._open_page(*args, **named)

    def _save_soon(self) -> None:
        """A change to one card may open others that are out of sight, so all are looked at."""
        session = self._session
        if any(card._has_still for card in session.cards.values()):
            change = _latest_change[session] = object()
            with suppress(RuntimeError):  # no event loop is running
                asyncio.get_running_loop().call_later(_PAUSE, _update_all, session, change)
                return
            _update_all(session, change)


def _update_all(session: Session, change: object) -> None:
    if _latest_change[session] is not change:
        return
    cards = [card for card in list(session.cards.values()) if card._has_still and card.comm]
    carrier = next((card for card in cards if card._was_reloaded), None)
    for card in cards:
        bundle, metadata = card._bundle(), {"flipkit": card.model_id}
        if card._still is None or _timeless(bundle) != _timeless(card._still):
            card._still = bundle
            update_display(bundle, metadata=metadata, display_id=card.model_id, raw=True)
            if carrier:
                carrier._emit("still", {"data": bundle, "metadata": metadata})


def _timeless(bundle: dict[str, Any]) -> object:
    return bundle["text/html"], bundle.get(IN_A_NOTEBOOK, {}) | {"saved": 0}
