// The class list: pasted or opened, and kept for the life of the tab.

import { Problem } from "./api.js";
import { saveList, takeClassLanguage, takeClassLevel } from "./class-file.js";
import { hideColumns, showColumns } from "./columns.js";
import { buttonFor, element, find, maybe, whenPressed, withText } from "./dom.js";
import { postList, showFileChoices } from "./file-choices.js";
import { whenChosen } from "./files.js";
import { continued, detailsOf, identify } from "./identity.js";
import { forgetOnly } from "./only.js";
import { asSent, showRows, showUse } from "./pupil-rows.js";
import { writeAddress } from "./settings.js";
import { keep, recall } from "./store.js";
import { say } from "./words.js";

/**
 * @typedef {import("./identity.js").Pupil} Pupil
 * @typedef {import("./identity.js").Edit} Edit
 * @typedef {import("./dom.js").Said} Said
 * @typedef {{pupils: ({name: string} & import("./identity.js").Details)[], language?: string,
 *   warnings: Said[]}} List
 * @typedef {{table: import("./columns.js").Table | null, list: List | null, problem: Said | null}} Answer
 * @typedef {{body: File | string, choices: import("./columns.js").Choices, edit?: Edit, isNew?: boolean}} Source
 *   Only a list that is being typed has an edit. Any other puts its names in the box.
 * @typedef {{text: string, pupils: Pupil[], isTyped: boolean, trusted: string[], keepsNotes?: boolean}} Class A name
 *   that was put back, or that a file gave, is trusted to be a pupil's, just as it stands, when the names are edited.
 */

const NO_EDIT = { linesAfter: 0, isKeystroke: false, isUndo: false };
const EARLIER_LISTS = 100;
const names = maybe("#names", HTMLTextAreaElement);

/** @returns {Class} */
const nobody = () => ({ text: "", pupils: [], isTyped: true, trusted: [] });

/** @type {Class} */
let current = recall("class") ?? nobody();
/** This is the class that Clear or a file has replaced. @type {Class | null} */
let replaced = null;
/** @type {Pupil[][]} */
let history = [];
/** These are the rows that the current pupils have in their list. @type {{body?: File | string, rows: number[]}} */
let origin = { rows: [] };
/** These pupils had choices of their own, and another name has taken their place. @type {string[]} */
let displaced = [];
/** A source stays here until it has been read, so each request tries it again. @type {Source | null} */
let unread = null;
/** This source gave the current class. @type {Source | null} */
let lastRead = null;
/** @type {Promise<void> | null} */
let reading = null;
/** Until this is answered there is no class, so an earlier one cannot be printed by mistake. @type {Problem | null} */
let question = null;
let onChange = () => {};

/** @param {(Node | string)[]} notes */
function show(notes = []) {
  const [count, isKept] = [question ? 0 : current.pupils.length, keep("class", current)];
  const counted = count === 1 ? say("pupil") : say("pupils", { count });
  const lost = !isKept && current.text ? [say("this-browser-cannot-keep-it")] : [];
  element("roster-note").replaceChildren(
    ...[...(count ? [counted] : []), ...notes, ...lost].flatMap((note) => [note, " "]),
  );
  element("save-list").hidden = count === 0;
  element("clear-list").hidden = !current.text && !question;
  element("restore-list").hidden = !replaced;
  showRows(question ? [] : current.pupils);
  showClassUse();
}

export function showClassUse() {
  if (names) showUse(question ? 0 : current.pupils.length, onChange);
}

/**
 * @param {Edit} edit
 * @returns {Source}
 */
function typedSource(edit) {
  const lines = current.text.split("\n").map((line) => line.trim());
  const kept = lines.flatMap((line, place) => (current.trusted.includes(line) ? [place + 1] : []));
  const choices = {
    keep_row: kept.join(),
    exact_rows: kept.join(),
    keep_notes: String(current.keepsNotes ?? false),
  };
  return { body: current.text, choices, edit };
}

/** @param {Class} next */
function become(next) {
  [current, question, origin, displaced] = [next, null, { rows: [] }, []];
  unread = next.isTyped && next.text ? typedSource(NO_EDIT) : null;
  if (names) names.value = next.text;
  hideColumns();
  element("notes-choice").hidden = true;
  show();
}

/** @param {Class} next */
function replaceWith(next) {
  if (current.text.trim()) replaced = current;
  else if (next === replaced) replaced = null;
  history = [];
  become(next);
}

/**
 * Takes a job file's class, and says whether this idea has a place for one.
 * @param {List["pupils"]} listed
 */
export function takeClass(listed) {
  const trusted = listed.map((pupil) => pupil.name);
  const pupils = listed.map(({ name, ...details }) => continued(name, details, undefined));
  if (names) replaceWith({ text: trusted.join("\n"), pupils, isTyped: false, trusted });
  return names !== null;
}

/**
 * Gives the earlier pupil that each name stands for. A list that is read again from other columns keeps its rows.
 * @param {string[]} fresh
 * @param {Source} source
 * @param {Answer["table"]} table
 */
function recognise(fresh, { body, edit }, table) {
  const byName = identify(fresh, current.pupils, history, edit ?? NO_EDIT);
  const named = table?.rows.filter((row) => !row.left_out && row.number !== table.header_row) ?? [];
  const [before, rows] = [origin, named.map((row) => row.number)];
  origin = { body, rows };
  const isReadAgain = !edit && body === before.body;
  return fresh.map((_, place) =>
    isReadAgain && rows[place] ? current.pupils[before.rows.indexOf(rows[place])] : byName[place],
  );
}

/** @param {Pupil} pupil */
const hasChoices = ({ own }) => Object.values(own).some(Boolean);

/** @param {string} names */
const notPassed = (names) => say("what-was-set-for-has-not", { names });

/** Says which lines have started afresh under another name, and offers each its choices back. */
function notesOnRenamed() {
  return current.pupils.flatMap((pupil) => {
    const { was } = pupil;
    if (!was || was.own === pupil.own || !hasChoices(was) || hasChoices(pupil)) return [];
    const offer = buttonFor(say("is-the-same-pupil", { name: pupil.name }), () => {
      Object.assign(pupil, { own: was.own, was: undefined });
      show(notesOnRenamed());
      onChange();
    });
    return [notPassed(was.name), Object.assign(offer, { className: "link" })];
  });
}

/**
 * What an edit takes away can be brought back if it is a whole class, and is named if it is a pupil's choices.
 * @param {(Pupil | undefined)[]} earlier
 * @param {Edit} edit
 */
function noteLosses(earlier, { isKeystroke }) {
  const gone = current.pupils.filter((pupil) => !earlier.some((own) => own?.name === pupil.name));
  if (!isKeystroke) displaced = [];
  if (gone.length > 1 && gone.length === current.pupils.length) {
    const trusted = gone.map((pupil) => pupil.name);
    replaced = { text: trusted.join("\n"), pupils: gone, isTyped: false, trusted };
  } else {
    // A name that is half typed may be left out for a moment, and its line then forgets who had it.
    const lost = gone.flatMap((pupil) => pupil.was ?? (earlier.includes(undefined) ? pupil : []));
    displaced.push(...lost.filter(hasChoices).map((pupil) => pupil.name));
  }
}

/**
 * @param {List} list
 * @param {Source} source
 * @param {Answer["table"]} table
 */
function accept(list, source, table) {
  const [{ edit }, fresh] = [source, list.pupils.map((pupil) => pupil.name)];
  const earlier = recognise(fresh, source, table);
  if (edit) noteLosses(earlier, edit);
  if (fresh.join("\n") !== current.pupils.map((pupil) => pupil.name).join("\n"))
    history = [current.pupils, ...history].slice(0, EARLIER_LISTS);
  current.pupils = list.pupils.map(({ name, ...listed }, place) => continued(name, listed, earlier[place]));
  // The table shows the rows that were left out.
  const doubts = list.warnings.filter((warning) => warning.code !== "row_skipped");
  /** @type {(Node | string)[]} */
  const notes = doubts.map((doubt) => withText("span", doubt.message));
  if (displaced.length > 0) notes.push(notPassed(displaced.join(", ")));
  notes.push(...notesOnRenamed());
  if (!edit) {
    current = { ...current, text: fresh.join("\n"), isTyped: false, trusted: fresh };
    if (names) names.value = current.text;
    if (takeClassLanguage(list.language)) notes.unshift(say("the-language-is-set-from"));
    if (takeClassLevel(current.pupils)) notes.unshift(say("the-level-is-set-from"));
    writeAddress();
  }
  return notes;
}

/** @param {Source} source */
async function read(source) {
  /** @type {Answer} */
  let answer = { table: null, list: { pupils: [], warnings: [] }, problem: null };
  try {
    if (!source.edit || current.text.trim())
      answer = await (await postList("roster", source.choices, source.body)).json();
  } catch (error) {
    if (source !== unread) return;
    throw error instanceof Problem ? Object.assign(error, { field: "roster" }) : error;
  }
  if (source !== unread) return;
  const { table, list, problem } = answer;
  if (source.isNew) {
    if (problem && !table?.rows.length) throw new Problem(problem);
    replaceWith(nobody());
  }
  [unread, question] = [null, problem && new Problem({ ...problem, field: "roster" })];
  lastRead = source;
  element("notes-choice").hidden = !table?.has_notes;
  find("#keep-notes", HTMLInputElement).checked = source.choices.keep_notes === "true";
  const isPlain =
    source.edit && list && table?.columns.length === 1 && !table.rows.some((row) => row.left_out);
  /** @type {import("./columns.js").Choose} */
  const choose = (change) => {
    // Another sheet is another class, with columns and rows of its own.
    const choices = change.sheet ? change : { ...source.choices, ...change };
    unread = { body: source.body, choices, isNew: Boolean(change.sheet) };
    onChange();
  };
  showFileChoices("roster", table && { ...table, warnings: list?.warnings ?? [] }, source.choices, choose);
  if (!table || isPlain) hideColumns();
  else showColumns(table, source.choices, choose);
  show(list ? accept(list, source, table) : []);
}

async function readAll() {
  while (unread) await (reading ??= read(unread).finally(() => (reading = null)));
}

/** Gives the class as it is sent, once its list has been read. It fails while that cannot be done. */
export async function readyPupils() {
  await readAll();
  if (question) throw question;
  return names ? asSent(current.pupils) : [];
}

/**
 * Says whom an error is about. One name that no font has need not stop the class, since it can be written by hand.
 * @param {Problem} problem
 */
export function nameThePupil(problem) {
  const [, place, part] = /^pupils\[(\d+)\](\.\w+)?/.exec(problem.field) ?? [];
  const pupil = current.pupils[Number(place)];
  if (!pupil) return;
  problem.message = `${pupil.name}: ${problem.message}`;
  if (problem.code !== "missing_glyph" || part !== ".name") return;
  const leaveBlank = () => {
    pupil.own.blank = true;
    show();
    onChange();
  };
  const offer = buttonFor(say("leave-that-name-line-blank"), leaveBlank);
  problem.offers.push(offer);
}

/** @param {File} file */
async function open(file) {
  if (file.type.startsWith("image/")) throw new Problem({ message: say("it-is-a-picture-and-not") });
  const [before, source] = [unread, { body: file, choices: {}, isNew: true }];
  unread = source;
  try {
    await readAll();
  } finally {
    if (unread === source) unread = before;
  }
}

/**
 * @param {HTMLTextAreaElement} box
 * @param {Event} event
 */
function noteEdit(box, event) {
  const { inputType = "", data = null, isComposing = false } = event instanceof InputEvent ? event : {};
  const after = box.value.slice(box.selectionEnd).split("\n");
  // The box holds only a file's names, so the rest of what the file said becomes the teacher's own.
  if (!current.isTyped)
    current.pupils = current.pupils.map((pupil) => ({ name: pupil.name, listed: {}, own: detailsOf(pupil) }));
  current = { ...current, text: box.value, isTyped: true };
  keep("class", current);
  unread = typedSource({
    linesAfter: after.filter((line) => line.trim()).length,
    isKeystroke:
      isComposing ||
      (inputType === "insertText" && data?.length === 1) ||
      inputType.startsWith("deleteContent"),
    isUndo: inputType.startsWith("history"),
  });
}

/** Reads the list again, with or without what stands in brackets or after a dash. */
function chooseNotes() {
  if (!lastRead) return;
  const { checked } = find("#keep-notes", HTMLInputElement);
  current.keepsNotes = checked && current.isTyped;
  unread = current.isTyped
    ? typedSource(NO_EDIT)
    : { body: lastRead.body, choices: { ...lastRead.choices, keep_notes: String(checked) } };
}

/** @param {() => void} changed */
export function setUpPupils(changed) {
  if (!names) return;
  onChange = changed;
  // Names may have been typed before this script arrived, or posted while it was off.
  become(names.value.trim() ? { ...current, text: names.value, isTyped: true } : current);
  names.addEventListener("input", (event) => noteEdit(names, event));
  // Each line now belongs to the pupil who is on it.
  names.addEventListener("focus", () => current.pupils.forEach((pupil) => delete pupil.was));
  element("keep-notes").addEventListener("input", chooseNotes);
  element("pupils").addEventListener("input", () => keep("class", current));
  whenChosen("roster", open, onChange);
  whenPressed("save-list", () => readAll().then(() => saveList(current.pupils), onChange));
  for (const [id, next] of Object.entries({
    "clear-list": nobody,
    "restore-list": () => replaced ?? current,
  })) {
    whenPressed(id, () => {
      replaceWith(next());
      forgetOnly();
      names.focus();
      onChange();
    });
  }
}
