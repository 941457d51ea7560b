import { el, faint, notice } from "../dom.js";

/** @typedef {{line: number | null, text: string, kind: string, test: string, source_line: string, input?: string}} Diagnosis */

/** @param {string} text in which backticks enclose code */
export const withCode = (text) =>
  text.split(/`([^`]*)`/).map((piece, index) => (index % 2 ? el("code", {}, piece) : piece));

/** @param {Diagnosis} diagnosis */
export const diagnosisView = ({ line, text, source_line, test, input }) =>
  notice(
    "diagnosis",
    el("strong", {}, line ? `Line ${line}: ` : "Diagnosis: "),
    withCode(text),
    line && test && faint(` (on ${test})`),
    source_line && el("pre", {}, source_line),
    input && el("pre", { class: "bounded", tabindex: 0, "aria-label": "That input" }, input),
  );
