export default {
  render({ model, el }) {
    const line = el.appendChild(document.createElement("p"));
    line.className = model.get("css_class");
    line.setAttribute("role", model.get("role"));
    el.classList.add("rb-bare");
    const show = () => {
      line.textContent = model.get("text");
    };
    model.on("change:text", show);
    show();
  },
};
