// Both sides of an interaction, each in a column of its own.
import { el } from "../dom.js";

/** @typedef {{from: "judge" | "solution", text: string, skipped?: number}} Turn */

/** @param {Turn} turn */
function rowsOf({ from, text, skipped }) {
  const said = el("pre", {}, text.replace(/\n$/, ""));
  return [
    skipped ? el("tr", {}, el("td", { colspan: 2, class: "faint" }, `${skipped} bytes are left out`)) : "",
    el("tr", {}, el("td", {}, from === "judge" ? said : ""), el("td", {}, from === "judge" ? "" : said)),
  ];
}

/** @param {Turn[]} turns */
export const transcriptView = (turns, [judge, solution] = ["Judge", "Solution"]) =>
  el(
    "div",
    { class: "scroll bounded", tabindex: 0 },
    el(
      "table",
      { class: "transcript" },
      el("thead", {}, el("tr", {}, el("th", {}, judge), el("th", {}, solution))),
      el("tbody", {}, turns.flatMap(rowsOf)),
    ),
  );
