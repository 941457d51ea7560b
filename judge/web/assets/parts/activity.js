// What the judge is doing, with a bar.
import { el } from "../dom.js";

/** @typedef {{activity: string, done?: number, total?: number}} Step */

/** @param {string} first */
export function activityView(first) {
  const words = el("p", { class: "faint" }, `${first}…`);
  const bar = el("progress", { "aria-label": "Progress" });
  /** @param {Step} step */
  function show({ activity, done, total }) {
    words.textContent = total ? `${activity}: ${done} of ${total}` : `${activity}…`;
    if (total) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
  }
  return { element: el("div", { class: "activity" }, words, bar), show };
}
