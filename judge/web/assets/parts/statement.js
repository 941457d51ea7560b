import { path, withQuery } from "../api.js";
import { el } from "../dom.js";
import { formatScore } from "../words.js";
import { copyButton } from "./copy.js";
import { renderedMarkdown } from "./markdown.js";
import { printButton } from "./printing.js";
import { transcriptView } from "./transcript.js";

const labels = {
  en: {
    sample: "Sample",
    input: "Input",
    output: "Output",
    sides: ["Judge", "Solution"],
    time: (seconds) => `Time limit: ${seconds} s`,
    memory: (mib) => `Memory limit: ${mib} MiB`,
    kinds: { interactive: "Interactive", "output-only": "Output only" },
  },
  ru: {
    sample: "Пример",
    input: "Ввод",
    output: "Вывод",
    sides: ["Жюри", "Решение"],
    time: (seconds) => `Ограничение по времени: ${seconds} с`,
    memory: (mib) => `Ограничение по памяти: ${mib} МиБ`,
    kinds: { interactive: "Интерактивная задача", "output-only": "Задача с открытыми тестами" },
  },
};
const labelsOf = (problem) => labels[problem.language] ?? labels.en;

export const preferredLanguage = () =>
  localStorage.getItem("statement-language") ?? navigator.language.split("-")[0];

// A sample of more than about half a page may be split, or it would leave a large gap before it.
const isLong = ({ input, output, interaction }) =>
  (interaction ? [interaction] : [input, output]).some((text) => text.match(/.{1,90}\n?|\n/g)?.length > 25);

function sampleView(sample, number, label) {
  const title = `${label.sample} ${number}`;
  const block = (part) =>
    el(
      "figure",
      {},
      el("figcaption", {}, label[part], copyButton(sample[part], `${title}: ${label[part]}`)),
      el("pre", { tabindex: 0 }, sample[part]),
    );
  return el(
    "section",
    { class: isLong(sample) ? "stack sample" : "stack sample short" },
    el("h2", {}, title),
    sample.transcript
      ? transcriptView(sample.transcript, label.sides)
      : el("div", { class: "excerpts" }, ["input", "output"].map(block)),
  );
}

function languageSwitch(problem, redraw) {
  const button = (code) => {
    const id = `language-${code}`;
    const onclick = async () => {
      localStorage.setItem("statement-language", code);
      await redraw();
      document.getElementById(id)?.focus();
    };
    return el(
      "button",
      { type: "button", id, onclick, "aria-pressed": String(code === problem.language) },
      code,
    );
  };
  return el(
    "div",
    { class: "switch", role: "group", "aria-label": "Language" },
    problem.languages.map(button),
  );
}

function statementText(problem) {
  const address = (what, query) =>
    withQuery(path`api/problems/${problem.id}/${what}`, { lang: problem.language, ...query });
  if (problem.html) return renderedMarkdown(problem, (name) => address("image", { name }));
  if (!problem.file) return el("p", { class: "faint" }, "This problem has no statement.");
  const link = el("a", { href: address("statement"), download: problem.file }, problem.file);
  // A PDF would keep the link, and so the secret in its address.
  return [
    el("p", { class: "screen-only" }, "The statement is a file: ", link),
    el("p", { class: "paper-only" }, `The statement is the file ${problem.file}. Print it separately.`),
  ];
}

function printedLimits(problem) {
  const label = labelsOf(problem);
  const limits = problem.kind !== "output-only" && [
    problem.time_limit_ms && label.time(formatScore(problem.time_limit_ms / 1000)),
    label.memory(formatScore(problem.memory_limit_kib / 1024)),
  ];
  return [label.kinds[problem.kind], limits].flat().filter(Boolean).join(" · ");
}

/** The statement as it is printed, with `top` below its title and limits. */
export async function statementSheet(problem, title = problem.title, top = null) {
  return el(
    "article",
    { class: "card sheet", lang: problem.language },
    el("header", {}, el("h1", {}, title), el("p", {}, printedLimits(problem))),
    top,
    Boolean(problem.note) && el("p", { class: "faint" }, problem.note),
    await statementText(problem),
    problem.samples.map((sample, index) => sampleView(sample, index + 1, labelsOf(problem))),
  );
}

export function statementTab(problem, redraw) {
  const tools = el(
    "div",
    { class: "row tools screen-only" },
    problem.languages.length > 1 && languageSwitch(problem, redraw),
    printButton({ class: "quiet" }),
  );
  return statementSheet(problem, problem.title, tools);
}
