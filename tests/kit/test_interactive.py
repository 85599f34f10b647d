from dataclasses import dataclass, field

import pytest

from flipkit import FlipkitError
from flipkit_widgets.kit import Interactive, action
from support.widgets import act, open_widget, saved


@dataclass
class Rolls:
    faces: list[int] = field(default_factory=list)
    kept: int = 0


class Dice(Interactive[Rolls]):
    _module = "../serving/gallery.js"

    def draw(self):
        return {"share": [6 // face for face in self.state.faces], "busy": self.is_running}

    @action
    def roll(self, face):
        self.state.faces.append(face)
        if face == 7:
            raise FlipkitError("A die has no 7.")

    @action
    def roll_many(self, times, then_stop=False):
        def rolls():
            try:
                for _ in range(times):
                    self.state.faces.append(1)
                    yield
            finally:
                self.state.kept = len(self.state.faces)

        steps = rolls()
        self.run(steps)
        if then_stop:
            next(steps)
            self.stop()


def test_an_action_is_drawn_and_saved_and_opens_again():
    dice = open_widget(Dice(storage_key="dice"))
    assert (dice.view["share"], saved(dice)) == ([], None)
    act(dice, "roll", face=3)
    assert (dice.view["share"], saved(dice)) == ([2], {"faces": [3], "kept": 0})
    assert open_widget(Dice(storage_key="dice"), saved(dice)).view == dice.view


@pytest.mark.parametrize("face", [7, 0, "six"], ids=["refused", "can't be drawn", "wrong type"])
def test_an_action_that_fails_changes_nothing(face):
    dice = open_widget(Dice(storage_key="dice"), {"faces": [2]})
    with pytest.raises(AssertionError):
        act(dice, "roll", face=face)
    act(dice, "roll", face=6)
    assert saved(dice)["faces"] == [2, 6]


@pytest.mark.parametrize("misfit", [{"rolls": [2]}, {"faces": "2"}, {"faces": [0]}, [2]])
def test_a_save_that_does_not_fit_is_set_aside_in_plain_words(misfit):
    dice = Dice(storage_key="dice")
    reply = act(dice, "fk:open", stored={"format": 1, "data": misfit}, query={})
    assert "Error" not in reply["misfit"]
    assert (dice.view["share"], saved(dice)) == ([], None)


def test_long_work_is_saved_when_it_ends_or_is_stopped():
    dice = open_widget(Dice(storage_key="dice"))
    act(dice, "roll_many", times=5)
    assert (saved(dice)["kept"], dice.view["busy"]) == (5, False)
    act(dice, "roll_many", times=5, then_stop=True)
    assert (saved(dice)["kept"], dice.view["busy"]) == (6, False)


def test_a_save_of_an_earlier_shape_is_upgraded_and_then_checked():
    class Later(Dice):
        def upgrade(self, saved):
            return {"faces": saved} if isinstance(saved, list) else saved

    assert open_widget(Later(storage_key="dice"), [2, 3]).view["share"] == [3, 2]
    assert act(Later(), "fk:open", stored={"format": 1, "data": ["two"]}, query={})["misfit"]


@pytest.mark.parametrize("name", ["open", "close", "start", "draw"])
def test_an_action_cannot_take_the_name_of_one_of_the_widgets_own_methods(name):
    with pytest.raises(FlipkitError, match=f"Rename Door.{name}"):
        type("Door", (Dice,), {name: action(lambda self: None)})
