import { get, path, post } from "../api.js";
import { card, el, faint, fill, notice, table, whileBusy } from "../dom.js";
import { barChart, logarithmicScale } from "../parts/chart.js";
import { evidenceView } from "../parts/evidence.js";
import { compileLog, headline, testTable } from "../parts/results.js";
import { sourceViews } from "../parts/source.js";
import * as words from "../words.js";

const pollInterval = 1000;

const isPending = ({ status, rejudging }) => rejudging || status === "queued" || status === "running";

function heading(record) {
  const facts = [
    record.in_place ? record.problem : words.problemLink(record.problem),
    record.user,
    words.languageName(record.language),
    words.formatDate(record.submitted_at),
  ];
  const separated = facts.map((fact, index) => [index > 0 && " · ", fact]);
  return el("header", {}, el("h1", {}, `Submission ${record.id}`), el("p", { class: "faint" }, separated));
}

function actions(record, refresh) {
  const output = el("div");
  const action = (label, name, fields = {}) => {
    const onclick = ({ currentTarget }) =>
      whileBusy(currentTarget, output, async () => {
        fill(output, notice("busy", "Working…"));
        await post(path`api/submissions/${record.id}/${name}`, new URLSearchParams(fields));
        await refresh();
      });
    return el("button", { type: "button", onclick }, label);
  };
  if (isPending(record)) return [action("Cancel", "cancel"), output];
  const hasFailure = !record.tests.every(words.passed);
  const buttons = el(
    "div",
    { class: "row" },
    record.explainable && !record.diagnosis && action("Explain the failure", "explain"),
    hasFailure &&
      record.tests.length < record.test_count &&
      action("Run every test", "rejudge", { all: "on" }),
    action("Rejudge", "rejudge"),
  );
  return [buttons, output];
}

function diagnosisView({ line, text, source_line, test, input }) {
  return notice(
    "diagnosis",
    el("strong", {}, line ? `Line ${line}: ` : "Diagnosis: "),
    text.split(/`([^`]*)`/).map((piece, index) => (index % 2 ? el("code", {}, piece) : piece)),
    line && test && faint(` (on ${test})`),
    source_line && el("pre", {}, source_line),
    input && el("pre", { class: "bounded", tabindex: 0, "aria-label": "That input" }, input),
  );
}

function summary(record, refresh) {
  return card(
    "",
    el(
      "div",
      { class: "row spread" },
      headline(record),
      actions(record, refresh),
    ),
    record.rejudging && notice("busy", "It is being judged again."),
    record.rejudge_failure && notice("bad", `It could not be judged again: ${record.rejudge_failure}`),
    record.stale &&
      notice("partial", "This verdict is stale: the problem has changed since. Rejudge to renew it."),
    !record.confined && notice("partial", "It ran without the sandbox."),
    record.diagnosis && diagnosisView(record.diagnosis),
    compileLog(record),
  );
}

function usageCharts(record) {
  const chart = (title, key, limit, format, isLeast = false) => {
    const bars = record.tests.map((test) => ({
      label: test.name,
      value: test[key],
      tone: words.toneOf(test.verdict),
    }));
    const caption = faint(` at most ${format(record[key])} of ${isLeast ? "at least " : ""}${format(limit)}`);
    // Most runs use a hundredth of the limit or less, which a linear scale would not show.
    const axis = { limit, limitName: isLeast ? "least limit" : "limit", format, scale: logarithmicScale };
    return card([title, caption], barChart({ title: `${title} on each test`, bars, ...axis }));
  };
  return el(
    "div",
    { class: "pair" },
    chart("Time", "time_ms", record.time_limit_ms, words.formatTime, record.time_limit_provisional),
    chart("Memory", "memory_kib", record.memory_limit_kib, words.formatMemory),
  );
}

const groupColumns = [
  { title: "Group", wide: true, cell: (group) => group.name },
  {
    title: "Verdict",
    cell: (group) => (group.verdict ? words.verdictBadge(group.verdict) : faint("skipped")),
  },
  { title: "Points", numeric: true, cell: words.formatPoints },
];

function testCards(record) {
  const evidence = el("section", { class: "card", tabindex: -1 });
  const inspect = (test) => fill(evidence, evidenceView(test)).focus();
  const failure = record.tests.find((test) => !words.passed(test));
  if (failure) fill(evidence, evidenceView(failure));
  const timed = words.ranAProgram(record);
  const scored = record.scored && !record.groups;
  return [
    failure && evidence,
    timed && usageCharts(record),
    record.groups && card("Groups", table(groupColumns, record.groups)),
    card("Tests", testTable(record.tests, { scored, timed, inspect })),
  ];
}

// `refresh` draws the current page again.
export async function submissionPage(id, refresh) {
  const record = await get(path`api/submissions/${id}`);
  const content = el(
    "div",
    { class: "stack" },
    heading(record),
    summary(record, refresh),
    record.tests.length > 0 && testCards(record),
    await sourceViews(record),
  );
  if (isPending(record)) setTimeout(() => content.isConnected && refresh(), pollInterval);
  return { title: `Submission ${record.id}`, content };
}
