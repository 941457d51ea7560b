// The views of a verdict that the submit panel and a submission's page share.
import { settings } from "../api.js";
import { el, table } from "../dom.js";
import * as words from "../words.js";

function detailOf(record) {
  const failed = record.tests.findIndex((test) => !words.passed(test));
  if (record.scored && record.tests.length) return `${words.formatPoints(record)} points`;
  if (failed >= 0) return `on ${record.tests[failed].name} (test ${failed + 1} of ${record.test_count})`;
  if (record.verdict !== "AC") return record.message;
  return `${words.plural(record.tests.length, record.samples_only ? "sample" : "test")} passed`;
}

export function headline(record) {
  const line = (tone, title, detail) =>
    el("p", { class: "headline" }, el("strong", { class: tone }, title), " ", detail);
  if (record.status === "queued") return line("", "Waiting…", "");
  if (record.status === "cancelled") return line("partial", "Cancelled", "before it had a verdict");
  if (record.status === "running") return line("", "Judging…", "");
  if (record.status === "interrupted") return line("partial", "Interrupted", "before it had a verdict");
  return line(words.toneOf(record.verdict), settings.verdicts[record.verdict], detailOf(record));
}

export function compileLog(record) {
  if (!record.compile_log) return null;
  const failed = record.verdict === "CE";
  const label = el("summary", {}, failed ? "Compiler's messages" : "Compiler's warnings");
  return el("details", { open: failed }, label, el("pre", { tabindex: 0 }, record.compile_log));
}

// With `inspect`, the table has the checker's messages, and a failed test's name is a button that calls it.
export function testTable(tests, { scored, timed, inspect = null }) {
  const name = (test) =>
    inspect && !words.passed(test)
      ? el("button", { type: "button", class: "link", onclick: () => inspect(test) }, test.name)
      : test.name;
  const columns = [
    { title: "Test", wide: !inspect, cell: name },
    { title: "Verdict", cell: (test) => words.verdictBadge(test.verdict) },
    scored && { title: "Points", numeric: true, cell: words.formatPoints },
    timed && { title: "Time", numeric: true, cell: (test) => words.formatTime(test.time_ms) },
    timed && { title: "Memory", numeric: true, cell: (test) => words.formatMemory(test.memory_kib) },
    inspect && { title: "Message", wide: true, cell: (test) => test.message },
  ];
  const element = table(columns, tests);
  element.classList.add("bounded");
  return element;
}
