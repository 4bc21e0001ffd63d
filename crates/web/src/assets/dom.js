// Small helpers for the pages.

import { host } from "./host.js";

/** @typedef {{message: string, code?: string, field?: string | null}} Said */

/**
 * Gives an element that only some pages have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T | null}
 */
export function maybe(selector, type, within = document) {
  const element = within.querySelector(selector);
  return element instanceof type ? element : null;
}

/**
 * Gives an element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const element = maybe(selector, type, within);
  if (element) return element;
  throw new Error(`The page has no ${selector}.`);
}

/** @param {string} id */
export const button = (id) => find(`#${id}`, HTMLButtonElement);

/** @param {string} id */
export const element = (id) => find(`#${id}`, HTMLElement);

/**
 * A page that lacks the button is let be.
 * @param {string} id
 * @param {() => unknown} action
 */
export function whenPressed(id, action) {
  document.getElementById(id)?.addEventListener("click", () => action());
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} text
 */
export function withText(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/**
 * @param {string} text
 * @param {() => unknown} action
 */
export function buttonFor(text, action) {
  return Object.assign(withText("button", text), { type: "button", onclick: () => action() });
}

/**
 * Opens each fold round an element.
 * @param {Element} inner
 */
export function unfold(inner) {
  for (let fold = inner.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function saveFile(blob, name) {
  const link = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(blob),
    download: name,
  });
  link.click();
  host.later(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * @param {HTMLImageElement} image
 * @param {Blob | null} picture
 */
export function showIn(image, picture) {
  URL.revokeObjectURL(image.src);
  if (picture) image.src = URL.createObjectURL(picture);
  image.hidden = !picture;
}

/** Gives the browser's own date, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Gives a text as it is compared, with no accents and no capitals.
 * @param {string} text
 */
export const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();
