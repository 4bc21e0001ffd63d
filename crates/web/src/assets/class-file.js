// The class list as a file, with the level and the language of the class in it.

import { maybe, saveFile } from "./dom.js";
import { detailsOf } from "./identity.js";
import { choose, idea, noteHabit, usual, values } from "./settings.js";

/** @typedef {import("./identity.js").Pupil} Pupil */

const HEADINGS = ["Name", "Level", "Maze word", "Skill", "Sheet language", "Name line", "Class language"];

/** This is the level that the last list gave the class. @type {{level: string, before: string} | null} */
let taken = null;

/**
 * A spreadsheet would run a cell that starts like a formula, but not one that starts with a space.
 * @param {string | null | undefined} text
 */
const cell = (text) => `"${(text ?? "").replace(/^[=+@-]/, " $&").replaceAll('"', '""')}"`;

/** @param {Pupil[]} pupils */
export function saveList(pupils) {
  const { preset: ofTheClass = "", language: classLanguage = "en" } = values();
  const rows = pupils.map((pupil) => {
    const { preset, word, skill, language, blank } = detailsOf(pupil);
    const own = [word, skill, language, blank ? "blank" : "", classLanguage];
    return [cell(pupil.name), preset || ofTheClass, ...own.map(cell)];
  });
  const lines = [HEADINGS, ...rows].map((row) => `${row.join()}\r\n`);
  saveFile(new Blob(["\uFEFF", ...lines], { type: "text/csv" }), "class-list.csv");
}

/**
 * @param {string | undefined} language This is the class's, if the file gives one.
 * @returns {boolean} Whether that changed the sheets.
 */
export function takeClassLanguage(language) {
  const menu = maybe("select[name=language]", HTMLSelectElement);
  if (!language || !menu || language === (menu.value || "en")) return false;
  menu.selectedIndex = Math.max(
    0,
    [...menu.options].findIndex((option) => option.value === language),
  );
  noteHabit("language");
  return true;
}

/**
 * Where a file gives everyone a level, the commonest becomes that of the class, so that the level's cards still work.
 * @param {Pupil[]} pupils
 * @returns {boolean} Whether it did.
 */
export function takeClassLevel(pupils) {
  // A level that came from a list goes with it, as when its column turns out to hold something else.
  if (taken && taken.level === values().preset) {
    choose("preset", taken.before);
    noteHabit("preset");
  }
  taken = null;
  const [levels, { preset }] = [pupils.map((pupil) => pupil.listed.preset ?? ""), values()];
  // The weeks of a half term have levels of their own, which the class's is set to match.
  if (idea === "term" || !preset || levels.length === 0 || levels.includes("")) return false;
  const count = (/** @type {string} */ level) => levels.filter((own) => own === level).length;
  const [commonest] = [...new Set([preset, ...levels])].sort((one, other) => count(other) - count(one));
  const level = preset !== usual.preset && levels.includes(preset) ? preset : commonest;
  taken = { level, before: preset };
  choose("preset", level);
  noteHabit("preset");
  for (const { listed } of pupils) if (listed.preset === level) listed.preset = null;
  return true;
}
