import { loadScript, path, withQuery } from "../api.js";
import { card, el, faint } from "../dom.js";
import { ranAProgram } from "../words.js";
import { copyButton } from "./copy.js";

const longestHighlighted = 100_000; // characters; more would freeze the page

function highlighted(text, name) {
  const code = el("code", {}, text);
  const language = name.split(".").at(-1).toLowerCase().replace(/^cxx$/, "cpp");
  if (text.length <= longestHighlighted && hljs.getLanguage(language)) {
    code.innerHTML = hljs.highlight(language, text, true).value; // the library escapes the source
  }
  return code;
}

function listing(file, faultyLine) {
  const text = file.text.replaceAll("\r\n", "\n").replace(/\n$/, "");
  const numbers = text.split("\n").map((_, index) => index + 1);
  const fault = numbers.includes(faultyLine) && el("div", { class: "fault" });
  if (fault) fault.style.setProperty("--line-number", faultyLine);
  const gutter = el("pre", { class: "gutter", "aria-hidden": "true" }, numbers.join("\n"));
  const lines = el("div", { class: "listing" }, fault, gutter, el("pre", {}, highlighted(text, file.name)));
  return el("div", { class: "scroll", tabindex: 0 }, lines);
}

function downloadLink(record, file) {
  const href = withQuery(path`api/submissions/${record.id}/file`, { name: file.name });
  return el("a", { href, download: file.name }, "Download");
}

function sourceCard(record, file) {
  const tools = el(
    "div",
    { class: "row" },
    !file.cut && copyButton(file.text, file.name),
    downloadLink(record, file),
  );
  return card(
    "",
    el("div", { class: "row spread" }, el("h2", {}, file.name), tools),
    listing(file, record.files.length === 1 && record.diagnosis?.line),
    file.cut && faint("Only the beginning is shown."),
  );
}

export async function sourceViews(record) {
  if (!ranAProgram(record)) {
    const output = (file) =>
      el("details", {}, el("summary", {}, file.name), el("pre", {}, file.text), downloadLink(record, file));
    return card("Submitted outputs", record.files.map(output));
  }
  await loadScript("vendor/highlight.min.js");
  return record.files.map((file) => sourceCard(record, file));
}
