// A panel that takes a share link removes it from the address. Say so if none does.
const MOMENT_MS = 500;
const UNCLAIMED =
  "This link is cut off, or is for a panel that this page does not have. Nothing was changed.";

export async function watchForUnclaimedLinks(frames) {
  await Promise.all(frames.map((frame) => frame.whenLive));
  let waiting;
  const checkSoon = () => {
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      if (location.hash.startsWith("#share")) frames[0].warn(UNCLAIMED);
    }, MOMENT_MS);
  };
  addEventListener("hashchange", checkSoon);
  checkSoon();
}
