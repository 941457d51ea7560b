import { post } from "../api.js";
import { card, el, field } from "../dom.js";
import { actionForm } from "./forms.js";
import { refreshRoom } from "./room.js";

export function loginPage() {
  const username = el("input", {
    name: "username",
    required: true,
    autocomplete: "username",
    autocapitalize: "none",
  });
  const password = el("input", {
    name: "password",
    type: "password",
    required: true,
    autocomplete: "current-password",
  });
  const send = async (/** @type {URLSearchParams} */ fields) => {
    await post("api/login", fields);
    await refreshRoom();
  };
  const content = card(
    "Log in",
    actionForm("login", "Log in", send, field("Username", username), field("Password", password)),
  );
  content.classList.add("narrow");
  return { title: "Log in", content, onshow: () => username.focus() };
}
