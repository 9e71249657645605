// node pyodide.mjs PYODIDE_DIR SCRIPT.py FUNCTION IN OUT
// Calls a function of the script, from bytes to bytes, in the Python that the site will run.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideDir, script, name, source, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideDir, "pyodide.mjs")));
// Bytecode then keeps its line numbers but not its columns, which are a sixth of a pack.
const python = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });

python.FS.writeFile("in", readFileSync(source));
python.runPython(readFileSync(script, "utf8"));
python.runPython(`Path("out").write_bytes(${name}(Path("in").read_bytes()))`);
writeFileSync(target, python.FS.readFile("out"));
