"""The path from a press to a save, on the smallest panel that there could be."""

from dataclasses import dataclass

import pytest

from rules.core.errors import RulesError
from rules.core.work import Progress
from rules.storage.slot import Slot
from rules.widgets import controls
from rules.widgets.inputs import Inputs
from rules.widgets.panel import Panel
from rules.widgets.saving.override import Override
from tests.widgets.browser_store import Browser, act, holding, notices
from tests.widgets.reader import press, problem, set_controls


@dataclass(frozen=True)
class Counting:
    step: int = 1
    limit: int = 3


@dataclass(frozen=True)
class Tally:
    count: int
    step: int


COUNTING = Slot("test.counting", "Test: your steps", Counting, shared=True)
TALLY = Slot("test.tally", "Test: the tally", Tally)


class Counter(Panel):
    def __init__(self):
        super().__init__(0, inputs := Inputs())
        self.events = []
        self._slider = controls.slider("Step", 1, 1, 9)
        self.step = Override(inputs, COUNTING, self._show_step, editable=True, fields=["step"])
        inputs.watch(self._slider, lambda: self.step.edit(Counting(self._slider.value)))
        self._task = self._new_task()
        add = controls.button("Add", lambda: self._apply(self._added))
        self._lay_out(self._slider, add, self._problem, self._headline, self._task, slot=TALLY)
        self.saved.written.add(lambda _write: self.events.append("saved"))

    def _show_step(self, counting):
        self._slider.value = counting.step

    def _added(self, count):
        if count >= self.step.setting.value.limit:
            raise RulesError("That is enough.")
        return count + self.step.value.step

    def _draw(self, state):
        self.events.append("drawn")
        self._headline.text = str(state)
        self._task.queue(self._slow_work())

    def _slow_work(self):
        self.events.append("worked")
        yield Progress("Counting")

    def _record(self):
        return Tally(self._state, self.step.value.step)

    def _restore(self, record):
        self.step.load(Counting(record.step))
        self._state = record.count


def stored(browser, slot):
    return slot.read(browser.store[slot.name]).value


@pytest.fixture
def browser():
    return Browser()


def test_a_press_is_drawn_then_saved_and_slow_work_comes_last(browser):
    press(panel := browser.open(Counter()), "Add")
    assert panel.events == ["drawn", "saved", "worked"]
    assert (panel.headline, stored(browser, TALLY)) == ("1", Tally(1, 1))


def test_a_refused_press_changes_nothing_and_says_why():
    browser = holding(TALLY, Tally(3, 1))
    panel, before = browser.open(Counter()), dict(browser.store)
    press(panel, "Add")
    assert (panel.headline, problem(panel), browser.store) == ("3", "That is enough.", before)


def test_what_comes_from_the_store_is_drawn_once_and_is_not_written_back():
    browser = holding(TALLY, Tally(2, 1))
    browser.store |= holding(COUNTING, Counting(step=4)).store
    browser.holds_work, before = True, dict(browser.store)
    panel = browser.open(Counter())
    assert (panel.events, panel.step.value.step, browser.store) == (["drawn"], 4, before)


def test_an_edit_changes_only_its_own_fields_of_a_shared_setting():
    browser = holding(COUNTING, Counting(limit=7))
    one, other = browser.open(Counter(), Counter())
    set_controls(one, {"Step": 5})
    browser.settle()
    assert (stored(browser, COUNTING), other.step.value.step) == (Counting(5, 7), 5)


@pytest.mark.parametrize(("answer", "step"), [("Use mine", 2), ("Make them mine", 6)])
def test_a_setting_from_a_link_is_borrowed_until_the_reader_chooses(browser, answer, step):
    set_controls(theirs := browser.open(Counter()), {"Step": 5})
    mine = holding(COUNTING, Counting(2))
    mine.follow(browser.copy_link(theirs), panel := mine.open(Counter()))
    set_controls(panel, {"Step": 6})
    assert ("not your own" in notices(panel), stored(mine, COUNTING).step) == (True, 2)
    act(panel, answer)
    assert (notices(panel), stored(mine, COUNTING).step, panel.step.value.step) == ("", step, step)
