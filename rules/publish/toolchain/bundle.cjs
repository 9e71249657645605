// node bundle.cjs PUBLISH_DIR ANYWIDGET_JS OUT_DIR, with the npm packages on NODE_PATH.
const { readFileSync } = require("node:fs");
const { join } = require("node:path");
const { build } = require("esbuild");

const [publish, anywidget, outdir] = process.argv.slice(2);

// anywidget's script must match its Python half, so it comes from there. It is an AMD module.
const anywidgetFromPython = {
  name: "anywidget",
  setup(bundler) {
    bundler.onResolve({ filter: /^anywidget$/ }, ({ path }) => ({ path, namespace: "python" }));
    bundler.onLoad({ filter: /./, namespace: "python" }, () => ({
      contents: `let factory;
        const define = (_needs, made) => { factory = made; };
        ${readFileSync(anywidget, "utf8")}
        export { factory as default };`,
    }));
  },
};

const shared = {
  bundle: true,
  minify: true,
  outdir,
  entryNames: "[name]",
  assetNames: "[name]-[hash]",
  loader: { ".woff2": "file" },
  nodePaths: [process.env.NODE_PATH],
  plugins: [anywidgetFromPython],
  logLevel: "error",
};

const entries = (...paths) => paths.map((path) => join(publish, path));

Promise.all([
  // A classic script, because a page opened from a file may not load modules.
  build({
    ...shared,
    format: "iife",
    entryPoints: entries("web/page.js", "web/search.js", "theme/book.css"),
  }),
  build({ ...shared, format: "esm", entryPoints: entries("web/manager.js", "web/worker.js") }),
]).catch(() => process.exit(1));
