// “Just these pupils”. Names must stay out of the page's address, so this is not one of the form's named controls.

import { buttonFor, element, maybe } from "./dom.js";
import { idea } from "./settings.js";
import { keep, recall } from "./store.js";
import { say } from "./words.js";

const field = maybe("#only", HTMLInputElement);

export const only = () => field?.value.trim() || null;

/** @param {string} names */
export function setOnly(names) {
  if (!field) return;
  field.value = names;
  keep("only", { ...recall("only"), [idea]: names });
}

/** The names go from every idea. */
export function forgetOnly() {
  keep("only", null);
  if (field) field.value = "";
}

/**
 * The field is behind a fold, so what it does is also said beside the buttons.
 * @param {() => unknown} onChange
 */
export function showOnly(onChange) {
  const [names, note] = [only(), element("only-note")];
  note.replaceChildren();
  if (!names) return;
  const everyone = buttonFor(say("make-everyones-sheets"), () => {
    forgetOnly();
    element("download").focus();
    onChange();
  });
  note.append(
    say("only-the-sheets-of-are-made", { names }),
    " ",
    Object.assign(everyone, { className: "link" }),
  );
}

export function setUpOnly() {
  if (!field) return;
  field.value = recall("only")?.[idea] ?? "";
  field.addEventListener("input", () => keep("only", { ...recall("only"), [idea]: field.value }));
}
