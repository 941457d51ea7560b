// Builds elements. A string always becomes text, never HTML.

const isPresent = (value) => value !== undefined && value !== null && value !== false && value !== "";

// Children may be nested in arrays, and absent ones are skipped, which allows `condition && child`.
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity).filter(isPresent)) element.append(child);
  return element;
}

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value === true) element.setAttribute(name, "");
    else if (name === "value" || isPresent(value)) element.setAttribute(name, value ?? "");
  }
  return fill(element, children);
}

export const el = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const faint = (...children) => el("span", { class: "faint" }, children);

export const card = (heading, ...children) =>
  el("section", { class: "card" }, heading && el("h2", {}, heading), children);

export const notice = (tone, ...children) =>
  el("div", { class: `notice ${tone}`, role: tone === "bad" ? "alert" : "status" }, children);

export const emptyState = (heading, text, ...more) =>
  el("div", { class: "card empty" }, el("h2", {}, heading), el("p", {}, text), more);

export const field = (label, control) => el("label", { class: "field" }, el("span", {}, label), control);

export const checkbox = (name, label, checked = false) =>
  el("label", { class: "check" }, el("input", { type: "checkbox", name, checked }), label);

export const codeArea = (attributes) => el("textarea", { spellcheck: "false", wrap: "off", ...attributes });

// `options` are pairs of a value and its label.
export const select = (attributes, options, chosen) =>
  el(
    "select",
    attributes,
    options.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );

// A column is {title, cell: item => content, numeric, wide}. Absent columns are skipped.
export function table(columns, items) {
  const shown = columns.filter(Boolean);
  const style = (column) => ({ class: (column.numeric && "numeric") || (column.wide && "wide") });
  const row = (item) =>
    el(
      "tr",
      {},
      shown.map((column) => el("td", style(column), column.cell(item))),
    );
  const heading = el(
    "tr",
    {},
    shown.map((column) => el("th", style(column), column.title)),
  );
  const body = el("tbody", {}, items.map(row));
  const element = el("div", { class: "scroll" }, el("table", {}, el("thead", {}, heading), body));
  return Object.assign(element, { addRow: (item) => body.append(row(item)) });
}

// Runs the action with the button off, and shows in `output` what it returns or why it failed.
export async function whileBusy(button, output, action) {
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true"; // `disabled` would drop the keyboard's focus
  try {
    fill(output, await action());
  } catch (error) {
    fill(output, notice("bad", error.message));
  } finally {
    button.ariaDisabled = "false";
  }
}
