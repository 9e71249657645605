const targetTop = () =>
  document.getElementById(location.hash.slice(1))?.getBoundingClientRect().top;

/** If what the address names is on screen, it stays where it is, even if `change` replaces it. */
export function keepLinkTargetInPlace(change) {
  const before = targetTop();
  change();
  if (before >= 0 && before < innerHeight) {
    scrollBy({ top: (targetTop() ?? before) - before, behavior: "instant" });
  }
}
