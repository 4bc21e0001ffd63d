// A teacher's own questions, pasted or opened.

import { Problem, post } from "./api.js";
import { element, find, maybe, saying } from "./dom.js";
import { Held, whenChosen } from "./files.js";
import { keep, recall } from "./store.js";
import { say } from "./words.js";

/** @typedef {{items: object[], warnings: import("./dom.js").Said[]}} List */

/** The server knows these headings, so a pasted list that has them is sent as it is. */
const HEADINGS = /^\W*(questions?|right|correct)\b.*\b(answers?|wrong|incorrect)\b/im;
const pasted = maybe("#pasted-items", HTMLTextAreaElement);
/** @type {Held<{name: string, list: List}>} */
const opened = new Held("items");
/** @type {{body: string, list: List} | null} */
let lastPasted = null;

const columns = () => find("#items-columns", HTMLSelectElement);
const headed = () => find("#items-headed", HTMLInputElement);

/**
 * Gives the pasted rows with a row of headings, and how many rows that adds.
 * @param {string} text
 */
function withHeadings(text) {
  if (HEADINGS.test(text)) return { body: text, added: 0 };
  const between = ["\t", ";"].find((mark) => text.includes(mark)) ?? ",";
  // Only a spreadsheet's columns are sure to be meant, so a comma in a typed question is not taken for one.
  const wrong = Array(between === "," ? 0 : 8).fill("Wrong");
  const headings = (columns().value === "Right" ? ["Right", "Wrong"] : ["Question", "Answer", ...wrong]).join(
    between,
  );
  return headed().checked
    ? { body: text.replace(/\S.*/, headings), added: 0 }
    : { body: `${headings}\n${text}`, added: 1 };
}

/**
 * @param {BodyInit} body
 * @param {number} added
 * @returns {Promise<List>}
 */
async function read(body, added) {
  /** @param {import("./dom.js").Said} said */
  const renumbered = (said) => ({
    ...said,
    field: "items",
    message: said.message.replace(/\b([Rr]ow) (\d+)/g, (_, row, number) => `${row} ${number - added}`),
  });
  try {
    /** @type {List} */
    const { items, warnings } = await (await post("items", body)).json();
    return { items, warnings: warnings.map(renumbered) };
  } catch (error) {
    throw error instanceof Problem ? new Problem(renumbered(error)) : error;
  }
}

/** @param {string} text */
async function readPasted(text) {
  const { body, added } = withHeadings(text);
  const own = lastPasted?.body === body ? lastPasted : { body, list: await read(body, added) };
  return (lastPasted = own).list;
}

/** Gives the questions, or null if there are none. */
export async function readyItems() {
  if (!pasted) return null;
  element("items-note").replaceChildren();
  const list = opened.content?.list ?? (pasted.value.trim() ? await readPasted(pasted.value) : null);
  if (!list) return null;
  const notes = list.warnings.flatMap((warning) => [" ", saying("span", warning)]);
  element("items-note").replaceChildren(say("{count} items.", { count: list.items.length }), ...notes);
  return list.items;
}

/** @param {() => unknown} onChange */
export function setUpQuestions(onChange) {
  if (!pasted) return;
  const kept = recall("questions");
  if (kept) [pasted.value, columns().value, headed().checked] = kept;
  element("questions").addEventListener("input", ({ target }) => {
    if (target === pasted) opened.set(null);
    keep("questions", [pasted.value, columns().value, headed().checked]);
  });
  const open = async (/** @type {File} */ file) => {
    opened.set({ name: file.name, list: await read(file, 0) });
    pasted.value = "";
    keep("questions", null);
  };
  whenChosen("items", open, onChange);
}
