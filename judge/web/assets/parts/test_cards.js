// How a submission did on its tests and groups.
import { card, el, faint, fill, table } from "../dom.js";
import * as words from "../words.js";
import { barChart, logarithmicScale } from "./chart.js";
import { evidenceView } from "./evidence.js";
import { testTable } from "./results.js";

/** @param {any} record */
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

/** @param {any} record */
export const groupCard = (record) => record.groups && card("Groups", table(groupColumns, record.groups));

/** @param {any} record */
export function testCards(record) {
  const evidence = el("section", { class: "card", tabindex: -1 });
  const inspect = (test) => fill(evidence, evidenceView(test)).focus();
  const failure = record.tests.find((test) => !words.passed(test) && !test.missing);
  if (failure) fill(evidence, evidenceView(failure));
  const timed = words.ranAProgram(record);
  const scored = record.scored && !record.groups;
  return [
    failure && evidence,
    timed && usageCharts(record),
    groupCard(record),
    card("Tests", testTable(record.tests, { scored, timed, inspect })),
  ];
}
