"""The patches to ipywidgets. Each program runs in a process of its own, with and without them."""

import json
import sys

import pytest

from rules.publish.archives import library_files
from tests.support import run

PATCH = """
from kernel import lean_widgets, stand_ins
stand_ins.for_ipython(print)
lean_widgets.install()
"""
RECORD = """
import comm, json, sys
sent = []
class Recorder(comm.base_comm.BaseComm):
    def publish_msg(self, msg_type, data=None, **_):
        sent.append((msg_type, data["state"]) if data else (msg_type, {}))
comm.create_comm = Recorder
"""
CONTROLS = [
    "IntSlider(3, min=1, max=9, description='Grit')",
    "Dropdown(options=[('One', 1), ('Two', 2)], value=2)",
    "Button(description='Roll', disabled=True)",
    "Textarea('2d6')",
    "Accordion(titles=['Rulings'])",
]


@pytest.fixture(scope="module")
def result(tmp_path_factory):
    """Runs a program, with the site's libraries or the stock ones, and gives its `answer`."""
    folder = tmp_path_factory.mktemp("library")
    for name, contents in library_files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)

    def answer(program, *, patched=True):
        code = f"{RECORD}{PATCH if patched else ''}{program}\nprint(json.dumps(answer))"
        done = run(sys.executable, "-c", code, cwd=folder if patched else None)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return answer


@pytest.mark.slow
def test_a_control_sends_what_the_real_one_does_but_for_its_unused_styles(result):
    program = f"from ipywidgets import *\n{', '.join(CONTROLS)}\nanswer = [s for _, s in sent]"
    real = [
        {key: value for key, value in state.items() if key not in {"layout", "style"}}
        for state in result(program, patched=False)
        if not state["_model_name"].endswith(("LayoutModel", "StyleModel"))
    ]
    assert len(real) == len(CONTROLS)
    assert result(program) == real


def test_a_layout_is_made_and_sent_when_it_is_first_used(result):
    program = """
from ipywidgets import Button
button = Button()
sent.clear()
button.layout.width = "5em"
button.layout.height = "2em"
answer = sent, "IPY_MODEL_" + button.layout.model_id, button.get_state()["layout"]
"""
    (opened, *updates), reference, in_state = result(program)
    assert (opened[0], opened[1]["_model_name"]) == ("comm_open", "LayoutModel")
    assert [state for _, state in updates] == [
        {"layout": reference},
        {"width": "5em"},
        {"height": "2em"},
    ]
    assert in_state == reference


def test_a_layout_that_is_given_at_the_start_is_sent_with_its_control(result):
    program = "from ipywidgets import Box\nBox(layout={'width': '5em'})\nanswer = sent"
    (_, layout), (_, box) = result(program)
    assert layout["width"] == "5em"
    assert box["layout"].startswith("IPY_MODEL_")


def test_a_change_from_the_page_reaches_observers(result):
    program = """
from ipywidgets import IntSlider
slider, answer = IntSlider(3), []
slider.observe(lambda change: answer.append(change.new), "value")
slider.set_state({"value": 4})
"""
    assert result(program) == [4]


def test_a_kind_of_control_is_imported_only_when_it_is_asked_for(result):
    program = """
import ipywidgets
is_loaded = lambda: "ipywidgets.widgets.widget_color" in sys.modules
answer = is_loaded(), ipywidgets.ColorPicker.__name__, is_loaded(), hasattr(ipywidgets, "Nothing")
"""
    assert result(program) == [False, "ColorPicker", True, False]
