// The pages of a contest.
import { startPages } from "../shell.js";
import { startHeader } from "./header.js";
import { juryPage } from "./jury.js";
import { loginPage } from "./login.js";
import { messagesPage } from "./messages.js";
import { problemPage, problemsPage } from "./problems.js";
import { following, isJury, keepDoing, maySubmit, refreshRoom, room, timeBetweenLooks } from "./room.js";
import { scoreboardPage } from "./scoreboard.js";
import { submissionPage } from "./submission.js";
import { submissionsPage } from "./submissions.js";

let isStarted = false;

// Each page is made for one visitor and one list of problems.
function followTheRoom() {
  const shapeNow = () => JSON.stringify([room.me, room.problems.map(({ id }) => id), room.by_points]);
  let shape = shapeNow();
  following(document.body, () => {
    if (shape !== shapeNow()) show();
    shape = shapeNow();
  });
  startHeader();
  keepDoing(document.body, refreshRoom, timeBetweenLooks);
}

/**
 * @param {string[]} parts
 * @param {URLSearchParams} query
 */
async function choosePage([section, id], query) {
  if (!room.id) await refreshRoom();
  if (!isStarted) followTheRoom();
  isStarted = true;
  if (section === "scoreboard") return scoreboardPage(query);
  if (room.me.role === "guest") return loginPage();
  if (section === "submissions" && maySubmit()) return id ? submissionPage(id) : submissionsPage(query);
  if (section === "messages") return messagesPage();
  if (section === "jury" && isJury()) return juryPage(query);
  if (section === "problems" && id && room.problems.length) return problemPage(id, query);
  if (!section || section === "problems") return problemsPage();
  throw new Error("There is no such page.");
}

const show = startPages(choosePage, (section) => section || "problems");
