// Chromium on a mazepress server, which the Rust tests start and name in MAZEPRESS_URL.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { after } from "node:test";

import { AxeBuilder } from "@axe-core/playwright";
import { chromium } from "playwright-core";

export const baseURL = process.env.MAZEPRESS_URL ?? assert.fail("MAZEPRESS_URL is not set");

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath.find(existsSync) ?? assert.fail("chromium is not on PATH"),
});

/** Script errors, breaches of the content security policy and requests to other hosts. @type {string[]} */
const faults = [];
after(async () => {
  await browser.close();
  assert.deepEqual(faults, []);
});

/**
 * @param {string} address
 * @param {import("playwright-core").BrowserContextOptions} [options]
 */
export async function open(address, options = {}) {
  const page = await (await browser.newContext({ baseURL, locale: "en-US", ...options })).newPage();
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => message.text().includes("Content Security Policy") && faults.push(message.text()),
  );
  page.on(
    "request",
    (request) =>
      /^(blob|file):/.test(request.url()) || request.url().startsWith(baseURL) || faults.push(request.url()),
  );
  await page.goto(address);
  return page;
}

/** @param {import("playwright-core").Page} page */
export async function checkAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(
    // A phone widens its window to fit a page that is too wide, so the screen is the measure.
    (await page.evaluate(() => document.documentElement.scrollWidth)) <= (page.viewportSize()?.width ?? 0),
    "the page scrolls sideways",
  );
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
