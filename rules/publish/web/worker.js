// Runs Python off the page's thread. The first message names the assets; the rest are for Python.
const HOME = "/home/pyodide";

async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`Could not load ${url} (${response.status})`);
  return response.arrayBuffer();
}

/** Pyodide waits for ever if its WebAssembly is missing or damaged, so watch that step. */
function interpreterFailure() {
  return new Promise((_resolve, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...given) => {
      const started = instantiate(...given);
      started.catch(reject);
      return started;
    };
  });
}

async function startInterpreter(assets) {
  const { loadPyodide } = await import(`${assets.pyodide}pyodide.mjs`);
  const options = { indexURL: assets.pyodide, stdLibURL: assets["stdlib.zip"] };
  return Promise.race([interpreterFailure(), loadPyodide(options)]);
}

async function start(assets) {
  const [python, ...archives] = await Promise.all([
    startInterpreter(assets),
    download(assets["libraries.zip"]),
    download(assets["rules.zip"]),
  ]);
  for (const archive of archives) python.unpackArchive(archive, "zip", { extractDir: HOME });
  python.pyimport("importlib").invalidate_caches();
  return python.pyimport("bridge").Bridge((text) => postMessage(text));
}

const report = (reason) => postMessage(new Error(String(reason)));

let bridge;
self.onmessage = ({ data }) => {
  if (bridge) {
    bridge.then((python) => python?.receive(data)).catch(report);
  } else {
    bridge = start(data).catch(report);
  }
};
