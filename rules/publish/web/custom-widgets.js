// Draws the widgets that are written for anywidget. It loads each script once, for all who use it.
import { DOMWidgetModel, DOMWidgetView } from "@jupyter-widgets/base";

const scripts = new Map();
let allInitialized;

export function learnScript({ number, esm, css }) {
  if (css) document.head.appendChild(document.createElement("style")).textContent = css;
  const address = URL.createObjectURL(new Blob([esm], { type: "text/javascript" }));
  scripts.set(number, import(address));
}

/** The model as anywidget shows it to a script. Listeners are dropped with their `owner`. */
function facade(model, owner) {
  return {
    get: (name) => model.get(name),
    set: (...given) => model.set(...given),
    save_changes: () => model.save_changes(),
    send: (...given) => model.send(...given),
    on: (event, listener) => model.on(event, listener, owner),
    off: (event, listener) => model.off(event, listener, owner),
    widget_manager: model.widget_manager,
  };
}

class AnyModel extends DOMWidgetModel {
  initialize(...given) {
    super.initialize(...given);
    this.widget = scripts.get(this.get("_script")).then(async ({ default: made }) => {
      const widget = typeof made === "function" ? await made() : made;
      await widget.initialize?.({ model: facade(this, {}) });
      return widget;
    });
    allInitialized = Promise.allSettled([allInitialized, this.widget]).then(() => {});
  }

  async _handle_comm_msg(message) {
    await this.widget;
    return super._handle_comm_msg(message);
  }
}

class AnyView extends DOMWidgetView {
  #removal = new AbortController();

  async render() {
    const { signal } = this.#removal;
    // Scripts load in any order, and a panel must hear what is stored before a view speaks to it.
    await allInitialized;
    const widget = await this.model.widget;
    const drawing = widget.render?.({ model: facade(this.model, this), el: this.el, signal });
    // Not awaited: the model hears nothing until this returns, and a script may wait to hear.
    Promise.resolve(drawing).then((tidy) => {
      if (typeof tidy === "function") signal.addEventListener("abort", () => tidy());
    });
  }

  remove() {
    this.#removal.abort();
    this.model.off(null, null, this);
    return super.remove();
  }
}

export const anywidget = { AnyModel, AnyView };
