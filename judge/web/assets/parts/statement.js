import { path, withQuery } from "../api.js";
import { el } from "../dom.js";
import { copyButton } from "./copy.js";
import { renderedMarkdown } from "./markdown.js";
import { transcriptView } from "./transcript.js";

const labels = {
  en: { sample: "Sample", input: "Input", output: "Output" },
  ru: { sample: "Пример", input: "Ввод", output: "Вывод" },
};

function sampleView(sample, number, label) {
  const title = `${label.sample} ${number}`;
  const block = (part) =>
    el(
      "figure",
      {},
      el("figcaption", {}, label[part], copyButton(sample[part], `${title}: ${label[part]}`)),
      el("pre", { tabindex: 0 }, sample[part]),
    );
  if (sample.transcript) return [el("h2", {}, title), transcriptView(sample.transcript)];
  return [el("h2", {}, title), el("div", { class: "excerpts" }, ["input", "output"].map(block))];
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
  return el(
    "p",
    {},
    "The statement is a file: ",
    el("a", { href: address("statement"), download: problem.file }, problem.file),
  );
}

export async function statementTab(problem, redraw) {
  const label = labels[problem.language] ?? labels.en;
  return el(
    "article",
    { class: "card", lang: problem.language },
    problem.languages.length > 1 && languageSwitch(problem, redraw),
    Boolean(problem.note) && el("p", { class: "faint" }, problem.note),
    await statementText(problem),
    problem.samples.map((sample, index) => sampleView(sample, index + 1, label)),
  );
}
