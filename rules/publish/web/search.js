// Sphinx's search finds pages, and a chapter is one long page. List its matching sections too.
const NOT_PROSE = "section, h1, h2, h3, details.hide, .rulebook-panel, .rb-figure, sup.origin";
const MOST_SECTIONS = 6;

function prose(section) {
  const copy = section.cloneNode(true);
  for (const part of copy.querySelectorAll(NOT_PROSE)) part.remove();
  for (const block of copy.querySelectorAll("dt, dd, p, li")) block.append(" ");
  return copy.textContent.replace(/\s+/g, " ").trim();
}

function excerpt(text, at) {
  const start = at > 70 ? text.indexOf(" ", at - 70) + 1 : 0;
  const end = text.indexOf(" ", start + 160);
  return `${start ? "…" : ""}${end < 0 ? text.slice(start) : `${text.slice(start, end)}…`}`;
}

window.addEventListener("DOMContentLoaded", () => {
  // biome-ignore lint/correctness/noUndeclaredVariables: Sphinx's searchtools.js declares it.
  Search.makeSearchSummary = (html, stems, anchor) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    const find = (text) => Math.max(...[...stems].map((stem) => text.toLowerCase().indexOf(stem)));
    const hits = [...page.querySelectorAll("article section")]
      .filter((section) => !anchor || anchor === `#${section.id}`)
      .map((section) => {
        const title = section.querySelector("h1, h2, h3").textContent.replace(/#$/, "");
        return { id: section.id, title, text: prose(section), titled: find(title) >= 0 };
      })
      .filter(({ text, titled }) => titled || find(text) >= 0)
      .sort((one, other) => other.titled - one.titled);

    const list = Object.assign(document.createElement("div"), { className: "rb-hits" });
    for (const { id, title, text } of hits.slice(0, MOST_SECTIONS)) {
      const link = Object.assign(document.createElement("a"), { textContent: title });
      // Only once the list is in place can it see which page it belongs to.
      queueMicrotask(() => {
        link.href = new URL(`#${id}`, list.parentElement.querySelector("a").href);
      });
      const line = list.appendChild(document.createElement("p"));
      line.append(anchor ? "" : link, excerpt(text, find(text)));
    }
    return list;
  };
});
