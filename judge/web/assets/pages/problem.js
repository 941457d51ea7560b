import { get, path, withQuery } from "../api.js";
import { el, fill, notice, refill } from "../dom.js";
import { progressTab } from "../parts/progress.js";
import { receivedNotice } from "../parts/received.js";
import { preferredLanguage, statementSheet, statementTab } from "../parts/statement.js";
import { submitPanel } from "../parts/submit.js";
import { testsTab } from "../parts/tests.js";
import { renamePlace } from "../places.js";
import { formatLimits } from "../words.js";

const tabs = {
  statement: { label: "Statement", build: statementTab },
  tests: { label: "Tests", build: testsTab },
  progress: { label: "Progress", build: progressTab },
};

// A panel is kept while the user looks elsewhere, with its files and its running submission.
const panels = new Map();

function tabBar(problem, current) {
  const link = ([name, { label }]) => {
    const href = path`#/problems/${problem.id}/${name}`;
    return el("a", { id: `tab-${name}`, href, "aria-current": name === current && "page" }, label);
  };
  const history = el("a", { href: withQuery("#/history", { problem: problem.id }) }, "History");
  return el("nav", { class: "tabs", "aria-label": "Problem" }, Object.entries(tabs).map(link), history);
}

/** @param {string} id */
const inputsLink = (id) => [
  " · ",
  el("a", { href: path`api/problems/${id}/inputs`, download: `${id}-inputs.zip` }, "Download all inputs"),
];

/** @param {string} folder */
const interactorNotice = (folder) =>
  notice(
    "bad",
    "This problem is interactive, and cannot be judged without an interactor. Put one's source in ",
    el("code", {}, folder),
  );

export async function problemPage(id, tab = "statement", query = new URLSearchParams()) {
  if (!Object.hasOwn(tabs, tab)) throw new Error("A problem has no such tab.");
  if (!panels.has(id)) panels.set(id, {});
  const kept = panels.get(id);
  const heading = el("header", { class: "screen-only" });
  const body = el("div", { class: "stack" });

  async function draw() {
    const problem = await get(path`api/problems/${id}`, { lang: preferredLanguage() });
    const facts = [problem.id, problem.kind, formatLimits(problem)];
    fill(
      heading,
      el("h1", {}, problem.title),
      el("p", { class: "faint" }, facts.join(" · "), problem.kind === "output-only" && inputsLink(id)),
      tabBar(problem, tab),
    );
    refill(
      body,
      problem.received && receivedNotice(id),
      problem.missing_interactor && interactorNotice(problem.missing_interactor),
      await tabs[tab].build(problem, redraw),
      tab !== "statement" && el("div", { class: "paper-only" }, await statementSheet(problem)),
    );
    return problem;
  }
  const redraw = () => draw().catch((error) => fill(body, notice("bad", error.message)));

  const problem = await draw();
  kept.onVerdict = () => tab === "progress" && redraw();
  kept.panel ??= await submitPanel(problem, () => kept.onVerdict());
  const columns = el("div", { class: "columns" }, body);
  // Only now is the panel taken from the page before.
  function onshow() {
    columns.append(kept.panel.element);
    kept.panel.onshow();
    if (!query.has("edit")) return;
    renamePlace(path`#/problems/${id}`);
    kept.panel.edit(query.get("edit")).catch((error) => body.prepend(notice("bad", error.message)));
  }
  return { title: problem.title, content: el("div", { class: "stack" }, heading, columns), onshow };
}
