// A scored problem's points over the attempts, and the best on each test.
import { get, path, settings } from "../api.js";
import { card, el, emptyState, faint, field, fill, notice, select, table } from "../dom.js";
import { formatPoints, formatScore, plural, submissionLink, toneOf } from "../words.js";
import { barChart } from "./chart.js";

const mostAttempts = 100;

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

function attemptsCard(attempts) {
  const bars = attempts.map((record) => ({
    label: `#${record.id}`,
    value: record.score,
    tone: toneOf(record.verdict),
    href: path`#/submissions/${record.id}`,
  }));
  const [latest] = attempts;
  const chart = barChart({
    title: "Points of each attempt, oldest first",
    bars: bars.reverse(),
    limit: latest.max_score,
    limitName: "full score",
    format: formatScore,
  });
  return card(["Points", faint(` over the last ${plural(attempts.length, "attempt")}`)], chart);
}

function bestCard(best) {
  const total = best.reduce((sum, test) => sum + test.score, 0);
  return card(
    ["Best on each test", faint(` ${formatScore(total)} points together`)],
    table(bestColumns, best),
  );
}

async function progressOf(problem, user) {
  const [history, best] = await Promise.all([
    get("api/history", { problem: problem.id, user, limit: mostAttempts }),
    get(path`api/problems/${problem.id}/best`, { user }),
  ]);
  const attempts = history.filter((record) => record.status === "judged" && !record.samples_only && !record.only_test);
  return attempts.length
    ? [attemptsCard(attempts), best.length > 0 && bestCard(best)]
    : emptyState("No attempts yet", "Submit something, and its points appear here.");
}

export async function progressTab(problem) {
  const [cards, recent] = await Promise.all([
    progressOf(problem, settings.user),
    get("api/history", { problem: problem.id, limit: mostAttempts }),
  ]);
  const users = [...new Set([settings.user, ...recent.map((record) => record.user)])].sort();
  const view = el("div", { class: "stack" }, cards);
  const onchange = ({ target }) =>
    progressOf(problem, target.value).then(
      (progress) => fill(view, progress),
      (error) => fill(view, notice("bad", error.message)),
    );
  const people = select({ onchange }, [["", "Everyone"], ...users.map((user) => [user, user])], settings.user);
  return [users.length > 1 && el("div", { class: "row" }, field("User", people)), view];
}
