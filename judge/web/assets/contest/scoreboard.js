import { get } from "../api.js";
import { el, faint, notice, refill } from "../dom.js";
import { formatScore } from "../words.js";
import { following, isJury, keepDoing, room } from "./room.js";

/** @typedef {[judged: number, pending: number, solved: number, value: number] | []} Cell 2 is for first to solve */
/** @typedef {[rank: number, team: string, name: string, total: number, penalty: number, cells: Cell[]]} Row */

/** @param {Cell} cell */
function cellView([judged, pending, solved, value]) {
  if (judged === undefined) return el("td");
  const tries = pending ? `${judged} + ${pending}` : `${judged} ${judged === 1 ? "try" : "tries"}`;
  const tone = solved ? "good" : pending ? "pending" : room.by_points && value > 0 ? "partial" : "bad";
  const main = room.by_points && judged ? formatScore(value) : solved ? value : pending ? "?" : "✗";
  const isFirst = solved === 2;
  const attributes = { class: `cell ${tone}${isFirst ? " first" : ""}`, title: isFirst && "First to solve" };
  return el("td", {}, el("div", attributes, el("strong", {}, String(main)), el("small", {}, tries)));
}

/** @param {Row} row */
const rowView = ([rank, team, name, total, penalty, cells]) =>
  el(
    "tr",
    { class: team === room.me.team && "mine" },
    el("td", { class: "numeric" }, rank),
    el("th", { scope: "row", class: "wide" }, name),
    el("td", { class: "numeric" }, el("strong", {}, formatScore(total))),
    !room.by_points && el("td", { class: "numeric" }, String(penalty)),
    cells.map(cellView),
  );

const heading = () =>
  el(
    "tr",
    {},
    el("th", { class: "numeric" }, "Rank"),
    el("th", {}, "Team"),
    (room.by_points ? ["Points"] : ["Solved", "Penalty"]).map((title) =>
      el("th", { class: "numeric" }, title),
    ),
    room.problems.map(({ label, name }) => el("th", { class: "label", title: name }, label)),
  );

function freezeNotice(/** @type {boolean} */ isPublic) {
  if (!room.timetable.frozen) return null;
  if (!isPublic)
    return notice(
      "partial",
      "Others see it frozen. ",
      el("a", { href: "#/scoreboard?public=on" }, "See it as they do"),
    );
  return notice(
    "partial",
    `The scoreboard is frozen. Submissions in the last ${room.timetable.freeze} are shown as pending.`,
  );
}

/** @param {URLSearchParams} query */
export async function scoreboardPage(query) {
  const body = el("tbody");
  let digest = "";
  /** @type {Map<string, HTMLElement>} */
  let drawn = new Map();
  // A row that has not changed is kept, since there may be hundreds.
  async function draw() {
    const reply = await get("api/standings", { known: digest, public: query.get("public") });
    if (!reply.data) return;
    digest = reply.digest;
    drawn = new Map(
      reply.data.map((/** @type {Row} */ row) => {
        const key = JSON.stringify(row);
        return [key, drawn.get(key) ?? rowView(row)];
      }),
    );
    body.replaceChildren(...drawn.values());
  }
  await draw();
  keepDoing(body, draw, () => 3000);
  const title = "Scoreboard";
  const legend = room.by_points
    ? "Each cell has the points and the tries."
    : "Each cell has the minute of the solution and the tries.";
  const content = el(
    "div",
    { class: "stack" },
    el("h1", {}, title),
    following(el("div", { class: "stack" }), (element) =>
      refill(element, freezeNotice(!isJury() || query.has("public"))),
    ),
    el(
      "section",
      { class: "card" },
      el(
        "div",
        { class: "scroll", tabindex: 0 },
        el("table", { class: "scoreboard" }, el("thead", {}, heading()), body),
      ),
      faint(`${legend} Those after a + are pending. A filled cell was the first to solve its problem.`),
    ),
  );
  return { title, content };
}
