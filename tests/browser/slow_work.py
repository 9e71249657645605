"""Holding a page's slow work still, so that no test depends on how fast it is."""

# Each slice becomes a single step, and the page's requests for slices wait at a gate.
_GATE = """(() => {
  const post = Worker.prototype.postMessage;
  const gate = (window.gate = { shut: true, waiting: [] });
  gate.open = () => {
    gate.shut = false;
    for (const pass of gate.waiting.splice(0)) pass();
  };
  Worker.prototype.postMessage = function (message) {
    const request = typeof message === "string" ? JSON.parse(message) : {};
    if (request.code) {
      const oneStep = "import rules.widgets.sliced_task as task; task._SLICE_SECONDS = 0";
      request.code = `${oneStep}\\n${request.code}`;
      return post.call(this, JSON.stringify(request));
    }
    const isSlice = typeof request.data?.content?.after === "number";
    if (isSlice && gate.shut) gate.waiting.push(() => post.call(this, message));
    else post.call(this, message);
  };
})()"""


def hold_slow_work(page):
    """From the next load, all slow work stops at its first step."""
    page.add_init_script(_GATE)


def let_slow_work_run(page):
    page.evaluate("gate.open()")
