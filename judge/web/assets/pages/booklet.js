// Several statements, lettered, to print as one. The address holds all the choices.
import { get, path, withQuery } from "../api.js";
import { button, card, el, emptyState, field, fill, select, table } from "../dom.js";
import { printButton } from "../parts/printing.js";
import { preferredLanguage, statementSheet } from "../parts/statement.js";
import { renamePlace } from "../places.js";
import { problemLink } from "../words.js";

/** @typedef {{ids: string[], title?: string, lang?: string}} Booklet */
/**
 * @typedef {{id: string, title: string, kind: string, time_limit_ms: number | null, language: string,
 *   languages: string[], html: string, file: string}} Problem
 */

/** @param {Booklet} booklet */
export const bookletAddress = ({ ids, title, lang }) =>
  withQuery("#/booklet", { problems: ids.join(" "), title, lang });

/** @type {(index: number) => string} A to Z, then AA */
const letter = (index) =>
  (index < 26 ? "" : letter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** @type {(problem: Problem, index: number) => string} */
const lettered = (problem, index) => `${letter(index)}. ${problem.title}`;

/** @type {(problem: Problem, lang: string) => string[]} what the printout will lack */
const shortcomings = ({ kind, file, html, language, time_limit_ms }, lang) =>
  [
    !file && "It has no statement.",
    file && !html && `Print ${file} separately.`,
    html && language !== lang && `It is in ${language}, not ${lang}.`,
    !time_limit_ms && kind !== "output-only" && "Its package states no time limit, so none is printed.",
  ].filter(Boolean);

/** @type {(problems: Problem[], booklet: Booklet) => HTMLElement} */
function orderTable(problems, booklet) {
  const rows = problems.map((problem, index) => ({ problem, index }));
  /** @type {(problem: Problem, label: string, to: number | null) => HTMLElement} null takes it out */
  const mover = (problem, label, to) => {
    const move = () => {
      const ids = booklet.ids.filter((id) => id !== problem.id);
      if (to !== null) ids.splice(to, 0, problem.id);
      location.replace(bookletAddress({ ...booklet, ids }));
    };
    const names = { id: `${label}-${problem.id}`, "aria-label": `${label}: ${problem.title}` };
    return button(label, move, { ...names, class: "quiet", disabled: to < 0 || to === rows.length });
  };
  const movers = ({ problem, index }) => [
    mover(problem, "Up", index - 1),
    mover(problem, "Down", index + 1),
    mover(problem, "Remove", null),
  ];
  const name = ({ problem, index }) => [
    problemLink(problem.id, lettered(problem, index)),
    el("div", { class: "partial" }, shortcomings(problem, booklet.lang).join(" ")),
  ];
  const columns = [
    { title: "Problem", wide: true, cell: name },
    { title: "Order", cell: movers },
  ];
  return table(columns, rows);
}

/** @param {URLSearchParams} query */
export async function bookletPage(query) {
  const ids = [...new Set(query.get("problems")?.split(" ").filter(Boolean))];
  if (!ids.length) {
    const back = el("a", { href: "#/" }, "All problems");
    return { title: "Booklet", content: emptyState("Nothing to print", "Tick some problems first.", back) };
  }
  const lang = query.get("lang") ?? preferredLanguage();
  /** @type {Problem[]} */
  const problems = await Promise.all(ids.map((id) => get(path`api/problems/${id}`, { lang })));
  const languages = [...new Set(problems.flatMap((problem) => problem.languages))].sort();
  const shown = languages.includes(lang) ? lang : problems.find((problem) => problem.file)?.language;
  const booklet = { ids, title: query.get("title") ?? "", lang: shown };
  const sheets = await Promise.all(
    problems.map((each, index) => statementSheet(each, lettered(each, index))),
  );

  const cover = el("section", { class: "card cover" });
  function drawCover() {
    const contents = problems.map((problem, index) => el("li", {}, lettered(problem, index)));
    fill(cover, el("h1", {}, booklet.title), el("ul", { class: "plain" }, contents));
    cover.hidden = !booklet.title.trim();
  }
  drawCover();

  function oninput({ target }) {
    booklet.title = target.value;
    document.title = `${booklet.title || "Booklet"} · judge`; // the browser names the PDF by it
    renamePlace(bookletAddress(booklet));
    drawCover();
  }
  const onchange = ({ target }) => location.replace(bookletAddress({ ...booklet, lang: target.value }));
  const options = languages.map((code) => [code, code]);
  const choices = el(
    "div",
    { class: "row" },
    field("Title, for a cover page", el("input", { id: "title", size: 40, value: booklet.title, oninput })),
    languages.length > 1 && field("Language", select({ id: "lang", onchange }, options, shown)),
    printButton({ class: "primary" }),
  );
  const form = [el("h1", {}, "Booklet"), card("", choices, orderTable(problems, booklet))];
  const content = el(
    "div",
    { class: "stack booklet" },
    el("div", { class: "stack screen-only" }, form),
    cover,
    sheets,
  );
  return { title: booklet.title || "Booklet", content };
}
