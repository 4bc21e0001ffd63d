// The page's words in the browser's language.

/** @type {Record<string, string>} */
const table = JSON.parse(document.querySelector("#translations")?.textContent ?? "{}");

/**
 * A test finds the ids by this function's name, so each is written out where it is said.
 * @param {string} id An id of `script.ftl`.
 * @param {Record<string, string | number>} [values] Each takes the place of its name in braces.
 */
export const say = (id, values = {}) =>
  (table[id] ?? id).replace(/\{(\w+)\}/g, (slot, name) => String(values[name] ?? slot));
