// Files that are chosen or dropped, folders among them.
import { button, el } from "../dom.js";

/** @typedef {{file: File, path: string}} Chosen */

const mostFiles = 9000; // a form may have 10,000 parts

/** @param {FileList} files */
const listed = (files) => [...files].map((file) => ({ file, path: file.webkitRelativePath || file.name }));

/**
 * @param {any} entry a FileSystemEntry
 * @param {Chosen[]} found
 */
async function collect(entry, found) {
  if (entry.name.startsWith(".") || found.length > mostFiles) return;
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    found.push({ file, path: entry.fullPath.slice(1) });
    return;
  }
  const reader = entry.createReader();
  const nextBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let batch; (batch = await nextBatch()).length;) {
    for (const child of batch) await collect(child, found);
  }
}

/** @param {DataTransfer} transfer */
async function dropped(transfer) {
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) return listed(transfer.files);
  const found = [];
  for (const entry of entries.filter(Boolean)) await collect(entry, found);
  return found;
}

/**
 * @param {HTMLElement} target
 * @param {(files: Chosen[]) => void} take
 */
export function acceptDrops(target, take) {
  target.addEventListener("dragover", () => target.classList.add("dropping"));
  target.addEventListener("dragleave", () => target.classList.remove("dropping"));
  target.addEventListener("drop", async ({ dataTransfer, target: landing }) => {
    target.classList.remove("dropping");
    // The page has turned the browser's own way off.
    if (landing instanceof HTMLInputElement && landing.type === "file")
      return void (landing.files = dataTransfer.files);
    if (dataTransfer.files.length) take(await dropped(dataTransfer));
  });
}

/**
 * @param {string} label
 * @param {(files: Chosen[]) => void} take
 * @param {object} attributes of the hidden input
 */
export function chooser(label, take, attributes) {
  const onchange = () => {
    take(listed(input.files));
    input.value = ""; // so that the same file can be chosen again
  };
  const input = el("input", { type: "file", hidden: true, onchange, ...attributes });
  return [input, button(label, () => input.click())];
}

/** @param {Chosen[]} files a folder is named once */
export const namesOf = (files) => [...new Set(files.map(({ path }) => path.replace(/\/.*/s, "/")))];

/**
 * @param {FormData} body
 * @param {Chosen[]} files
 */
export async function appendFiles(body, files) {
  if (files.length > mostFiles) throw new Error(`There are more than ${mostFiles} files. Zip them first.`);
  for (const { file, path } of files) {
    // A browser refuses to read a file that has changed since it was chosen.
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => {
        throw new Error(`${path} cannot be read. If it has changed, choose it again.`);
      });
    body.append("file", file, path);
  }
}
