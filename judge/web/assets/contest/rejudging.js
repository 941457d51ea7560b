// The jury judges submissions again, sees what would change, and applies that or drops it.
import { get, post } from "../api.js";
import { button, card, el, faint, field, notice, refill, table, whileBusy } from "../dom.js";
import { plural, submissionLink } from "../words.js";
import { actionForm } from "./forms.js";
import { problemName, resultBadge } from "./labels.js";
import { keepDoing, teamName } from "./room.js";
import { filterFields } from "./submissions.js";

const address = "api/jury/rejudging";

const changeColumns = [
  { title: "Submission", cell: (change) => submissionLink(change.id) },
  { title: "Team", cell: (change) => teamName(change.team) },
  { title: "Problem", wide: true, cell: (change) => problemName(change.problem) },
  { title: "Now", cell: (change) => resultBadge(change.problem, change.result) },
  { title: "Would be", cell: (change) => resultBadge(change.problem, change.after) },
];

const moveColumns = [
  { title: "Team", wide: true, cell: (move) => teamName(move.team) },
  { title: "Rank now", numeric: true, labelled: true, cell: (move) => move.before },
  { title: "Would be", numeric: true, labelled: true, cell: (move) => move.after },
];

/** @param {URLSearchParams} query may choose the submissions */
export async function rejudgingCard(query) {
  const [body, status] = [el("div", { class: "stack", id: "rejudging" }), el("div")];
  const start = async (/** @type {URLSearchParams} */ fields) => draw(await post(address, fields));
  const one = field(
    "Submission",
    el("input", {
      name: "submission",
      type: "number",
      min: 1,
      placeholder: "Any",
      value: query.get("submission"),
    }),
  );
  const form = actionForm(
    "rejudge",
    "Preview",
    start,
    el("div", { class: "row halves" }, filterFields(query), one),
  );

  /** @param {"apply" | "drop"} how */
  const endButton = (how, /** @type {string} */ label, attributes = {}) => {
    const end = async () => {
      await post(`${address}/${how}`);
      draw(await get(address));
      return faint(how === "apply" ? "The new verdicts count." : "Nothing has changed.");
    };
    return button(label, (/** @type {MouseEvent} */ { target }) => whileBusy(target, status, end), {
      id: how,
      ...attributes,
    });
  };

  let shown = "";
  /** @param {{waiting: number, failed: number, judged: number, changes: object[], moves: object[]}} preview */
  function draw(preview) {
    if (shown === JSON.stringify(preview)) return;
    shown = JSON.stringify(preview);
    const { waiting, failed, judged, changes, moves } = preview;
    const total = waiting + failed + judged;
    if (!total)
      return void refill(body, faint("Nothing counts until you have seen what would change."), form);
    refill(
      body,
      el(
        "p",
        {},
        `${judged} of ${plural(total, "submission")} judged again; ${changes.length} would change.`,
      ),
      waiting > 0 && el("progress", { max: total, value: total - waiting }),
      failed > 0 && notice("bad", `${failed} could not be judged again, and will stay as they are.`),
      changes.length > 0 && table(changeColumns, changes),
      moves.length > 0 && table(moveColumns, moves),
      el(
        "div",
        { class: "row" },
        endButton("apply", "Apply", { class: "primary", disabled: waiting > 0 }),
        endButton("drop", "Drop"),
      ),
    );
  }
  const look = async () => draw(await get(address));
  await look();
  keepDoing(body, look, () => (form.isConnected ? 5000 : 1000));
  return card("Rejudge", body, status);
}
