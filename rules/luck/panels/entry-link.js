export default {
  render({ model, el }) {
    el.classList.add("rb-hidden");
    const follow = () => {
      const number = location.hash.match(/^#entry-(\d{1,3})$/)?.[1];
      if (!number) return;
      el.ariaBusy = "true"; // The site does not swap in a panel that is busy.
      const way = new URLSearchParams(location.search).get("you-are");
      model.send({ number, lucky: way ? way === "lucky" : null });
    };
    model.on("msg:custom", () => {
      el.removeAttribute("aria-busy");
      // Until the panel is live the reader may have moved on, so its frame keeps their place.
      if (el.closest(".rb-offstage") || !el.isConnected) return;
      document.getElementById(location.hash.slice(1))?.scrollIntoView();
    });
    // On a reload the address is an old one, and must not clear a search that was made since.
    if (performance.getEntriesByType("navigation")[0]?.type === "navigate") follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  },
};
