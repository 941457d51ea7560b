// Trying a solution without submitting it: on one's own input, or on many generated ones.
import { settings } from "../api.js";
import { codeArea, el, faint, field, notice } from "../dom.js";
import { keepingValue } from "../storage.js";
import { formatMemory, formatTime, plural, toneOf } from "../words.js";
import { diagnosisView } from "./diagnosis.js";
import { excerpt } from "./evidence.js";
import { compileLog, headlineOf } from "./results.js";

/**
 * @typedef {object} Trial
 * @property {string} name of its request
 * @property {string} title
 * @property {string} action
 * @property {any[]} fields
 * @property {() => Promise<FormData>} body
 * @property {(report: any) => any[]} view
 */

function runView(report) {
  const { verdict, message, time_ms, memory_kib } = report;
  const usage = verdict === "CE" ? "" : `${formatTime(time_ms)}, ${formatMemory(memory_kib)}`;
  return [
    verdict === "OK"
      ? headlineOf("good", "It ran", usage)
      : headlineOf(toneOf(verdict), settings.verdicts[verdict], usage),
    message && el("p", {}, message),
    report.diagnosis && diagnosisView(report.diagnosis),
    compileLog(report),
    verdict !== "CE" && excerpt("Output", report.output),
    report.stderr && excerpt("Standard error", report.stderr),
  ];
}

/** @returns {Trial} */
function ownInput(problem) {
  const input = keepingValue(`input:${problem.id}`, codeArea({ rows: 3 }), problem.samples[0]?.input);
  const body = async () => {
    const form = new FormData();
    form.set("input", input.value);
    return form;
  };
  const fields = [field("Input", input)];
  return { name: "run", title: "Run on your own input", action: "Run", fields, body, view: runView };
}

function stressView(report) {
  if (!report.found) {
    return [headlineOf("good", "No failure", `on ${plural(report.distinct_inputs, "different input")}`)];
  }
  return [
    headlineOf("bad", settings.verdicts[report.verdict], `found after ${plural(report.runs, "run")}`),
    el("p", {}, report.message),
    el(
      "div",
      { class: "excerpts" },
      excerpt("Input", report.input),
      excerpt("Expected", report.expected),
      excerpt("Output", report.output),
    ),
    report.validity === "inferred" && notice("partial", "The problem has no validator, so check this input."),
  ];
}

/** @returns {Trial} */
function stress(problem) {
  const helper = (/** @type {string} */ role, /** @type {string} */ label, /** @type {boolean} */ hasOwn) => {
    const input = el("input", { type: "file" });
    return { role, input, view: field([label, hasOwn && faint(" (or the problem's own)")], input) };
  };
  const helpers = [
    helper("generator", "Generator", problem.has_generator),
    helper("reference", "Reference solution", problem.has_reference),
  ];
  const body = async () => {
    const form = new FormData();
    for (const { role, input } of helpers.filter((each) => each.input.files.length)) {
      form.set(role, await input.files[0].text());
      form.set(`${role}_name`, input.files[0].name);
    }
    return form;
  };
  const about = faint("For 10 s, it compares your solution with a right one on small random inputs.");
  const fields = [about, helpers.map(({ view }) => view)];
  return { name: "stress", title: "Find a failing input", action: "Stress", fields, body, view: stressView };
}

export const trials = (problem) => [problem.runs_alone && ownInput(problem), stress(problem)].filter(Boolean);
