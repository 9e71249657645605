// Starts Pyodide on the book's packs, either afresh or from a snapshot of its memory.
import { unpack } from "./pack.js";

export const LIBRARY = "/library";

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

async function load(folder, packs, options) {
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  return loadPyodide({
    indexURL: folder,
    stdLibURL: "data:,", // It comes in a pack.
    env: { PYTHONPATH: LIBRARY },
    fsInit: async (files) => {
      for (const pack of await packs) unpack(pack, files, LIBRARY);
    },
    ...options,
  });
}

/** `packs` is a promise of their contents, and `options` are for `loadPyodide`. */
export async function startPython(folder, packs, options = {}) {
  const [python] = await Promise.all([
    Promise.race([interpreterFailure(), load(folder, packs, options)]),
    packs,
  ]);
  return python;
}

/** A snapshot holds no files, so it needs the packs too. `memory` is a promise of its bytes. */
export function restorePython(folder, packs, memory) {
  const restoreInto = async (module) => {
    // Pyodide leaves too little room for a snapshot whose memory had grown: its issue 6254.
    const { length } = await memory;
    if (length > module.HEAP8.length) module.growMemory(length);
    return module;
  };
  const createPyodideModule = async (settings) => {
    const { default: create } = await import(`${folder}pyodide.asm.mjs`);
    return restoreInto(await create(settings));
  };
  return startPython(folder, packs, { _loadSnapshot: memory, createPyodideModule });
}
