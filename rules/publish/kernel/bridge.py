"""Runs a page's panel cells, and carries the real ipywidgets' messages to and from the page."""

import json
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import comm

from . import lean_widgets, stand_ins
from .cells import Cell, running_order


class Bridge:
    """`post` sends JSON to the page; `receive` takes JSON from it."""

    post: Callable[[str], object]
    """Set once there is a page. A snapshot is made without one."""

    def __init__(self) -> None:
        self._request: dict[str, Any] = {}
        self._cells: dict[int, Cell] = {}
        self._namespace: dict[str, Any] = {"__name__": "__main__"}
        self._carry_comms()
        stand_ins.for_ipython(self._report_fault)
        lean_widgets.install()
        stand_ins.for_anywidget(self._send)

    def receive(self, text: str) -> None:
        """Take a cell, run all the cells, or deliver a widget's message."""
        request = json.loads(text)
        if "code" in request:
            with self._answering(request):
                self._cells[request["panel"]] = Cell(request["code"])
        elif "wake" in request:
            for panel in running_order(self._cells, request["wake"]):
                with self._answering({"panel": panel}):
                    self._send("display", comm=self._cells[panel].run(self._namespace).model_id)
        else:
            with self._answering(request):
                message = {"content": {"comm_id": request["comm"], "data": request["data"]}}
                comm.get_comm_manager().comms[request["comm"]].handle_msg(message | {"buffers": []})

    @contextmanager
    def _answering(self, request: dict[str, Any]) -> Iterator[None]:
        self._request = request
        try:
            yield
        except Exception:  # noqa: BLE001 - the page must hear of it, and the worker carry on.
            self._report_fault()
        finally:
            # A widget sends nothing more until it hears this, which also thins out a fast drag.
            self._send("idle")

    def _send(self, kind: str, **fields: object) -> None:
        cause = {"request": self._request.get("id"), "panel": self._request.get("panel")}
        self.post(json.dumps({"kind": kind, **cause, **fields}))

    def _report_fault(self, *_args: object, **_kwargs: object) -> None:
        self._send("fault", text=traceback.format_exc())

    def _carry_comms(self) -> None:
        send = self._send

        class PageComm(comm.base_comm.BaseComm):
            def publish_msg(
                self,
                msg_type: str,
                data: dict[str, Any] | None = None,
                metadata: dict[str, Any] | None = None,
                buffers: list[bytes] | None = None,
                **_keys: object,
            ) -> None:
                if buffers:
                    raise NotImplementedError("The site does not carry binary widget data.")
                send(msg_type, comm=self.comm_id, data=data, metadata=metadata)

        comm.create_comm = PageComm
