// Shows the page that the address names after its #.
import { loadSettings } from "./api.js";
import { el, emptyState } from "./dom.js";
import { bookletPage } from "./pages/booklet.js";
import { classPage } from "./pages/class.js";
import { historyPage } from "./pages/history.js";
import { problemPage } from "./pages/problem.js";
import { problemsPage } from "./pages/problems.js";
import { submissionPage } from "./pages/submission.js";
import { leavePlace, returnToPlace } from "./places.js";

const main = document.querySelector("main");
let visits = 0;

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
  const current = { history: "history", submissions: "history", class: "class" }[section] ?? "problems";
  for (const link of document.querySelectorAll(".top nav a")) {
    link.ariaCurrent = link.id === `to-${current}` ? "page" : null;
  }
}

async function show() {
  const visit = ++visits;
  leavePlace();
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
  page.onshow?.();
  returnToPlace();
}

addEventListener("hashchange", show);

// A file dropped beside the form would otherwise replace the page.
for (const type of ["dragover", "drop"]) {
  addEventListener(type, (/** @type {DragEvent} */ event) => {
    if (event.dataTransfer.types.includes("Files")) event.preventDefault();
  });
}

show();
