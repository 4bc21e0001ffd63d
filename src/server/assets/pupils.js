// The class list: pasted or opened, shown as a table, and saved as a file. It lives only in this tab.

import { Problem, clearProblems, post, showProblem } from "./api.js";
import { hideColumns, showColumns } from "./columns.js";
import { button, element, find, inEnglish, saveFile, sentence, withText } from "./dom.js";
import { field } from "./settings.js";
import { say } from "./words.js";

/**
 * @typedef {import("./columns.js").Choices} Choices
 * @typedef {{name: string, preset: string | null, word?: string, skill?: string, language?: string | null,
 *   blank?: boolean}} Pupil
 * @typedef {{pupils: Pupil[], warnings: {code: string, message: string}[]}} List
 * @typedef {{table: import("./columns.js").Table | null, list: List | null,
 *   problem: {code: string, detail: string} | null}} Answer
 * @typedef {{body: File | string, choices: Choices, isTyped: boolean, isRereading?: boolean}} Source
 */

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
let isCountTyped = false;
/** @type {Set<string>} */
let trusted = new Set();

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

/** The later columns are there only if some pupil needs them. */
function asCsv() {
  const rows = pupils.map((pupil) => [pupil.name, pupil.preset, pupil.word, pupil.skill, pupil.language]);
  const width = Math.max(2, ...rows.map((row) => row.map(Boolean).lastIndexOf(true) + 1));
  const written = rows.map((row) =>
    row.map((text, place) => (place === 1 ? (text ?? "") : cell(text ?? ""))),
  );
  return [["Name", "Level", "Maze word", "Skill", "Sheet language"], ...written]
    .map((row) => `${row.slice(0, width).join()}\r\n`)
    .join("");
}

/**
 * One name that no font has need not stop the class, since its line can be filled in by hand.
 * @param {unknown} error
 * @param {() => void} onChange
 */
export function offerBlankLine(error, onChange) {
  const isOfLetters = error instanceof Problem && error.code === "missing_glyph";
  const pupil = pupils[Number(isOfLetters ? /^pupils\[(\d+)\]\.name/.exec(error.field)?.[1] : NaN)];
  if (!pupil) return;
  const offer = withText("button", say("Leave that Name line blank"));
  Object.assign(offer, { type: "button", lang: document.documentElement.lang }).addEventListener(
    "click",
    () => {
      pupil.blank = true;
      showTable(onChange);
      onChange();
    },
  );
  document.querySelector("#field-error")?.append(" ", offer);
}

/** @param {() => void} onChange */
function showTable(onChange) {
  const rows = pupils.map((pupil) => {
    const row = document.importNode(find("#pupil-row", HTMLTemplateElement).content, true);
    find("bdi", HTMLElement, row).textContent = pupil.name;
    find("small", HTMLElement, row).hidden = !pupil.blank;
    const named = { name: pupil.name };
    for (const own of /** @type {const} */ (["preset", "language"])) {
      const menu = find(`select.${own}`, HTMLSelectElement, row);
      menu.ariaLabel = own === "preset" ? say("Level for {name}", named) : say("Language for {name}", named);
      menu.value = pupil[own] ?? "";
      menu.addEventListener("input", (event) => {
        event.stopPropagation();
        pupil[own] = menu.value || null;
        onChange();
      });
    }
    for (const own of /** @type {const} */ (["word", "skill"])) {
      const input = find(own === "word" ? "input" : ".skill", HTMLInputElement, row);
      input.setAttribute(
        "aria-label",
        own === "word" ? say("Maze word for {name}", named) : say("Skill for {name}", named),
      );
      input.value = pupil[own] ?? "";
      input.addEventListener("input", (event) => {
        event.stopPropagation();
        pupil[own] = input.value.trim() || undefined;
      });
      input.addEventListener("change", onChange);
    }
    return row;
  });
  find("#pupils tbody", HTMLElement).replaceChildren(...rows);
  for (const id of ["pupils", "save-list"]) element(id).hidden = pupils.length === 0 || Boolean(fault);
  element("clear-list").hidden = pupils.length === 0 && !fault;
  element("count-label").textContent = pupils.length ? say("Sheets for each pupil") : say("How many sheets");
}

/**
 * Levels, words and skills that were set in the table outlast an edit of the pasted names.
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
    if (index < 0) continue;
    const [same] = earlier.splice(index, 1);
    pupil.preset ??= same.preset;
    pupil.skill ??= same.skill;
    // A word may be a nickname. Like a language, it must never pass to another child.
    if (same.name !== pupil.name) continue;
    pupil.word ??= same.word;
    pupil.language ??= same.language;
    pupil.blank = same.blank;
  }
}

/**
 * A name that was put back, or that a file gave, stays a pupil when the names are edited.
 * @returns {Source}
 */
function typedSource() {
  const lines = names.value.split("\n").map((line) => line.trim());
  const kept = lines.flatMap((line, place) => (trusted.has(line) ? [place + 1] : []));
  return { body: names.value, choices: kept.length ? { keep_row: kept.join() } : {}, isTyped: true };
}

/** @param {Answer["problem"]} problem */
function question(problem) {
  const words =
    problem?.code === "ambiguous_file"
      ? say("Which column has the pupils’ names? Press its heading in the table.")
      : `${sentence(problem?.detail ?? "")} ${say("Mend the list, or choose other columns in the table.")}`;
  return new Problem(words, "roster");
}

/**
 * @param {List} list
 * @param {Source} source
 */
function accept(list, source) {
  if (source.isTyped || source.isRereading) keepLevels(list.pupils);
  if (!source.isTyped) {
    names.value = list.pupils.map((pupil) => pupil.name).join("\n");
    trusted = new Set(list.pupils.map((pupil) => pupil.name));
  }
  // A count that was typed for the whole class would now be for each pupil. One from a shared address stays.
  if (pupils.length === 0 && list.pupils.length > 0 && isCountTyped) field("count").value = "1";
  [pupils, fault] = [list.pupils, null];
  const count = pupils.length === 1 ? say("1 pupil.") : say("{count} pupils.", { count: pupils.length });
  // The table shows the rows that were left out.
  const doubts = list.warnings.filter((warning) => warning.code !== "row_skipped");
  element("roster-note").replaceChildren(
    pupils.length ? `${count} ` : "",
    ...doubts.map(({ message }) => inEnglish("span", `${sentence(message)} `)),
    promise ?? "",
  );
  clearProblems();
}

/**
 * @param {Source} source
 * @param {() => void} onChange
 */
async function read(source, onChange) {
  const mine = ++newest;
  if (source.isTyped) await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
  if (mine !== newest) return;
  try {
    /** @type {Answer} */
    const { table, list, problem } =
      source.isTyped && !names.value.trim()
        ? { table: null, list: { pupils: [], warnings: [] }, problem: null }
        : await (await post(`v1/roster/table?${new URLSearchParams(source.choices)}`, source.body)).json();
    if (mine !== newest) return;
    const isPlain = source.isTyped && table?.columns.length === 1 && !table.rows.some((row) => row.left_out);
    /** @param {Choices} change */
    const choose = (change) => {
      const choices = { ...source.choices, ...change };
      reading = read({ body: source.body, choices, isTyped: false, isRereading: true }, onChange);
    };
    if (table && !(isPlain && list)) showColumns(table, source.choices, choose);
    else hideColumns();
    // Until a question is answered there is no class, so the earlier one cannot be printed by mistake.
    if (list) accept(list, source);
    else [fault, element("roster-note").textContent] = [question(problem), promise];
    showTable(onChange);
    onChange();
  } catch (error) {
    if (mine !== newest) return;
    if (source.isTyped) fault = error;
    showProblem(error, "roster");
  }
}

/**
 * @param {() => void} onChange
 * @returns {(file: File) => void} Opens a class list.
 */
export function setUpPupils(onChange) {
  /** @param {File | null} file */
  const start = (file) =>
    void (reading = read(file ? { body: file, choices: {}, isTyped: false } : typedSource(), onChange));
  const chooser = find("#roster-file", HTMLInputElement);
  names.addEventListener("input", () => start(null));
  field("count").addEventListener("input", () => (isCountTyped = true));
  chooser.addEventListener("change", () => {
    if (chooser.files?.[0]) start(chooser.files[0]);
    chooser.value = "";
  });
  button("save-list").addEventListener("click", () =>
    saveFile(new Blob(["\uFEFF", asCsv()], { type: "text/csv" }), "class-list.csv"),
  );
  button("clear-list").addEventListener("click", () => {
    names.value = "";
    trusted.clear();
    names.focus();
    start(null);
  });
  if (names.value) start(null);
  return start;
}
