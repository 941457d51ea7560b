// Why a test failed: its input, and the answer beside the output with the first difference marked.
import { el, faint } from "../dom.js";
import { verdictBadge } from "../words.js";
import { transcriptView } from "./transcript.js";

// An excerpt begins on the line of the difference, or inside that line if it is very long.
function marked(text, token, tokenNumber) {
  const tokens = [...text.split("\n", 1)[0].matchAll(/\S+/g)];
  const found = [tokens[tokenNumber - 1], ...tokens].find((match) => match?.[0] === token);
  const start = found?.index ?? text.indexOf(token);
  if (!token || start < 0) return text;
  return [text.slice(0, start), el("mark", {}, token), text.slice(start + token.length)];
}

const excerpt = (label, content, tone) =>
  el(
    "figure",
    { class: tone },
    el("figcaption", {}, label),
    el("pre", { tabindex: 0 }, content || faint("(nothing)")),
  );

function comparison({ answer, output, difference }) {
  if (!difference) return [excerpt("Jury's answer", answer), excerpt("Output", output)];
  const from = difference.line > 1 ? `, from line ${difference.line}` : "";
  return [
    excerpt(`Expected${from}`, marked(answer, difference.expected, difference.token), "expected"),
    excerpt(`Output${from}`, marked(output, difference.actual, difference.token), "actual"),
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
