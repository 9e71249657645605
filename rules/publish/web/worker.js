// Runs Python off the page's thread. The first message names the assets; the rest are for Python.
import { downloadPack, unpack } from "./pack.js";

const LIBRARY = "/library";
const GZIP_FORMAT = 31; // As zlib's `wbits`.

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

async function startInterpreter(folder, packs) {
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  return loadPyodide({
    indexURL: folder,
    stdLibURL: "data:,", // It comes in a pack.
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (files) => {
      for (const pack of await packs) unpack(pack, files, LIBRARY);
    },
  });
}

/** An import cannot wait for a promise, so this download blocks. */
function downloadNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`Could not load ${url} (${request.status})`);
  return new Uint8Array(request.response);
}

/** The browser inflates only in its own time, so here Python does it. */
function installNow(python, url) {
  const tar = python.pyimport("zlib").decompress(python.toPy(downloadNow(url)), GZIP_FORMAT);
  unpack(tar.toJs(), python.FS, LIBRARY);
}

async function start({ assets, rulesPacks }) {
  const names = ["stdlib.pack", "libraries.pack", ...rulesPacks];
  const packs = Promise.all(names.map((name) => downloadPack(assets[name])));
  const [python] = await Promise.all([
    Promise.race([interpreterFailure(), startInterpreter(assets.pyodide, packs)]),
    packs,
  ]);
  return python.pyimport("kernel.start").start(
    (text) => postMessage(text),
    (path) => python.FS.writeFile(path, downloadNow(assets["spare.zip"])),
    (pack) => installNow(python, assets[pack]),
  );
}

const report = (reason) => postMessage(new Error(String(reason)));

let kernel;
self.onmessage = ({ data }) => {
  if (kernel) {
    kernel.then((receive) => receive?.(data)).catch(report);
  } else {
    kernel = start(data).catch(report);
  }
};
