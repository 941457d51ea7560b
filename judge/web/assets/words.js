// How values are put into words, on every page.
import { path, settings } from "./api.js";
import { el, faint } from "./dom.js";

const rounded = (value, digits) => String(Number(value.toFixed(digits)));

export const formatTime = (ms) => (ms < 1000 ? `${rounded(ms, 1)} ms` : `${rounded(ms / 1000, 2)} s`);
export const formatMemory = (kib) =>
  kib < 1024 ? `${Math.round(kib)} KiB` : `${rounded(kib / 1024, 1)} MiB`;
export const formatScore = (score) => rounded(score, 4);
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const formatPoints = ({ score, max_score }) =>
  formatScore(score) + (max_score === null ? "" : `/${formatScore(max_score)}`);

const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
export const formatDate = (unixTime) => dates.format(unixTime * 1000);

export const formatLimits = (problem) =>
  [problem.time_limit_ms && formatTime(problem.time_limit_ms), formatMemory(problem.memory_limit_kib)]
    .filter(Boolean)
    .join(" · ");

export const languageName = (id) => settings.languages.find((language) => language.id === id)?.name ?? id;
export const ranAProgram = (record) => record.language !== "outputs";
export const passed = (test) => test.verdict === "AC" || test.verdict === "PA";
export const toneOf = (verdict) => ({ AC: "good", PA: "partial", JE: "partial" })[verdict] ?? "bad";

export const verdictBadge = (verdict, text = verdict) =>
  el("span", { class: `badge ${toneOf(verdict)}`, title: settings.verdicts[verdict] }, text);

export function recordBadge(record) {
  if (record.status !== "judged") return el("span", { class: "badge" }, record.status);
  const text = record.scored ? `${record.verdict} ${formatPoints(record)}` : record.verdict;
  const remarks = [record.samples_only && "samples", record.only_test, record.stale && "stale"].filter(
    Boolean,
  );
  return [verdictBadge(record.verdict, text), remarks.length > 0 && faint(" ", remarks.join(", "))];
}

export const problemLink = (id, text = id) => el("a", { href: path`#/problems/${id}` }, text);
export const submissionLink = (id, text = `#${id}`) => el("a", { href: path`#/submissions/${id}` }, text);
