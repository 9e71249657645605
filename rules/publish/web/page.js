// Starts Python on a page that has panels, and swaps each still picture for the live panel.
import { Frame } from "./frame.js";
import { watchForUnclaimedLinks } from "./share.js";

const PATIENCE_MS = 45_000;
const FIXED = "This is a fixed example";

const script = document.currentScript;
const assets = Object.fromEntries(
  Object.entries(JSON.parse(script.dataset.assets)).map(([name, path]) => [
    name,
    new URL(path, script.src).href,
  ]),
);
const frames = [...document.querySelectorAll(".rulebook-panel")].map((each) => new Frame(each));

function tellWaitingFrames(state, notice) {
  for (const frame of frames) if (!frame.isLive) frame.tell(state, notice);
}

function load(name, properties) {
  return new Promise((resolve, reject) => {
    const element = Object.assign(document.createElement(name), properties);
    element.onload = resolve;
    element.onerror = () => reject(new Error(`Could not load ${element.src ?? element.href}`));
    document.head.append(element);
  });
}

async function start(fail) {
  const worker = new Worker(assets["worker.js"], { type: "module" });
  worker.onerror = fail;
  worker.postMessage(assets);

  // Python takes longest to start, so all else loads meanwhile. Its messages wait their turn.
  globalThis.rulebookPlotly = load("script", { src: assets["plotly.js"] }).then(
    () => window.Plotly,
  );
  const ready = Promise.all([
    import(assets["manager.js"]),
    load("link", { rel: "stylesheet", href: assets["manager.css"] }),
    globalThis.rulebookPlotly,
  ]).then(([{ Manager }]) => new Manager(frames, (text) => worker.postMessage(text)));

  let queue = ready;
  worker.onmessage = ({ data }) => {
    if (data instanceof Error) return fail(data);
    queue = queue.then(async () => (await ready).receive(JSON.parse(data))).catch(fail);
  };
  (await ready).runCells();
}

if (location.protocol === "file:") {
  tellWaitingFrames(
    "static",
    `${FIXED}. Browsers will not start Python on a page opened from a file, so the controls ` +
      "work only when the book is on a web server.",
  );
} else {
  tellWaitingFrames("starting", "Starting the controls…");
  const watchdog = setTimeout(() => {
    if (document.hidden) return; // A tab in the background draws no charts until it is shown.
    const notice = `${FIXED} for now: Python is slow to start. Wait, or reload to try again.`;
    for (const frame of frames) if (frame.state === "starting") frame.tell("error", notice);
  }, PATIENCE_MS);
  const fail = (reason) => {
    console.warn(reason);
    clearTimeout(watchdog);
    tellWaitingFrames("error", `${FIXED}: Python could not start. Reload to try again.`);
  };
  start(fail).catch(fail);
  watchForUnclaimedLinks(frames);
}
