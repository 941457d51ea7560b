// What the browser keeps for the user when the tab is closed. All tabs see the same.

const changes = new EventTarget();
addEventListener("storage", ({ key }) => changes.dispatchEvent(new Event(key)));

/** @param {string} key */
export const remembered = (key) => localStorage.getItem(key) ?? "";

/**
 * @param {string} key
 * @param {string} text an empty one is forgotten
 * @returns {boolean} false if there was no room for it; the earlier text then stays
 */
export function remember(key, text) {
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
  } catch {
    return false;
  }
  changes.dispatchEvent(new Event(key));
  return true;
}

/**
 * @param {string} key
 * @param {(text: string) => void} follow is called when it changes, in this tab or another
 */
export const onRemembered = (key, follow) => changes.addEventListener(key, () => follow(remembered(key)));

/**
 * @template {HTMLInputElement | HTMLTextAreaElement} Control
 * @param {string} key
 * @param {Control} control
 */
export function keepingValue(key, control, fallback = "") {
  control.value = remembered(key) || fallback;
  control.addEventListener("input", () => remember(key, control.value));
  onRemembered(key, (text) => control.value !== text && (control.value = text));
  return control;
}

/** What only this tab keeps, over a reload too. */
export const inThisTab = {
  get: (/** @type {string} */ key) => JSON.parse(sessionStorage.getItem(key)),
  set(/** @type {string} */ key, /** @type {any} */ value) {
    try {
      sessionStorage.setItem(key, JSON.stringify(value));
    } catch {
      sessionStorage.removeItem(key); // too large, and an older one would mislead
    }
  },
};
