// The list of problems, and one problem beside the form that submits to it.
import { get, path, post } from "../api.js";
import { card, el, emptyState, faint, notice, refill, table, whileBusy } from "../dom.js";
import { acceptDrops } from "../parts/files.js";
import { solutionFields } from "../parts/solution.js";
import { preferredLanguage, statementTab } from "../parts/statement.js";
import { formatLimits, plural } from "../words.js";
import { ownKey } from "./header.js";
import { problemLink, problemName, resultBadge } from "./labels.js";
import { following, isJury, maySubmit, refreshRoom, room } from "./room.js";
import { entryTable } from "./submissions.js";

const ownOn = (/** @type {string} */ id) => room.own.filter((entry) => entry.problem === id);

/** @param {import("./room.js").Problem} problem */
function progressOn({ id }) {
  const entries = ownOn(id);
  if (!entries.length) return null;
  const merit = (/** @type {import("./room.js").Entry} */ { result }) =>
    result ? Number(result.verdict === "AC") * 1e18 + result.score : 0;
  const best = entries.reduce((one, other) => (merit(other) >= merit(one) ? other : one));
  return [resultBadge(id, best.result), faint(" ", plural(entries.length, "submission"))];
}

export function problemsPage() {
  const title = "Problems";
  if (!room.problems.length)
    return {
      title,
      content: emptyState("The contest has not started", "The problems will appear here when it does."),
    };
  const columns = [
    { title: "Problem", wide: true, cell: ({ id }) => problemLink(id) },
    maySubmit() && { title: "Your best", cell: progressOn },
  ];
  const list = following(card(""), (element) => refill(element, table(columns, room.problems)));
  return { title, content: el("div", { class: "stack" }, el("h1", {}, title), list) };
}

function afterTheEnd() {
  if (!room.timetable.ended || isJury()) return null;
  const texts = {
    practice: "The contest is over. You may still submit, for practice.",
    count: "The time is up, but late submissions count.",
    refuse: "The contest is over.",
  };
  return notice("partial", texts[room.timetable.late]);
}

/**
 * @param {{id: string, kind: string}} problem
 * @param {string | null} edited the submission to start from
 */
async function submitPanel(problem, edited) {
  const solution = await solutionFields({ id: ownKey(problem.id), kind: problem.kind });
  if (edited) {
    const record = await get(path`api/submissions/${edited}`);
    solution.edit(record.files[0].text, record.language);
    history.replaceState(history.state, "", path`#/problems/${problem.id}`);
  }
  const output = el("div");
  const action = el("button", { class: "primary", id: "submit" }, "Submit");
  const send = async () => {
    const body = await solution.addTo(new FormData());
    body.set("problem", problem.id);
    await post(path`api/contests/${room.id}/submissions`, body);
    await refreshRoom().catch(() => {}); // it is stored, whatever becomes of this
  };
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    whileBusy(action, output, send);
  };
  const inputs = { href: path`api/problems/${problem.id}/inputs`, download: `${problem.id}-inputs.zip` };
  const form = el(
    "form",
    { class: "card screen-only", onsubmit },
    following(el("div"), (element) => refill(element, afterTheEnd())),
    solution.area,
    el("div", { class: "row" }, solution.languageField, solution.chooser, action),
    problem.kind === "output-only" && el("a", inputs, "Download the inputs"),
    output,
    following(el("div", { id: "own", "aria-live": "polite" }), (element) => {
      const entries = ownOn(problem.id).toReversed();
      refill(element, entries.length > 0 && entryTable(entries, { problem: false }));
    }),
  );
  acceptDrops(form, solution.choose);
  return { form, onshow: solution.editor.refresh };
}

/**
 * @param {string} id
 * @param {URLSearchParams} query
 */
export async function problemPage(id, query) {
  const load = () => get(path`api/problems/${id}`, { lang: preferredLanguage() });
  const problem = await load();
  const statement = el("div");
  const draw = async (/** @type {any} */ loaded) =>
    refill(statement, await statementTab(loaded, async () => draw(await load())));
  await draw(problem);
  const attachments = { href: path`api/problems/${id}/attachments`, download: `${id}-attachments.zip` };
  const header = el(
    "header",
    { class: "screen-only" },
    el("h1", {}, problemName(id)),
    el(
      "p",
      { class: "faint" },
      formatLimits(problem),
      problem.has_attachments && [" · ", el("a", attachments, "Attachments")],
    ),
  );
  const panel = maySubmit() && (await submitPanel(problem, query.get("edit")));
  const content = el(
    "div",
    { class: "stack" },
    header,
    el("div", { class: panel && "columns" }, statement, panel && panel.form),
  );
  return { title: problemName(id), content, onshow: panel ? panel.onshow : undefined };
}
