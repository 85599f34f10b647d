"""Rules on controls. Unlike Rules, a draft of them may be a game that can't be played."""

from flipkit_widgets.drafts._controls import Json
from flipkit_widgets.drafts._drafting import Drafting, SavedDraft
from flipkit_widgets.drafts._extras import Extras, Preset, Section

__all__ = ["Drafting", "Extras", "Json", "Preset", "SavedDraft", "Section"]
