// Grades a class from its school's export.
import { get, postLive } from "../api.js";
import { card, checkbox, el, faint, fill, whileBusy } from "../dom.js";
import { activityView } from "../parts/activity.js";
import { acceptDrops, appendFiles, chooser, namesOf } from "../parts/files.js";
import { gradeBookView } from "../parts/grade_book.js";

/** @typedef {import("../parts/files.js").Chosen} Chosen */

// The page is kept while the user looks at a submission.
let content;
const problemChoices = el("div", { class: "row" });

const chosenProblems = () => [...problemChoices.querySelectorAll(":checked")].map((box) => box.name);

function build() {
  /** @type {Chosen[]} */
  let files = [];
  /** @type {Chosen | undefined} */
  let roster;
  const output = el("div", { class: "stack", id: "grades" });
  const chosen = el(
    "p",
    {},
    "Drop the export from Moodle, Canvas or Google Classroom here, or a folder for each person.",
  );
  const rosterName = faint(
    "With a roster, absent people get a row, and the school's own sheet is filled in.",
  );
  const feedback = checkbox("feedback", "Explain the failures, and write feedback", true);
  const again = el("button", { class: "primary", hidden: true }, "Grade again");

  const grade = () =>
    whileBusy(again, output, async () => {
      const activity = activityView("Sending");
      fill(output, card("", activity.element));
      const body = new FormData();
      await appendFiles(body, files);
      if (roster) body.set("roster", roster.file);
      if (feedback.control.checked) body.set("feedback", "on");
      body.set("problems", chosenProblems().join("\n"));
      return gradeBookView(await postLive("api/class", body, activity.show));
    });

  /** @param {Chosen[]} given a CSV file by itself is the roster */
  function take(given) {
    if (again.ariaDisabled === "true") return;
    const isRoster = (/** @type {Chosen} */ { path }) => /^[^/]*\.[ct]sv$/i.test(path);
    roster = given.find(isRoster) ?? roster;
    if (roster) fill(rosterName, "Roster: ", el("code", {}, roster.path));
    if (!given.every(isRoster)) files = given.filter((file) => !isRoster(file));
    if (!files.length) return;
    fill(chosen, el("code", {}, namesOf(files).slice(0, 5).join(", ")));
    again.hidden = false;
    grade();
  }

  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    grade();
  };
  const choosers = el(
    "div",
    { class: "row" },
    chooser("Choose the export…", take, { id: "export", multiple: true }),
    chooser("Choose a folder…", take, { webkitdirectory: true }),
    chooser("Choose a roster…", take, { id: "roster", accept: ".csv,.tsv" }),
  );
  const form = el(
    "form",
    { class: "card", onsubmit },
    el("div", { class: "chosen drop-zone" }, chosen, choosers, rosterName),
    el("details", {}, el("summary", {}, "Choose the problems (optional)"), problemChoices),
    el("div", { class: "row spread" }, feedback, again),
  );
  const page = el("div", { class: "stack" }, el("h1", {}, "Class"), form, output);
  acceptDrops(page, take);
  return page;
}

export async function classPage() {
  const problems = (await get("api/problems")).filter((problem) => !problem.error);
  const checked = chosenProblems();
  fill(
    problemChoices,
    problems.map(({ id }) => checkbox(id, id, checked.includes(id))),
  );
  content ??= build();
  return { title: "Class", content };
}
