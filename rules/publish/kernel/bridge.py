"""Runs a page's panel cells, and carries the real ipywidgets' messages to and from the page."""

import ast
import json
import traceback
from collections.abc import Callable
from typing import Any

import comm

from . import lean_widgets, stand_ins


class Bridge:
    """`post` sends JSON to the page; `receive` takes JSON from it."""

    def __init__(self, post: Callable[[str], object]) -> None:
        self._post = post
        self._request: dict[str, Any] = {}
        self._namespace: dict[str, Any] = {"__name__": "__main__"}
        self._carry_comms()
        stand_ins.for_ipython(self._report_fault)
        lean_widgets.install()
        stand_ins.for_anywidget(self._send)

    def receive(self, text: str) -> None:
        """Run a cell, or deliver a widget's message."""
        request = self._request = json.loads(text)
        try:
            if "code" in request:
                self._send("display", comm=self._run(request["code"]).model_id)
            else:
                message = {"content": {"comm_id": request["comm"], "data": request["data"]}}
                comm.get_comm_manager().comms[request["comm"]].handle_msg(message | {"buffers": []})
        except Exception:  # noqa: BLE001 - the page must hear of it, and the worker carry on.
            self._report_fault()
        finally:
            # A widget sends nothing more until it hears this, which also thins out a fast drag.
            self._send("idle")

    def _run(self, code: str) -> Any:  # noqa: ANN401
        """Run a cell, and return the value of its last line: the panel."""
        cell = ast.parse(code)
        last = cell.body.pop()
        if not isinstance(last, ast.Expr):
            raise SyntaxError("A panel cell must end with the panel.")
        exec(compile(cell, "<cell>", "exec"), self._namespace)
        return eval(compile(ast.Expression(last.value), "<cell>", "eval"), self._namespace)

    def _send(self, kind: str, **fields: object) -> None:
        cause = {"request": self._request.get("id"), "panel": self._request.get("panel")}
        self._post(json.dumps({"kind": kind, **cause, **fields}))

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
