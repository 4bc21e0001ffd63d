// What a teacher does on the page of an idea.

import { readFileSync } from "node:fs";

import { checkIsPdfOf } from "./service.js";

/** @typedef {import("playwright-core").Page} Page */

const RING =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><circle cx="50" cy="50" r="33" fill="none" stroke="gold" stroke-width="28"/></svg>';
export const RING_ADDRESS = `data:image/svg+xml;base64,${btoa(RING)}`;

/**
 * @param {string} name
 * @param {string} text
 */
export const file = (name, text, mimeType = "text/plain") => ({ name, mimeType, buffer: Buffer.from(text) });

export const RING_FILE = file("ring.svg", RING, "image/svg+xml");

/** @param {Page} page */
export const settled = (page) => page.locator("#previewer[aria-busy=false]").waitFor();

/**
 * @param {Page} page
 * @param {string} button
 */
export async function download(page, button = "Download PDF") {
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).press("Enter"),
  ]);
  return readFileSync(await saved.path());
}

/**
 * @param {Page} page
 * @param {object} options
 */
export const checkDownloads = async (page, options) => checkIsPdfOf(await download(page), options);

/** @param {Page} page */
export const unfoldAll = (page) =>
  page.locator("details").evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));

/**
 * @param {Page} page
 * @param {string} idea
 */
export async function changeIdea(page, idea) {
  await page.getByRole("link", { name: "All ideas" }).click();
  await page.locator(`[data-idea=${idea}] a`).click();
  await settled(page);
}

/**
 * Pastes a list over whatever is in the box.
 * @param {Page} page
 * @param {string[]} names
 */
export async function paste(page, ...names) {
  await page.locator("#names").fill(names.join("\n"));
  await settled(page);
}
