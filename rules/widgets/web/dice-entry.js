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

const key = (properties, ...content) =>
  make("button", { type: "button", className: "rb-dice-key", ...properties }, ...content);

/** The picture is markup from the system's own Python, never a reader's text. */
const drawn = ({ picture }) => make("template", { innerHTML: picture }).content;

// Each way to enter named faces is a `pad` of controls, the line that is `said` above it, the
// `message` for Python and, if it is tapped, the `taps` so far. `draw` brings it up to date.

/** A key for each symbol. `totals` is shared with the typed way, so either can finish the other. */
function tapSymbols(symbols, totals, changed) {
  const taps = symbols.flatMap(({ id }) => Array(Math.max(0, totals[id] | 0)).fill(id));
  const total = (symbol) => taps.filter((id) => id === symbol.id).length;
  const words = (symbol) => `${total(symbol)} ${total(symbol) === 1 ? symbol.name : symbol.plural}`;
  const keys = symbols.map((symbol) => {
    const onclick = () => changed(taps.push(symbol.id));
    return key({ onclick, title: symbol.name }, drawn(symbol), make("b"));
  });
  return {
    pad: make("div", { className: "rb-symbol-keys" }, ...keys),
    taps,
    said: () => symbols.filter(total).map(words).join(", ") || "Tap each symbol. Leave out blanks.",
    message: () => ({ totals }),
    draw() {
      symbols.forEach((symbol, place) => {
        totals[symbol.id] = String(total(symbol) || "");
        keys[place].ariaLabel = `Add 1 ${symbol.name}, ${total(symbol)} so far`;
        keys[place].lastChild.textContent = totals[symbol.id];
      });
    },
  };
}

function typeTotals(symbols, totals) {
  const cells = symbols.map((symbol) => {
    const box = Object.assign(numberBox(), {
      ariaLabel: `How many ${symbol.plural}`,
      maxLength: 3,
      value: totals[symbol.id] ?? "",
      oninput: () => Object.assign(totals, { [symbol.id]: box.value }),
    });
    return make("label", { title: symbol.plural }, drawn(symbol), box);
  });
  return {
    pad: make("div", { className: "rb-symbol-keys" }, ...cells),
    said: () => "Type each total. Leave the rest empty.",
    message: () => ({ totals }),
  };
}

/** One die after another, since a rule may care which showed what. Plain dice keep their boxes. */
function tapFaces(dice, changed) {
  const taps = [];
  const named = dice.filter(({ faces }) => faces.length);
  const boxes = dice.map((die, place) =>
    die.faces.length
      ? null
      : Object.assign(numberBox(), { ariaLabel: dieLabel(die, place), placeholder: die.name }),
  );
  const pad = make("div", { className: "rb-face-keys" }, ...boxes.filter(Boolean));
  const nameOf = (face) => face.trim() || "blank";
  const keysFor = ({ faces }) =>
    [...new Set(faces)].map((face) =>
      key({ onclick: () => changed(taps.push(faces.indexOf(face))) }, nameOf(face)),
    );
  let [shown, keys] = [null, []];
  return {
    pad,
    taps,
    said() {
      const next = named[taps.length];
      const last = taps.length && nameOf(named[taps.length - 1].faces[taps.at(-1)]);
      if (!next) return taps.map((face, n) => nameOf(named[n].faces[face])).join(", ");
      const ask = `Tap the face of die ${taps.length + 1} of ${named.length}: ${next.name}.`;
      return last ? `${ask} Last: ${last}` : ask;
    },
    message() {
      // A face goes by its place, marked because that may look like another face's name.
      const places = taps.map((face) => `#${face + 1}`);
      return { typed: boxes.map((box) => (box ? box.value : places.shift())).join(" ") };
    },
    draw() {
      const { faces } = named[taps.length] ?? named.at(-1);
      if (JSON.stringify(faces) !== shown) {
        const focused = keys.includes(document.activeElement);
        for (const each of keys) each.remove();
        [shown, keys] = [JSON.stringify(faces), keysFor({ faces })];
        pad.prepend(...keys);
        if (focused) keys[0].focus();
      }
      for (const each of keys) each.disabled = taps.length === named.length;
    },
  };
}

function typeOrdinaryDice(dice, order) {
  const digits = dice.every(({ sides }) => sides < 10);
  const box = make("input", {
    type: "text",
    inputMode: digits ? "numeric" : "text",
    autocomplete: "off",
    ariaLabel: "The numbers on your ordinary dice",
    placeholder: dice.length > 1 ? `${dice.length} numbers, in that order` : "Its number",
  });
  return {
    pad: make("div", {}, box),
    said: () => order,
    message: () => ({ ordinary: box.value }),
  };
}

function formFor(model, className, message, ...parts) {
  const submit = make("button", { type: "submit", className: "rb-button" }, "Use my roll");
  const form = make("form", { className }, ...parts, submit);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    model.send({ ...message(), asked: model.get("asked") });
  });
  // JupyterLab cancels the event by which Enter would submit a form.
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.target.matches("input")) return;
    event.preventDefault();
    submit.click();
  });
  return form;
}

function plainEntry(model) {
  const holder = make("span", { className: "rb-bare" });
  const message = () => {
    // Selected, a refused number can be read and the next one typed straight over it.
    if (holder.contains(document.activeElement)) holder.firstChild.select();
    return { typed: [...holder.children].map((box) => box.value).join(" ") };
  };
  const form = formFor(model, "rb-dice", message, make("span", {}, "Your own roll:"), holder);
  return { form, ask: () => askForNumbers(holder, model.get("dice")) };
}

function namedEntry(model) {
  const said = make("p", { className: "rb-dice-said", ariaLive: "polite" });
  const picker = make("select", { ariaLabel: "How to enter your dice" });
  const back = key({ className: "rb-dice-key rb-button" }, "Take back");
  const help = make("p", { className: "rb-hint" });
  let way = { pad: make("div") };
  let ways = {};
  const parts = [said, way.pad, picker, back];
  const form = formFor(model, "rb-dice rb-named-dice", () => way.message(), ...parts);
  form.append(help);

  function draw() {
    const focused = document.activeElement;
    way.draw?.();
    said.textContent = way.said();
    back.hidden = !way.taps;
    back.disabled = !way.taps?.length;
    help.textContent = model.get("help");
    help.hidden = model.get("unfolded") || !way.pad.matches(".rb-symbol-keys");
    if (form.contains(focused) && focused.disabled) {
      form.querySelector(focused === back ? "button" : "[type=submit]").focus();
    }
  }

  function start() {
    const { pad } = way;
    const focused = pad.contains(document.activeElement);
    way = ways[picker.value]();
    pad.replaceWith(way.pad);
    draw();
    if (focused) way.pad.querySelector("input, button").focus();
  }

  function ask() {
    const [dice, symbols, totals] = [model.get("dice"), model.get("symbols"), {}];
    ways = symbols.length
      ? {
          "By taps": () => tapSymbols(symbols, totals, draw),
          "By totals": () => typeTotals(symbols, totals),
        }
      : { "By taps": () => tapFaces(dice, draw) };
    ways["Ordinary dice"] = () => typeOrdinaryDice(dice, model.get("order"));
    const chosen = picker.value;
    picker.replaceChildren(...Object.keys(ways).map((name) => new Option(name)));
    if (chosen in ways) picker.value = chosen;
    start();
  }

  picker.addEventListener("change", start);
  back.addEventListener("click", () => draw(way.taps.pop()));
  model.on("change:unfolded", () => way.said && draw());
  return { form, ask };
}

export default {
  render({ model, el }) {
    const [plain, named] = [plainEntry(model), namedEntry(model)];
    const summary = make("summary", {}, "Or enter your own dice");
    const fold = make("details", { className: "rb-fold rb-faces" }, summary);

    function place() {
      const entry = model.get("dice").some(({ faces }) => faces.length) ? named : plain;
      const folded = entry === named && !model.get("unfolded");
      el.classList.toggle("rb-full", entry === named);
      // Moving a form would close a phone's keypad, so it is moved only if it must be.
      if (folded && entry.form.parentElement !== fold) fold.append(entry.form);
      const outer = folded ? fold : entry.form;
      if (outer.parentElement !== el) el.replaceChildren(outer);
      return entry;
    }
    model.on("change:asked", () => place().ask());
    model.on("change:unfolded", place);
    place().ask();
  },
};
