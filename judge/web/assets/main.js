// The pages of the private server.
import { bookletPage } from "./pages/booklet.js";
import { classPage } from "./pages/class.js";
import { historyPage } from "./pages/history.js";
import { problemPage } from "./pages/problem.js";
import { problemsPage } from "./pages/problems.js";
import { submissionPage } from "./pages/submission.js";
import { startPages } from "./shell.js";

/**
 * @param {string[]} parts
 * @param {URLSearchParams} query
 */
function choosePage([section, id, tab], query) {
  if (section === "history") return historyPage(query);
  if (section === "submissions" && id) return submissionPage(id);
  if (section === "problems" && id) return problemPage(id, tab, query);
  if (section === "booklet") return bookletPage(query);
  if (section === "class") return classPage();
  if (!section || section === "problems") return problemsPage(query);
  throw new Error("There is no such page.");
}

startPages(
  choosePage,
  (section) => ({ history: "history", submissions: "history", class: "class" })[section] ?? "problems",
);
