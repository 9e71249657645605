// node precompile.mjs PYODIDE_DIR IN.zip OUT.zip
// Bytecode belongs to one version of Python, so it is made by the Pyodide that will run it.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideDir, source, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideDir, "pyodide.mjs")));
const python = await loadPyodide();

python.FS.writeFile("in.zip", readFileSync(source));
python.runPython(`
import marshal
from importlib.util import MAGIC_NUMBER
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)

with ZipFile("in.zip") as source, ZipFile("out.zip", "w") as target:
    for name in source.namelist():
        data = source.read(name)
        if name.endswith(".py"):
            data = UNCHECKED + marshal.dumps(compile(data, name, "exec", dont_inherit=True))
            name += "c"
        target.writestr(ZipInfo(name), data, ZIP_DEFLATED)
`);
writeFileSync(target, python.FS.readFile("out.zip"));
