// Remembers the switch before it. It is inline, so that the marks are right when first drawn.
{
  const KEY = "rulebook-all-marks";
  const box = document.currentScript.parentElement.querySelector("input");
  // A browser may refuse storage. The switch then works for this page alone.
  const withStorage = (use) => () => {
    try {
      use(localStorage);
    } catch {}
  };
  const recall = withStorage((storage) => {
    box.checked = storage.getItem(KEY) !== null;
  });
  box.onchange = withStorage((storage) =>
    box.checked ? storage.setItem(KEY, "on") : storage.removeItem(KEY),
  );
  addEventListener("pageshow", (event) => event.persisted && recall());
  recall();
}
