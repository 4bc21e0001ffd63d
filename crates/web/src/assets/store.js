// What is kept for the life of the tab. The browser forgets it when the tab is closed, and never sends it anywhere.

const PREFIX = "mazepress:";

/**
 * @param {string} key
 * @returns {any} This is null if nothing is kept, or if the browser forbids keeping.
 */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * The earlier value goes first, so that it cannot come back in place of one that is too large.
 * @param {string} key
 * @param {unknown} value Null forgets it.
 * @returns {boolean} Whether it was kept.
 */
export function keep(key, value) {
  try {
    sessionStorage.removeItem(PREFIX + key);
    if (value !== null) sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return value === null;
  }
}
