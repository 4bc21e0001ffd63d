// “Just these pupils”. Names must stay out of the page's address, so this is not one of the form's named controls.

import { maybe } from "./dom.js";
import { idea } from "./settings.js";
import { keep, recall } from "./store.js";

const field = maybe("#only", HTMLInputElement);

export const only = () => field?.value.trim() || null;

/** The names go from every idea. */
export function forgetOnly() {
  keep("only", null);
  if (field) field.value = "";
}

export function setUpOnly() {
  if (!field) return;
  field.value = recall("only")?.[idea] ?? "";
  field.addEventListener("input", () => keep("only", { ...recall("only"), [idea]: field.value }));
}
