// A problem's tests, and the form that adds one.
import { get, path, post, postLive, withQuery } from "../api.js";
import {
  button,
  card,
  checkbox,
  codeArea,
  el,
  field,
  fill,
  notice,
  refill,
  table,
  whileBusy,
} from "../dom.js";
import { keepingValue, remember, remembered } from "../storage.js";
import { formatScore, plural, recordBadge, submissionLink } from "../words.js";
import { activityView } from "./activity.js";
import { excerpt } from "./evidence.js";

async function testView(problem, name) {
  const { input, answer } = await get(path`api/problems/${problem.id}/test`, { test: name });
  return el(
    "div",
    { class: "excerpts" },
    excerpt("Input", input),
    answer !== null && excerpt("Answer", answer),
  );
}

function testList(problem, tests, { view, remove }) {
  const link = (label, test, act) =>
    button(label, ({ currentTarget }) => act(currentTarget, test), {
      class: "link",
      "aria-label": `${label} ${test.name}`,
    });
  const download = (test) => {
    const href = withQuery(path`api/problems/${problem.id}/input`, { test: test.name });
    return el("a", { href, download: `${test.name.split("/").at(-1)}.in` }, "Download");
  };
  const columns = [
    { title: "Test", wide: true, cell: (test) => test.name },
    problem.scored && {
      title: "Worth",
      numeric: true,
      labelled: true,
      cell: (test) => test.max_score !== null && formatScore(test.max_score),
    },
    { title: "Data", cell: (test) => test.input && link("View", test, view) },
    { title: "Input", cell: (test) => test.input && download(test) },
    tests.some((test) => test.added) && {
      title: "Added",
      cell: (test) => test.added && link("Remove", test, remove),
    },
  ];
  return table(columns, tests);
}

function recheckView(rechecked, broken) {
  if (!broken.length) return notice("good", `${plural(rechecked.length, "accepted submission")} passed it.`);
  const columns = [
    { title: "Submission", cell: (record) => submissionLink(record.id) },
    { title: "User", wide: true, cell: (record) => record.user },
    { title: "Now", cell: recordBadge },
  ];
  const count = `${broken.length} of ${plural(rechecked.length, "accepted submission")}`;
  return [notice("partial", `No longer accepted: ${count}.`), table(columns, broken)];
}

function addForm(problem, message, reload) {
  const submit = el("button", { class: "primary" }, "Add test");
  const draftKey = (name) => `test:${problem.id}:${name}`;
  const kept = (control) => keepingValue(draftKey(control.name), control);
  function onsubmit(event) {
    event.preventDefault();
    whileBusy(submit, message, async () => {
      const activity = activityView("Checking");
      fill(message, activity.element);
      const address = path`api/problems/${problem.id}/tests`;
      const sent = new FormData(form);
      const { added, notes, rechecked, broken } = await postLive(address, sent, activity.show);
      // The user may have begun on the next test meanwhile.
      for (const name of ["input", "answer", "name"]) {
        if (remembered(draftKey(name)) === sent.get(name)) remember(draftKey(name), "");
      }
      form.elements.force.checked = false;
      await reload();
      return [
        notice("good", [`Saved as ${added}.`, ...notes].join(" ")),
        await testView(problem, added[0]),
        rechecked.length > 0 && recheckView(rechecked, broken),
      ];
    });
  }
  const input = kept(codeArea({ name: "input", rows: 6, required: true, "aria-describedby": message.id }));
  const answer = kept(codeArea({ name: "answer", rows: 6, placeholder: "Leave empty to compute it" }));
  const form = el(
    "form",
    { class: "stack", onsubmit },
    el("div", { class: "excerpts" }, field("Input", input), field("Answer", answer)),
    el(
      "div",
      { class: "row" },
      checkbox("recheck", "Try the accepted submissions on it", true),
      checkbox("force", "Allow a duplicate or a disputed answer"),
    ),
    el(
      "div",
      { class: "row spread" },
      field("Name", kept(el("input", { name: "name", placeholder: "Optional" }))),
      submit,
    ),
    message,
  );
  return form;
}

// Opens the test's data in a row below its own, or closes that.
async function toggleData(problem, control, test) {
  const row = control.closest("tr");
  const isOpen = control.ariaExpanded === "true";
  control.ariaExpanded = String(!isOpen);
  if (isOpen) return row.nextElementSibling.remove();
  const cell = el("td", { colspan: row.children.length, class: "opened" });
  row.after(el("tr", {}, cell));
  fill(cell, await testView(problem, test.name).catch((error) => notice("bad", error.message)));
}

export async function testsTab(problem) {
  const list = el("div");
  const message = el("div", { id: "test-message", class: "stack" });
  const removal = el("div");
  const view = (control, test) => toggleData(problem, control, test);
  const remove = (control, test) =>
    confirm(`Remove ${test.name}?`) &&
    whileBusy(control, removal, async () => {
      fill(removal, activityView("Removing").element);
      const body = new URLSearchParams({ test: test.name });
      const { rechecked } = await post(path`api/problems/${problem.id}/remove-test`, body);
      fill(message);
      await reload();
      const again = rechecked.length > 0 && ` ${plural(rechecked.length, "submission")} judged without it.`;
      return notice("good", `Removed ${test.name}.`, again);
    });
  async function reload() {
    fill(removal);
    refill(list, testList(problem, await get(path`api/problems/${problem.id}/tests`), { view, remove }));
  }
  await reload();
  return [card("Add a test", addForm(problem, message, reload)), card("Tests", removal, list)];
}
