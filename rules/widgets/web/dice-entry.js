function make(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

/** A box for each plain die. They are kept where they can be, so a phone's keypad stays open. */
function askForNumbers(holder, dice) {
  const typing = holder.contains(document.activeElement);
  const kept = [...holder.querySelectorAll("input")].slice(0, dice.length);
  for (const child of [...holder.children]) if (!kept.includes(child)) child.remove();
  dice.forEach(({ name }, place) => {
    const options = { className: "rb-die", inputMode: "numeric", autocomplete: "off" };
    const input = kept[place] ?? holder.appendChild(make("input", options));
    input.value = "";
    input.setAttribute("aria-label", `Die ${place + 1}, the ${name} you rolled`);
  });
  if (typing) holder.firstChild?.focus();
}

/** A list for each symbol die, which serves both for ordinary dice and for the real ones. */
function askForFaces(holder, dice) {
  const lists = dice.map(({ name, faces }, place) => {
    const options = faces.map((face, n) => new Option(`${n + 1}: ${face}`, n + 1));
    const list = make("select", { required: true }, new Option("", ""), ...options);
    list.setAttribute("aria-label", `Die ${place + 1}, the ${name} you rolled`);
    return make("label", {}, name, list);
  });
  holder.replaceChildren(...lists);
}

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
      const typed = fields.map((field) => field.value).join(" ");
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
