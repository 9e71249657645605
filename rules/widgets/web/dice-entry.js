function make(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

const dieLabel = ({ name }, place) => `Die ${place + 1}, the ${name} you rolled`;
const numberBox = () =>
  make("input", { className: "rb-die", inputMode: "numeric", autocomplete: "off" });

/** A box for each plain die. They are kept where they can be, so a phone's keypad stays open. */
function askForNumbers(holder, dice) {
  // A phone's keypad has no space, so a d100 that is thrown as two dice needs a second box.
  const boxes = dice.flatMap((die, place) => [
    { label: dieLabel(die, place), hint: "" },
    ...(die.sides === 100 ? [{ label: "The units, if it was two d10", hint: "units" }] : []),
  ]);
  const typing = holder.contains(document.activeElement);
  const kept = [...holder.querySelectorAll(":scope > input")].slice(0, boxes.length);
  for (const child of [...holder.children]) if (!kept.includes(child)) child.remove();
  boxes.forEach(({ label, hint }, place) => {
    const input = kept[place] ?? holder.appendChild(numberBox());
    Object.assign(input, { value: "", placeholder: hint, ariaLabel: label });
  });
  if (typing) holder.firstChild?.focus();
}

/** A list for each symbol die, which serves both for ordinary dice and for the real ones. */
function askForFaces(holder, dice) {
  const lists = dice.map((die, place) => {
    const options = die.faces.map((face, n) => new Option(`${n + 1}: ${face}`, n + 1));
    const list = options.length ? make("select", {}, new Option("", ""), ...options) : numberBox();
    Object.assign(list, { required: true, ariaLabel: dieLabel(die, place) });
    return make("label", {}, die.name, list);
  });
  holder.replaceChildren(...lists);
}

/** A pick from a list is a face's place, which may look like another face's name. */
const asTyped = (field) => (field.matches("select") ? `#${field.value}` : field.value);

export default {
  render({ model, el }) {
    const holder = make("span", { className: "rb-bare" });
    const label = make("span", {}, "Or type it");
    const submit = make("button", { className: "rb-button" }, "Use my roll");
    const form = make("form", { className: "rb-dice" }, label, holder, submit);
    const summary = make("summary", {}, "Or enter your own dice");
    const fold = make("details", { className: "rb-fold rb-faces" }, summary);

    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const fields = [...holder.querySelectorAll("input, select")];
      const typed = fields.map(asTyped).join(" ");
      model.send({ typed, asked: model.get("asked") });
      // Selected, a refused number can be read and the next one typed straight over it.
      if (holder.contains(document.activeElement)) fields[0].select?.();
    });

    // JupyterLab cancels the event by which Enter would submit a form.
    form.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || !event.target.matches("input")) return;
      event.preventDefault();
      submit.click();
    });

    const ask = () => {
      const dice = model.get("dice");
      const symbols = dice.some(({ faces }) => faces.length);
      label.hidden = symbols;
      el.classList.toggle("rb-full", symbols);
      if (symbols && form.parentElement !== fold) {
        fold.append(form);
        el.replaceChildren(fold);
      } else if (!symbols && form.parentElement !== el) {
        el.replaceChildren(form);
      }
      (symbols ? askForFaces : askForNumbers)(holder, dice);
    };
    model.on("change:asked", ask);
    ask();
  },
};
