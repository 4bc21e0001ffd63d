// The main flow in Firefox: from the gallery to a class set, through a reload, and on to a game.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";

import { launch } from "puppeteer-core";

import { addressOf } from "./edition.js";
import { checkIsPdfOf, program, sheetOf } from "./service.js";

const DOWNLOAD_TO_A_CHOSEN_FOLDER = 2;

test("a class set is made, and a maze is played", { timeout: 180_000 }, async (context) => {
  const browser = await launch({
    browser: "firefox",
    executablePath: program("firefox-esr"),
    extraPrefsFirefox: {
      "browser.download.folderList": DOWNLOAD_TO_A_CHOSEN_FOLDER,
      "browser.download.dir": process.cwd(),
      "intl.accept_languages": "en-GB",
    },
  });
  context.after(() => browser.close());
  const [page, faults] = [await browser.newPage(), /** @type {unknown[]} */ ([])];
  page.on("pageerror", (error) => faults.push(error));
  const sees = (/** @type {string} */ text) =>
    page.waitForFunction((wanted) => document.body?.innerText.includes(wanted), {}, text);

  await page.goto(addressOf(""));
  await (await page.waitForSelector("[data-idea=pictures] a:has(img[src])"))?.click();
  await sees("Page 1 of 2");
  await page.click(".card:has([value=easy])");
  await page.type("#names", "Zoë\nSam Hill");
  await sees("2 pupils.");
  await page.select("#pupils li:last-child [data-own=preset]", "hard");
  await page.reload();
  await page.waitForSelector("[data-page='3'] img:not([hidden])");
  await page.click("#download");
  await sees("Saved as");
  const saved = () => readdirSync(".").find((name) => name.endsWith(".pdf") && statSync(name).size > 0);
  while (!saved()) await setTimeout(100, null, { signal: context.signal });
  const seed = await page.$eval("input[name=seed]", (field) => field.value);
  const pupils = ["Zoë", { name: "Sam Hill", preset: "hard" }];
  await checkIsPdfOf(readFileSync(saved() ?? ""), {
    seed,
    outline: "owl",
    preset: "easy",
    pupils,
    keys_per_page: 4,
  });

  const { code, stats } = await sheetOf("preset=easy&seed=1");
  // Firefox has opened the PDF in a tab of its own.
  await page.bringToFront();
  await page.goto(addressOf(`play/${code}`));
  await sees("Hint");
  for (let move = 0; move < stats.par; move++) {
    await page.click("#hint");
    await page.click("#stops .hinted");
  }
  await sees("That is par!");
  assert.deepEqual(faults, []);
});
