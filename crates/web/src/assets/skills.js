// The cards and menus of a skill. They write its phrase, and are set again from it.

import { find, maybe } from "./dom.js";
import { choose, form, values } from "./settings.js";

/** A menu's value is a phrase, in which each of these marks takes the next of the controls that fill it. */
const SLOTS = /[#%~@]/g;
/** A phrase is written without these endings, which say nothing. */
const NEEDLESS = [" by 1", " 1 times"];

const phrase = maybe(".phrase input", HTMLInputElement);
const groups = [...document.querySelectorAll("[data-subject]")];

/** @param {Element} group */
const menuOf = (group) => maybe("[data-phrases]", HTMLSelectElement, group);

/**
 * Lists the controls that fill a pattern's slots, in its order.
 * @param {Element} group
 * @param {string} pattern
 */
function partsOf(group, pattern) {
  const unused = [...group.querySelectorAll("[data-slot]")];
  const take = (/** @type {string} */ slot) =>
    unused.splice(
      unused.findIndex((part) => part.getAttribute("data-slot") === slot),
      1,
    );
  return (pattern.match(SLOTS) ?? []).flatMap(take);
}

/** @param {Element | undefined} part */
const inputsOf = (part) => [...(part?.querySelectorAll("input") ?? [])];

/** Shows the controls of the chosen subject, and gives the phrase that they make. */
function showSubject() {
  const { subject } = values();
  const group = groups.find((own) => own.getAttribute("data-subject") === subject) ?? groups[0];
  for (const own of groups) own.toggleAttribute("hidden", own !== group);
  const pattern = menuOf(group)?.value;
  phrase?.closest("label")?.toggleAttribute("hidden", !pattern);
  if (!pattern) return null;
  const parts = partsOf(group, pattern);
  for (const part of group.querySelectorAll("[data-slot]"))
    part.toggleAttribute("hidden", !parts.includes(part));
  // With no table ticked there is no phrase, since a bare “times” would mean the level's usual ones.
  if (
    parts.flatMap(inputsOf).every((input) => input.type === "checkbox" && !input.checked) &&
    parts.length > 0
  )
    return "";
  const written = pattern.replace(SLOTS, () =>
    inputsOf(parts.shift())
      .flatMap((input) => (input.type !== "checkbox" || input.checked ? [input.value] : []))
      .join(" "),
  );
  return written.replace(new RegExp(`(${NEEDLESS.join("|")})$`), "");
}

/**
 * @param {number} table
 * @param {string} text It is like “2 5 10” or “2-12”.
 */
const isAmong = (table, text) =>
  [...text.matchAll(/(\d+)(?: *(?:-|–|to) *(\d+))?/g)]
    .map(([, one, other = one]) => [Number(one), Number(other)])
    .some((ends) => Math.min(...ends) <= table && table <= Math.max(...ends));

/**
 * Sets a group's controls from a phrase, if the pattern could have written it.
 * @param {Element} group
 * @param {string} pattern
 * @param {string} text
 */
function fillFrom(group, pattern, text) {
  const parts = partsOf(group, pattern).map(inputsOf);
  /** @type {Record<string, string>} */
  const byType = { number: "(\\d+)", checkbox: "((?:[\\d ,–-]|to|and)+)", text: "([^{]+?)" };
  const slots = parts.map(([input]) => byType[input.type]);
  const shape = new RegExp(`^${pattern.replace(/[{}]/g, "\\$&").replace(SLOTS, () => slots.shift() ?? "")}$`);
  const found = ["", ...NEEDLESS].map((ending) => shape.exec(text + ending)).find(Boolean);
  found?.slice(1).forEach((value, place) => {
    for (const input of parts[place]) {
      if (input.type === "checkbox") input.checked = isAmong(Number(input.value), value);
      else input.value = value;
    }
  });
  return Boolean(found);
}

/** @param {string} text */
function readPhrase(text) {
  // A phrase that the ticks cannot show leaves none ticked.
  for (const tick of groups.flatMap(inputsOf))
    if (tick.type === "checkbox" && tick.closest("[data-slot]")) tick.checked = false;
  for (const group of groups) {
    const menu = menuOf(group);
    const option = [...(menu?.options ?? [])].find(({ value }) =>
      fillFrom(
        group,
        value,
        text
          .trim()
          .replace(/ +/g, " ")
          .replace(/^\w+/, (word) => word.toLowerCase()),
      ),
    );
    if (!option) continue;
    option.selected = true;
    return choose("subject", group.getAttribute("data-subject") ?? "");
  }
}

export function setUpSkills() {
  if (!phrase) return;
  if (values().subject !== "own") readPhrase(phrase.value);
  showSubject();
  find("section:has(.phrase)", HTMLElement, form).addEventListener("input", ({ target }) => {
    if (target === phrase) readPhrase(phrase.value);
    const written = showSubject();
    if (target !== phrase && written !== null) phrase.value = written;
  });
}
