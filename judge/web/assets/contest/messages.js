// Questions, answers and announcements.
import { path, post } from "../api.js";
import { button, card, checkbox, el, faint, field, fill, refill, select } from "../dom.js";
import { actionForm } from "./forms.js";
import { markMessagesRead, unanswered } from "./header.js";
import { formatWhen, problemChoices, problemName } from "./labels.js";
import { following, isJury, maySubmit, refreshRoom, room, teamName } from "./room.js";

/** @typedef {import("./room.js").Message} Message */

const textField = (/** @type {string} */ label) =>
  field(label, el("textarea", { name: "text", rows: 3, required: true }));

/**
 * @param {URLSearchParams} fields
 * @param {HTMLFormElement} form
 */
async function send(fields, form) {
  await post(path`api/contests/${room.id}/clarifications`, fields);
  form.reset();
  await refreshRoom();
}

function newMessageCard() {
  const about = field("About", select({ name: "problem_id" }, problemChoices("The contest")));
  if (!isJury())
    return card("Ask the jury", actionForm("message", "Ask", send, about, textField("Question")));
  const to = field(
    "To",
    select({ name: "to_team_id" }, [["", "Everyone"], ...room.teams.map(({ id, name }) => [id, name])]),
  );
  return card(
    "Announce",
    actionForm("message", "Send", send, el("div", { class: "row halves" }, about, to), textField("Text")),
  );
}

/**
 * @param {Message} question
 * @param {() => void} onSent
 */
function answerForm(question, onSent) {
  /** @type {typeof send} */
  const sendAnswer = async (fields, form) => {
    const isPublic = fields.has("public");
    const answer = {
      reply_to_id: String(question.id),
      problem_id: question.problem,
      to_team_id: isPublic ? "" : question.from,
      // The others do not see the question itself.
      text: (isPublic ? `${question.text.replace(/^/gm, "> ")}\n\n` : "") + fields.get("text"),
    };
    await send(new URLSearchParams(answer), form);
    onSent();
  };
  return actionForm(
    "answer",
    "Answer",
    sendAnswer,
    textField("Answer"),
    checkbox("public", "Send it to everyone, with the question"),
  );
}

/** @param {Message} message */
function messageView(message) {
  const party = (/** @type {string} */ team) => (isJury() ? teamName(team) : "you");
  const route = message.from
    ? `From ${party(message.from)}`
    : `From the jury to ${message.to ? party(message.to) : "everyone"}`;
  const facts = [route, message.problem && problemName(message.problem), formatWhen(message.time)];
  return el("div", { class: "message" }, faint(facts.filter(Boolean).join(" · ")), el("p", {}, message.text));
}

export function messagesPage() {
  // One form moves among the questions, so that what is typed in it outlives each new message.
  const answering = { question: 0, form: el("div") };
  function answer(/** @type {Message} */ question) {
    answering.question = question.id;
    const done = () => {
      answering.question = 0;
      draw();
    };
    fill(answering.form, answerForm(question, done));
    draw();
    answering.form.querySelector("textarea").focus();
  }
  /** @returns {Message[]} */
  const thread = (/** @type {Message} */ first) => [
    first,
    ...room.messages.filter((each) => each.reply_to === first.id).flatMap(thread),
  ];
  function threadCard(/** @type {Message} */ first) {
    const question = thread(first).findLast((each) => each.from);
    const style = { class: unanswered().includes(question) && "primary" };
    const reply = () =>
      answering.question === question.id
        ? answering.form
        : el(
            "div",
            { class: "row" },
            button("Answer…", () => answer(question), style),
          );
    return card("", thread(first).map(messageView), isJury() && question && reply());
  }
  const threads = el("div", { class: "stack", id: "threads" });
  function draw() {
    const typing = /** @type {HTMLElement} */ (
      answering.form.contains(document.activeElement) && document.activeElement
    );
    const firsts = room.messages.filter((message) => !message.reply_to).toReversed();
    refill(threads, firsts.length ? firsts.map(threadCard) : card("", faint("There are no messages yet.")));
    if (typing) typing.focus();
    if (threads.isConnected) markMessagesRead();
  }
  following(threads, draw);
  const title = "Messages";
  const content = el(
    "div",
    { class: "stack" },
    el("h1", {}, title),
    el("div", { class: "columns" }, threads, maySubmit() && newMessageCard()),
  );
  return { title, content, onshow: markMessagesRead };
}
