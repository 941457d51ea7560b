// How a contest's values are put into words.
import { path } from "../api.js";
import { el, faint } from "../dom.js";
import { formatScore, verdictBadge } from "../words.js";
import { problemOf, room } from "./room.js";

export function formatSpan(/** @type {number} */ ms) {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const two = (/** @type {number} */ number) => String(Math.floor(number) % 60).padStart(2, "0");
  return `${Math.floor(seconds / 3600)}:${two(seconds / 60)}:${two(seconds)}`;
}

const times = new Intl.DateTimeFormat(undefined, { dateStyle: "short", timeStyle: "short" });

/** By the contest's clock while it runs, and otherwise by the calendar. */
export function formatWhen(/** @type {number} */ time) {
  const { start, end } = room.timetable;
  return end && start <= time && time < end ? formatSpan(time - start) : times.format(time);
}

export function problemName(/** @type {string} */ id) {
  const problem = problemOf(id);
  return problem ? `${problem.label}. ${problem.name}` : id;
}

export const problemLink = (/** @type {string} */ id) =>
  el("a", { href: path`#/problems/${id}` }, problemName(id));

/** @param {string} none the label for no problem */
export const problemChoices = (none) => [["", none], ...room.problems.map(({ id }) => [id, problemName(id)])];

/**
 * @param {string} problem
 * @param {import("./room.js").Result | null} result
 */
export function resultBadge(problem, result) {
  if (!result) return el("span", { class: "badge" }, "waiting");
  const points = problemOf(problem)?.scored && result.verdict !== "CE" ? ` ${formatScore(result.score)}` : "";
  return verdictBadge(result.verdict, result.verdict + points);
}

/** @param {import("./room.js").Entry} entry */
export const entryBadge = (entry) => [
  resultBadge(entry.problem, entry.result),
  !entry.counts && faint(" practice"),
];
