// What the form has no field for: the rows of a pack, and any other options that a job file gave.

import { maybe } from "./dom.js";
import { choose, idea } from "./settings.js";
import { keep, recall } from "./store.js";

/** @typedef {Record<string, any>} Options */

/** A longer address might be refused, so such a pack stays in the tab, and the address only says so. */
const LONGEST_IN_AN_ADDRESS = 5000;
const IN_THE_TAB = "kept";
/** These hold names or a teacher's own files, which never go in an address. */
const PRIVATE = /"(pupils|only|items|mask)":/;

const field = maybe("[name=pack]", HTMLInputElement);

/** @returns {Options | null} */
function ofTheAddress() {
  if (field?.value === IN_THE_TAB) return recall(`pack:${idea}`);
  try {
    const { parts, ...others } = JSON.parse(field?.value ?? "");
    return { ...others, parts: parts.map((/** @type {Options} */ row) => ({ ...row })) };
  } catch {
    return null;
  }
}

/** This is null until there are rows. */
let pack = ofTheAddress();

export const hasRows = field !== null;
/** The address was made in another tab, which kept its rows, or else has been cut short. */
export const areRowsLost = Boolean(field?.value) && !pack;
export const currentPack = () => pack;

/** @param {Options} next */
export function setPack(next) {
  pack = next;
  const text = JSON.stringify(next);
  const isShared = encodeURIComponent(text).length <= LONGEST_IN_AN_ADDRESS && !PRIVATE.test(text);
  keep(`pack:${idea}`, isShared ? null : next);
  choose("pack", isShared ? text : IN_THE_TAB);
}
