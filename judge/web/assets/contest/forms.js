import { el, whileBusy } from "../dom.js";

/**
 * A form that shows, below its controls, what sending it returns or why that failed.
 * @param {string} id
 * @param {string} label of its button
 * @param {(fields: URLSearchParams, form: HTMLFormElement) => Promise<any>} send
 * @param {...any} controls
 */
export function actionForm(id, label, send, ...controls) {
  const output = el("div");
  const action = el("button", { class: "primary", id: `${id}-send` }, label);
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const fields = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value)]));
    whileBusy(action, output, () => send(fields, form));
  };
  const form = el(
    "form",
    { id, class: "stack", onsubmit },
    controls,
    el("div", { class: "row" }, action),
    output,
  );
  return form;
}
