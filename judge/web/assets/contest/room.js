// What the server says of the contest and the visitor, kept up to date.
import { get } from "../api.js";

/** @typedef {{verdict: string, score: number}} Result */
/** @typedef {{id: number, time: number, team: string, problem: string, language: string, counts: boolean, result: Result | null}} Entry */
/** @typedef {{id: number, time: number, from: string, to: string, reply_to: number, problem: string, text: string}} Message */
/** @typedef {{id: string, label: string, name: string, scored: boolean}} Problem */
/**
 * @typedef {object} Room
 * @property {string} id
 * @property {string} name
 * @property {boolean} by_points
 * @property {string} feedback
 * @property {{start: number, end: number, length: string, freeze: string, late: string, started: boolean, frozen: boolean, ended: boolean}} timetable
 * @property {{role: string, username: string, name: string, team: string}} me
 * @property {Problem[]} problems
 * @property {Message[]} messages
 * @property {Entry[]} own
 * @property {string[]} faults
 * @property {{id: string, name: string}[]} [teams]
 */

export const room = /** @type {Room} */ ({});
export const connection = { isLost: false };

const changes = new EventTarget();
let digest = "";
let clockOffset = 0;
let asked = 0;
let applied = 0;

export const serverTime = () => Date.now() + clockOffset;
export const isJury = () => room.me.role === "jury";
export const maySubmit = () => isJury() || room.me.role === "contestant";
export const problemOf = (/** @type {string} */ id) => room.problems.find((each) => each.id === id);
export const teamName = (/** @type {string} */ id) => room.teams?.find((each) => each.id === id)?.name ?? id;

export async function refreshRoom() {
  const turn = ++asked;
  const reply = await get("api/room", { known: digest });
  if (turn < applied) return; // a later answer has overtaken this one
  applied = turn;
  clockOffset = reply.now - Date.now();
  if (!reply.data) return;
  digest = reply.digest;
  Object.assign(room, { teams: undefined }, reply.data);
  changes.dispatchEvent(new Event("change"));
}

/**
 * Draws now, and after each change for as long as the element is on the page.
 * @template {HTMLElement} Element
 * @param {Element} element
 * @param {(element: Element) => void} draw
 */
export function following(element, draw) {
  let wasShown = false;
  const redraw = () => {
    if (wasShown && !element.isConnected) return changes.removeEventListener("change", redraw);
    wasShown = element.isConnected;
    draw(element);
  };
  changes.addEventListener("change", redraw);
  draw(element);
  return element;
}

/**
 * Repeats the work for as long as the element is on the page. A failure only makes it wait for the next time.
 * @param {HTMLElement} element
 * @param {() => Promise<void>} work
 * @param {() => number} pause in milliseconds
 */
export async function keepDoing(element, work, pause) {
  for (;;) {
    const started = Date.now();
    do await new Promise((resolve) => setTimeout(resolve, 250));
    while (Date.now() - started < pause());
    if (!element.isConnected) return;
    await work().then(
      () => (connection.isLost = false),
      (error) => (connection.isLost = !error.status),
    );
  }
}

// Sooner while a verdict or the start is awaited.
export function timeBetweenLooks() {
  const { start, started } = room.timetable ?? {};
  const isDue = !started && start && start < serverTime();
  return isDue || room.own?.some((entry) => !entry.result) ? 750 : 3000;
}
