// Finishes the HTML that the server made of a statement: its formulas, images and links.
import { loadScript } from "../api.js";
import { el, faint, fill } from "../dom.js";

const formulaMark = /\uE000(\d+)\uE001/;

function drawFormula(source) {
  const span = el("span");
  const displayMode = source.startsWith("$$") && !source.startsWith("$$$"); // Polygon's $$$ is inline
  const tex = source.replace(/^(\$+)(.*)\1$/s, "$2");
  katex.render(tex, span, { displayMode, throwOnError: false, strict: false, maxSize: 50 });
  // The page's policy ignores the few styles that KaTeX sets as attributes, such as the width of \vec.
  for (const styled of span.querySelectorAll("[style]")) styled.style.cssText = styled.getAttribute("style");
  return span;
}

function drawFormulas(root, formulas) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) {
    const node = /** @type {Text} */ (walker.currentNode);
    if (formulaMark.test(node.data)) nodes.push(node);
  }
  for (const node of nodes) {
    const draw = node.parentElement?.closest("code") ? String : drawFormula;
    const pieces = node.data
      .split(formulaMark)
      .map((piece, index) => (index % 2 ? draw(formulas[piece] ?? "") : piece));
    node.replaceWith(...pieces);
  }
}

function settleLink(link) {
  if (/^https?:/i.test(link.getAttribute("href")))
    Object.assign(link, { target: "_blank", rel: "noreferrer" });
  else link.replaceWith(...link.childNodes);
}

function decoded(name) {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

export async function renderedMarkdown({ html, formulas }, imageAddress) {
  // A template loads no image until its content joins the page.
  const { content } = Object.assign(el("template"), { innerHTML: html });
  for (const image of content.querySelectorAll("img")) {
    const name = decoded(image.getAttribute("src"));
    image.onerror = () => image.replaceWith(faint(`[The picture ${name} cannot be shown.]`));
    image.src = imageAddress(name);
  }
  content.querySelectorAll("a").forEach(settleLink);
  if (formulas.length) {
    await loadScript("vendor/katex.min.js");
    drawFormulas(content, formulas);
  }
  return fill(el("div", { class: "prose" }), content);
}
