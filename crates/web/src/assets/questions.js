// A teacher's own questions, pasted or opened. Either goes to the one reader just as it is.

import { Problem } from "./api.js";
import { element, find, maybe, withText } from "./dom.js";
import { postList, showFileChoices } from "./file-choices.js";
import { Held, asAddress, fromAddress, whenChosen } from "./files.js";
import { keep, recall } from "./store.js";
import { say } from "./words.js";

/**
 * @typedef {import("./file-choices.js").FileChoices} FileChoices
 * @typedef {{items: object[]} & import("./file-choices.js").Facts} List
 */

const pasted = maybe("#pasted-items", HTMLTextAreaElement);
/** @type {Held<{name: string, address: string, choices: FileChoices}>} */
const opened = new Held("items");
/** @type {{source: string, query: string, list: List} | null} */
let last = null;
/** @type {() => void} */
let onChange = () => {};

/** Each value of these menus is a piece of a query. */
const menus = () => ["columns", "first-row"].map((name) => find(`#items-${name}`, HTMLSelectElement));

/**
 * @param {Record<string, string>} choices
 * @param {BodyInit} body
 * @returns {Promise<List>}
 */
async function read(choices, body) {
  try {
    return await (await postList("items", choices, body)).json();
  } catch (error) {
    throw error instanceof Problem ? Object.assign(error, { field: "items" }) : error;
  }
}

/** @param {FileChoices} change */
function choose(change) {
  if (opened.content) opened.set({ ...opened.content, choices: { ...opened.content.choices, ...change } });
  onChange();
}

/** Gives the questions, or null if there are none. */
export async function readyItems() {
  if (!pasted) return null;
  element("items-note").replaceChildren();
  const file = opened.content;
  const source = file?.address ?? pasted.value;
  if (!file) showFileChoices("items", null, {}, choose);
  if (!source.trim()) return null;
  const picked = new URLSearchParams(
    menus()
      .map((menu) => menu.value)
      .join("&"),
  );
  const choices = { ...Object.fromEntries(picked), ...file?.choices };
  const query = JSON.stringify(choices);
  const known = last?.source === source && last.query === query ? last.list : null;
  const list = known ?? (await read(choices, file ? fromAddress(source) : source));
  last = { source, query, list };
  if (file) showFileChoices("items", list, file.choices, choose);
  const notes = list.warnings.flatMap((warning) => [" ", withText("span", warning.message)]);
  element("items-note").replaceChildren(say("items", { count: list.items.length }), ...notes);
  return list.items;
}

/** @param {() => unknown} changed */
export function setUpQuestions(changed) {
  if (!pasted) return;
  onChange = changed;
  const controls = [pasted, ...menus()];
  const save = () =>
    keep(
      "question-controls",
      controls.map((control) => control.value),
    );
  controls.forEach(
    (control, place) => (control.value = recall("question-controls")?.[place] ?? control.value),
  );
  element("questions").addEventListener("input", ({ target }) => {
    if (target === pasted) opened.set(null);
    save();
  });
  const open = async (/** @type {File} */ file) => {
    await read({}, file);
    opened.set({ name: file.name, address: await asAddress(file), choices: {} });
    controls.forEach((control) => (control.value = ""));
    save();
  };
  whenChosen("items", open, onChange);
}
