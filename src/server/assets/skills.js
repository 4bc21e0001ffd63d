// The tab of skill mazes: cards and menus that write the phrase, and a teacher's own questions.

import { Problem, post } from "./api.js";
import { element, find, inEnglish, sentence } from "./dom.js";
import { field } from "./settings.js";
import { say } from "./words.js";

/** A menu's value is a phrase, in which each of these marks takes the next of the controls that fill it. */
const SLOTS = /[#%~]/g;
/** The service knows these headings, so a pasted list that has them is sent as it is. */
const HEADINGS = /^\W*(questions?|right|correct)\b.*\b(answers?|wrong|incorrect)\b/im;
const panel = element("skills");
const pasted = find("#pasted-items", HTMLTextAreaElement);
const chooser = find("#items-file", HTMLInputElement);

/** @type {Promise<object[]> | null} */
let items = null;

const subject = () => find("[name=subject]:checked", HTMLInputElement, panel).value;
const menu = () => find(`#${subject()}`, HTMLSelectElement).value;

/** @param {Element} part */
function valueOf(part) {
  const inputs = [...part.querySelectorAll("input")];
  return inputs
    .flatMap((input) => (input.type !== "checkbox" || input.checked ? [input.value] : []))
    .join(" ");
}

/** Shows the controls of the chosen subject, and gives the phrase that they make. */
export function showSubject() {
  for (const part of panel.querySelectorAll("[data-subject]")) {
    part.toggleAttribute("hidden", !part.getAttribute("data-subject")?.split(" ").includes(subject()));
  }
  const parts = [...panel.querySelectorAll(`[data-fills="${subject()}"]`)];
  const unused = new Set(parts);
  const phrase = menu().replace(SLOTS, (slot) => {
    const part = [...unused].find((own) => (own.getAttribute("data-slot") ?? "#") === slot);
    return part && unused.delete(part) ? valueOf(part) : "";
  });
  for (const part of parts) part.toggleAttribute("hidden", unused.has(part));
  return phrase.replace(/ (by 1|1 times)$/, "");
}

/** Gives the pasted rows with a row of headings, and how many rows that adds. */
function withHeadings() {
  if (HEADINGS.test(pasted.value)) return { body: pasted.value, added: 0 };
  const between = ["\t", ";"].find((mark) => pasted.value.includes(mark)) ?? ",";
  // Only a spreadsheet's columns are sure to be meant, so a comma in a typed question is not taken for one.
  const wrong = Array(between === "," ? 0 : 8).fill("Wrong");
  const headings = menu() === "Right" ? ["Right", "Wrong"] : ["Question", "Answer", ...wrong];
  if (find("#items-headed", HTMLInputElement).checked) {
    return { body: pasted.value.replace(/\S.*/, headings.join(between)), added: 0 };
  }
  return { body: `${headings.join(between)}\n${pasted.value}`, added: 1 };
}

/** @param {{body: BodyInit, added: number}} source */
async function read({ body, added }) {
  /** @param {string} text */
  const renumbered = (text) =>
    text.replace(/\b([Rr]ow) (\d+)/g, (_, row, number) => `${row} ${number - added}`);
  element("items-note").textContent = "";
  try {
    /** @type {{items: object[], warnings: {message: string}[]}} */
    const list = await (await post("v1/items", body)).json();
    const notes = list.warnings.map(({ message }) => sentence(renumbered(message)));
    const count = say("{count} items.", { count: list.items.length });
    element("items-note").replaceChildren(count, " ", inEnglish("span", notes.join(" ")));
    return list.items;
  } catch (error) {
    throw error instanceof Problem ? new Problem(renumbered(error.message), "items", error.code) : error;
  }
}

/** @returns {Promise<object>} The option that the tab asks for. */
export async function skillOptions() {
  if (subject() !== "own") {
    if (field("skill").value.trim()) return { skill: field("skill").value };
    throw new Problem(say("Choose what they are practising."), "skill");
  }
  const file = chooser.files?.[0];
  if (!file && !pasted.value.trim())
    throw new Problem(say("Paste your questions, or open a file of them."), "items");
  items ??= read(file ? { body: file, added: 0 } : withHeadings());
  return { skill: null, items: await items };
}

/** @param {() => void} onChange */
export function setUpSkills(onChange) {
  panel.addEventListener("input", ({ target }) => {
    if (target === field("skill") || target === find("[name=skill_topic]", HTMLSelectElement)) return;
    if (target === pasted) chooser.value = "";
    if (target === chooser) pasted.value = "";
    items = null;
    const phrase = showSubject();
    if (subject() !== "own") field("skill").value = phrase;
    if (target === pasted || target === chooser) onChange();
  });
}
