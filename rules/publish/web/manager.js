// The page's half of ipywidgets. Its messages go to kernel/bridge.py, in the worker.
import * as base from "@jupyter-widgets/base";
import { ManagerBase } from "@jupyter-widgets/base-manager";
import * as controls from "@jupyter-widgets/controls";
import { Widget } from "@lumino/widgets";
import { anywidget, learnScript } from "./custom-widgets.js";
import "./manager.css";

export { warmUp } from "./warm-up.js";

const MODULES = {
  "@jupyter-widgets/base": base,
  "@jupyter-widgets/controls": controls,
  anywidget,
};

/** What a widget's model expects of a kernel's comm. */
class Comm {
  constructor(id, send) {
    this.comm_id = id;
    this.send = send;
  }

  on_msg(handler) {
    this.deliver = handler;
  }

  on_close(handler) {
    this.closed = handler;
  }

  close() {}
}

async function descendants(view) {
  const children = await Promise.all(view.children_views?.views ?? []);
  await Promise.all(children.map(descendants));
}

/** A chart that is off the screen has its place kept, so nobody need wait for it. */
function holdsUp(part) {
  const { top, bottom } = part.getBoundingClientRect();
  return !part.matches(".rb-chart") || (bottom > 0 && top < innerHeight);
}

/** Wait for the parts that say they are busy, such as a chart that is yet to be drawn. */
async function drawn(view, stage) {
  await descendants(view);
  do {
    await new Promise((resolve) => setTimeout(resolve, 20));
  } while ([...stage.querySelectorAll("[aria-busy]")].some(holdsUp));
}

export class Manager extends ManagerBase {
  #comms = new Map();
  #awaitingIdle = new Map();
  #requests = 0;

  constructor(frames, post) {
    super();
    this.frames = frames;
    this.post = (request) => post(JSON.stringify(request));
  }

  async receive({ kind, request, panel, comm, data, metadata, text }) {
    const message = {
      content: { comm_id: comm, data },
      metadata,
      parent_header: { msg_id: request },
    };
    switch (kind) {
      case "script":
        return learnScript(data);
      case "comm_open":
        return this.handle_comm_open(this.#open(comm, panel), message);
      case "comm_msg":
        return this.#comms.get(comm).deliver(message);
      case "comm_close":
        return this.#comms.get(comm).closed(message);
      case "display":
        // Not awaited: a busy part may be waiting for a message that is behind this one.
        this.frames[panel].goLive((stage) => this.#display(comm, stage));
        return;
      case "fault":
        return this.frames[panel].showFault(text);
      case "idle":
        this.#awaitingIdle.get(request)?.iopub?.status?.({ content: { execution_state: "idle" } });
        return this.#awaitingIdle.delete(request);
    }
  }

  /** A description is always text here, so the library's large sanitiser is not bundled. */
  inline_sanitize(description) {
    return Object.assign(document.createElement("p"), { textContent: description }).innerHTML;
  }

  async loadClass(className, moduleName) {
    const found = MODULES[moduleName]?.[className];
    if (!found) throw new Error(`The site has no ${className} from ${moduleName}.`);
    return found;
  }

  #open(comm, panel) {
    const send = (data, callbacks) => {
      const id = `request-${++this.#requests}`;
      this.#awaitingIdle.set(id, callbacks);
      this.frames[panel].clearFault();
      this.post({ id, panel, comm, data });
      return id;
    };
    this.#comms.set(comm, new Comm(comm, send));
    return this.#comms.get(comm);
  }

  async #display(comm, stage) {
    const view = await this.create_view(await this.get_model(comm));
    Widget.attach(view.luminoWidget, stage);
    await drawn(view, stage);
  }
}
