// What is kept for the life of the tab. The browser forgets it when the tab is closed, and never sends it anywhere.

import { host } from "./host.js";

const PREFIX = "mazepress:";

/**
 * @param {string} key
 * @returns {any} This is null if nothing is kept.
 */
export function recall(key) {
  try {
    return JSON.parse(host.memory.get(key) ?? sessionStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * The earlier value goes first, so that it cannot come back in place of one that is too large.
 * @param {string} key
 * @param {unknown} value Null forgets it.
 * @returns {boolean} Whether it will outlast a reload.
 */
export function keep(key, value) {
  host.memory.delete(key);
  try {
    sessionStorage.removeItem(PREFIX + key);
    if (value !== null) sessionStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    if (value !== null) host.memory.set(key, JSON.stringify(value));
    return value === null;
  }
}
