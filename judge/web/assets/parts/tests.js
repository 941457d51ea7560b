// A problem's tests, and the form that adds one.
import { get, path, post, withQuery } from "../api.js";
import { card, checkbox, codeArea, el, faint, field, fill, notice, table, whileBusy } from "../dom.js";
import { formatScore, plural, submissionLink } from "../words.js";

function testList(problem, tests, remove) {
  const inputLink = (test) => {
    const href = withQuery(path`api/problems/${problem.id}/input`, { test: test.name });
    return test.input && el("a", { href, download: `${test.name.split("/").at(-1)}.in` }, "Download");
  };
  const removeButton = (test) => {
    const onclick = ({ currentTarget }) => confirm(`Remove ${test.name}?`) && remove(currentTarget, test);
    return (
      test.added &&
      el("button", { type: "button", class: "link", "aria-label": `Remove ${test.name}`, onclick }, "Remove")
    );
  };
  const columns = [
    { title: "Test", wide: true, cell: (test) => test.name },
    problem.scored && {
      title: "Worth",
      numeric: true,
      cell: (test) => test.max_score !== null && formatScore(test.max_score),
    },
    { title: "Input", cell: inputLink },
    tests.some((test) => test.added) && { title: "Added", cell: removeButton },
  ];
  return table(columns, tests);
}

function recheckNotice(rechecked, broken) {
  if (!broken.length) return notice("good", `${plural(rechecked.length, "accepted submission")} passed it.`);
  return notice(
    "partial",
    "No longer accepted:",
    broken.map((record) => [" ", submissionLink(record.id)]),
  );
}

function addForm(problem, reload) {
  const button = el("button", { class: "primary" }, "Add test");
  const message = el("div", { id: "test-message", class: "stack" });
  function onsubmit(event) {
    event.preventDefault();
    whileBusy(button, message, async () => {
      fill(message, notice("busy", "Checking…"));
      const { added, notes, rechecked, broken } = await post(
        path`api/problems/${problem.id}/tests`,
        new FormData(form),
      );
      form.reset();
      await reload();
      return [
        notice("good", [`Saved as ${added}.`, ...notes].join(" ")),
        rechecked.length > 0 && recheckNotice(rechecked, broken),
      ];
    });
  }
  const input = codeArea({ name: "input", rows: 6, required: true, "aria-describedby": message.id });
  const answer = codeArea({ name: "answer", rows: 6, placeholder: "Leave empty to compute it" });
  const form = el(
    "form",
    { class: "stack", onsubmit },
    el("div", { class: "excerpts" }, field("Input", input), field("Answer", answer)),
    message,
    el(
      "div",
      { class: "row" },
      checkbox("recheck", "Try the accepted submissions on it", true),
      checkbox("force", ["Allow a duplicate or a disputed answer ", faint("(--force)")]),
    ),
    el(
      "div",
      { class: "row spread" },
      field("Name", el("input", { name: "name", placeholder: "Optional" })),
      button,
    ),
  );
  return form;
}

export async function testsTab(problem) {
  const list = el("div");
  const failure = el("div");
  const reload = async () =>
    void fill(list, testList(problem, await get(path`api/problems/${problem.id}/tests`), remove));
  const remove = (button, test) =>
    whileBusy(button, failure, async () => {
      await post(path`api/problems/${problem.id}/remove-test`, new URLSearchParams({ test: test.name }));
      await reload();
    });
  await reload();
  return [card("Add a test", addForm(problem, reload)), card("Tests", failure, list)];
}
