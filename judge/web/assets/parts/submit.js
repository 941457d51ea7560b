// The form that submits pasted text or files.
import { settings } from "../api.js";
import { card, checkbox, codeArea, el, field, fill, select, whileBusy } from "../dom.js";
import { judgeLive } from "./live.js";

function sourceEditor(problem) {
  const key = `draft:${problem.id}`;
  const oninput = ({ target }) => {
    try {
      sessionStorage.setItem(key, target.value);
    } catch {
      sessionStorage.removeItem(key); // too long to keep
    }
  };
  const placeholder =
    problem.kind === "output-only"
      ? "Drop output files or a zip here, or paste a program"
      : "Paste your solution, or drop a file here";
  const editor = codeArea({ "aria-label": "Source", rows: 10, placeholder, oninput });
  editor.value = sessionStorage.getItem(key) ?? "";
  return editor;
}

// While files are chosen, they take the editor's place.
function filePicker(editor) {
  const input = el("input", {
    type: "file",
    multiple: true,
    hidden: true,
    onchange: () => choose([...input.files]),
  });
  const list = el("div", { class: "chosen", hidden: true });
  const button = el("button", { type: "button", onclick: () => input.click() }, "Choose files…");
  const picker = { files: [], choose, list, button: [input, button] };

  function choose(files) {
    picker.files = files;
    input.value = "";
    editor.hidden = files.length > 0;
    list.hidden = !editor.hidden;
    const onclick = () => {
      choose([]);
      editor.focus();
    };
    fill(
      list,
      files.map((file) => el("code", {}, file.name)),
      el("button", { type: "button", class: "link", onclick }, "Clear"),
    );
  }
  return picker;
}

// A browser refuses to read a file that has changed since it was chosen, and a folder.
async function checkReadable(file) {
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      throw new Error(
        `${file.name} cannot be read. If it has changed, choose it again; if it is a folder, zip it.`,
      );
    });
}

async function formBody(form, language, text, files) {
  const body = new FormData(form);
  if (!files.length && text.trim()) files = [new File([text], `solution.${language.extensions[0]}`)];
  await Promise.all(files.map(checkReadable));
  for (const file of files) body.append("file", file);
  // A file of another kind, such as an output or a source in another language, speaks for itself.
  const isInLanguage = (file) => language.extensions.some((extension) => file.name.endsWith(`.${extension}`));
  if (files.some(isInLanguage)) body.set("language", language.id);
  return body;
}

function acceptDrops(form, choose) {
  form.addEventListener("dragover", () => form.classList.add("dropping"));
  form.addEventListener("dragleave", () => form.classList.remove("dropping"));
  form.addEventListener("drop", ({ dataTransfer }) => {
    form.classList.remove("dropping");
    if (dataTransfer.files.length) choose([...dataTransfer.files]);
  });
}

export function submitPanel(problem, onVerdict) {
  const editor = sourceEditor(problem);
  const picker = filePicker(editor);
  const languages = select(
    { onchange: () => localStorage.setItem("language", languages.value) },
    settings.languages.map(({ id, name }) => [id, name]),
    localStorage.getItem("language"),
  );
  const button = el("button", { class: "primary", title: "Ctrl+Enter" }, "Submit");
  const output = el("div", { class: "stack", id: "result" });

  function onsubmit(event) {
    event.preventDefault();
    whileBusy(button, output, async () => {
      const body = await formBody(
        form,
        settings.languages[languages.selectedIndex],
        editor.value,
        picker.files,
      );
      const result = await judgeLive(problem, body, output);
      onVerdict();
      return result;
    });
  }
  function onkeydown(event) {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) onsubmit(event);
  }
  const form = el(
    "form",
    { class: "stack", onsubmit, onkeydown },
    editor,
    picker.list,
    el(
      "div",
      { class: "row" },
      field("Language", languages),
      field("User", el("input", { name: "user", placeholder: settings.user })),
    ),
    el(
      "div",
      { class: "row" },
      problem.samples.length > 0 && checkbox("samples", "Samples only"),
      checkbox("all", "Go on after a failure"),
    ),
    el("div", { class: "row spread" }, picker.button, button),
  );
  acceptDrops(form, picker.choose);
  return el("aside", {}, card("Submit", form, output));
}
