import { EarlyPressNotice, keepFoldsOpen } from "./early-press.js";
import { keepLinkTargetInPlace } from "./link-target.js";

/** A panel's place in the page: its state, its notice, and the swap from still to live. */
export class Frame {
  isLive = false;
  #fault = null;
  #earlyPress;
  #wentLive;
  whenLive = new Promise((resolve) => {
    this.#wentLive = resolve;
  });

  constructor(element) {
    this.element = element;
    this.code = element.dataset.code;
    this.notice = element.querySelector(".rb-notice");
    this.#earlyPress = new EarlyPressNotice(element);
  }

  /** How far the reader would have to scroll to see any of it. */
  get distance() {
    const { top, bottom } = this.element.getBoundingClientRect();
    return Math.max(0, top - innerHeight, -bottom);
  }

  get state() {
    return this.element.dataset.state;
  }

  tell(state, notice) {
    this.element.dataset.state = state;
    this.notice.textContent = notice;
    this.#earlyPress.update();
  }

  /** Show a fault that the panel's own Python did not catch. */
  showFault(traceback) {
    console.warn(traceback);
    this.#fault = traceback.trim().split("\n").pop();
    this.#showHealth();
  }

  clearFault() {
    if (!this.isLive || this.#fault === null) return;
    this.#fault = null;
    this.#showHealth();
  }

  /** Say something that the reader must see, and leave the panel working. */
  warn(words) {
    const warning = Object.assign(document.createElement("strong"), { textContent: words });
    warning.setAttribute("role", "alert");
    this.notice.replaceChildren(warning);
    this.notice.scrollIntoView({ block: "center" });
  }

  /** `draw` fills a hidden stage, so that the reader sees one finished panel follow another. */
  async goLive(draw) {
    const stage = this.element.appendChild(document.createElement("div"));
    stage.className = "rb-offstage";
    try {
      await draw(stage);
    } catch (fault) {
      stage.remove();
      return this.showFault(String(fault));
    }
    this.isLive = true;
    keepLinkTargetInPlace(() => {
      const still = this.element.querySelector(".rb-still");
      keepFoldsOpen(still, stage);
      still.remove();
      stage.className = "rb-live";
      this.#showHealth();
    });
    this.#wentLive();
  }

  #showHealth() {
    if (this.#fault === null) return this.tell("live", "Live");
    const advice = this.isLive ? "Change anything to try again." : "This is a fixed example.";
    this.tell("error", `Something went wrong in the book (${this.#fault}). ${advice}`);
  }
}
