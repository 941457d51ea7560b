// Shows the page that the address names after its #.
import { loadSettings } from "./api.js";
import { el, emptyState } from "./dom.js";
import { leavePlace, returnToPlace } from "./places.js";

/** @typedef {{title: string, content: HTMLElement, onshow?: () => void}} Page */

/**
 * @param {(parts: string[], query: URLSearchParams) => Page | Promise<Page>} choosePage
 * @param {(section: string) => string} linkFor names the link in the header that a section belongs to
 * @returns {() => Promise<void>} shows the page afresh
 */
export function startPages(choosePage, linkFor) {
  const main = document.querySelector("main");
  let visits = 0;

  function errorPage(/** @type {Error} */ error) {
    const actions = el(
      "p",
      { class: "row" },
      el("button", { type: "button", onclick: show }, "Try again"),
      el("a", { href: "#/" }, "All problems"),
    );
    return { title: "Error", content: emptyState("This page cannot be shown", error.message, actions) };
  }

  async function show() {
    const visit = ++visits;
    leavePlace();
    const [path, query] = location.hash.slice(2).split("?");
    main.ariaBusy = "true";
    /** @type {Page} */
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
    for (const link of document.querySelectorAll(".top nav a"))
      link.ariaCurrent = link.id === `to-${linkFor(path.split("/")[0])}` ? "page" : null;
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
  return show;
}
