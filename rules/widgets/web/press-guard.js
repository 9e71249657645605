// Nobody can read an answer and act on it in less time than this.
const READING_MS = 250;

function scrollerOf(element) {
  for (let box = element.parentElement; box && box !== document.body; box = box.parentElement) {
    const scrolls = /auto|scroll/.test(getComputedStyle(box).overflowY);
    if (scrolls && box.scrollHeight > box.clientHeight + 1) return box;
  }
  return window;
}

/** Scroll so that the button stays under the finger, whatever grows or shrinks above it. */
function keepInPlace(button, signal) {
  const { top } = button.getBoundingClientRect();
  const scroller = scrollerOf(button);
  const reader = new AbortController();
  for (const type of ["wheel", "touchmove", "keydown", "focusin"]) {
    window.addEventListener(type, () => reader.abort(), { capture: true, passive: true, signal });
  }
  const correct = () => {
    if (signal.aborted || reader.signal.aborted) return;
    const moved = button.offsetParent ? button.getBoundingClientRect().top - top : 0;
    if (Math.abs(moved) >= 1) scroller.scrollBy({ top: moved, behavior: "instant" });
    requestAnimationFrame(correct);
  };
  requestAnimationFrame(correct);
}

export default {
  render({ model, el }) {
    el.classList.add("rb-hidden");
    let unanswered = 0;
    let timer = null;
    let settling = null;

    function hold() {
      clearTimeout(timer);
      settling ??= new AbortController();
      el.parentElement?.setAttribute("data-settling", "");
    }

    function release() {
      settling?.abort();
      settling = null;
      el.parentElement?.removeAttribute("data-settling");
    }

    function press(event) {
      const button = event.target.closest("button");
      // These change nothing: copying a link, a key that fills in the dice, and opening a tab.
      if (!button || button.closest(".rb-linker, .rb-dice-key, .rb-tabs")) return;
      if (settling) {
        event.preventDefault();
        event.stopPropagation();
        return;
      }
      hold();
      if (!button.closest(".rb-screen")) keepInPlace(button, settling.signal);
      unanswered += 1;
      // It goes behind the press's own message, so its echo comes behind all that the press drew.
      setTimeout(() => model.send("echo"));
    }

    model.on("msg:custom", (message) => {
      if (message === "echo") unanswered = Math.max(0, unanswered - 1);
      else hold();
      if (!unanswered) timer = setTimeout(release, READING_MS);
    });

    const listening = new AbortController();
    const listen = (type, listener) =>
      window.addEventListener(
        type,
        (event) => el.parentElement?.contains(event.target) && listener(event),
        { capture: true, signal: listening.signal },
      );
    listen("click", press);
    // Whoever has typed something new is not repeating themselves.
    listen("input", release);
    // The second tap must not take the focus, or select a word.
    listen("mousedown", (event) => settling && event.preventDefault());
    return () => {
      release();
      listening.abort();
    };
  },
};
