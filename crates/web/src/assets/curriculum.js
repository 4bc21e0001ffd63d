// The cards of the skills, narrowed by age, by subject and by a search.

import { element, find, folded, maybe } from "./dom.js";
import { choose, values } from "./settings.js";

/** Each level begins at this age. */
const FIRST_AGES = { easy: 5, medium: 7, tricky: 9, hard: 12 };

const list = maybe("#skill-cards", HTMLElement);

/** @param {Element} card */
const radioOf = (card) => find("input", HTMLInputElement, card);

/** Gives the cards that are left. */
function showCards() {
  const [wanted, { age, subject, skill }] = [folded(find("#skill-search", HTMLInputElement).value), values()];
  const cards = [...(list?.querySelectorAll(".card") ?? [])];
  const texts = cards.map((card) => {
    const strand = find(
      `select[name=subject] [value=${card.getAttribute("data-strand")}]`,
      HTMLOptionElement,
    );
    return [`${card.textContent} ${card.getAttribute("data-also")}`, strand.text].map((text) =>
      folded(` ${text}`),
    );
  });
  // A word is found by its beginning, but Chinese has no spaces to begin at.
  const has = (/** @type {string} */ text, /** @type {string} */ part) =>
    text.replace(/[-’(]/g, " ").includes(/^[a-z]/.test(part) ? ` ${part.replace(/(?<=...)s$/, "")}` : part);
  const typed = wanted.split(/[\s,،，、-]+/).filter(Boolean);
  // Words such as “telling the” belong to no skill, and a subject's name counts only if no skill has the word.
  const parts = typed.flatMap((part) => {
    const place = [0, 1].find((place) => texts.some((both) => has(both[place], part)));
    return place === undefined || (part.length < 4 && typed.length > 2) ? [] : { part, place };
  });
  const isFound = (/** @type {string[]} */ both) => parts.every(({ part, place }) => has(both[place], part));
  const found = cards.filter((_, card) => isFound(texts[card]) && (parts.length > 0 || typed.length === 0));
  const suited = found.filter((card) => {
    const [youngest, oldest] = (card.getAttribute("data-ages") ?? "").split(" ").map(Number);
    const isOfAge = !age || (youngest <= Number(age) && Number(age) <= oldest);
    return isOfAge && (!subject || card.getAttribute("data-strand") === subject);
  });
  // What is searched for by name is shown even if it is for another age or subject.
  const shown = suited.length === 0 && parts.length > 0 ? found : suited;
  for (const card of cards) card.toggleAttribute("hidden", !shown.includes(card));
  element("no-skill").textContent = shown.length > 0 ? "" : (element("no-skill").dataset.text ?? "");
  element("spellings").hidden = skill !== "spellings";
  return shown;
}

/** A subject that has no skill for the chosen age cannot be chosen. */
function offerSubjects() {
  const age = Number(values().age);
  for (const option of find("select[name=subject]", HTMLSelectElement).options) {
    const cards = [
      ...(list?.querySelectorAll(option.value ? `[data-strand=${option.value}]` : ".card") ?? []),
    ];
    const ages = cards.map((card) => (card.getAttribute("data-ages") ?? "").split(" ").map(Number));
    option.disabled = age > 0 && !ages.some(([youngest, oldest]) => youngest <= age && age <= oldest);
    if (option.disabled && option.selected) choose("subject", "");
  }
}

/**
 * An age sets the level too, and the sheet is always of a card that can be seen.
 * @param {string} name This control has changed.
 */
export function followCurriculum(name) {
  if (!list) return;
  const level = Object.entries(FIRST_AGES).findLast(([, first]) => first <= Number(values().age));
  if (name === "age" && level) choose("preset", level[0]);
  offerSubjects();
  const shown = showCards();
  if (["age", "subject"].includes(name) && shown.length > 0 && !shown.some((card) => radioOf(card).checked)) {
    radioOf(shown[0]).checked = true;
    showCards();
  }
}

export function setUpCurriculum() {
  if (!list) return;
  element("skill-search").addEventListener("input", (event) => {
    event.stopPropagation();
    showCards();
  });
  followCurriculum("");
  const chosen = maybe(".card:has(:checked)", HTMLElement, list);
  if (chosen) list.scrollTop = chosen.offsetTop - (list.clientHeight - chosen.offsetHeight) / 2;
}
