function base64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(file.size ? reader.result.split(",").pop() : "");
    reader.onerror = () => resolve(null);
    reader.readAsDataURL(file);
  });
}

export default {
  render({ model, el }) {
    const input = Object.assign(document.createElement("input"), {
      type: "file",
      accept: model.get("accept"),
      hidden: true,
    });
    const button = Object.assign(document.createElement("button"), {
      className: "rb-button",
      textContent: model.get("label"),
      onclick: () => input.click(),
    });
    input.onchange = async () => {
      const [file] = input.files;
      if (!file) return;
      const fits = file.size <= model.get("limit");
      model.send({ name: file.name, size: file.size, base64: fits ? await base64(file) : null });
      input.value = ""; // So that the same file, once mended, can be chosen again.
    };
    el.classList.add("rb-bare");
    el.append(button, input);
  },
};
