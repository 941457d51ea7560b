// What the browser keeps for the user when the tab is closed.

/** @param {string} key */
export const remembered = (key) => localStorage.getItem(key) ?? "";

/**
 * @param {string} key
 * @param {string} text an empty one is forgotten
 * @returns {boolean} false if there was no room for it
 */
export function remember(key, text) {
  localStorage.removeItem(key);
  try {
    if (text) localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * @template {HTMLInputElement | HTMLTextAreaElement} Control
 * @param {string} key
 * @param {Control} control
 */
export function keepingValue(key, control, fallback = "") {
  control.value = remembered(key) || fallback;
  control.addEventListener("input", () => remember(key, control.value));
  return control;
}
