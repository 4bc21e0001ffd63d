// An error is shown in place of the preview, and beside the control that caused it.

import { element, maybe, unfold, withText } from "./dom.js";
import { form } from "./settings.js";

/** @typedef {import("./api.js").Problem} Problem */

export function clearProblems() {
  document.getElementById("field-error")?.remove();
  for (const control of form.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.removeAttribute("aria-describedby");
  }
  element("trouble").hidden = true;
  element("prompt").textContent = "";
}

/** @param {Problem} problem */
function placeOf({ field }) {
  const row = /^parts\[(\d+)\]/.exec(field)?.[1];
  if (row) return form.querySelector(`#rows > :nth-child(${Number(row) + 1}) > fieldset`);
  const name = CSS.escape(field.replace(/\W.*/, "") || "none");
  return (
    form.querySelector(`[data-field~="${name}"]`) ?? form.querySelector(`[name="${name}"]`)?.closest("label")
  );
}

/**
 * @param {Element} place
 * @param {Problem} problem
 */
function blame(place, problem) {
  const note = Object.assign(withText("p", problem.message), { className: "error", id: "field-error" });
  note.append(...problem.offers);
  place.after(note);
  unfold(place);
  const inRow = place.querySelector(`[data-option="${CSS.escape(problem.field.split(".")[1] ?? "")}"]`);
  const control = inRow ?? place.querySelector("input:not([type=radio], [type=hidden]), select, textarea");
  if (inRow) unfold(inRow);
  if (place.contains(document.activeElement) && control instanceof HTMLInputElement)
    note.scrollIntoView({ block: "nearest" });
  control?.setAttribute("aria-invalid", "true");
  control?.setAttribute("aria-describedby", note.id);
}

/** @param {Problem} problem */
export function showProblem(problem) {
  clearProblems();
  const place = placeOf(problem);
  if (problem.isPrompt) {
    element("prompt").textContent = problem.message;
    if (place) unfold(place);
    return;
  }
  element("trouble").replaceChildren(withText("span", problem.message));
  element("trouble").hidden = false;
  if (place) blame(place, problem);
}

/**
 * Once a button has been pressed, even something that is only lacking is an error, and it is brought into view.
 * @param {Problem} problem
 */
export function insistOn(problem) {
  showProblem(problem);
  const place = placeOf(problem);
  if (place && problem.isPrompt) blame(place, problem);
  const note = document.getElementById("field-error") ?? element("previewer");
  note.scrollIntoView({ block: place ? "center" : "nearest" });
  maybe("[aria-invalid]", HTMLElement, form)?.focus({ preventScroll: true });
}
