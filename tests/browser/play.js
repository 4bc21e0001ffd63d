// Mazes played on screen, along routes that the manifest gives.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, baseURL, checkAccessible, open } from "./support.js";

/** @typedef {{code: string, cells: number[][], passages: number[][], par_route: number[], route: number[], stats: {par: number}}} Sheet */

/**
 * @param {string} query
 * @returns {Promise<Sheet>}
 */
const sheetOf = async (query) => (await (await fetch(`${baseURL}v1/sheets.json?${query}`)).json()).sheets[0];

/**
 * The direction of the first step of each glide along a route.
 * @param {Sheet} sheet
 * @param {number[]} route
 */
function glides({ cells, passages }, route) {
  const isStop = (/** @type {number} */ place) =>
    place === 0 || passages.filter((pair) => pair.includes(route[place])).length !== 2;
  const places = [...route.keys()].slice(0, -1).filter(isStop);
  return places.map((place) =>
    [0, 1].map((axis) => cells[route[place + 1]][axis] - cells[route[place]][axis]),
  );
}

test("a daily is played to par with the arrow keys, after a wrong start", async () => {
  const sheet = await sheetOf("daily=2027-01-09");
  const page = await open("daily?date=2027-01-09");
  const keys = glides(sheet, sheet.par_route).map(([x, y]) =>
    Math.abs(x) > Math.abs(y) ? (x > 0 ? "Right" : "Left") : y > 0 ? "Down" : "Up",
  );
  const moves = () => page.locator("#moves").textContent();
  await checkAccessible(page);
  for (const key of keys.slice(0, 3)) await page.keyboard.press(`Arrow${key}`);
  await page.getByRole("button", { name: "Undo" }).click();
  assert.equal(await moves(), "2");
  await page.getByRole("button", { name: "Restart" }).click();
  assert.equal(await moves(), "0");
  for (const key of keys) await page.keyboard.press(`Arrow${key}`);
  assert.equal(await page.locator("#news").textContent(), `Solved in ${sheet.stats.par} moves. That is par!`);
  await page.getByRole("button", { name: "See the key" }).click();
  assert.ok(await page.locator("#key").isVisible());
});

test("swipes follow a route on squares, hexagons and triangles", async () => {
  for (const grid of ["square", "hex", "triangle"]) {
    const sheet = await sheetOf(`grid=${grid}&preset=easy&seed=1`);
    const page = await open(`play/${sheet.code}`);
    for (const [x, y] of glides(sheet, sheet.route)) {
      await page.mouse.move(450, 350);
      await page.mouse.down();
      await page.mouse.move(450 + (60 * x) / Math.hypot(x, y), 350 + (60 * y) / Math.hypot(x, y));
      await page.mouse.up();
    }
    assert.match((await page.locator("#news").textContent()) ?? "", /That is par/, grid);
  }
});

test("on a phone, tapping where the hints point makes par on any grid", async () => {
  for (const shape of ["grid=circle&braid=0.4", "weave=1&braid=0.4", "grid=hex&outline=heart"]) {
    const sheet = await sheetOf(`${shape}&seed=1`);
    const page = await open(`play/${sheet.code}?key=no`, PHONE);
    for (let move = 0; move < sheet.stats.par; move++) {
      await page.getByRole("button", { name: "Hint" }).tap();
      await page.locator(".hinted").last().tap();
    }
    assert.match((await page.locator("#news").textContent()) ?? "", /That is par/, shape);
    await checkAccessible(page);
  }
});

test("today is the browser's own date", async () => {
  for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const page = await open("daily", { timezoneId });
    const today = new Date().toLocaleDateString("en-GB", {
      timeZone: timezoneId,
      day: "numeric",
      month: "long",
      year: "numeric",
    });
    await page.getByText(today).waitFor();
  }
});
