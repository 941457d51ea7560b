import { awaitVerdict, get, isPending, path, postLive, withQuery } from "../api.js";
import { button, card, el, faint, fill, notice, refill } from "../dom.js";
import { activityView } from "../parts/activity.js";
import { diagnosisView } from "../parts/diagnosis.js";
import { cancelButton } from "../parts/live.js";
import { compileLog, headline } from "../parts/results.js";
import { sourceViews } from "../parts/source.js";
import { testCards } from "../parts/test_cards.js";
import * as words from "../words.js";

function heading(record) {
  const facts = [
    record.in_place ? record.problem : words.problemLink(record.problem),
    record.user,
    words.languageName(record.language),
    words.formatDate(record.submitted_at),
  ];
  const separated = facts.map((fact, index) => [index > 0 && " · ", fact]);
  return el("header", {}, el("h1", {}, `Submission ${record.id}`), el("p", { class: "faint" }, separated));
}

function editLink(record) {
  const isEditable = words.ranAProgram(record) && record.files.length === 1 && !record.files[0].cut;
  const href = withQuery(path`#/problems/${record.problem}`, { edit: record.id });
  return isEditable && !record.in_place && el("a", { class: "button", href }, "Edit and resubmit");
}

/** @param {(request: string, fields?: Record<string, string>) => void} start */
function actions(record, start) {
  if (isPending(record)) return cancelButton(record.id);
  const action = (id, label, request, fields) => button(label, () => start(request, fields), { id });
  const hasUnrunTests = !record.tests.every(words.passed) && record.tests.length < record.test_count;
  return el(
    "div",
    { class: "row" },
    record.explainable && !record.diagnosis && action("explain", "Explain the failure", "explain"),
    hasUnrunTests && action("run-all", "Run every test", "rejudge", { all: "on" }),
    action("rejudge", "Rejudge", "rejudge"),
    editLink(record),
  );
}

const summary = (record, start, status) => [
  el("div", { class: "row spread" }, headline(record), actions(record, start)),
  status,
  record.rejudging && notice("busy", "It is being judged again."),
  record.rejudge_failure && notice("bad", `It could not be judged again: ${record.rejudge_failure}`),
  record.stale &&
    notice("partial", "This verdict is stale: the problem has changed since. Rejudge to renew it."),
  !record.confined && notice("partial", "It ran without the sandbox."),
  record.diagnosis && diagnosisView(record.diagnosis),
  compileLog(record),
];

export async function submissionPage(id) {
  const load = () => get(path`api/submissions/${id}`);
  const [top, tests, sources] = [card(""), el("div", { class: "stack" }), el("div", { class: "stack" })];
  const status = el("div", { role: "status" });
  let shown;

  // Only what has changed is drawn again, so the user keeps their place.
  async function draw(record) {
    const hasChanged = (part) => !shown || JSON.stringify(shown[part]) !== JSON.stringify(record[part]);
    refill(top, summary(record, start, status));
    if (hasChanged("tests")) refill(tests, record.tests.length > 0 && testCards(record));
    if (hasChanged("diagnosis")) refill(sources, await sourceViews(record));
    shown = record;
    if (!isPending(record)) return;
    awaitVerdict(id, () => content.isConnected).then(
      (judged) => judged && draw(judged),
      (error) => fill(status, notice("bad", error.message)),
    );
  }

  async function start(request, fields = {}) {
    if (top.ariaBusy === "true") return;
    top.ariaBusy = "true";
    let ending = request === "rejudge" && "Done.";
    const activity = activityView("Starting");
    const cancel = ending && cancelButton(id, () => (ending = "Cancelled. The earlier verdict stands."));
    fill(status, el("div", { class: "row unbroken" }, activity.element, cancel));
    try {
      await postLive(path`api/submissions/${id}/${request}`, new URLSearchParams(fields), activity.show);
      await draw(await load());
      refill(status, ending && faint(ending));
    } catch (error) {
      refill(status, notice("bad", error.message));
    }
    top.ariaBusy = "false";
  }

  const record = await load();
  const content = el("div", { class: "stack" }, heading(record), top, tests, sources);
  await draw(record);
  return { title: `Submission ${record.id}`, content };
}
