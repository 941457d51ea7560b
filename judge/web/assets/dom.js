// Builds elements. A string always becomes text, never HTML.

const isPresent = (value) => value !== undefined && value !== null && value !== false && value !== "";

// Children may be nested in arrays, and absent ones are skipped, which allows `condition && child`.
export function fill(element, ...children) {
  element.replaceChildren();
  for (const child of children.flat(Infinity).filter(isPresent)) element.append(child);
  return element;
}

// Like `fill`, but a control with an id keeps the focus, and each table how far it is scrolled.
export function refill(element, ...children) {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  const tops = [...element.querySelectorAll(".scroll")].map((each) => each.scrollTop);
  fill(element, children);
  element.querySelectorAll(".scroll").forEach((each, index) => (each.scrollTop = tops[index] ?? 0));
  if (!focused) return element;
  element.tabIndex = -1;
  (document.getElementById(focused.id) ?? element).focus({ preventScroll: true });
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

// A column is {title, cell: item => content, numeric, wide, labelled}. Absent columns are skipped. A phone shows
// no heading, so there a labelled cell has its title before it.
export function table(columns, items) {
  const shown = columns.filter(Boolean);
  const style = (column) => ({ class: (column.numeric && "numeric") || (column.wide && "wide") });
  const label = (column) => ({ "data-label": column.labelled && column.title });
  const row = (item) =>
    el(
      "tr",
      {},
      shown.map((column) => el("td", { ...style(column), ...label(column) }, column.cell(item))),
    );
  const heading = el(
    "tr",
    {},
    shown.map((column) => el("th", style(column), column.title)),
  );
  const body = el("tbody", {}, items.map(row));
  const element = el(
    "div",
    { class: "scroll" },
    el("table", { class: "list" }, el("thead", {}, heading), body),
  );
  return Object.assign(element, { addRow: (item) => body.append(row(item)) });
}

export const button = (label, onclick, attributes = {}) =>
  el("button", { type: "button", onclick, ...attributes }, label);

// Runs the action with the button off, and shows in `output` what it returns or why it failed.
export async function whileBusy(control, output, action) {
  if (control.ariaDisabled === "true") return;
  control.ariaDisabled = "true"; // `disabled` would drop the keyboard's focus
  try {
    refill(output, await action());
  } catch (error) {
    refill(output, notice("bad", error.message));
  } finally {
    control.ariaDisabled = "false";
  }
}
