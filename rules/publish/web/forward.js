// Sends an old address on. A new address with no fragment of its own keeps the old one's.
{
  const forwards = JSON.parse(document.currentScript.dataset.forwards);
  const forward = () => {
    const fragment = location.hash.slice(1);
    const isMatch = (old) => (old.endsWith(".") ? fragment.startsWith(old) : fragment === old);
    const address = forwards[Object.keys(forwards).find(isMatch)];
    if (address) location.replace(address.includes("#") ? address : address + location.hash);
  };
  addEventListener("hashchange", forward);
  forward();
}
