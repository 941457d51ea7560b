// A class's results: people by problems, their mistakes, and what could not be judged.
import { card, el, faint, notice, table } from "../dom.js";
import { formatScore, recordBadge, submissionLink } from "../words.js";

/**
 * @typedef {object} Person
 * @property {string} name
 * @property {number | null} total
 * @property {boolean} absent
 * @property {boolean} has_unplaced_work
 * @property {Record<string, any>} results by problem
 */

/**
 * @param {Person} person
 * @param {string} problem
 */
function resultCell(person, problem) {
  const record = person.results[problem];
  if (record) return submissionLink(record.id, recordBadge(record));
  if (person.has_unplaced_work) return el("span", { class: "badge partial" }, "unplaced?");
  return faint(person.absent ? "absent" : "–");
}

/** @param {string[]} problems */
const peopleColumns = (problems) => [
  { title: "Person", wide: true, cell: (/** @type {Person} */ person) => person.name },
  ...problems.map((title) => ({ title, labelled: true, cell: (person) => resultCell(person, title) })),
  {
    title: "Total",
    numeric: true,
    labelled: true,
    cell: (/** @type {Person} */ { total }) => el("strong", {}, total === null ? "?" : formatScore(total)),
  },
];

const mistakeView = ({ problem, text, people, submissions }) =>
  el(
    "li",
    {},
    el("strong", {}, `${problem}: ${text}`),
    el(
      "div",
      {},
      people.map((name, index) => [index > 0 && " · ", submissionLink(submissions[index], name)]),
    ),
  );

const unplacedView = ({ file, reason }) =>
  el("li", {}, el("code", {}, file), el("div", { class: "faint" }, reason));

/**
 * @param {string} label
 * @param {string} name
 * @param {BlobPart} content
 */
const savingLink = (label, name, content) =>
  el("a", { class: "button", href: URL.createObjectURL(new Blob([content])), download: name }, label);

export function gradeBookView(book) {
  const feedback = book.feedback && Uint8Array.from(atob(book.feedback), (byte) => byte.charCodeAt(0));
  const downloads = el(
    "div",
    { class: "row" },
    book.csv && savingLink("Download the scores", "scores.csv", book.csv),
    feedback && savingLink("Download the feedback", "feedback.zip", feedback),
  );
  const list = (heading, items, view) =>
    items.length > 0 && card(heading, el("ul", { class: "plain" }, items.map(view)));
  return [
    card(
      "",
      el("div", { class: "row spread" }, el("h2", {}, "Scores"), downloads),
      book.notes.map((note) => notice("busy", note)),
      table(peopleColumns(book.problems), book.people),
    ),
    list("Mistakes", book.mistakes, mistakeView),
    list("Not judged", book.unplaced, unplacedView),
  ];
}
