// The panel in which a solution is written, tried and submitted.
import { get, path, postLive, settings } from "../api.js";
import { button, card, checkbox, el, field, fill, notice, whileBusy } from "../dom.js";
import { keepingValue } from "../storage.js";
import { activityView } from "./activity.js";
import { diagnosisView } from "./diagnosis.js";
import { acceptDrops } from "./files.js";
import { judgeLive, verdictView } from "./live.js";
import { solutionFields } from "./solution.js";
import { trials } from "./trying.js";

/** @param {(event: Event) => void} act */
const onControlEnter = (act) => (/** @type {KeyboardEvent} */ event) => {
  if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
  event.stopPropagation();
  act(event);
};

/** @param {() => void} onVerdict */
export async function submitPanel(problem, onVerdict) {
  const solution = await solutionFields(problem);
  const output = el("div", { class: "stack", id: "result", "aria-live": "polite" });
  const submitButton = el("button", { class: "primary", title: "Ctrl+Enter" }, "Submit");

  // Unless the user has gone on to read or to type something else.
  function reveal() {
    const isAttending = panel.contains(document.activeElement) || document.activeElement === document.body;
    if (isAttending) output.firstElementChild?.scrollIntoView({ block: "nearest" });
  }

  /**
   * One thing at a time is done with the solution.
   * @param {(mark: (diagnosis: any) => void, show: (view: any) => void) => Promise<any>} action
   */
  async function withSolution(action) {
    const text = solution.text();
    const mark = (diagnosis) => text !== null && text === solution.text() && solution.editor.mark(diagnosis);
    const show = (view) => {
      fill(output, view);
      reveal();
    };
    if (submitButton.ariaDisabled === "true") return;
    solution.editor.mark();
    await whileBusy(submitButton, output, () => action(mark, show));
    reveal();
  }

  // It follows the verdict, and keeps nobody from submitting again.
  function explanation(record, mark) {
    if (record.diagnosis) mark(record.diagnosis);
    if (!record.explainable || !record.confined) return record.diagnosis && diagnosisView(record.diagnosis);
    const activity = activityView("Looking for the cause");
    const place = el("div", {}, activity.element);
    postLive(path`api/submissions/${record.id}/explain`, undefined, activity.show).then(
      (diagnosis) => {
        fill(place, diagnosis.kind !== "none" && diagnosisView(diagnosis));
        if (place.isConnected) mark(diagnosis);
      },
      (error) => fill(place, notice("partial", `It could not be explained: ${error.message}`)),
    );
    return place;
  }

  function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    withSolution(async (mark, show) => {
      const { record, ignored } = await judgeLive(problem, await solution.addTo(new FormData(form)), show);
      onVerdict();
      return verdictView(record, ignored, explanation(record, mark));
    });
  }

  /** @param {import("./trying.js").Trial} trial */
  function trialSection(trial) {
    const onclick = () =>
      withSolution(async (mark, show) => {
        const activity = activityView("Sending");
        const waiting = new AbortController();
        show(
          el(
            "div",
            { class: "row unbroken" },
            activity.element,
            button("Cancel", () => waiting.abort()),
          ),
        );
        const body = await solution.addTo(await trial.body());
        try {
          const report = await postLive(
            path`api/problems/${problem.id}/${trial.name}`,
            body,
            activity.show,
            waiting.signal,
          );
          mark(report.diagnosis);
          return trial.view(report);
        } catch (error) {
          if (waiting.signal.aborted) return notice("busy", "Cancelled.");
          throw error;
        }
      });
    const action = el("div", { class: "row" }, button(trial.action, onclick));
    return el(
      "details",
      { onkeydown: onControlEnter(onclick) },
      el("summary", {}, trial.title),
      el("div", { class: "stack" }, trial.fields, action),
    );
  }

  const user = keepingValue("user", el("input", { name: "user", placeholder: settings.user }));
  const form = el(
    "form",
    { class: "stack", onsubmit, onkeydown: onControlEnter(onsubmit) },
    solution.area,
    el("div", { class: "row halves" }, solution.languageField, field("User", user)),
    el("div", { class: "trials" }, trials(problem).map(trialSection)),
    el(
      "div",
      { class: "row" },
      problem.samples.length > 0 && checkbox("samples", "Samples only"),
      checkbox("all", "Go on after a failure"),
    ),
    el("div", { class: "row spread" }, solution.chooser, submitButton),
  );
  acceptDrops(form, solution.choose);
  const panel = el("aside", { "aria-label": "Your solution" }, card("", form, output));

  return {
    element: panel,
    onshow: solution.editor.refresh,

    /** @param {string} id of a submission, whose source replaces the draft */
    async edit(id) {
      const record = await get(path`api/submissions/${id}`);

      solution.edit(record.files[0].text, record.language);
      solution.editor.mark(record.diagnosis);
      solution.editor.focus();
      fill(output, notice("busy", `This is the source of submission ${record.id}.`));
    },
  };
}
