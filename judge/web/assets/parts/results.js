// The views of a verdict that the submit panel and a submission's page share.
import { settings } from "../api.js";
import { el, table } from "../dom.js";
import * as words from "../words.js";

// An output that was not handed in is no mistake in one that was.
function gapsOf(record) {
  if (words.ranAProgram(record)) return "";
  const missing = record.tests.filter((test) => test.missing).length;
  const illegal = record.tests.filter((test) => test.verdict === "WA").length - missing;
  const counts = [illegal && `${illegal} illegal`, missing && `${missing} missing`].filter(Boolean);
  return counts.length ? `; ${counts.join(", ")}` : "";
}

function testBadge(test, timed) {
  if (test.missing) return el("span", { class: "badge faint" }, "missing");
  return words.verdictBadge(test.verdict, !timed && test.verdict === "WA" ? "illegal" : test.verdict);
}

function detailOf(record) {
  const failed = record.tests.findIndex((test) => !words.passed(test));
  if (record.scored && record.tests.length) return `${words.formatPoints(record)} points${gapsOf(record)}`;
  if (failed >= 0) return `on ${record.tests[failed].name} (test ${failed + 1} of ${record.test_count})`;
  if (record.verdict !== "AC") return record.message;
  return `${words.plural(record.tests.length, record.samples_only ? "sample" : "test")} passed`;
}

export const headlineOf = (tone, title, detail) =>
  el("p", { class: "headline" }, el("strong", { class: tone }, title), " ", detail);

export function headline(record) {
  if (record.status === "queued") return headlineOf("", "Waiting…", "");
  if (record.status === "cancelled") return headlineOf("partial", "Cancelled", "before it had a verdict");
  if (record.status === "running") return headlineOf("", "Judging…", "");
  if (record.status === "interrupted") return headlineOf("partial", "Interrupted", "before it had a verdict");
  return headlineOf(words.toneOf(record.verdict), settings.verdicts[record.verdict], detailOf(record));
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
    inspect && !words.passed(test) && !test.missing
      ? el("button", { type: "button", class: "link", onclick: () => inspect(test) }, test.name)
      : test.name;
  const columns = [
    { title: "Test", wide: !inspect && timed, cell: name },
    { title: "Verdict", cell: (test) => testBadge(test, timed) },
    scored && { title: "Points", numeric: true, labelled: true, cell: words.formatPoints },
    timed && { title: "Time", numeric: true, cell: (test) => words.formatTime(test.time_ms) },
    timed && { title: "Memory", numeric: true, cell: (test) => words.formatMemory(test.memory_kib) },
    (inspect || !timed) && { title: "Message", wide: true, cell: (test) => !test.missing && test.message },
  ];
  const element = table(columns, tests);
  element.classList.add("bounded");
  return element;
}
