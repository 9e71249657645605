// The search page: its box, its results, and the query in its address.
import { excerptOf, SearchEngine } from "./search-engine.js";

const MOST_SHOWN = 50;
const SHORTEST_HIGHLIGHT = 3;

/** Strings among the children become text, never markup. */
function make(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

function marked({ text, matches }) {
  const parts = [];
  let done = 0;
  for (const { 0: word, index } of matches) {
    parts.push(text.slice(done, index), make("mark", {}, word));
    done = index + word.length;
  }
  return [...parts, text.slice(done)];
}

/** Sphinx's script on the next page reads these words, and marks them there. */
function highlightOnArrival({ matches }) {
  const words = new Set(matches.map(([word]) => word.toLowerCase()));
  const wanted = [...words].filter((word) => word.length >= SHORTEST_HIGHLIGHT);
  try {
    localStorage.setItem("sphinx_highlight_terms", wanted.join(" "));
  } catch {
    // Storage is full or blocked, and the link works without it.
  }
}

function drawHit(hit) {
  const { address, title, within } = hit.place;
  const excerpt = excerptOf(hit);
  const link = make("a", { href: address }, title);
  if (!hit.isNamed) link.onclick = () => highlightOnArrival(excerpt);
  const where = within ? make("small", {}, within) : "";
  return make("li", {}, link, where, make("p", {}, ...marked(excerpt)));
}

function summary(count) {
  if (count === 0) return "Nothing matches. Check the spelling, or try fewer words.";
  if (count === 1) return "1 place matches.";
  return `${count} places match.${count > MOST_SHOWN ? ` Here are the best ${MOST_SHOWN}.` : ""}`;
}

window.addEventListener("DOMContentLoaded", () => {
  const engine = new SearchEngine(self.rulebookSearchIndex);
  const box = document.querySelector(".bd-search-container input");
  const show = () => {
    const hits = engine.find(box.value);
    document.querySelector(".rb-hits").replaceChildren(...hits.slice(0, MOST_SHOWN).map(drawHit));
    document.getElementById("search-status").textContent = box.value.trim() && summary(hits.length);
  };
  // So that Back, a reload and a copied address all give these results again.
  const keepInAddress = () =>
    history.replaceState(null, "", `?${new URLSearchParams({ q: box.value })}`);

  box.value = new URLSearchParams(location.search).get("q") ?? "";
  box.addEventListener("input", show);
  box.addEventListener("change", keepInAddress);
  show();
  if (!box.value) box.focus();
});
