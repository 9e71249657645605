/** The address of each of the site's files by its name, from the script's own tag. */
export function assetsOf(script) {
  const paths = Object.entries(JSON.parse(script.dataset.assets));
  return Object.fromEntries(paths.map(([name, path]) => [name, new URL(path, script.src).href]));
}
