import pytest

from rules.core.work import Progress
from rules.widgets import sliced_task as task
from rules.widgets.sliced_task import SlicedTask


@pytest.fixture
def faults():
    return []


@pytest.fixture
def watched(monkeypatch, faults):
    """A task on a page, which stops after every step."""
    monkeypatch.setattr(task, "_SLICE_SECONDS", 0)
    made = SlicedTask(faults.append)
    ask(made, None)
    return made


def ask(made, after):
    made._handle_custom_msg({"after": after}, [])


def run(made, work):
    made.queue(work)
    made.start()


def steps(done, name, count=2):
    for number in range(count):
        done.append(f"{name}{number}")
        yield Progress(name, number / count)


def test_with_no_page_the_work_is_done_at_once(monkeypatch, faults):
    monkeypatch.setattr(task, "_SLICE_SECONDS", 0)
    done, made = [], SlicedTask(faults.append)
    run(made, steps(done, "a"))
    assert (done, made.progress) == (["a0", "a1"], {})


def test_new_work_replaces_old_and_a_late_request_is_ignored(watched):
    done = []
    run(watched, steps(done, "old"))
    late = watched.progress["slice"]
    run(watched, steps(done, "new"))
    ask(watched, late)
    assert (done, watched.progress["task"]) == (["old0", "new0"], "new")
    while watched.progress:
        ask(watched, watched.progress["slice"])
    assert done == ["old0", "new0", "new1"]


def test_a_fault_in_a_later_slice_is_reported_and_ends_the_work(watched, faults):
    run(watched, (Progress("a", 1 / n) for n in (1, 0)))
    ask(watched, watched.progress["slice"])
    assert ([type(each) for each in faults], watched.progress) == ([ZeroDivisionError], {})


def test_work_that_is_left_waits_for_a_page(faults):
    done, made = [], SlicedTask(faults.append)
    made.queue(steps(done, "a"))
    made.start(wait=True)
    assert done == []
    ask(made, made.progress["slice"])
    assert (done, made.progress) == (["a0", "a1"], {})
