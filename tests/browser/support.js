// Chromium on the page, wherever the Rust tests have it run.

import assert from "node:assert/strict";
import { after, afterEach, test } from "node:test";

import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";

import { addressOf, edition } from "./edition.js";
import { baseURL, program } from "./service.js";

/** @typedef {import("playwright-core").Page} Page */

const executablePath = process.env.CHROMIUM ?? program("chromium");

/** @param {import("playwright-core").LaunchOptions} options */
export const launch = (options = {}) => chromium.launch({ executablePath, ...options });

/** @param {string} folder */
export const launchWithProfile = (folder) => chromium.launchPersistentContext(folder, { executablePath });

const browser = await launch();

/**
 * Declares a test of what only a server has, such as a connection that can fail.
 * @param {string} name
 * @param {() => Promise<void>} check
 */
export const testOfTheServer = (name, check) => edition === "server" && test(name, check);

/** Script errors, breaches of the content security policy and requests to other hosts. @type {string[]} */
export const faults = [];
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(async () => {
  await browser.close();
  assert.deepEqual(faults, []);
});

/**
 * An edition shows its page after the browser's own loading has ended, so each move also waits for that.
 * @param {Page} page
 */
function followEdition(page) {
  const shown = () => page.locator("body:not([inert]) .masthead").waitFor();
  /** @param {Promise<unknown>} move */
  const thenShown = (move) => move.then(shown).then(() => null);
  const [goto, reload, goBack] = [page.goto.bind(page), page.reload.bind(page), page.goBack.bind(page)];
  page.goto = (address) => thenShown(goto(addressOf(address)));
  page.reload = () => thenShown(reload());
  page.goBack = () => thenShown(goBack());
}

/**
 * Gives a blank page, which may ask only the host of `address` for anything.
 * @param {string} address
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function newPage(address, options = {}, within = browser) {
  const page = await (await within.newContext({ baseURL, locale: "en-GB", ...options })).newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
  );
  const { origin } = new URL(addressOf(address));
  page.on("request", (request) => {
    const url = new URL(request.url());
    if (url.origin !== origin && !/^(blob|data|chrome[\w-]*):/.test(url.protocol)) faults.push(url.href);
  });
  if (edition !== "server") followEdition(page);
  return page;
}

/** @type {typeof newPage} */
export async function open(address, ...how) {
  const page = await newPage(address, ...how);
  await page.goto(address);
  return page;
}

/**
 * @param {Page} page
 * @param {string | RegExp} text
 */
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).first().waitFor();

/**
 * @param {Page} page
 * @param {string} name
 */
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/**
 * A phone widens its window to fit a page that is too wide, so the screen is the measure.
 * @param {Page} page
 */
export async function checkFits(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= (page.viewportSize()?.width ?? 0), `${page.url()} scrolls sideways`);
}

/** @param {Page} page */
export async function checkAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  await checkFits(page);
}

/**
 * @param {number} width
 * @param {number} height
 */
export const touchScreen = (width, height) => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

export const PHONE = touchScreen(360, 740);
