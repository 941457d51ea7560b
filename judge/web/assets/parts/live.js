// Sends a submission, and shows each test's result as it arrives.
import { awaitVerdict, path, post, postForLines } from "../api.js";
import { button, el, notice } from "../dom.js";
import { ranAProgram, submissionLink } from "../words.js";
import { activityView } from "./activity.js";
import { compileLog, headline, testTable } from "./results.js";

export function verdictView(record, ignored, explanation) {
  const leftOut = ignored.map(({ file, reason }) => `${file} (${reason})`);
  const { tests, scored } = record;
  const results = testTable(tests, { scored, timed: ranAProgram(record) });
  requestAnimationFrame(() => {
    const failure = results.querySelector("tr:has(.bad)");
    results.scrollTop = failure ? failure.offsetTop - 2 * failure.offsetHeight : 0;
  });
  return [
    el("div", { class: "row spread" }, headline(record), submissionLink(record.id, "Details →")),
    leftOut.length > 0 && notice("partial", `Left out: ${leftOut.join(", ")}`),
    explanation,
    compileLog(record),
    tests.length > 0 && results,
  ];
}

export function cancelButton(id, onCancelled = () => {}) {
  async function onclick({ currentTarget }) {
    try {
      await post(path`api/submissions/${id}/cancel`);
      onCancelled();
    } catch (error) {
      // With that status, the verdict came first.
      if (error.status !== 409) currentTarget.textContent = "Not cancelled; try again";
    }
  }
  return button("Cancel", onclick, { id: "cancel" });
}

/**
 * @param {FormData} body
 * @param {(view: any) => void} show is given the view of the progress
 * @returns {Promise<{record: any, ignored: any[]}>}
 */
export async function judgeLive(problem, body, show) {
  const activity = activityView("Sending");
  const top = el("div", { class: "row unbroken" }, activity.element);
  const rows = el("div", { "aria-live": "off" });
  let results;
  let id;
  show([top, rows]);
  for await (const message of postForLines(path`api/problems/${problem.id}/submissions`, body)) {
    if (message.record) return message;
    if (!id && message.id) {
      id = message.id;
      top.append(cancelButton(id));
    }
    activity.show(message);
    const { test } = message;
    if (!test) continue;
    results ??= rows.appendChild(testTable([], { scored: problem.scored, timed: test.memory_kib > 0 }));
    results.addRow(test);
    requestAnimationFrame(() => (results.scrollTop = results.scrollHeight));
  }
  if (!id) throw new Error("The judge stopped before it had the submission. Start judge serve again.");
  activity.show({ activity: "Waiting for judge serve to be started again" });
  return { record: await awaitVerdict(id), ignored: [] };
}
