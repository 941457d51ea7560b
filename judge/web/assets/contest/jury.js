// The jury's controls.
import { post } from "../api.js";
import { button, card, el, faint, field, refill, select, whileBusy } from "../dom.js";
import { actionForm } from "./forms.js";
import { rejudgingCard } from "./rejudging.js";
import { following, refreshRoom, room } from "./room.js";

/** @param {Record<string, string>} values */
async function change(values) {
  await post("api/jury/settings", new URLSearchParams(values));
  await refreshRoom();
}

/** As a field for a local time holds it. */
const localTime = (/** @type {number} */ time) =>
  time ? new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 19) : "";

const currentSettings = () => ({
  start_time: localTime(room.timetable.start),
  duration: room.timetable.length,
  scoreboard_freeze_duration: room.timetable.freeze,
  late_submissions: room.timetable.late,
  feedback: room.feedback,
});

function settingsForm() {
  /** @type {Record<string, string>} */
  const shown = {};
  const input = (/** @type {string} */ label, /** @type {object} */ attributes) =>
    field(label, el("input", attributes));
  const choice = (/** @type {string} */ label, /** @type {string} */ name, /** @type {object} */ options) =>
    field(label, select({ name }, Object.entries(options)));
  // Only what was edited is sent, so that the start keeps its milliseconds.
  async function save(/** @type {URLSearchParams} */ fields) {
    const edited = Object.fromEntries([...fields].filter(([name, value]) => value !== shown[name]));
    if (edited.start_time) edited.start_time = new Date(edited.start_time).toISOString();
    await change(edited);
    for (const name of Object.keys(edited)) delete shown[name];
    fillIn();
    return faint("Saved.");
  }
  const form = actionForm(
    "settings",
    "Save",
    save,
    input("Start", { name: "start_time", type: "datetime-local", step: 1 }),
    el(
      "div",
      { class: "row halves" },
      input("Length, as 2:30", { name: "duration", placeholder: "No end" }),
      input("Freeze before the end", { name: "scoreboard_freeze_duration", placeholder: "None" }),
    ),
    choice("Submissions after the end", "late_submissions", {
      practice: "Are practice",
      count: "Count, also those made already",
      refuse: "Are refused",
    }),
    choice("Contestants are told", "feedback", {
      verdict: "The verdict and the points",
      tests: "Also how each test went",
      full: "Also where and why it failed",
    }),
  );
  function fillIn() {
    for (const [name, value] of Object.entries(currentSettings())) {
      const control = form.elements[name];
      const edited = name in shown && control.value !== shown[name] ? control.value : null;
      control.value = value;
      shown[name] = control.value; // as the browser spells it
      control.value = edited ?? value;
    }
  }
  return following(form, fillIn);
}

function nextStep() {
  const status = el("div");
  const step = (/** @type {string} */ label, /** @type {string} */ key) => {
    const onclick = (/** @type {MouseEvent} */ { target }) =>
      whileBusy(target, status, () => change({ [key]: "now" }));
    return el("div", { class: "row" }, button(label, onclick, { class: "primary", id: key }));
  };
  const draw = (/** @type {HTMLElement} */ element) => {
    const { started, ended, frozen } = room.timetable;
    refill(
      element,
      !started && step("Start now", "start_time"),
      ended && frozen && step("Unfreeze the scoreboard", "scoreboard_thaw_time"),
    );
  };
  return [following(el("div"), draw), status];
}

function exportCard() {
  const link = (/** @type {string} */ label, /** @type {string} */ file) =>
    el("a", { class: "button", href: `api/jury/${file}`, download: `${room.id}-${file}` }, label);
  return card(
    "Export",
    el("div", { class: "row" }, link("Results, as CSV", "results.csv"), link("All sources", "sources.zip")),
  );
}

/** @param {URLSearchParams} query */
export async function juryPage(query) {
  const title = "Jury";
  const right = el("div", { class: "stack" }, await rejudgingCard(query), exportCard());
  const columns = el("div", { class: "columns" }, card("Time and rules", nextStep(), settingsForm()), right);
  return { title, content: el("div", { class: "stack" }, el("h1", {}, title), columns) };
}
