// Grades a class from its school's export.
import { get, postLive } from "../api.js";
import { button, card, checkbox, el, faint, fill, whileBusy } from "../dom.js";
import { activityView } from "../parts/activity.js";
import { acceptDrops, appendFiles, chooser, namesOf } from "../parts/files.js";
import { gradeBookView } from "../parts/grade_book.js";
import { inThisTab } from "../storage.js";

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
  const earlier = inThisTab.get("grades");
  const output = el("div", { class: "stack", id: "grades" }, earlier && gradeBookView(earlier));
  const chosen = el(
    "p",
    {},
    "Drop the export from Moodle, Canvas or Google Classroom here, or a folder for each person.",
  );
  const rosterHint = "With a roster, absent people get a row, and the school's own sheet is filled in.";
  const rosterName = faint(rosterHint);
  const feedback = checkbox("feedback", "Explain the failures, and write feedback", true);
  const gradeButton = el("button", { class: "primary", hidden: true }, "Grade again");
  let isOutdated = false;

  async function request() {
    const activity = activityView("Sending");
    fill(output, card("", activity.element));
    const body = new FormData();
    await appendFiles(body, files);
    if (roster) body.set("roster", roster.file);
    if (feedback.control.checked) body.set("feedback", "on");
    body.set("problems", chosenProblems().join("\n"));
    return postLive("api/class", body, activity.show);
  }

  // What is dropped meanwhile, such as the roster after the export, is graded next.
  function grade() {
    if (!files.length) return;
    isOutdated = true;
    whileBusy(gradeButton, output, async () => {
      let book;
      while (isOutdated) {
        isOutdated = false;
        book = await request().catch((error) => isOutdated || Promise.reject(error));
      }
      inThisTab.set("grades", book);
      return gradeBookView(book);
    });
  }

  /** @param {Chosen} [chosenRoster] */
  function setRoster(chosenRoster) {
    roster = chosenRoster;
    const remove = button("Remove", () => setRoster(), { class: "link" });
    fill(rosterName, roster ? ["Roster: ", el("code", {}, roster.path), " ", remove] : rosterHint);
  }

  /** @param {Chosen[]} given a CSV file by itself is the roster */
  function take(given) {
    const isRoster = (/** @type {Chosen} */ { path }) => /^[^/]*\.[ct]sv$/i.test(path);
    setRoster(given.find(isRoster) ?? roster);
    if (!given.every(isRoster)) {
      files = given.filter((file) => !isRoster(file));
      fill(chosen, el("code", {}, namesOf(files).slice(0, 5).join(", ")));
      gradeButton.hidden = false;
    }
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
    el("div", { class: "row spread" }, feedback, gradeButton),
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
