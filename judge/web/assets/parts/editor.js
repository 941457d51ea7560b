// The source editor.
import { loadScript } from "../api.js";
import { el } from "../dom.js";
import { withCode } from "./diagnosis.js";

const indent = 4;
const addOns = ["display/autorefresh", "display/placeholder", "edit/matchbrackets", "mode/simple"];

// By a language's first extension: CodeMirror's file, and its name for the language.
const modes = {
  c: ["clike", "text/x-csrc"],
  cpp: ["clike", "text/x-c++src"],
  cs: ["clike", "text/x-csharp"],
  go: ["go", "go"],
  java: ["clike", "text/x-java"],
  js: ["javascript", "javascript"],
  kt: ["clike", "text/x-kotlin"],
  pas: ["pascal", "pascal"],
  py: ["python", "python"],
  rs: ["rust", "rust"],
};

const load = (/** @type {string} */ file) => loadScript(`vendor/codemirror/${file}.js`);

function isInIndent(editor) {
  const { line, ch } = editor.getCursor();
  return (
    !editor.somethingSelected() &&
    ch > 0 &&
    ch % indent === 0 &&
    /^ *(?!\s)/.exec(editor.getLine(line))?.[0].length === ch
  );
}

// Tab indents, so Escape hands it back to the page until the next key.
function letEscapeFreeTab(editor) {
  const freed = { Tab: false, "Shift-Tab": false };
  editor.on("blur", () => editor.removeKeyMap(freed));
  editor.on("keydown", (_, /** @type {KeyboardEvent} */ { key }) => {
    if (key === "Tab" || key === "Shift") return;
    editor.removeKeyMap(freed);
    if (key === "Escape") editor.addKeyMap(freed);
  });
}

/** @param {{text: string, placeholder: string, onchange: (text: string) => void}} options */
export async function sourceEditor({ text, placeholder, onchange }) {
  await load("lib/codemirror");
  await Promise.all(addOns.map((name) => load(`addon/${name}`)));
  const element = el("div", { class: "editor" });
  const editor = CodeMirror(element, {
    value: text,
    placeholder,
    mode: null,
    lineNumbers: true,
    indentUnit: indent,
    matchBrackets: true,
    autoRefresh: true,
    dragDrop: false, // the form takes dropped files
    screenReaderLabel: "Source. Tab indents; Escape and then Tab moves on",
    extraKeys: {
      Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": "indentLess",
      Backspace: () => (isInIndent(editor) ? editor.execCommand("indentLess") : CodeMirror.Pass),
    },
  });
  letEscapeFreeTab(editor);
  editor.on("change", () => onchange(editor.getValue()));
  let unmark = () => {};
  let extension = "";

  return {
    element,
    text: () => editor.getValue(),
    setText: (/** @type {string} */ replacement) => editor.setValue(replacement),
    focus: () => editor.focus(),
    refresh: () => editor.refresh(),

    /** @param {{extensions: string[]}} language */
    async setLanguage(language) {
      [extension] = language.extensions;
      if (modes[extension]) await load(`mode/${modes[extension][0]}/${modes[extension][0]}`);
      editor.setOption("mode", modes[extension]?.[1] ?? null);
    },

    /** @param {import("./diagnosis.js").Diagnosis} [diagnosis] none takes the mark away */
    mark(diagnosis) {
      unmark();
      const line = diagnosis?.line && editor.addLineClass(diagnosis.line - 1, "background", "faulty");
      if (!line) return;
      const note = editor.addLineWidget(line, el("div", { class: "line-note" }, withCode(diagnosis.text)));
      const unmarkIfEdited = () => line.text !== markedText && unmark();
      const markedText = line.text;
      editor.on("changes", unmarkIfEdited);
      unmark = () => {
        editor.off("changes", unmarkIfEdited);
        editor.removeLineClass(line, "background", "faulty");
        note.clear();
        unmark = () => {};
      };
      // The editor's own way would scroll the page too.
      editor.scrollTo(0, editor.heightAtLine(line, "local") - editor.getScrollInfo().clientHeight / 3);
    },
  };
}
