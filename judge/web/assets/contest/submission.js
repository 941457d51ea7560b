// One submission, with as much of its judging as the server has sent.
import { get, path, post, settings, withQuery } from "../api.js";
import { button, card, el, faint, refill, whileBusy } from "../dom.js";
import { diagnosisView } from "../parts/diagnosis.js";
import { compileLog, headline, headlineOf } from "../parts/results.js";
import { sourceViews } from "../parts/source.js";
import { groupCard, testCards } from "../parts/test_cards.js";
import { formatPoints, languageName, ranAProgram, toneOf } from "../words.js";
import { formatWhen, problemLink } from "./labels.js";
import { isJury, keepDoing, teamName } from "./room.js";

function verdictLine(/** @type {any} */ record) {
  if (record.status !== "judged" || record.tests.length || record.message) return headline(record);
  const points = record.scored && record.verdict !== "CE" ? `${formatPoints(record)} points` : "";
  return headlineOf(toneOf(record.verdict), settings.verdicts[record.verdict], points);
}

export async function submissionPage(/** @type {string} */ id) {
  const address = path`api/submissions/${id}`;
  const [body, status] = [el("div", { class: "stack" }), el("div")];
  let record = await get(address);

  async function explain(/** @type {MouseEvent} */ { target }) {
    await whileBusy(target, status, async () => {
      await draw(await post(`${address}/explain`));
      return !record.diagnosis && faint("No cause was found that can be shown.");
    });
  }

  async function draw(/** @type {any} */ latest) {
    record = latest;
    const isEditable = !isJury() && ranAProgram(record) && record.files.length === 1 && !record.files[0].cut;
    const link = (/** @type {string} */ label, /** @type {string} */ href) =>
      el("a", { class: "button", href }, label);
    const actions = el(
      "div",
      { class: "row" },
      record.explainable && !record.diagnosis && button("Explain the failure", explain, { id: "explain" }),
      isEditable && link("Edit and resubmit", withQuery(path`#/problems/${record.problem}`, { edit: id })),
      isJury() && record.status === "judged" && link("Rejudge…", withQuery("#/jury", { submission: id })),
    );
    refill(
      body,
      card(
        "",
        el("div", { class: "row spread" }, verdictLine(record), actions),
        status,
        record.diagnosis && diagnosisView(record.diagnosis),
        compileLog(record),
      ),
      record.tests.length ? testCards(record) : groupCard(record),
      await sourceViews(record),
    );
  }

  await draw(record);
  const look = async () => {
    const latest = await get(address);
    if (JSON.stringify(latest) !== JSON.stringify(record)) await draw(latest);
  };
  keepDoing(body, look, () => (record.status === "judged" ? 10_000 : 750));
  const { entry } = record;
  const facts = [
    problemLink(entry.problem),
    isJury() && teamName(entry.team),
    languageName(entry.language),
    formatWhen(entry.time),
    !entry.counts && "practice",
  ];
  const separated = facts.filter(Boolean).map((fact, index) => [index > 0 && " · ", fact]);
  const title = `Submission ${record.id}`;
  return {
    title,
    content: el(
      "div",
      { class: "stack" },
      el("header", {}, el("h1", {}, title), el("p", { class: "faint" }, separated)),
      body,
    ),
  };
}
