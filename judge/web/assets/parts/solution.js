// The solution that is being worked on: the editor's text, or files that take its place, and its language.
import { settings } from "../api.js";
import { button, el, field, fill, notice, select } from "../dom.js";
import { onRemembered, remember, remembered } from "../storage.js";
import { sourceEditor } from "./editor.js";
import { appendFiles, chooser, namesOf } from "./files.js";

/** @typedef {import("./files.js").Chosen} Chosen */

const isIn = (language, /** @type {Chosen} */ { path }) =>
  language.extensions.some((extension) => path.toLowerCase().endsWith(`.${extension}`));

/** @param {{id: string, kind: string}} problem */
export async function solutionFields(problem) {
  const takesOutputs = problem.kind === "output-only";
  const keys = {
    text: `draft:${problem.id}`,
    language: `language:${problem.id}`,
    earlier: `earlier:${problem.id}`,
  };
  const noRoom = notice("partial", "The browser has no room to keep this draft.");
  noRoom.hidden = true;
  const editor = await sourceEditor({
    text: remembered(keys.text),
    placeholder: takesOutputs
      ? "Drop output files, their folder or a zip here, or write a program"
      : "Write your solution, or drop a file here",
    onchange: (text) => (noRoom.hidden = remember(keys.text, text)),
  });

  /** @type {Chosen[]} */
  let files = [];
  const languages = select(
    { id: "language", onchange: () => setLanguage(languages.value, true) },
    settings.languages.map(({ id, name }) => [id, name]),
    remembered(keys.language) || remembered("language"),
  );
  const language = () => settings.languages[languages.selectedIndex];
  let isChosenForNextFile = false;
  function setLanguage(/** @type {string} */ id, byUser = false) {
    if (settings.languages.some((each) => each.id === id)) languages.value = id;
    isChosenForNextFile = byUser;
    if (byUser) remember("language", id);
    if (!files.length) remember(keys.language, languages.value);
    editor.setLanguage(language());
  }
  editor.setLanguage(language());
  onRemembered(keys.text, (text) => text !== editor.text() && editor.setText(text));
  onRemembered(keys.language, (id) => !files.length && id !== languages.value && setLanguage(id));

  const list = el("div", { class: "chosen", hidden: true });
  /** @param {Chosen[]} chosen */
  function choose(chosen) {
    if (!files.length) remember(keys.language, languages.value);
    files = chosen;
    editor.element.hidden = files.length > 0;
    list.hidden = !editor.element.hidden;
    const clear = () => {
      choose([]);
      editor.focus();
    };
    const names = namesOf(files).map((name) => el("code", {}, name));
    fill(list, names, button("Clear", clear, { class: "link" }));
    if (!files.length) {
      setLanguage(remembered(keys.language));
      return editor.refresh();
    }
    const fits = (each) => files.some((file) => isIn(each, file));
    const byExtension = isChosenForNextFile || fits(language()) ? null : settings.languages.find(fits);
    setLanguage((byExtension ?? language()).id);
  }

  // The draft that another source has replaced is kept, with its language.
  function edit(/** @type {string} */ text, /** @type {string} */ languageId) {
    choose([]);
    if (editor.text().trim() && editor.text() !== text)
      remember(keys.earlier, JSON.stringify([editor.text(), languages.value]));
    editor.setText(text);
    setLanguage(languageId);
  }
  function swapDrafts() {
    const [text, languageId] = JSON.parse(remembered(keys.earlier));
    edit(text, languageId);
  }
  const swap = button("Swap with your earlier draft", swapDrafts, {
    class: "link",
    hidden: !remembered(keys.earlier),
  });
  onRemembered(keys.earlier, (earlier) => (swap.hidden = !earlier));

  return {
    editor,
    choose,
    edit,
    area: [editor.element, list, noRoom, swap],
    languageField: field("Language", languages),
    chooser: chooser("Choose files…", choose, { multiple: true }),

    /** The editor's text, or null while files take its place. */
    text: () => (files.length ? null : editor.text()),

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
