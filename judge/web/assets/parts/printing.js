// Gets statements ready for paper. style/print.css lays them out.
import { button } from "../dom.js";

async function printWhenLoaded() {
  const pictures = [...document.images].map((image) => image.decode());
  await Promise.allSettled([...pictures, document.fonts.ready]);
  print();
}

/** @param {Record<string, string>} attributes */
export const printButton = (attributes) => button("Print", printWhenLoaded, { id: "print", ...attributes });

// Paper does not scroll, so the style shrinks a formula or a table by the least width that it needs.
addEventListener("beforeprint", () => {
  const boxes = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".prose :is(.katex, table)")]);
  document.body.classList.add("measuring");
  const widths = boxes.map((box) => box.offsetWidth / parseFloat(getComputedStyle(box).fontSize));
  document.body.classList.remove("measuring");
  boxes.forEach((box, index) => box.style.setProperty("--ems", String(widths[index] || 1)));
});
