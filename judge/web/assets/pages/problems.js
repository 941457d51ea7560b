import { get, settings, withQuery } from "../api.js";
import { button, card, el, emptyState, faint, field, refill, table } from "../dom.js";
import { receivedMark } from "../parts/received.js";
import { inThisTab, remembered } from "../storage.js";
import { formatLimits, problemLink, recordBadge, submissionLink } from "../words.js";
import { bookletAddress } from "./booklet.js";

const ifReadable = (cell) => (problem) => !problem.error && cell(problem);

const nameCell = (problem) => [
  el("strong", {}, problemLink(problem.id, problem.title)),
  el("div", { class: problem.error ? "bad" : "faint" }, problem.error ?? problem.id),
  problem.received && receivedMark(problem.received),
];

const bestCell = ({ best }) => (best ? submissionLink(best.id, recordBadge(best)) : faint("Not tried"));

/** @returns {string[]} the problems to print, in the order in which they were ticked */
const ticked = () => inThisTab.get("ticked") ?? [];

function tickCell({ id, title }) {
  const onchange = ({ target }) =>
    inThisTab.set("ticked", [...ticked().filter((other) => other !== id), ...(target.checked ? [id] : [])]);
  const names = { id: `tick-${id}`, "aria-label": `Print ${title}` };
  return el("input", { type: "checkbox", checked: ticked().includes(id), onchange, ...names });
}

const columns = [
  { title: "Print", cell: ifReadable(tickCell) },
  { title: "Problem", wide: true, cell: nameCell },
  { title: "Best result", cell: bestCell },
  { title: "Kind", cell: ifReadable((problem) => problem.kind) },
  { title: "Limits", numeric: true, cell: ifReadable(formatLimits) },
  { title: "Tests", numeric: true, labelled: true, cell: ifReadable((problem) => problem.tests) },
];

/** @param {string | null} user */
function userForm(user) {
  const attributes = { id: "best-of", type: "search", value: user, placeholder: settings.user };
  const input = el("input", attributes);
  const apply = (/** @type {Event} */ event) => {
    event.preventDefault();
    location.hash = withQuery("#/", { user: input.value });
  };
  return el("form", { class: "row", onchange: apply, onsubmit: apply }, field("Best results of", input));
}

/** @param {URLSearchParams} query */
export async function problemsPage(query) {
  const user = query.get("user") ?? remembered("user");
  const problems = await get("api/problems", { user });
  const howToAdd = [
    "Add a problem with ",
    el("code", {}, "judge import PATH"),
    `, or send one from the Competitive Companion extension to port ${location.port}.`,
  ];
  const rows = card("", table(columns, problems));
  function openBooklet() {
    const ids = ticked().filter((id) => document.getElementById(`tick-${id}`)); // some may be gone
    location.hash = bookletAddress({ ids });
  }
  const tools = el(
    "div",
    { class: "row spread" },
    userForm(user),
    button("Print the ticked problems", openBooklet),
  );
  const list = problems.length
    ? [tools, rows, el("p", { class: "faint" }, howToAdd)]
    : emptyState("No problems yet", howToAdd);
  // A problem may have arrived from Competitive Companion while another tab was in front.
  async function update() {
    if (!rows.isConnected) return document.removeEventListener("visibilitychange", update);
    const now = await get("api/problems", { user }).catch(() => null);
    if (now) refill(rows, table(columns, now));
  }
  document.addEventListener("visibilitychange", update);
  return { title: "Problems", content: el("div", { class: "stack" }, el("h1", {}, "Problems"), list) };
}
