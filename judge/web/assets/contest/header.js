// The bar at the top of every page, and the alerts below it.
import { post } from "../api.js";
import { button, el, fill, notice, refill } from "../dom.js";
import { onRemembered, remember, remembered } from "../storage.js";
import { formatSpan } from "./labels.js";
import { connection, following, isJury, maySubmit, refreshRoom, room, serverTime } from "./room.js";

const byId = (/** @type {string} */ id) => document.getElementById(id);

/** Marks what the browser keeps for this account, so that logging out can remove it. */
export const ownKey = (/** @type {string} */ name) => `${room.id}/${room.me.username}/${name}`;

export const markMessagesRead = () => remember(ownKey("read"), String(room.messages.at(-1)?.id ?? ""));

export const unanswered = () =>
  room.messages.filter(
    (message) => message.from && !room.messages.some((reply) => reply.reply_to === message.id),
  );

const unread = () =>
  room.messages.filter((message) => !message.from && message.id > Number(remembered(ownKey("read"))));

function clockText() {
  const { start, end } = room.timetable;
  const now = serverTime();
  if (!start) return "Not started";
  if (now < start) return `Starts in ${formatSpan(start - now + 999)}`;
  if (!end) return "";
  return now < end ? `${formatSpan(end - now + 999)} left` : "Over";
}

// The next person at a shared computer must not find this one's drafts.
async function logOut() {
  await post("api/logout");
  for (const key of Object.keys(localStorage).filter((each) => each.includes(ownKey(""))))
    localStorage.removeItem(key);
  location.hash = "#/";
  await refreshRoom();
}

function drawLinks() {
  const isGuest = room.me.role === "guest";
  const count = (isJury() ? unanswered() : unread()).length;
  const current = document.querySelector(".top nav [aria-current]")?.id;
  const link = (/** @type {string} */ name, /** @type {any} */ label, href = `#/${name}`) =>
    el("a", { href, id: `to-${name}`, "aria-current": current === `to-${name}` && "page" }, label);
  refill(
    document.querySelector(".top nav"),
    link("problems", isGuest ? "Log in" : "Problems", "#/"),
    maySubmit() && link("submissions", "Submissions"),
    link("scoreboard", "Scoreboard"),
    !isGuest && link("messages", ["Messages", count > 0 && el("span", { class: "badge bad" }, count)]),
    isJury() && link("jury", "Jury"),
  );
  fill(byId("contest-name"), room.name);
  refill(
    byId("account"),
    !isGuest && [el("span", {}, room.me.name), button("Log out", logOut, { class: "quiet", id: "log-out" })],
  );
}

function drawAlerts() {
  const news = !isJury() && unread().at(-1);
  refill(
    byId("alerts"),
    connection.isLost &&
      notice("bad", "The server does not answer. This page keeps trying, and your draft is kept."),
    room.faults.map((fault) => notice("partial", fault)),
    news &&
      notice(
        "diagnosis",
        el("a", { href: "#/messages" }, news.to ? "From the jury" : "Announcement"),
        ": ",
        news.text,
      ),
  );
}

export function startHeader() {
  let watchedKey = "";
  const draw = () => {
    drawLinks();
    drawAlerts();
    if (watchedKey !== ownKey("read")) onRemembered((watchedKey = ownKey("read")), draw);
  };
  following(document.querySelector("header"), draw);
  let wasLost = false;
  const tick = () => {
    byId("clock").textContent = clockText();
    if (wasLost !== connection.isLost) drawAlerts();
    wasLost = connection.isLost;
  };
  tick();
  setInterval(tick, 250);
}
