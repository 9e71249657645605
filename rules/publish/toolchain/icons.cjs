// node icons.cjs OUT_DIR, with the npm packages on NODE_PATH. Draws each SVG there as a PNG.
const { readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { initWasm, Resvg } = require("@resvg/resvg-wasm");

const [folder] = process.argv.slice(2);

initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm"))).then(() => {
  for (const name of readdirSync(folder)) {
    const picture = new Resvg(readFileSync(join(folder, name), "utf8")).render();
    writeFileSync(join(folder, name.replace(/svg$/, "png")), picture.asPng());
  }
});
