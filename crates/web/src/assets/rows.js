// The rows of a half term or a book, which can be added, moved and removed.

import { WEEKDAYS, schoolDays } from "./days.js";
import { button, element, find, whenPressed } from "./dom.js";
import { areRowsLost, currentPack, hasRows, setPack } from "./pack.js";
import { showRowPictures } from "./row-pictures.js";
import { LEVELS, offered, rowItem, withinItsKind } from "./row.js";
import { choose, idea, values } from "./settings.js";
import { say } from "./words.js";

/** @typedef {import("./pack.js").Options} Options */

const SHEETS_OF_A_SECTION = 10;

/** @type {ReturnType<typeof offered>} */
const { kinds, plans } = hasRows ? offered() : { kinds: [], plans: [] };
/** These are the packs before each change that lost something, with the plan and the level that went with them. @type {Options[]} */
const earlier = [];
/** These are the plan that the rows began as, and the level of the class that they are for. */
let [plan, preset] = ["", ""];
let onChange = () => {};

/** @returns {Options[]} */
const rows = () => currentPack()?.parts ?? [];
/** @param {Options} row */
const countOf = (row) => Math.max(Math.floor(Number(row.count)), 1) || 1;
/** Gives the days of each week that no row keeps to. */
const freeDays = () =>
  Math.max(WEEKDAYS.length - new Set(rows().flatMap((row) => row.weekday ?? [])).size, 1);

export const totalRounds = () => rows().reduce((sum, row) => sum + countOf(row), 0);

/** Lists the weeks that each row is printed in. A holiday, or a start in midweek, moves the later rows on. */
function weeksOfRows() {
  const left = rows().map(countOf);
  const weeks = rows().map(() => /** @type {number[]} */ ([]));
  for (const { week, weekday } of schoolDays(totalRounds())) {
    const waiting = (/** @type {string | undefined} */ day) =>
      rows().findIndex((row, place) => left[place] > 0 && (row.weekday || undefined) === day);
    const place = [weekday, undefined, ...WEEKDAYS].map(waiting).find((found) => found >= 0) ?? 0;
    left[place]--;
    weeks[place].push(week);
  }
  return weeks;
}

/** @param {number} place */
export function nameOfRow(place, allWeeks = weeksOfRows()) {
  const row = rows()[place];
  if (idea === "book" || !row) return say("section-number", { number: place + 1 });
  const weekday = element("rows").children[place]?.querySelector("[data-option=weekday] :checked");
  const [week, last] = [allWeeks[place][0], allWeeks[place].at(-1) ?? 0];
  const day = row.weekday ? (weekday?.textContent ?? row.weekday) : "";
  if (!week) return day || say("section-number", { number: place + 1 });
  const weeks = week === last ? say("week-number", { week }) : say("weeks-from-to", { week, last });
  // Rows that keep to the same day are told apart by their weeks.
  const isShared = rows().filter((own) => own.weekday === row.weekday).length > 1;
  return day ? [day, ...(isShared ? [weeks] : [])].join(" · ") : weeks;
}

function label() {
  const weeks = weeksOfRows();
  for (const [place, item] of [...element("rows").children].entries()) {
    const name = (find("legend", HTMLElement, item).textContent = nameOfRow(place, weeks));
    const labels = [say("move-up", { name }), say("move-down", { name }), say("remove-row", { name })];
    const isStuck = [place === 0, place === rows().length - 1, rows().length === 1];
    for (const [which, own] of [...item.querySelectorAll(".moves button")].entries()) {
      for (const attribute of ["aria-label", "title"]) own.setAttribute(attribute, labels[which]);
      own.setAttribute("aria-disabled", String(isStuck[which]));
    }
  }
  button("undo-rows").hidden = earlier.length === 0;
}

function remember() {
  earlier.push({ pack: currentPack(), plan, preset });
}

/** @param {Options[]} parts */
const setRows = (parts) => setPack({ ...currentPack(), parts });

/**
 * @param {Options[]} parts
 * @param {string} note
 * @param {number} place The focus goes to this row.
 * @param {string} control
 */
function rearrange(parts, note, place, control) {
  setRows(parts);
  showRows();
  element("rows-note").textContent = note;
  find(control, HTMLElement, element("rows").children[place]).focus();
  onChange();
}

/**
 * @param {Options} row
 * @param {number} place
 */
function itemFor(row, place) {
  const item = rowItem(row, kinds, (next, isNewKind) => {
    if (isNewKind) remember();
    setRows(rows().with(place, next));
    label();
  });
  for (const step of [-1, 1]) {
    const selector = `[data-move="${step}"]`;
    find(selector, HTMLElement, item).addEventListener("click", () => {
      const [to, all] = [place + step, rows()];
      const note = say("moved-to-place", { place: to + 1, count: all.length });
      if (all[to]) rearrange(all.with(place, all[to]).with(to, all[place]), note, to, selector);
    });
  }
  find("[data-remove]", HTMLElement, item).addEventListener("click", () => {
    if (rows().length === 1) return;
    remember();
    const [note, left] = [say("row-was-removed", { name: nameOfRow(place) }), rows().toSpliced(place, 1)];
    rearrange(left, note, Math.min(place, left.length - 1), "[data-remove]");
  });
  return item;
}

function showRows() {
  element("rows").replaceChildren(...rows().map(itemFor));
  element("rows-note").textContent = "";
  [plan, preset] = [values().plan ?? "", values().preset ?? ""];
  label();
}

/** @param {string} [name] */
function takePlan(name) {
  const { job } = plans.find((own) => own.name === name) ?? {};
  if (job) choose("preset", job.preset);
  setRows(job?.parts ?? [{ count: WEEKDAYS.length }]);
}

/**
 * Shows a job file's rows and its other options.
 * @param {Options} pack
 */
export function takePack(pack) {
  earlier.length = 0;
  setPack(pack);
  showRows();
}

/**
 * The rows move with the level of the class, as a plan's weeks do with its preset.
 * @param {number} steps
 */
function shiftRows(steps) {
  const shifted = (/** @type {Options} */ row) => {
    const keys = ["preset", "rise_to"].filter((key) => LEVELS.includes(row[key]));
    const moved = keys.map((key) => [
      key,
      LEVELS[Math.max(LEVELS.indexOf(row[key]) + steps, 0)] ?? LEVELS.at(-1),
    ]);
    return withinItsKind({ ...row, ...Object.fromEntries(moved) });
  };
  if (LEVELS.includes(preset)) setRows(rows().map(shifted));
}

/** @param {string} name This control has changed. */
export function followPlan(name) {
  if (!hasRows || (name !== "plan" && (name !== "preset" || idea === "book"))) return;
  remember();
  if (name === "plan") takePlan(values().plan);
  else shiftRows(LEVELS.indexOf(values().preset) - LEVELS.indexOf(preset));
  showRows();
}

export function redrawRows() {
  if (!hasRows) return;
  label();
  void showRowPictures([...element("rows").children].map((item, place) => [item, rows()[place]]));
}

function addRow() {
  const place = rows().findLastIndex((row) => !row.weekday) + 1;
  const { preset, rise_to: top } = rows()[place - 1] ?? {};
  const count = idea === "book" ? SHEETS_OF_A_SECTION : freeDays();
  const row = { outline: "mixed", preset: top ?? preset, count };
  rearrange(rows().toSpliced(place, 0, row), "", place, ".choices :is(input, select)");
}

function undo() {
  const { pack, ...chosen } = earlier.pop() ?? {};
  for (const [name, value] of Object.entries(chosen)) choose(name, value ?? "");
  setPack(pack);
  showRows();
  if (earlier.length === 0) button("add-row").focus();
  onChange();
}

/** @param {() => void} changed */
export function setUpRows(changed) {
  if (!hasRows) return;
  onChange = changed;
  if (!currentPack()) takePlan(values().plan);
  showRows();
  if (areRowsLost) element("rows-note").textContent = say("this-address-lacks-its-rows");
  whenPressed("add-row", addRow);
  whenPressed("undo-rows", undo);
}
