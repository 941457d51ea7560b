import { get, path, withQuery } from "../api.js";
import { el, fill, notice } from "../dom.js";
import { progressTab } from "../parts/progress.js";
import { receivedNotice } from "../parts/received.js";
import { statementTab } from "../parts/statement.js";
import { submitPanel } from "../parts/submit.js";
import { testsTab } from "../parts/tests.js";
import { formatLimits } from "../words.js";

const tabs = {
  statement: { label: "Statement", build: statementTab },
  tests: { label: "Tests", build: testsTab },
  progress: { label: "Progress", build: progressTab, onlyScored: true },
};

// A panel is kept while the user looks elsewhere, with its files and its running submission.
const panels = new Map();

function tabBar(problem, current) {
  const link = ([name, { label }]) => {
    const href = path`#/problems/${problem.id}/${name}`;
    return el("a", { id: `tab-${name}`, href, "aria-current": name === current && "page" }, label);
  };
  const offered = Object.entries(tabs).filter(([, tab]) => problem.scored || !tab.onlyScored);
  const history = el("a", { href: withQuery("#/history", { problem: problem.id }) }, "History");
  return el("nav", { class: "tabs", "aria-label": "Problem" }, offered.map(link), history);
}

/** @param {string} folder */
const interactorNotice = (folder) =>
  notice(
    "bad",
    "This problem is interactive, and cannot be judged without an interactor. Put one's source in ",
    el("code", {}, folder),
  );

export async function problemPage(id, tab = "statement") {
  if (!Object.hasOwn(tabs, tab)) throw new Error("A problem has no such tab.");
  if (!panels.has(id)) panels.set(id, {});
  const kept = panels.get(id);
  const heading = el("header");
  const body = el("div", { class: "stack" });

  async function draw() {
    const lang = localStorage.getItem("statement-language") ?? navigator.language.split("-")[0];
    const problem = await get(path`api/problems/${id}`, { lang });
    const facts = [problem.id, problem.kind, formatLimits(problem)];
    fill(
      heading,
      el("h1", {}, problem.title),
      el("p", { class: "faint" }, facts.join(" · ")),
      tabBar(problem, tab),
    );
    fill(
      body,
      problem.received && receivedNotice(id),
      problem.missing_interactor && interactorNotice(problem.missing_interactor),
      await tabs[tab].build(problem, redraw),
    );
    return problem;
  }
  const redraw = () => draw().catch((error) => fill(body, notice("bad", error.message)));

  const problem = await draw();
  kept.onVerdict = () => tab === "progress" && redraw();
  kept.panel ??= submitPanel(problem, () => kept.onVerdict());
  const content = el("div", { class: "stack" }, heading, el("div", { class: "columns" }, body, kept.panel));
  return { title: problem.title, content };
}
