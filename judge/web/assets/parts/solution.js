// The solution that is being worked on: the editor's text, or files that take its place, and its language.
import { settings } from "../api.js";
import { button, el, field, fill, notice, select } from "../dom.js";
import { remember, remembered } from "../storage.js";
import { sourceEditor } from "./editor.js";
import { appendFiles, chooser, namesOf } from "./files.js";

/** @typedef {import("./files.js").Chosen} Chosen */

const isIn = (language, /** @type {Chosen} */ { path }) =>
  language.extensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`));

/** @param {{id: string, kind: string}} problem */
export async function solutionFields(problem) {
  const takesOutputs = problem.kind === "output-only";
  const unkept = notice("partial", "The browser has no room to keep this draft.");
  unkept.hidden = true;
  const editor = await sourceEditor({
    text: remembered(`draft:${problem.id}`),
    placeholder: takesOutputs
      ? "Drop output files, their folder or a zip here, or write a program"
      : "Write your solution, or drop a file here",
    onchange: (text) => (unkept.hidden = remember(`draft:${problem.id}`, text)),
  });

  const languages = select(
    { id: "language", onchange: () => setLanguage(languages.value, true) },
    settings.languages.map(({ id, name }) => [id, name]),
    remembered(`language:${problem.id}`) || remembered("language"),
  );
  const language = () => settings.languages[languages.selectedIndex];
  let isChosenForNextFile = false;
  function setLanguage(/** @type {string} */ id, byUser = false) {
    if (settings.languages.some((each) => each.id === id)) languages.value = id;
    isChosenForNextFile = byUser;
    if (byUser) remember("language", id);
    remember(`language:${problem.id}`, languages.value);
    editor.setLanguage(language());
  }
  editor.setLanguage(language());

  /** @type {Chosen[]} */
  let files = [];
  const list = el("div", { class: "chosen", hidden: true });
  /** @param {Chosen[]} chosen */
  function choose(chosen) {
    files = chosen;
    editor.element.hidden = files.length > 0;
    list.hidden = !editor.element.hidden;
    const clear = () => {
      choose([]);
      editor.focus();
    };
    const names = namesOf(files).map((name) => el("code", {}, name));
    fill(list, names, button("Clear", clear, { class: "link" }));
    if (!files.length) return editor.refresh();
    const fits = (each) => files.some((file) => isIn(each, file));
    const byExtension = isChosenForNextFile || fits(language()) ? null : settings.languages.find(fits);
    setLanguage((byExtension ?? language()).id);
  }

  return {
    editor,
    choose,
    area: [editor.element, list, unkept],
    languageField: field("Language", languages),
    chooser: chooser("Choose files…", choose, { multiple: true }),

    /** The editor's text, or null while files take its place. */
    text: () => (files.length ? null : editor.text()),

    /**
     * @param {string} text
     * @param {string} languageId
     */
    edit(text, languageId) {
      choose([]);
      editor.setText(text);
      setLanguage(languageId);
    },

    /** @param {FormData} body */
    async addTo(body) {
      const name = `solution.${language().extensions[0]}`;
      const typed = editor.text().trim() ? [{ file: new File([editor.text()], name), path: name }] : [];
      const sent = files.length ? files : typed;
      await appendFiles(body, sent);
      // Outputs speak for themselves.
      if (!takesOutputs || sent.some((file) => isIn(language(), file))) body.set("language", language().id);
      isChosenForNextFile = false;
      return body;
    },
  };
}
