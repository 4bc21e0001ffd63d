// A half term's holidays, and the menu of its weeks.

import { find, maybe, whenPressed } from "./dom.js";
import { showValue } from "./row.js";
import { totalRounds } from "./rows.js";
import { choose, values } from "./settings.js";
import { say } from "./words.js";

const MOST_WEEKS = 60;
const DAY_MS = 86_400_000;
const menu = maybe("select[name=week]", HTMLSelectElement);

/** Counts the weeks that have a sheet, as the server does. */
function countWeeks() {
  const { dates, skip = "" } = values();
  const holidays = skip.split(/[,;،，、]/).map((days) => days.split("..").map((day) => day.trim()));
  const first = Date.parse(dates);
  if (Number.isNaN(first)) return Math.ceil(totalRounds() / 5);
  const mondays = new Set();
  for (let [left, passed] = [totalRounds(), 0]; left > 0 && passed < MOST_WEEKS * 14; passed++) {
    const day = new Date(first + passed * DAY_MS);
    const [spelt, weekday] = [day.toISOString().slice(0, 10), (day.getUTCDay() + 6) % 7];
    if (weekday > 4 || holidays.some(([from, to = from]) => from <= spelt && spelt <= to)) continue;
    mondays.add(passed - weekday);
    left--;
  }
  return mondays.size;
}

export function offerWeeks() {
  if (!menu) return;
  const weeks = Array.from({ length: Math.min(countWeeks(), MOST_WEEKS) }, (_, place) => place + 1);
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
  whenPressed("add-holiday", () => {
    const ends = ["#holiday-from", "#holiday-to"].map((id) => find(id, HTMLInputElement));
    const days = [...new Set(ends.map((end) => end.value).filter(Boolean))].sort();
    if (days.length === 0) return ends[0].focus();
    choose("skip", [values().skip, days.join("..")].filter(Boolean).join(", "));
    for (const end of ends) end.value = "";
    onChange();
  });
}
