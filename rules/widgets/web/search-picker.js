const MOST_SHOWN = 8;
// Unicode does not take these letters apart.
const PLAIN = { æ: "ae", œ: "oe", ø: "o", ß: "ss", ł: "l", đ: "d", ı: "i", "’": "'", "‘": "'" };

function make(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

const plain = (text) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(/[^ -~]/gu, (letter) => PLAIN[letter] ?? letter)
    .replace(/\s+/g, " ")
    .trim();

/** The places of the names that hold every word: itself, then those that start so, then the rest. */
function matches(plainNames, typed) {
  const words = typed.split(" ");
  const [same, starting, others] = [[], [], []];
  plainNames.forEach((name, place) => {
    if (name.startsWith(typed)) (name === typed ? same : starting).push(place);
    else if (words.every((word) => name.includes(word))) others.push(place);
  });
  return [...same, ...starting, ...others];
}

function summary(found, typed) {
  if (!found) return `Nothing matches “${typed}”.`;
  return found > MOST_SHOWN ? `and ${(found - MOST_SHOWN).toLocaleString("en")} more` : "";
}

export default {
  render({ model, el }) {
    const id = `rb-search-${Math.random().toString(36).slice(2)}`;
    const label = make("label", { htmlFor: id });
    const input = make("input", { id, type: "text", autocomplete: "off", spellcheck: false });
    const list = make("div", { id: `${id}-list` });
    const note = make("p", { className: "rb-hint" });
    input.setAttribute("role", "combobox");
    input.setAttribute("aria-autocomplete", "list");
    input.setAttribute("aria-controls", list.id);
    list.setAttribute("role", "listbox");
    note.setAttribute("role", "status");
    el.classList.add("rb-search");
    el.append(label, input, list, note);

    let plainNames = null;
    let isOpen = false;
    let active = -1;

    function activate(place) {
      active = place;
      [...list.children].forEach((option, n) => {
        option.setAttribute("aria-selected", n === place);
      });
      const option = list.children[place];
      if (option) input.setAttribute("aria-activedescendant", option.id);
      else input.removeAttribute("aria-activedescendant");
    }

    function option(place, shownAt) {
      const name = model.get("names")[place];
      const detail = make("span", { className: "rb-hint" }, model.get("details")[place] ?? "");
      // As a button, it gets the panel's guard against a double tap.
      const properties = { id: `${id}-${shownAt}`, type: "button", tabIndex: -1, value: name };
      const made = make("button", properties, make("b", {}, name), " ", detail);
      made.setAttribute("role", "option");
      return made;
    }

    function draw(open) {
      isOpen = open;
      const typed = plain(input.value);
      if (open) plainNames ??= model.get("names").map(plain);
      const found = open ? matches(plainNames, typed) : [];
      list.replaceChildren(...found.slice(0, MOST_SHOWN).map(option));
      list.hidden = !found.length;
      note.textContent = open ? summary(found.length, input.value.trim()) : "";
      input.setAttribute("aria-expanded", !list.hidden);
      activate(typed ? 0 : -1);
    }

    function pick(name) {
      model.send({ name });
      input.value = "";
      draw(false);
    }

    function step(by) {
      if (!isOpen) draw(true);
      const { length } = list.children;
      if (!length) return;
      activate((Math.max(active, by < 0 ? 0 : -1) + by + length) % length);
      list.children[active].scrollIntoView({ block: "nearest" });
    }

    const keys = {
      ArrowDown: () => step(1),
      ArrowUp: () => step(-1),
      Enter: () => list.children[active] && pick(list.children[active].value),
      Escape: () => {
        if (!isOpen) input.value = "";
        draw(false);
      },
    };
    input.addEventListener("keydown", (event) => {
      if (event.key === "Tab") draw(false);
      if (event.isComposing || !Object.hasOwn(keys, event.key)) return;
      event.preventDefault();
      event.stopPropagation();
      keys[event.key]();
    });
    for (const type of ["focus", "click", "input"]) input.addEventListener(type, () => draw(true));

    list.addEventListener("mousedown", (event) => event.preventDefault());
    list.addEventListener("click", ({ target }) => {
      const chosen = target.closest("button");
      if (!chosen) return;
      pick(chosen.value);
      if (matchMedia("(pointer: coarse)").matches) input.blur(); // Put the phone's keyboard away.
    });

    // Not on blur: what is below would move between the two halves of a click on it.
    const closeOnClick = ({ target }) => isOpen && !el.contains(target) && draw(false);
    window.addEventListener("click", closeOnClick, true);

    function refresh() {
      plainNames = null;
      label.textContent = model.get("label");
      list.setAttribute("aria-label", model.get("label"));
      input.placeholder = model.get("hint");
      el.classList.toggle("rb-hidden", !model.get("names").length);
      draw(isOpen);
    }
    for (const name of ["label", "hint", "names", "details"]) model.on(`change:${name}`, refresh);
    refresh();
    return () => window.removeEventListener("click", closeOnClick, true);
  },
};
