// The form as a set of values, and as the page's address. The server has already filled it in from the address.

import { find, maybe, today } from "./dom.js";
import { host } from "./host.js";
import { keep, recall } from "./store.js";

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */
/** @typedef {Record<string, string>} Values */

/** These depend on the browser or on chance, so an address that is shared must hold them. */
const ALWAYS_IN_THE_ADDRESS = ["idea", "seed", "paper"];
/** These follow the teacher from one idea to the next. */
const HABITS = ["preset", "paper", "language"];

export const form = find("#maker", HTMLFormElement);
export const kind = form.dataset.kind;
export const idea = find("[name=idea]", HTMLInputElement, form).value;
/** These are the values of a form that nobody has touched. @type {Values} */
export const usual = JSON.parse(form.dataset.usual ?? "{}");

/**
 * The list of names is never among these.
 * @param {Element} within
 */
export const controls = (within = form) =>
  /** @type {Control[]} */ ([
    ...within.querySelectorAll("input[name], select[name], textarea[name]:not(#names)"),
  ]);

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement}
 */
const isTicked = (control) => control.type === "radio" || control.type === "checkbox";

/** Left empty, these would be chosen afresh for each request, and the PDF could differ from its preview. @type {Values} */
const neverEmpty = {};

/** @returns {Values} */
export function values() {
  const used = controls().filter((control) => !isTicked(control) || control.checked);
  const given = used.map((control) => [control.name, control.value.trim()]).filter(([, value]) => value);
  return { ...neverEmpty, ...Object.fromEntries(given) };
}

/**
 * @param {string} name
 * @param {string} value
 */
export function choose(name, value) {
  for (const control of controls().filter((control) => control.name === name)) {
    if (control.type === "radio" && isTicked(control)) control.checked ||= control.value === value;
    else if (isTicked(control)) control.checked = control.value === value;
    else control.value = value;
  }
}

/** These settings of the address that was opened name a choice that the form does not have. */
export const unknownChoices = [...host.query()].filter(([name, value]) => {
  const cards = controls().filter((control) => control.name === name && control.type === "radio");
  return value && cards.length > 0 && cards.every((card) => card.value !== value);
});

/** An address holds no names, but says how many there were, so that whoever opens it can be told. */
const classSize = { now: 0, ofTheAddress: Number(host.query().get("class")) || 0 };

/** Gives the size of the class that the address was made with, until a class is added. */
export const missingPupils = () => classSize.ofTheAddress;

/** @param {number} pupils */
export function noteClassSize(pupils) {
  if (pupils === classSize.now) return;
  Object.assign(classSize, { now: pupils, ofTheAddress: 0 });
  writeAddress();
}

/** Gives the settings as a query, which is the address without its class. */
function settingsQuery() {
  const isShared = (/** @type {string[]} */ [name, value]) =>
    ALWAYS_IN_THE_ADDRESS.includes(name) || value !== usual[name];
  return `?${new URLSearchParams(Object.entries(values()).filter(isShared))}`;
}

export function writeAddress() {
  // Even an idea that is not touched must come back with its set number.
  keep(`last:${idea}`, settingsQuery());
  const pupils = kind === "codes" ? 0 : classSize.now || classSize.ofTheAddress;
  host.rewrite(new URLSearchParams(settingsQuery() + (pupils ? `&class=${pupils}` : "")));
}

/** @param {string} name */
export function noteHabit(name) {
  if (HABITS.includes(name) && idea !== "book" && !(idea === "term" && name === "preset"))
    keep("habits", { ...recall("habits"), [name]: values()[name] ?? "" });
}

export function setUpSettings() {
  const day = maybe("[name=daily]", HTMLInputElement);
  if (day && !day.value) usual.daily = day.value = today();
  for (const control of controls().filter(({ name }) => name === "seed" || name === "daily")) {
    neverEmpty[control.name] = control.value;
    control.addEventListener("input", () => (neverEmpty[control.name] = values()[control.name]));
    control.addEventListener("blur", () => (control.value = values()[control.name]));
  }
}
