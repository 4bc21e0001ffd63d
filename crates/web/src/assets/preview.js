// The preview: one page of the sheets, with its pager and its notes.

import { asProblem } from "./api.js";
import { button, element, find, showIn, whenPressed, withText } from "./dom.js";
import { host } from "./host.js";
import { ask } from "./order.js";
import { clearProblems, showProblem } from "./problems.js";
import { usesNames } from "./pupil-rows.js";
import { readyPupils } from "./pupils.js";
import { kind, missingPupils, unknownChoices, usual, values } from "./settings.js";
import { hideThumbnails, outdateThumbnails, showThumbnails } from "./thumbnails.js";
import { say } from "./words.js";

/** @typedef {import("./dom.js").Said} Said */

const image = find("#preview", HTMLImageElement);
let shown = { page: 1, pages: 1, counterpart: 0 };
/** One page may hold the keys of several sheets, so the way back is remembered. */
let flipped = { from: 0, to: 0, pages: 0 };
let request = new AbortController();

export const shownPage = () => shown.page;
export const hasPreview = () => !image.hidden;

/** @param {boolean} isWaiting */
const showWaiting = (isWaiting) => element("previewer").setAttribute("aria-busy", String(isWaiting));

/** @param {Headers} headers */
function showPager(headers) {
  const [page, pages, key, puzzle] = ["Page", "Pages", "Key-Page", "Puzzle-Page"].map((name) =>
    Number(headers.get(`Mazepress-${name}`)),
  );
  const isWayBack = puzzle && page === flipped.to && pages === flipped.pages;
  shown = { page, pages, counterpart: isWayBack ? flipped.from : key || puzzle };
  element("page-number").textContent = say("page-of", { page, pages });
  image.alt = say("a-preview-of-page", { page });
  button("previous").setAttribute("aria-disabled", String(page === 1));
  button("next").setAttribute("aria-disabled", String(page === pages));
  button("flip").textContent = puzzle ? say("show-the-puzzle") : say("show-the-key");
  button("flip").hidden = !shown.counterpart;
  element("pager").hidden = false;
  if (kind !== "solve") showThumbnails(page, pages, turnTo);
}

/** @param {AbortSignal} signal */
async function outcome(signal) {
  const { outcome, steps, reason } = await (await ask("sheets.json", {}, { signal })).json();
  /** @type {Record<string, string>} */
  const words = {
    solved: say("solved-by-a-route-of-steps", { steps }),
    unreachable: say("no-route-leads-from-the-start"),
    looped: say("this-method-goes-round-and-round"),
  };
  return words[outcome] ?? say("this-method-cannot-be-used", { reason });
}

/**
 * Gives the server's notes, after those about what only the page knows.
 * @param {Headers} headers
 * @param {AbortSignal} signal
 * @returns {Promise<Said[]>}
 */
async function notesOn(headers, signal) {
  const own = kind === "solve" ? [await outcome(signal)] : [];
  if (missingPupils()) own.push(say("this-address-was-made-with-a-class", { count: missingPupils() }));
  if (usesNames() && (await readyPupils()).length === 0) own.push(say("these-names-are-examples-add"));
  for (const [, value] of unknownChoices.filter(([name]) => values()[name] === usual[name]))
    own.push(say("the-address-asks-for-which", { value }));
  if (values().qr && /^(localhost|127\.|\[::1\])/.test(new URL(host.link()).hostname))
    own.push(say("the-qr-code-leads-to-this-computer"));
  return [
    ...own.map((message) => ({ message })),
    ...JSON.parse(decodeURIComponent(headers.get("Mazepress-Notes") ?? "[]")),
  ];
}

/** Nothing of earlier sheets is left to be mistaken for these. */
function showNothing() {
  showIn(image, null);
  element("pager").hidden = true;
  element("notes").replaceChildren();
  hideThumbnails();
}

/**
 * @param {number} page
 * @returns {Promise<void>}
 */
async function turnTo(page) {
  request.abort();
  const { signal } = (request = new AbortController());
  showWaiting(true);
  try {
    const response = await ask("sheets.svg", { page: String(page) }, { signal });
    const [picture, notes] = [await response.blob(), await notesOn(response.headers, signal)];
    signal.throwIfAborted();
    showIn(image, picture);
    clearProblems();
    showPager(response.headers);
    element("notes").replaceChildren(...notes.map((note) => withText("li", note.message)));
  } catch (error) {
    if (signal.aborted) return;
    const problem = asProblem(error);
    if (problem.field === "page" && page > 1) return turnTo(1);
    showNothing();
    showProblem(problem);
  }
  showWaiting(false);
}

/** Marks the preview as out of date, while the teacher is still typing. */
export function outdatePreview() {
  request.abort();
  outdateThumbnails();
  showWaiting(true);
}

export function redrawPreview() {
  outdatePreview();
  return turnTo(shown.page);
}

export function setUpPreview() {
  whenPressed("previous", () => shown.page > 1 && turnTo(shown.page - 1));
  whenPressed("next", () => shown.page < shown.pages && turnTo(shown.page + 1));
  whenPressed("flip", () => {
    flipped = { from: shown.page, to: shown.counterpart, pages: shown.pages };
    return turnTo(shown.counterpart);
  });
}
