const KEY = "rulebook:";
const CHANGED = "rulebook:stored";

function everything() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(KEY));
    return Object.fromEntries(ours.map(([key, text]) => [key.slice(KEY.length), text]));
  } catch {
    return null;
  }
}

/** Emptying the slots first means that only the end result has to fit. */
function replace(texts) {
  for (const name of Object.keys(texts)) localStorage.removeItem(KEY + name);
  for (const [name, text] of Object.entries(texts)) {
    if (text !== null) localStorage.setItem(KEY + name, text);
  }
}

function writeAllOrNone(texts) {
  const before = everything();
  if (!before) return false;
  try {
    replace(texts);
    return true;
  } catch {
    replace(Object.fromEntries(Object.keys(texts).map((name) => [name, before[name] ?? null])));
    return false;
  }
}

export default {
  render({ model, el }) {
    const tell = (more) => model.send({ texts: everything(), ...more });
    el.classList.add("rb-hidden");
    el.ariaBusy = "true";
    model.on("msg:custom", ({ kind, texts }) => {
      if (kind === "done") return el.removeAttribute("aria-busy");
      tell({ written: writeAllOrNone(texts) });
      window.dispatchEvent(new Event(CHANGED));
    });
    const listening = new AbortController();
    for (const name of ["storage", "pageshow", CHANGED]) {
      window.addEventListener(name, () => tell(), { signal: listening.signal });
    }
    tell();
    return () => listening.abort();
  },
};
