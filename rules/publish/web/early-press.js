// A still picture looks like the controls that it stands for, so it must answer a press.
const CONTROLS = ".rb-button, .rb-slider, .rb-field, .rb-tick, .rb-die";
const LINGER_MS = 5000;
const WORDS = {
  starting: "Not yet: the controls are still starting.",
  live: "The controls are ready now. Please try that again.",
  static: "This is a fixed example, so its controls do nothing.",
  error: "This is a fixed example, so its controls do nothing.",
};

/** Says, at the place of the press, that it was not taken, and then when to try again. */
export class EarlyPressNotice {
  #frame;
  #note;
  #timer;

  constructor(frame) {
    this.#frame = frame;
    const still = frame.querySelector(".rb-still");
    still.addEventListener("click", ({ target }) => this.#answer(target)());
    // A drag makes no click, and nor does a press that ends after the picture has gone.
    still.addEventListener("pointerdown", ({ target }) => {
      const press = new AbortController();
      const { signal } = press;
      addEventListener("pointerup", this.#answer(target), { signal });
      for (const type of ["pointerup", "pointercancel"]) {
        addEventListener(type, () => press.abort(), { signal });
      }
    });
  }

  /** Bring the words up to date with the frame's state. */
  update() {
    if (!this.#note?.isConnected) return;
    const { state } = this.#frame.dataset;
    this.#note.textContent = WORDS[state];
    clearTimeout(this.#timer);
    if (state !== "starting") this.#timer = setTimeout(() => this.#note.remove(), LINGER_MS);
  }

  /** A function that shows the notice under the control, where that is now. */
  #answer(target) {
    const control = target.closest(CONTROLS);
    if (!control) return () => {};
    const top = control.getBoundingClientRect().bottom - this.#frame.getBoundingClientRect().top;
    return () => {
      this.#note ??= Object.assign(document.createElement("p"), { className: "rb-early-press" });
      this.#note.setAttribute("role", "alert");
      this.#note.style.top = `${top}px`;
      this.#frame.append(this.#note);
      this.update();
    };
  }
}

/** Open the live panel's folds that the reader has opened in its picture. */
export function keepFoldsOpen(still, stage) {
  const named = (scope, name) =>
    [...scope.querySelectorAll("summary, .jupyter-widget-Collapse-header")].filter(
      (title) => title.textContent.trim() === name,
    );
  for (const title of still.querySelectorAll("details[open] > summary")) {
    const name = title.textContent.trim();
    const twin = named(stage, name)[named(still, name).indexOf(title)];
    if (twin && !twin.parentElement.matches("[open], .jupyter-widget-Collapse-open")) twin.click();
  }
}
