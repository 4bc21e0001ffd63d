// The class list as a file, with the level of the class in it.

import { saveFile } from "./dom.js";
import { detailsOf } from "./identity.js";
import { choose, noteHabit, usual, values } from "./settings.js";

/** @typedef {import("./identity.js").Pupil} Pupil */

const HEADINGS = ["Name", "Level", "Maze word", "Skill", "Sheet language"];

/**
 * A spreadsheet would run a cell that starts like a formula, but not one that starts with a space.
 * @param {string | null | undefined} text
 */
const cell = (text) => `"${(text ?? "").replace(/^[=+@-]/, " $&").replaceAll('"', '""')}"`;

/**
 * The later columns are there only if some pupil needs them.
 * @param {Pupil[]} pupils
 */
export function saveList(pupils) {
  const ofTheClass = values().preset ?? "";
  const rows = pupils.map((pupil) => {
    const { preset, word, skill, language } = detailsOf(pupil);
    return [pupil.name, preset || ofTheClass, word, skill, language];
  });
  const width = Math.max(2, ...rows.map((row) => row.findLastIndex(Boolean) + 1));
  const written = rows.map((row) => row.map((text, place) => (place === 1 ? text : cell(text))));
  const lines = [HEADINGS, ...written].map((row) => `${row.slice(0, width).join()}\r\n`);
  saveFile(new Blob(["\uFEFF", ...lines], { type: "text/csv" }), "class-list.csv");
}

/**
 * Where a file gives everyone a level, the commonest becomes that of the class, so that the level's cards still work.
 * @param {Pupil[]} pupils
 * @returns {boolean} Whether it did.
 */
export function takeClassLevel(pupils) {
  const [levels, { preset }] = [pupils.map((pupil) => pupil.listed.preset ?? ""), values()];
  if (!preset || levels.length === 0 || levels.includes("")) return false;
  const count = (/** @type {string} */ level) => levels.filter((own) => own === level).length;
  const [commonest] = [...new Set([preset, ...levels])].sort((one, other) => count(other) - count(one));
  const level = preset !== usual.preset && levels.includes(preset) ? preset : commonest;
  choose("preset", level);
  noteHabit("preset");
  for (const { listed } of pupils) if (listed.preset === level) listed.preset = null;
  return true;
}
