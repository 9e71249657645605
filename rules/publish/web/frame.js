/** A panel's place in the page: its state, its notice, and the swap from still to live. */
export class Frame {
  isLive = false;

  constructor(element) {
    this.element = element;
    this.code = element.dataset.code;
    this.notice = element.querySelector(".rb-notice");
  }

  get state() {
    return this.element.dataset.state;
  }

  tell(state, notice) {
    this.element.dataset.state = state;
    this.notice.textContent = notice;
  }

  /** Show a fault that the panel's own Python did not catch. */
  showFault(traceback) {
    console.warn(traceback);
    const cause = traceback.trim().split("\n").pop();
    const advice = this.isLive ? "Change anything to try again." : "This is a fixed example.";
    this.tell("error", `Something went wrong in the book (${cause}). ${advice}`);
    this.faulty = true;
  }

  clearFault() {
    if (this.faulty) this.showLive();
  }

  showLive() {
    this.faulty = false;
    this.tell("live", "Live");
  }

  /** `draw` fills a hidden stage, so that the reader sees one finished panel follow another. */
  async goLive(draw) {
    const stage = this.element.appendChild(document.createElement("div"));
    stage.className = "rb-offstage";
    await draw(stage);
    this.element.querySelector(".rb-still").remove();
    stage.className = "rb-live";
    this.isLive = true;
    this.showLive();
  }
}
