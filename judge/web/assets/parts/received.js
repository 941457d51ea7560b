// Marks a problem that came without the secret, which any program on this machine could have sent.
import { el, faint, notice } from "../dom.js";

/** @typedef {{url: string}} Receipt The address is only what the sender claims, and may be empty. */

/** @param {Receipt} receipt */
export const receivedMark = ({ url }) =>
  el("div", {}, el("span", { class: "badge partial" }, "Received"), " ", faint(url || "with no address"));

/** @param {string} id */
export const receivedNotice = (id) =>
  notice(
    "partial",
    "This problem was received on Competitive Companion's port. If you did not send it, remove it with ",
    el("code", {}, `judge remove ${id}`),
    ".",
  );
