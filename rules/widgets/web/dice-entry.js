function make(name, properties) {
  return Object.assign(document.createElement(name), properties);
}

export default {
  render({ model, el }) {
    const label = make("span", { textContent: "Or type it" });
    const boxes = make("span", { className: "rb-bare" });
    const form = el.appendChild(make("form", { className: "rb-dice" }));
    form.append(
      label,
      boxes,
      make("button", { className: "rb-button", textContent: "Use my roll" }),
    );

    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const inputs = [...boxes.children];
      model.send({ typed: inputs.map((input) => input.value).join(" ") });
      // Selected, a refused number can be read and the next one typed straight over it.
      if (boxes.contains(document.activeElement)) inputs[0].select();
    });

    const ask = () => {
      const dice = model.get("dice");
      const typing = boxes.contains(document.activeElement);
      // The boxes are kept where they can be, so that a phone's keypad stays open.
      while (boxes.children.length > dice.length) boxes.lastChild.remove();
      dice.forEach((sides, die) => {
        const input =
          boxes.children[die] ??
          boxes.appendChild(
            make("input", { className: "rb-die", inputMode: "numeric", autocomplete: "off" }),
          );
        input.value = "";
        input.setAttribute("aria-label", `Die ${die + 1}, the d${sides} you rolled`);
      });
      if (typing) boxes.firstChild?.focus();
    };
    model.on("change:asked", ask);
    ask();
  },
};
