"""Small stand-ins for IPython and anywidget, which would take longer to start than the book."""

import sys
from collections.abc import Callable
from types import ModuleType, SimpleNamespace
from typing import Any


def stand_in(name: str, **contents: object) -> None:
    """Have `import name` give a module of these contents."""
    sys.modules[name] = ModuleType(name)
    vars(sys.modules[name]).update(contents)


def for_ipython(report_fault: Callable[..., None]) -> None:
    """ipywidgets imports only these names from it."""

    def ignore(*_args: object, **_kwargs: object) -> None:
        return None

    shell = SimpleNamespace(
        kernel=None, events=SimpleNamespace(trigger=ignore), showtraceback=report_fault
    )
    stand_in("IPython", get_ipython=lambda: shell)
    stand_in("IPython.core")
    stand_in("IPython.core.interactiveshell", InteractiveShell=SimpleNamespace)
    stand_in("IPython.display", display=ignore, clear_output=ignore)


def for_anywidget(send: Callable[..., None]) -> None:
    """The real one makes a class for each instance, and sends the script with each."""
    from ipywidgets import DOMWidget  # noqa: PLC0415 - it needs the stand-in for IPython.
    from traitlets import Int, Unicode  # noqa: PLC0415

    scripts: dict[tuple[str, str], int] = {}

    class AnyWidget(DOMWidget):  # type: ignore[misc]  # ipywidgets ships no types.
        _model_module = Unicode("anywidget").tag(sync=True)
        _view_module = Unicode("anywidget").tag(sync=True)
        _model_name = Unicode("AnyModel").tag(sync=True)
        _view_name = Unicode("AnyView").tag(sync=True)
        _script = Int().tag(sync=True)
        _esm = _css = ""

        def __init__(self, **traits: Any) -> None:  # noqa: ANN401
            source = self._esm, self._css
            if source not in scripts:
                scripts[source] = len(scripts)
                send("script", data={"number": scripts[source], "esm": self._esm, "css": self._css})
            super().__init__(_script=scripts[source], **traits)

    stand_in("anywidget", AnyWidget=AnyWidget)
