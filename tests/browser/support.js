// Chromium on a mazepress server, which the Rust tests start and name in MAZEPRESS_URL.

import assert from "node:assert/strict";
import { after, afterEach } from "node:test";

import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";

import { baseURL, program } from "./service.js";

/** @typedef {import("playwright-core").Page} Page */

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? program("chromium") });

/** Script errors, breaches of the content security policy and requests to other hosts. @type {string[]} */
const faults = [];
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(async () => {
  await browser.close();
  assert.deepEqual(faults, []);
});

/**
 * @param {string} address
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function open(address, options = {}) {
  const page = await (await browser.newContext({ baseURL, locale: "en-GB", ...options })).newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
  );
  page.on(
    "request",
    (request) =>
      /^(blob|file|chrome[\w-]*):/.test(request.url()) ||
      request.url().startsWith(baseURL) ||
      faults.push(request.url()),
  );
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
