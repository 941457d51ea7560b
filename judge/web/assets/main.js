// Shows the page that the address names after its #.
import { loadSettings } from "./api.js";
import { el, emptyState } from "./dom.js";
import { historyPage } from "./pages/history.js";
import { problemPage } from "./pages/problem.js";
import { problemsPage } from "./pages/problems.js";
import { submissionPage } from "./pages/submission.js";

const main = document.querySelector("main");
let visits = 0;

/**
 * @param {string[]} parts
 * @param {URLSearchParams} query
 */
function choosePage([section, id, tab], query) {
  if (section === "history") return historyPage(query);
  if (section === "submissions" && id) return submissionPage(id, show);
  if (section === "problems" && id) return problemPage(id, tab);
  if (!section || section === "problems") return problemsPage(query);
  throw new Error("There is no such page.");
}

function errorPage(error) {
  const actions = el(
    "p",
    { class: "row" },
    el("button", { type: "button", onclick: show }, "Try again"),
    el("a", { href: "#/" }, "All problems"),
  );
  return { title: "Error", content: emptyState("This page cannot be shown", error.message, actions) };
}

function markSection(section) {
  const inHistory = section === "history" || section === "submissions";
  document.getElementById("to-history").ariaCurrent = inHistory ? "page" : null;
  document.getElementById("to-problems").ariaCurrent = inHistory ? null : "page";
}

async function show() {
  const visit = ++visits;
  const [path, query] = location.hash.slice(2).split("?");
  main.ariaBusy = "true";
  let page;
  try {
    await loadSettings();
    page = await choosePage(path.split("/").map(decodeURIComponent), new URLSearchParams(query));
  } catch (error) {
    page = errorPage(error);
  }
  if (visit !== visits) return; // the user has moved on

  const focused = main.contains(document.activeElement) ? document.activeElement.id : "";
  document.title = `${page.title} · judge`;
  markSection(path.split("/")[0]);
  main.replaceChildren(page.content);
  main.ariaBusy = "false";
  (document.getElementById(focused) ?? main).focus({ preventScroll: true });
}

addEventListener("hashchange", () => show().then(() => scrollTo(0, 0)));

// A problem may have arrived from Competitive Companion while another tab was in front.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && location.hash.split("?")[0].length <= 2) show();
});

// A file dropped beside the form would otherwise replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (/** @type {DragEvent} */ event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
}

show();
