// The school days that the form's first date and its holidays give, as the server counts them.

import { values } from "./settings.js";

export const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday"];
export const MOST_WEEKS = 60;
const DAY_MS = 86_400_000;

/**
 * Gives the week of each round, from 1, and its weekday. A week that is all holiday is not counted.
 * @param {number} rounds
 * @returns {{week: number, weekday: string}[]}
 */
export function schoolDays(rounds) {
  const { dates, skip = "" } = values();
  const first = Date.parse(dates);
  const holidays = skip.split(/[,;،，、]/).map((days) => days.split("..").map((day) => day.trim()));
  const days = [];
  const mondays = new Set();
  for (let passed = 0; days.length < rounds && passed < MOST_WEEKS * 14; passed++) {
    const day = Number.isNaN(first) ? null : new Date(first + passed * DAY_MS);
    const [spelt, place] = day
      ? [day.toISOString().slice(0, 10), (day.getUTCDay() + 6) % 7]
      : ["", passed % 7];
    const isHoliday = day && holidays.some(([from, to = from]) => from <= spelt && spelt <= to);
    if (!WEEKDAYS[place] || isHoliday) continue;
    mondays.add(passed - place);
    days.push({ week: mondays.size, weekday: WEEKDAYS[place] });
  }
  return days;
}
