// A row for each pupil, with the choices that this idea can make for one child.

import { buttonFor, element, find } from "./dom.js";
import { detailsOf } from "./identity.js";
import { only } from "./only.js";
import { choose, idea, kind, noteClassSize, values } from "./settings.js";
import { say } from "./words.js";

/** @typedef {import("./identity.js").Pupil} Pupil */
/** @typedef {"preset" | "language" | "word" | "skill"} Column */

const ROWS_AT_ONCE = 100;
/** @type {Record<Column, (name: string) => string>} */
const LABELS = {
  preset: (name) => say("level-for", { name }),
  language: (name) => say("language-for", { name }),
  word: (name) => say("maze-word-for", { name }),
  skill: (name) => say("skill-for", { name }),
};

/** A half term shows these columns only if they are in use. */
const anyoneHas = { word: false, skill: false };

/** Says whether the puzzles are made from the pupils' names. */
export function usesNames() {
  const { word, word_list: words, skill, secret, write, subject } = values();
  return (
    (idea === "names" && !words) ||
    [word, secret, write, subject === "own" ? "" : skill].join().includes("{name}")
  );
}

/**
 * Only the columns that are shown are sent, so nothing out of sight can change a sheet.
 * @returns {Column[]}
 */
function columns() {
  const { preset, word } = values();
  const isShown = {
    preset: Boolean(preset),
    language: kind !== "codes",
    word:
      kind === "codes" ||
      (kind === "pack" && anyoneHas.word) ||
      Boolean(word?.includes("{name}")) ||
      (idea === "names" && usesNames()),
    skill: kind === "skill" || (kind === "pack" && anyoneHas.skill),
  };
  return /** @type {Column[]} */ (Object.keys(isShown)).filter((column) => isShown[column]);
}

/** @param {Pupil[]} pupils */
export function asSent(pupils) {
  const sent = /** @type {const} */ ([...columns(), "blank", "id"]);
  return pupils.map((pupil) => {
    const details = detailsOf(pupil);
    return { name: pupil.name, ...Object.fromEntries(sent.map((key) => [key, details[key] || undefined])) };
  });
}

/** @param {Pupil} pupil */
function row(pupil) {
  const made = document.importNode(find("#pupil-row", HTMLTemplateElement).content, true);
  const details = detailsOf(pupil);
  find("bdi", HTMLElement, made).textContent = pupil.name;
  find("small", HTMLElement, made).hidden = !details.blank;
  for (const column of /** @type {Column[]} */ (Object.keys(LABELS))) {
    const control = /** @type {import("./settings.js").Control} */ (
      made.querySelector(`[data-own=${column}]`)
    );
    control.setAttribute("aria-label", LABELS[column](pupil.name));
    control.value = details[column] ?? "";
    control.addEventListener("input", () => (pupil.own[column] = control.value.trim()));
  }
  return made;
}

/**
 * The rows of a whole school would hold up the page, so more are added as the last comes into view.
 * @param {Pupil[]} pupils
 */
function addRows(pupils) {
  const list = element("pupils");
  list.append(...pupils.slice(0, ROWS_AT_ONCE).map(row));
  if (pupils.length <= ROWS_AT_ONCE || !list.lastElementChild) return;
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting, target }) => isIntersecting && target.isConnected)) return;
    watcher.disconnect();
    addRows(pupils.slice(ROWS_AT_ONCE));
  });
  watcher.observe(list.lastElementChild);
}

/** @param {Pupil[]} pupils */
export function showRows(pupils) {
  for (const column of /** @type {const} */ (["word", "skill"]))
    anyoneHas[column] = pupils.some((pupil) => detailsOf(pupil)[column]);
  element("pupils").replaceChildren();
  addRows(pupils);
  element("pupils").hidden = pupils.length === 0;
}

/**
 * A count is never changed for the teacher, so the page says what it comes to.
 * @param {number} pupils
 * @param {() => unknown} onChange
 */
export function showUse(pupils, onChange) {
  noteClassSize(pupils);
  element("pupils").dataset.columns = columns().join(" ");
  if (!document.getElementById("total")) return;
  const count = values().day ? 1 : Number(values().count);
  element("count-label").textContent = pupils ? say("sheets-for-each-pupil") : say("how-many-sheets");
  element("total").replaceChildren();
  if (pupils < 2 || !(count > 1) || only()) return;
  const single = buttonFor(say("give-each-pupil-one"), () => {
    choose("count", "1");
    onChange();
  });
  single.className = "link";
  element("total").append(say("that-is-sheets-in-all", { total: pupils * count }));
  if (idea !== "week") element("total").append(" ", single);
}
