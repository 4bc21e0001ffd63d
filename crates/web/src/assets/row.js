// One row of a pack: its controls, and the options that they stand for.

import { element, find, withText } from "./dom.js";
import { say } from "./words.js";

/**
 * @typedef {import("./pack.js").Options} Options
 * @typedef {import("./settings.js").Control} Control
 * @typedef {{options: Options, label: string}} Choice
 * @typedef {{label: string, keys: string[], groups: {label: string, choices: Choice[]}[], example?: string}} Kind A
 *   kind with an example is typed in, under the first of its keys. One with neither that nor choices is a job file's.
 */

/** A row keeps these when it becomes another kind. */
const OF_ANY_KIND = ["title", "count", "preset", "rise_to", "weekday", "instructions", "look", "key_style"];
export const LEVELS = ["starter", "easy", "medium", "tricky", "hard", "expert", "master"];
const PAST_SCENES = LEVELS.slice(4);

/** @returns {{kinds: Kind[], plans: {name: string, job: Options}[]}} */
export const offered = () => JSON.parse(element("rows").dataset.choices ?? "");

/** @param {Kind} kind */
const choicesOf = (kind) => kind.groups.flatMap((group) => group.choices);

/**
 * @param {Options} row
 * @param {Kind[]} kinds
 */
function kindOf(row, kinds) {
  const has = (/** @type {string} */ key) => row[key] && row[key] !== "rectangle";
  return kinds.find((kind) => kind.keys.some(has)) ?? kinds[kinds.length - 1];
}

/**
 * Gives every option that a kind's own menu decides.
 * @param {Kind} kind
 */
const decidedBy = (kind) => [
  ...new Set([...kind.keys, ...choicesOf(kind).flatMap(({ options }) => Object.keys(options))]),
];

/** @param {unknown} value */
const asText = (value) =>
  Array.isArray(value) ? value.join(", ") : String(Object(value).name ?? value ?? "");

/**
 * A value that the menu lacks is added to it.
 * @param {Control} control
 * @param {string} value
 * @param {string} [label]
 */
export function showValue(control, value, label = value) {
  if (control instanceof HTMLSelectElement && ![...control.options].some((own) => own.value === value))
    control.append(new Option(label, value));
  if (control.value.trim() !== value || control instanceof HTMLSelectElement) control.value = value;
}

/**
 * @param {HTMLElement} item
 * @param {Options} row
 * @param {Kind} kind
 */
function showSubject(item, row, kind) {
  const [menu, typed] = [
    find("[data-subject]", HTMLSelectElement, item),
    find("[data-typed]", HTMLInputElement, item),
  ];
  const groups = kind.groups.flatMap(({ label, choices }) => {
    const options = choices.map((choice) => new Option(choice.label, JSON.stringify(choice.options)));
    const group = Object.assign(document.createElement("optgroup"), { label });
    if (label) group.append(...options);
    return /** @type {HTMLElement[]} */ (label ? [group] : options);
  });
  menu.replaceChildren(...groups);
  const own = Object.fromEntries(decidedBy(kind).flatMap((key) => (row[key] ? [[key, row[key]]] : [])));
  if (groups.length > 0 && Object.keys(own).length > 0)
    showValue(
      menu,
      JSON.stringify(own),
      Object.values(own)
        .filter((value) => value !== true)
        .map(asText)
        .join(", "),
    );
  showValue(typed, kind.example ? asText(Object.values(own)[0]) : "");
  menu.closest("label")?.toggleAttribute("hidden", groups.length === 0);
  typed.closest("label")?.toggleAttribute("hidden", !kind.example);
}

/**
 * @param {HTMLElement} item
 * @param {Options} row
 * @param {Kind[]} kinds
 */
function show(item, row, kinds) {
  const [kind, menu] = [kindOf(row, kinds), find("[data-kind]", HTMLSelectElement, item)];
  const canBeChosen = (/** @type {Kind} */ own) => own === kind || own.example || own.groups.length > 0;
  menu.replaceChildren(
    ...kinds
      .flatMap((own, place) => (canBeChosen(own) ? new Option(own.label, String(place)) : []))
      .reverse(),
  );
  menu.value = String(kinds.indexOf(kind));
  showSubject(item, row, kind);
  const shown = decidedBy(kind);
  for (const control of /** @type {NodeListOf<Control>} */ (item.querySelectorAll("[data-option]"))) {
    shown.push(control.dataset.option ?? "");
    showValue(control, asText(row[control.dataset.option ?? ""]));
  }
  find("[data-for-skills]", HTMLElement, item).hidden = !row.skill;
  const others = Object.keys(row).filter((key) => !shown.includes(key));
  find("[data-others]", HTMLElement, item).replaceChildren(
    ...(others.length > 0 ? [withText("span", say("the-file-also-sets", { names: others.join(", ") }))] : []),
  );
}

/**
 * Gives the row with no level that its kind cannot have.
 * @param {Options} row
 * @returns {Options}
 */
export function withinItsKind(row) {
  const tooHard = ["preset", "rise_to"].filter((key) => row.scene && PAST_SCENES.includes(row[key]));
  return { ...row, ...Object.fromEntries(tooHard.map((key) => [key, "tricky"])) };
}

/**
 * Gives the row as it is after one of its controls has changed.
 * @param {Options} row
 * @param {Control} control
 * @param {Kind[]} kinds
 * @returns {Options}
 */
function edited(row, { dataset, value }, kinds) {
  const [kind, text] = [kindOf(row, kinds), value.trim()];
  const where = (/** @type {(key: string) => boolean} */ test) =>
    Object.fromEntries(Object.entries(row).filter(([key]) => test(key)));
  if ("kind" in dataset) {
    const next = kinds[Number(value)];
    return withinItsKind({
      ...where((key) => OF_ANY_KIND.includes(key)),
      ...(choicesOf(next)[0]?.options ?? { [next.keys[0]]: next.example }),
    });
  }
  const undecided = where((key) => !decidedBy(kind).includes(key));
  if ("subject" in dataset) return { ...undecided, ...JSON.parse(value) };
  // A row that has lost its words would be of another kind, so it keeps the last that it had.
  if ("typed" in dataset) return text ? { ...undecided, [kind.keys[0]]: text } : row;
  if (!text) return dataset.option === "skill" ? row : where((key) => key !== dataset.option);
  return { ...row, [dataset.option ?? ""]: text };
}

/**
 * @param {Options} first
 * @param {Kind[]} kinds
 * @param {(row: Options, isNewKind: boolean) => void} onEdit
 */
export function rowItem(first, kinds, onEdit) {
  const item = find(
    "li",
    HTMLLIElement,
    document.importNode(find("#row", HTMLTemplateElement).content, true),
  );
  let row = first;
  show(item, row, kinds);
  item.addEventListener("input", (event) => {
    const control = /** @type {Control} */ (event.target);
    const next = edited(row, control, kinds);
    if (next === row) return;
    row = next;
    if (control instanceof HTMLSelectElement) show(item, row, kinds);
    else if (control.dataset.option === "skill") showSubject(item, row, kindOf(row, kinds));
    onEdit(row, "kind" in control.dataset);
  });
  return item;
}
