export default {
  render({ model, el }) {
    // A live panel is drawn offstage, while its still picture is still on the page.
    const head = document.querySelector(`.rb-still [data-links="${model.get("prefix")}"]`);
    const still = head?.closest(".rb-panel");
    if (!still) return;
    el.append(still.querySelector(".rb-outputs").cloneNode(true));
    model.send({ headline: still.querySelector(".rulebook-headline").textContent });
  },
};
