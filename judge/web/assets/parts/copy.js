import { el } from "../dom.js";

export function copyButton(text, what) {
  async function onclick({ currentTarget: button }) {
    const copied = navigator.clipboard.writeText(text);
    button.textContent = await copied.then(
      () => "Copied",
      () => "Not allowed",
    );
    setTimeout(() => (button.textContent = "Copy"), 1500);
  }
  return el("button", { type: "button", class: "quiet", "aria-label": `Copy ${what}`, onclick }, "Copy");
}
