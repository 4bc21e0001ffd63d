// The class list: pasted or opened, shown as a table, and saved as a file. It lives only in this tab.

import { clearProblems, post, showProblem } from "./api.js";
import { button, element, find, saveFile, sentence } from "./dom.js";
import { field } from "./settings.js";

/** @typedef {{name: string, preset: string | null}} Pupil */

const TYPING_PAUSE_MS = 200;
const names = find("#names", HTMLTextAreaElement);
const promise = element("roster-note").textContent;

/** @type {Pupil[]} */
let pupils = [];
/** @type {Promise<unknown>} */
let reading = Promise.resolve();
/** @type {unknown} */
let fault = null;
let newest = 0;

/** The class, once any list that is being read has been. It fails while the list cannot be read. */
export async function readyPupils() {
  for (let awaited = null; awaited !== reading; await awaited) awaited = reading;
  if (fault) throw fault;
  return pupils;
}

/**
 * A spreadsheet would run a cell that starts like a formula, but not one that starts with a space.
 * @param {string} text
 */
const cell = (text) => `"${text.replace(/^[=+@-]/, " $&").replaceAll('"', '""')}"`;

const asCsv = () =>
  ["Name,Level", ...pupils.map((pupil) => `${cell(pupil.name)},${pupil.preset ?? ""}`), ""].join("\r\n");

/** @param {() => void} onChange */
function showTable(onChange) {
  const rows = pupils.map((pupil) => {
    const row = document.importNode(find("#pupil-row", HTMLTemplateElement).content, true);
    const level = find("select", HTMLSelectElement, row);
    find("bdi", HTMLElement, row).textContent = pupil.name;
    level.setAttribute("aria-label", `Level for ${pupil.name}`);
    level.value = pupil.preset ?? "";
    level.addEventListener("input", (event) => {
      event.stopPropagation();
      pupil.preset = level.value || null;
      onChange();
    });
    return row;
  });
  find("#pupils tbody", HTMLElement).replaceChildren(...rows);
  for (const id of ["pupils", "save-list", "clear-list"]) element(id).hidden = pupils.length === 0;
  element("count-label").textContent = pupils.length ? "Sheets for each pupil" : "How many sheets";
}

/**
 * Levels that were set in the table outlast an edit of the pasted names.
 * @param {Pupil[]} fresh
 */
function keepLevels(fresh) {
  const earlier = [...pupils];
  for (const pupil of fresh) {
    let index = earlier.findIndex((other) => other.name === pupil.name);
    // A name that has gone from this very place is one whose spelling was mended.
    const here = pupils[fresh.indexOf(pupil)];
    if (index < 0 && fresh.length === pupils.length && !fresh.some((other) => other.name === here.name))
      index = earlier.indexOf(here);
    if (index >= 0) pupil.preset ??= earlier[index].preset;
    if (index >= 0) earlier.splice(index, 1);
  }
}

/**
 * @param {File | null} file The file to read, or null for the pasted names.
 * @param {() => void} onChange
 */
async function read(file, onChange) {
  const mine = ++newest;
  if (!file) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  try {
    const body = file ?? names.value;
    const isEmpty = !file && !names.value.trim();
    /** @type {{pupils: Pupil[], warnings: {message: string}[]}} */
    const list =
      isEmpty || mine !== newest
        ? { pupils: [], warnings: [] }
        : await (await post("v1/roster", body)).json();
    if (mine !== newest) return;
    if (file) names.value = list.pupils.map((pupil) => pupil.name).join("\n");
    else keepLevels(list.pupils);
    // A count that was for the whole class would now be for each pupil.
    if (pupils.length === 0 && list.pupils.length > 0) field("count").value = "1";
    [pupils, fault] = [list.pupils, null];
    const count = pupils.length ? [`${pupils.length} ${pupils.length === 1 ? "pupil" : "pupils"}.`] : [];
    element("roster-note").textContent = [
      ...count,
      ...list.warnings.map((warning) => sentence(warning.message)),
      promise,
    ].join(" ");
    clearProblems();
    showTable(onChange);
    onChange();
  } catch (error) {
    if (mine !== newest) return;
    if (!file) fault = error;
    showProblem(error, "roster");
  }
}

/**
 * @param {() => void} onChange
 * @returns {(file: File) => void} Opens a class list.
 */
export function setUpPupils(onChange) {
  /** @param {File | null} file */
  const start = (file) => void (reading = read(file, onChange));
  const chooser = find("#roster-file", HTMLInputElement);
  names.addEventListener("input", () => start(null));
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) start(chooser.files[0]);
    chooser.value = "";
  });
  button("save-list").addEventListener("click", () =>
    saveFile(new Blob(["\uFEFF", asCsv()], { type: "text/csv" }), "class-list.csv"),
  );
  button("clear-list").addEventListener("click", () => {
    names.value = "";
    names.focus();
    start(null);
  });
  if (names.value) start(null);
  return start;
}
