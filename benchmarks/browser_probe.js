// Runs in each page before its own scripts, and takes the times by the page's own clock.
const QUIET_MS = 250;
const PATIENCE_MS = 2000;
const SNAPSHOT_PATIENCE_MS = 120_000;

globalThis.whenLive = new Promise((resolve, reject) => {
  const watcher = new MutationObserver(() => {
    const frames = [...document.querySelectorAll(".rulebook-panel")];
    if (frames.every(({ dataset }) => dataset.state === "live")) resolve(performance.now());
    const broken = frames.find(({ dataset }) => dataset.state === "error");
    if (broken) reject(new Error(broken.querySelector(".rb-notice").textContent));
  });
  watcher.observe(document, { subtree: true, attributeFilter: ["data-state"] });
});

/** A snapshot that is kept under the key `unwanted` does not count. */
globalThis.whenSnapshotIsKept = async (unwanted) => {
  const isKept = async () => {
    const name = (await caches.keys()).find((each) => each.startsWith("rulebook snapshot"));
    const keys = name ? await (await caches.open(name)).keys() : [];
    return keys.some(({ url }) => url !== unwanted);
  };
  const deadline = performance.now() + SNAPSHOT_PATIENCE_MS;
  while (!(await isKept())) {
    if (performance.now() > deadline) throw new Error("No snapshot was made.");
    await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  }
};

/** Press a key on a slider. Gives the times until its panel's first and last charts are redrawn. */
globalThis.timeMove = async (handle, key) => {
  const panel = handle.closest(".rulebook-panel");
  const charts = [...panel.querySelectorAll(".js-plotly-plot")];
  const times = [];
  const note = () => times.push(performance.now() - began);
  for (const chart of charts) chart.on("plotly_afterplot", note);
  const began = performance.now();
  handle.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  const isOver = () =>
    !panel.querySelector(".rb-busy") &&
    performance.now() - began > (times.length ? times.at(-1) + QUIET_MS : PATIENCE_MS);
  while (!isOver()) await new Promise((resolve) => setTimeout(resolve, 50));
  for (const chart of charts) chart.removeListener("plotly_afterplot", note);
  return times.length ? [times[0], times.at(-1)] : null;
};
