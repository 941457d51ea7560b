// A team's own submissions, or everyone's for the jury.
import { get, settings, withQuery } from "../api.js";
import { card, el, faint, field, refill, select, table } from "../dom.js";
import { languageName, submissionLink } from "../words.js";
import { entryBadge, formatWhen, problemChoices, problemLink } from "./labels.js";
import { following, isJury, keepDoing, room, teamName } from "./room.js";

/**
 * @param {import("./room.js").Entry[]} entries
 * @param {{problem?: boolean, team?: boolean}} shown
 */
export const entryTable = (entries, { problem = true, team = false }) =>
  table(
    [
      { title: "Submission", cell: (entry) => submissionLink(entry.id) },
      { title: "Time", cell: (entry) => formatWhen(entry.time) },
      team && { title: "Team", cell: (entry) => teamName(entry.team) },
      problem && { title: "Problem", wide: true, cell: (entry) => problemLink(entry.problem) },
      { title: "Language", cell: (entry) => languageName(entry.language) },
      { title: "Verdict", cell: entryBadge },
    ],
    entries,
  );

/** The fields by which the jury picks submissions. */
export function filterFields(/** @type {URLSearchParams} */ chosen) {
  const choice = (/** @type {string} */ label, /** @type {string[][]} */ options) =>
    field(
      label,
      select(
        { name: label.toLowerCase(), id: label.toLowerCase() },
        options,
        chosen.get(label.toLowerCase()),
      ),
    );
  return [
    choice("Problem", problemChoices("Any")),
    choice("Team", [["", "Any"], ...room.teams.map(({ id, name }) => [id, name])]),
    choice("Verdict", [["", "Any"], ...Object.entries(settings.verdicts)]),
  ];
}

/** @param {URLSearchParams} query */
async function everyones(query) {
  const list = card("");
  let shown = "";
  const draw = async () => {
    const page = await get("api/jury/submissions", Object.fromEntries(query));
    if (shown === JSON.stringify(page)) return;
    shown = JSON.stringify(page);
    const older = withQuery("#/submissions", {
      ...Object.fromEntries(query),
      before: page.entries.at(-1)?.id,
    });
    refill(
      list,
      page.waiting > 0 && faint(`${page.waiting} waiting for a verdict`),
      page.entries.length ? entryTable(page.entries, { team: true }) : faint("There are none."),
      page.is_full && el("a", { href: older }, "Older"),
    );
  };
  await draw();
  keepDoing(list, draw, () => 2000);
  const onchange = () =>
    (location.hash = withQuery("#/submissions", Object.fromEntries(new FormData(filters))));
  const filters = el("form", { class: "row", onchange }, filterFields(query));
  return [filters, list];
}

const own = () =>
  following(card(""), (element) =>
    refill(
      element,
      room.own.length ? entryTable(room.own.toReversed(), {}) : faint("You have not submitted yet."),
    ),
  );

/** @param {URLSearchParams} query */
export async function submissionsPage(query) {
  const title = "Submissions";
  return {
    title,
    content: el("div", { class: "stack" }, el("h1", {}, title), isJury() ? await everyones(query) : own()),
  };
}
