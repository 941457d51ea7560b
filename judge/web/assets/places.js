// Remembers where the user was on each page, so that Back returns there.
import { inThisTab } from "./storage.js";

/** @typedef {{top: number, link: string | null}} Place */

history.scrollRestoration = "manual";
let current = "";

// The browser's history keeps this with the entry, even over a reload.
function entryKey() {
  if (!history.state) history.replaceState(`place:${Date.now()}:${Math.random()}`, "");
  return history.state;
}

/** Call it while the page that is being left is still shown. */
export function leavePlace() {
  const link = document.activeElement?.closest("main a")?.getAttribute("href") ?? null;
  if (current) inThisTab.set(current, { top: scrollY, link });
  current = "";
}

/** Call it once the new page is shown. */
export function returnToPlace() {
  current = entryKey();
  /** @type {Place} */
  const { top, link } = inThisTab.get(current) ?? { top: 0, link: null };
  const links = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("main a[href]")]);
  links.find((each) => each.getAttribute("href") === link)?.focus({ preventScroll: true });
  scrollTo(0, top);
}

/**
 * Changes the address of the page that is shown, without drawing it again.
 * @param {string} hash
 */
export const renamePlace = (hash) => history.replaceState(history.state, "", hash);

addEventListener("pagehide", leavePlace);
