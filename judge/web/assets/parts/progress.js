// Each person's points over their attempts, and the best on each test.
import { get, path, settings, withQuery } from "../api.js";
import { button, card, el, emptyState, faint, fill, notice, table } from "../dom.js";
import { inThisTab, remembered } from "../storage.js";
import { formatPoints, formatScore, plural, submissionLink } from "../words.js";
import { barChart, sparkline } from "./chart.js";

/** @typedef {{id: number, score: number}} Try */
/** @typedef {{user: string, count: number, best: Try, latest: Try[]}} Person */

const meter = (best) =>
  best.max_score > 0 && el("progress", { max: best.max_score, value: best.score, "aria-label": best.name });

const bestColumns = [
  { title: "Test", cell: (best) => best.name },
  { title: "", wide: true, cell: meter },
  { title: "Points", numeric: true, cell: formatPoints },
  {
    title: "From",
    numeric: true,
    cell: (best) => (best.submission ? submissionLink(best.submission) : faint("–")),
  },
];

/** @param {Person} person */
function attemptsCard({ user, count, latest }, fullScore) {
  const toneOf = (score) => (score === fullScore ? "good" : score > 0 ? "partial" : "bad");
  const bars = latest.map(({ id, score }) => ({
    label: `#${id}`,
    value: score,
    tone: toneOf(score),
    href: path`#/submissions/${id}`,
  }));
  const title = "Points of each attempt, oldest first";
  const chart = barChart({ title, bars, limit: fullScore, limitName: "full score", format: formatScore });
  const span =
    count > latest.length ? `the last ${latest.length} of ${count} attempts` : plural(count, "attempt");
  return card([user, faint(` points over ${span}`)], chart);
}

function bestCard(best) {
  const total = best.reduce((sum, test) => sum + test.score, 0);
  return card(
    ["Best on each test", faint(` ${formatScore(total)} points together`)],
    table(bestColumns, best),
  );
}

/** @param {Person[]} people */
function peopleCard(problem, people, choose) {
  const top = problem.max_score ?? Math.max(1, ...people.map(({ best }) => best.score));
  const history = (user) => withQuery("#/history", { problem: problem.id, user });
  const columns = [
    {
      title: "Person",
      wide: true,
      cell: (person) => button(person.user, () => choose(person), { class: "link" }),
    },
    {
      title: "Points",
      cell: ({ user, latest }) =>
        sparkline(
          `${user}'s points`,
          latest.map(({ score }) => score),
          top,
        ),
    },
    {
      title: "Attempts",
      numeric: true,
      labelled: true,
      cell: ({ user, count }) => el("a", { href: history(user) }, String(count)),
    },
    {
      title: "Best",
      numeric: true,
      labelled: true,
      cell: ({ best }) => submissionLink(best.id, formatScore(best.score)),
    },
  ];
  return card("Everyone", table(columns, people));
}

export async function progressTab(problem) {
  /** @type {Person[]} */
  const people = await get(path`api/problems/${problem.id}/progress`);
  if (!people.length) return emptyState("No attempts yet", "Submit something, and its points appear here.");
  const view = el("div", { class: "stack", id: "person" });
  /** @param {Person} person */
  async function show(person) {
    const best = await get(path`api/problems/${problem.id}/best`, { user: person.user });
    fill(view, attemptsCard(person, problem.max_score), best.length > 0 && bestCard(best));
  }
  function choose(/** @type {Person} */ person) {
    inThisTab.set(`person:${problem.id}`, person.user);
    show(person).then(
      () => view.scrollIntoView({ block: "nearest" }),
      (error) => fill(view, notice("bad", error.message)),
    );
  }
  const wanted = inThisTab.get(`person:${problem.id}`) ?? (remembered("user") || settings.user);
  await show(people.find(({ user }) => user === wanted) ?? people[0]);
  return [people.length > 1 && peopleCard(problem, people, choose), view];
}
