import { get, settings, withQuery } from "../api.js";
import { card, el, emptyState, faint, field, fill, notice, select, table } from "../dom.js";
import { renamePlace } from "../places.js";
import * as words from "../words.js";

const pageSize = 50;

const ifMeasured = (cell) => (record) =>
  words.ranAProgram(record) && record.memory_kib > 0 ? cell(record) : faint("–");

const columns = [
  { title: "Submission", cell: (record) => words.submissionLink(record.id) },
  { title: "Verdict", cell: words.recordBadge },
  { title: "Problem", cell: (record) => words.problemLink(record.problem) },
  { title: "User", wide: true, cell: (record) => record.user },
  { title: "Language", cell: (record) => words.languageName(record.language) },
  { title: "Time", numeric: true, cell: ifMeasured((record) => words.formatTime(record.time_ms)) },
  { title: "Memory", numeric: true, cell: ifMeasured((record) => words.formatMemory(record.memory_kib)) },
  { title: "Submitted", numeric: true, cell: (record) => faint(words.formatDate(record.submitted_at)) },
];

function filterForm(filter, problems, onchange) {
  const ids = new Set([...problems.map((problem) => problem.id), filter.problem].filter(Boolean));
  const verdicts = Object.entries(settings.verdicts).map(([code, title]) => [code, `${code}: ${title}`]);
  const choice = (name, options) =>
    select({ id: `filter-${name}`, name }, [["", "Any"], ...options], filter[name]);
  const apply = (event) => {
    event.preventDefault();
    const { name, ...others } = Object.fromEntries(new FormData(event.currentTarget));
    // A link names one person, until the user types.
    onchange({ ...others, [name === filter.user ? "user" : "name"]: name });
  };
  return el(
    "form",
    { class: "row", oninput: apply, onchange: apply, onsubmit: apply },
    field(
      "Problem",
      choice(
        "problem",
        [...ids].map((id) => [id, id]),
      ),
    ),
    field("Verdict", choice("verdict", verdicts)),
    field(
      "User",
      el("input", {
        id: "filter-user",
        name: "name",
        type: "search",
        value: filter.name ?? filter.user,
        placeholder: "Part of a name",
      }),
    ),
  );
}

// `trail` holds the id that each page so far began below. A page is found by id, never by counting rows.
function pager(filter, trail, nextBefore) {
  const link = (id, label, ids) =>
    el("a", { id, href: withQuery("#/history", { ...filter, before: ids.join(",") }) }, label);
  if (!trail.length && !nextBefore) return null;
  return el(
    "nav",
    { class: "row", "aria-label": "Pages" },
    trail.length > 1 && link("newest", "Newest", []),
    trail.length > 0 && link("newer", "← Newer", trail.slice(0, -1)),
    faint(`Page ${trail.length + 1}`),
    nextBefore && link("older", "Older →", [...trail, nextBefore]),
  );
}

function nothingFound(isFiltered) {
  return isFiltered
    ? emptyState(
        "Nothing matches",
        "No submission fits these filters.",
        el("a", { href: "#/history" }, "Show all"),
      )
    : emptyState(
        "No submissions yet",
        "Every verdict is kept here.",
        el("a", { href: "#/" }, "Choose a problem"),
      );
}

async function listOf(filter, trail) {
  const records = await get("api/history", { ...filter, before: trail.at(-1), limit: pageSize + 1 });
  const shown = records.slice(0, pageSize);
  return shown.length
    ? [card("", table(columns, shown)), pager(filter, trail, records.length > pageSize && shown.at(-1).id)]
    : nothingFound(trail.length > 0 || Object.values(filter).some(Boolean));
}

export async function historyPage(query) {
  const filter = Object.fromEntries(
    ["problem", "verdict", "user", "name"].map((key) => [key, query.get(key)]),
  );
  const [first, problems] = await Promise.all([
    listOf(filter, query.get("before")?.split(",") ?? []),
    get("api/problems"),
  ]);
  const list = el("div", { class: "stack" }, first);
  let latest = withQuery("#/history", filter);
  // The form stays as it is, so no keystroke is lost.
  async function narrow(changed) {
    const address = withQuery("#/history", changed);
    if (address === latest) return;
    renamePlace((latest = address));
    const view = await listOf(changed, []).catch((error) => notice("bad", error.message));
    if (address === latest) fill(list, view);
  }
  const form = filterForm(filter, problems, narrow);
  return { title: "History", content: el("div", { class: "stack" }, el("h1", {}, "History"), form, list) };
}
