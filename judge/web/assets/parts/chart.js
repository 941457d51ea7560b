import { svg } from "../dom.js";

const width = 520;
const height = 150;
const plot = { left: 70, right: width - 4, top: 18, bottom: height - 8 };
const mostBars = 200;
const widestBar = 36;

// When there are too many to draw, each run of bars is shown by a failed one, or else by its tallest.
function thinned(bars) {
  const run = Math.ceil(bars.length / mostBars);
  const rank = (a, b) => Number(a.tone === "bad") - Number(b.tone === "bad") || a.value - b.value;
  const pick = (_, index) =>
    bars
      .slice(index * run, (index + 1) * run)
      .sort(rank)
      .at(-1);
  return Array.from({ length: Math.ceil(bars.length / run) }, pick);
}

// A scale has a rising function that places a value, and the values at which to draw lines.
const linearScale = (reference) => ({ place: (value) => value, ticks: [0, reference / 2, reference] });

export const logarithmicScale = (reference) => ({
  place: (value) => Math.log1p((value / reference) * 5000),
  ticks: [1000, 100, 10, 1].map((divisor) => reference / divisor),
});

// A bar is {label, value, tone, href}. The limit is drawn as a line, unless it is null.
export function barChart({ title, bars, limit, limitName, format, scale = linearScale }) {
  const shown = thinned(bars);
  const tallest = Math.max(0, ...shown.map((bar) => bar.value));
  const reference = limit || tallest || 1;
  const { place, ticks } = scale(reference);
  const y = (value) =>
    plot.bottom - ((plot.bottom - plot.top) * place(value)) / place(Math.max(reference, tallest));
  const step = Math.min(widestBar, (plot.right - plot.left) / shown.length);

  const gridLine = (value) => [
    svg("line", {
      x1: plot.left,
      x2: plot.right,
      y1: y(value),
      y2: y(value),
      class: value === limit && "limit",
    }),
    svg("text", { x: plot.left - 8, y: y(value) + 4 }, format(value)),
  ];
  const drawBar = ({ label, value, tone, href }, index) => {
    const top = Math.min(y(value), plot.bottom - 2); // even the least is visible
    const box = {
      x: plot.left + step * (index + 0.12),
      y: top,
      width: step * 0.76,
      height: plot.bottom - top,
    };
    const bar = svg("rect", { ...box, rx: 1.5, class: tone }, svg("title", {}, `${label}: ${format(value)}`));
    return href ? svg("a", { href }, bar) : bar;
  };
  return svg(
    "svg",
    { class: "chart", viewBox: `0 0 ${width} ${height}`, role: "group", "aria-label": title },
    ticks.map(gridLine),
    limit > 0 && svg("text", { x: plot.right, y: y(limit) - 5 }, limitName),
    shown.map(drawBar),
  );
}

/**
 * A small line through the values, for a table's cell.
 * @param {string} title
 * @param {number[]} values
 * @param {number} top
 */
export function sparkline(title, values, top) {
  const size = { width: 150, height: 26, margin: 3 };
  const x = (index) =>
    size.margin + ((size.width - 2 * size.margin) * index) / Math.max(1, values.length - 1);
  const y = (value) =>
    size.height - size.margin - ((size.height - 2 * size.margin) * Math.min(value, top)) / (top || 1);
  return svg(
    "svg",
    { class: "sparkline", width: size.width, height: size.height, role: "img", "aria-label": title },
    svg("polyline", { points: values.map((value, index) => `${x(index)},${y(value)}`).join(" ") }),
    svg("circle", { cx: x(values.length - 1), cy: y(values.at(-1)), r: 2.5 }),
  );
}
