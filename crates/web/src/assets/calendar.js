// A half term's holidays, and the menu of its weeks.

import { MOST_WEEKS, schoolDays } from "./days.js";
import { find, maybe, whenPressed } from "./dom.js";
import { showValue } from "./row.js";
import { totalRounds } from "./rows.js";
import { choose, values } from "./settings.js";
import { say } from "./words.js";

const menu = maybe("select[name=week]", HTMLSelectElement);

export function offerWeeks() {
  if (!menu) return;
  const weeks = Array.from(
    { length: Math.min(schoolDays(totalRounds()).at(-1)?.week ?? 0, MOST_WEEKS) },
    (_, place) => place + 1,
  );
  const chosen = menu.value;
  menu.replaceChildren(
    menu.options[0],
    ...weeks.map((week) => new Option(say("week-number", { week }), String(week))),
    ...weeks.slice(1, -1).map((week) => new Option(say("from-week-on", { week }), `${week}..`)),
  );
  showValue(menu, chosen);
}

/**
 * The newest choice of a week or a day replaces the other.
 * @param {string} name
 */
export function keepOnePick(name) {
  if (menu && ["week", "day"].includes(name)) choose(name === "week" ? "day" : "week", "");
}

/** @param {() => unknown} onChange */
export function setUpCalendar(onChange) {
  if (!maybe("#add-holiday", HTMLElement)) return;
  const ends = ["#holiday-from", "#holiday-to"].map((id) => find(id, HTMLInputElement));
  const addHoliday = () => {
    const days = [...new Set(ends.map((end) => end.value).filter(Boolean))].sort();
    if (days.length === 0) return false;
    choose("skip", [values().skip, days.join("..")].filter(Boolean).join(", "));
    for (const end of ends) end.value = "";
    onChange();
    return true;
  };
  whenPressed("add-holiday", () => addHoliday() || ends[0].focus());
  // A teacher who fills in both days and moves on has meant them. One day alone may yet get its last, until it is needed.
  for (const end of ends)
    end.addEventListener("blur", ({ relatedTarget: next }) => {
      const isStillHere = next instanceof Element && next.matches("#holiday-from, #holiday-to, #add-holiday");
      if (!isStillHere && document.hasFocus() && ends.every((own) => own.value)) addHoliday();
    });
  for (const id of ["#download", "#print", "#save-job"])
    maybe(id, HTMLElement)?.addEventListener("click", addHoliday, { capture: true });
}
