// Why a test failed: its input, and the answer beside the output with the first difference marked.
import { el, faint } from "../dom.js";
import { verdictBadge } from "../words.js";
import { transcriptView } from "./transcript.js";

// An excerpt begins on the line of the difference, or after an ellipsis inside that line if it is very long.
function marked(text, token, tokensBefore, tokenNumber) {
  const isCut = text.startsWith("…");
  // An old result says only which token of its line it is.
  const index = tokensBefore ?? (isCut ? -1 : tokenNumber - 1);
  const found = [...text.replace(/^…/, " ").matchAll(/[^\t-\r ]+/g)][index];
  if (!token.trim() || !found?.[0].startsWith(token.replace(/…$/, ""))) return text;
  return [text.slice(0, found.index), el("mark", {}, found[0]), text.slice(found.index + found[0].length)];
}

export const excerpt = (label, content, tone) =>
  el(
    "figure",
    { class: tone },
    el("figcaption", {}, label),
    el("pre", { tabindex: 0 }, content || faint("(nothing)")),
  );

function comparison({ answer, output, difference }) {
  if (!difference) return [excerpt("Jury's answer", answer), excerpt("Output", output)];
  const from = difference.line > 1 ? `, from line ${difference.line}` : "";
  const { expected, expected_at, actual, actual_at, token } = difference;
  return [
    excerpt(`Expected${from}`, marked(answer, expected, expected_at, token), "expected"),
    excerpt(`Output${from}`, marked(output, actual, actual_at, token), "actual"),
  ];
}

export function evidenceView(test) {
  const wasCompared = test.verdict === "WA" && !test.transcript && (test.answer || test.output);
  return [
    el("h2", {}, verdictBadge(test.verdict), ` ${test.name}`),
    test.message && el("p", {}, test.message),
    el(
      "div",
      { class: "excerpts" },
      test.input && excerpt("Input", test.input),
      wasCompared && comparison(test),
    ),
    test.transcript && transcriptView(test.transcript),
    test.stderr && excerpt("Standard error", test.stderr),
  ];
}
