// The form as a set of options, and as the page's address.

import { find, today } from "./dom.js";

export const form = find("#maker", HTMLFormElement);

/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

/** Every control that is a setting. The list of names is a textarea, so it is never among them. */
const controls = () => /** @type {Control[]} */ ([...form.querySelectorAll("input[name], select[name]")]);

/**
 * @param {Control} control
 * @returns {control is HTMLInputElement}
 */
const isTicked = (control) => control.type === "radio" || control.type === "checkbox";

/** @param {string} name */
export const field = (name) => find(`[name="${name}"]`, HTMLInputElement, form);

export const kind = () => find("[name=kind]:checked", HTMLInputElement, form).value;

/** Marks the parts of the form that the chosen kind of sheet does not use. */
export function showKind() {
  for (const part of form.querySelectorAll("[data-kinds]")) {
    part.toggleAttribute("data-off", !part.getAttribute("data-kinds")?.split(" ").includes(kind()));
  }
}

/** @returns {Record<string, string>} */
function values() {
  const used = controls().filter(
    (control) => !control.closest("[data-off]") && (!isTicked(control) || control.checked),
  );
  return Object.fromEntries(
    used.map((control) => [control.name, control.value.trim()]).filter(([, value]) => value),
  );
}

const usual = values();

/**
 * What was chosen, less what the service would choose anyway.
 * @returns {Record<string, string>}
 */
function changed() {
  return Object.fromEntries(
    Object.entries(values()).filter(
      ([name, value]) => ["seed", "language"].includes(name) || value !== usual[name],
    ),
  );
}

/** @returns {Record<string, string>} */
export function options() {
  const all = values();
  const chosen = changed();
  for (const name of ["paper", "lesson", "tile_puzzle", "method", "subject"].filter((name) => name in all))
    chosen[name] = all[name];
  if (kind() === "daily") chosen.daily ??= today();
  delete chosen.kind;
  return chosen;
}

export function writeAddress() {
  history.replaceState(null, "", `?${new URLSearchParams(changed())}`);
}

/**
 * @param {string} name
 * @param {string} value
 */
export function choose(name, value) {
  for (const control of controls().filter((control) => control.name === name)) {
    if (control.type === "radio" && isTicked(control)) control.checked ||= control.value === value;
    else if (isTicked(control)) control.checked = control.value === value;
    else if (
      control instanceof HTMLInputElement ||
      [...control.options].some((option) => option.value === value)
    )
      control.value = value;
  }
}

export function readAddress() {
  for (const [name, value] of new URLSearchParams(location.search)) choose(name, value);
}
