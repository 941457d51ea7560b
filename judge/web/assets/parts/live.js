// Sends a submission, and shows each test's result as it arrives.
import { path, post, postForLines } from "../api.js";
import { el, fill, notice } from "../dom.js";
import { ranAProgram, submissionLink } from "../words.js";
import { compileLog, headline, testTable } from "./results.js";

function verdictView(record, ignored) {
  const leftOut = ignored.map(({ file, reason }) => `${file} (${reason})`);
  const { tests, scored } = record;
  return [
    el(
      "div",
      { class: "row spread", role: "status" },
      headline(record),
      submissionLink(record.id, "Details →"),
    ),
    leftOut.length > 0 && notice("partial", `Left out: ${leftOut.join(", ")}`),
    compileLog(record),
    tests.length > 0 && testTable(tests, { scored, timed: ranAProgram(record) }),
  ];
}

// Draws the progress in `output`, and returns the view of the verdict.
export async function judgeLive(problem, body, output) {
  const activity = el("p", { class: "faint" }, "Sending…");
  const bar = el("progress", { "aria-label": "Judging" });
  let results;
  let id;
  // The stream then ends with the cancelled record. A refusal means that the verdict came first.
  const onclick = () => post(path`api/submissions/${id}/cancel`).catch(() => {});
  const cancel = el("button", { type: "button", onclick }, "Cancel");
  fill(output, activity, bar);
  for await (const message of postForLines(path`api/problems/${problem.id}/submissions`, body)) {
    if (message.record) return verdictView(message.record, message.ignored);
    const { done, total, test } = message;
    if (!id && message.id) {
      id = message.id;
      bar.after(cancel);
    }
    activity.textContent = total ? `${message.activity}: ${done} of ${total}` : `${message.activity}…`;
    if (total) Object.assign(bar, { max: total, value: done });
    if (!test) continue;
    results ??= output.appendChild(testTable([], { scored: problem.scored, timed: test.memory_kib > 0 }));
    results.addRow(test);
    requestAnimationFrame(() => (results.scrollTop = results.scrollHeight));
  }
  throw new Error("The judge stopped before the verdict. It goes on when judge serve is started again.");
}
