// The outlines, searched and filtered, and the rule that a maze has one shape.

import { element, find, folded, maybe } from "./dom.js";
import { choose, kind, values } from "./settings.js";
import { say } from "./words.js";

const SHAPES = ["topic", "outline", "word", "word_list"];
/** This outline stands for none. A hidden picture must have one, so it falls back on a mixture. */
export const NO_OUTLINE = kind === "reveal" ? "mixed" : "rectangle";
const list = maybe("#outlines", HTMLElement);

function filterOutlines() {
  if (!list) return;
  const [wanted, { topic }] = [folded(find("#outline-search", HTMLInputElement).value), values()];
  const menu = find("select[name=topic]", HTMLSelectElement);
  const cards = [...list.querySelectorAll("[data-topics]")].map((card) => {
    const [topics, { value }] = [
      card.getAttribute("data-topics")?.split(" ") ?? [],
      find("input", HTMLInputElement, card),
    ];
    const captions = [...menu.options]
      .filter((own) => own.value && topics.includes(own.value))
      .map((own) => own.text);
    const words = folded(
      [card.textContent, value, card.getAttribute("data-also"), ...captions].join(" "),
    ).split(/[\s-]+/);
    // A plural finds its picture too.
    const has = (/** @type {string} */ part) =>
      words.some((word) => word.includes(part) || `${word}s` === part);
    const isFound = wanted
      .split(/\s*[,،，、][\s,،，、]*/)
      .some((one, place) => (one || !place) && one.split(/\s+/).every(has));
    return { card, isFound, isInTopic: !topic || topics.includes(topic) || value === "mixed" };
  });
  const found = cards.filter((own) => own.isFound);
  // What is searched for by name is shown even if it belongs to another topic.
  const shown = found.some((own) => own.isInTopic) ? found.filter((own) => own.isInTopic) : found;
  for (const own of cards) own.card.toggleAttribute("hidden", !shown.includes(own));
  element("outline-note").textContent = shown.length ? "" : say("no-picture-is-called-that-try");
}

/** A picture that needs a harder level than the one chosen brings that level with it. */
function makeRoomToHide() {
  const least = maybe("#outlines .card:has(:checked)", HTMLElement)?.dataset.hidesFrom;
  const levels = [...document.querySelectorAll("input[name=preset]")].map((own) => own.getAttribute("value"));
  const easier = levels.slice(0, levels.indexOf(least ?? ""));
  if (least && easier.includes(values().preset ?? "")) choose("preset", least);
}

/**
 * The newest choice of topic, outline or words replaces the others, and the cells are changed to suit it.
 * @param {string} name
 */
export function keepOneShape(name) {
  const { [name]: value, grid, scene } = values();
  if (name === "grid" && grid !== "square") choose("weave", "0");
  if (name === "weave" && value !== "0") choose("grid", "square");
  if (name === "scene" && value === "true") {
    choose("outline", values().topic ? "mixed" : "rectangle");
    for (const other of ["word", "word_list"]) choose(other, "");
  } else if (SHAPES.includes(name) && name !== "topic" && value && scene === "true") choose("scene", "");
  const isRound = name === "grid" && grid === "circle";
  if (isRound || (SHAPES.includes(name) && value)) {
    if (name !== "outline") choose("outline", name === "topic" ? "mixed" : NO_OUTLINE);
    // Beside a picture, the topic only narrows the list.
    const kept = name === "outline" && value !== "rectangle" ? "topic" : name;
    for (const other of ["topic", "word", "word_list"])
      if (other !== name && other !== kept) choose(other, "");
    if (!isRound && grid === "circle") choose("grid", "square");
  }
  if (name === "outline" && kind === "reveal") makeRoomToHide();
  if (isRound || SHAPES.includes(name)) filterOutlines();
}

export function setUpShapes() {
  if (!list) return;
  if (values().topic && values().outline === "rectangle") choose("outline", "mixed");
  element("outline-search").addEventListener("input", (event) => {
    event.stopPropagation();
    filterOutlines();
  });
  filterOutlines();
  const chosen = maybe(".card:has(:checked)", HTMLElement, list);
  if (chosen) list.scrollTop = chosen.offsetTop - (list.clientHeight - chosen.offsetHeight) / 2;
}
