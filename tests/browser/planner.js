// A half term and a book, planned as rows and kept as job files.

import assert from "node:assert/strict";
import { test } from "node:test";

import { RING_FILE, checkDownloads, download, file, settled } from "./form.js";
import { PHONE, checkAccessible, open, press, sees } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const TERM = "?idea=term&plan=ages-7-8&dates=2027-01-04&seed=1";

/**
 * @param {Page} page
 * @param {string} name
 */
const row = (page, name) => page.getByRole("group", { name, exact: true });

/** @param {Page} page */
const rowNames = (page) => page.locator("#rows legend").allTextContents();

/**
 * @param {Page} page
 * @param {string} text
 */
const openJob = (page, text) => page.locator("#job-file").setInputFiles(file("job.toml", text));

test("six weeks are planned, saved and opened afresh, and one child's day is printed again", async () => {
  const page = await open(TERM);
  await page.locator("#rows img:not([hidden])").nth(6).waitFor();
  assert.deepEqual(await rowNames(page), [1, 2, 3, 4, 5, 6].map((week) => `Week ${week}`).concat("Friday"));
  await page.locator("#names").fill("Ada Marsh\nBilal Khan\nCara Doyle");
  await page.getByLabel("Level for Bilal Khan").selectOption("easy");
  await row(page, "Week 2").getByLabel("Which").selectOption('{"skill":"round 10"}');
  await row(page, "Week 2")
    .getByLabel(/^Level/)
    .selectOption("tricky");

  await page.getByRole("button", { name: "Move down: Week 1" }).focus();
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await sees(page, "Moved to place 3 of 7.");
  await page.getByRole("button", { name: "Remove: Week 6" }).press("Enter");
  await page.getByRole("button", { name: "Add a week" }).press("Enter");
  await page.keyboard.type("Plain");
  await page.getByLabel("A holiday, from").fill("2027-01-18");
  await page.getByLabel("Its last day").fill("2027-01-22");
  await press(page, "Leave these days out");
  await settled(page);
  await checkAccessible(page);

  const week = (/** @type {object} */ own) => ({ preset: "medium", count: 4, ...own });
  const job = {
    preset: "medium",
    own_levels: "shift",
    order: "round",
    key_style: "list",
    dates: "2027-01-04",
    skip: ["2027-01-18..2027-01-22"],
    pupils: ["Ada Marsh", { name: "Bilal Khan", preset: "easy" }, "Cara Doyle"],
    parts: [
      week({ skill: "round 10", preset: "tricky" }),
      ...["subtract 100", "place value", "times 3 4 8", "fractions of"].map((skill) => week({ skill })),
      week({}),
      week({ weekday: "friday", topic: "animals", count: 6 }),
    ],
  };
  await checkDownloads(page, job);
  await page.getByLabel("Which weeks").selectOption("4");
  await checkDownloads(page, { ...job, week: 4 });
  const saved = String(await download(page, "Save it all as a file"));
  assert.ok(saved.startsWith("version = 1\n") && !/^week =/m.test(saved) && !page.url().includes("Marsh"));

  const afresh = await open("?idea=book");
  await openJob(afresh, saved);
  await sees(afresh, "“job.toml” is open.");
  assert.equal(await afresh.locator("#names").inputValue(), "Ada Marsh\nBilal Khan\nCara Doyle");
  await checkDownloads(afresh, job);
  await afresh.getByLabel("Or just one day").fill("2027-01-26");
  await afresh.getByLabel("Just these pupils").fill("Bilal");
  await sees(afresh, "Page 1 of 2");
  await checkDownloads(afresh, { ...job, day: "2027-01-26", only: ["Bilal Khan"] });
  await afresh.reload();
  await checkDownloads(afresh, { ...job, day: 12, only: ["Bilal Khan"] });
});

test("the rows follow the class's level and its holidays, and opening a file can be undone", async () => {
  const page = await open(TERM);
  await page.locator("#names").fill("Ada Marsh\nBo Li");
  await page.getByLabel("Level of most of the class").selectOption("easy");
  await page.getByLabel("A holiday, from").fill("2027-01-18");
  await page.getByLabel("Its last day").fill("2027-01-19");
  await page.locator("#names").focus();
  const job = { plan: "ages-7-8", preset: "easy", dates: "2027-01-04", pupils: ["Ada Marsh", "Bo Li"] };
  await checkDownloads(page, { ...job, skip: ["2027-01-18..2027-01-19"] });
  assert.deepEqual((await rowNames(page)).slice(1, 4), ["Week 2", "Weeks 3 to 4", "Weeks 4 to 5"]);
  for (const other of ['pupils = ["Zed"]', 'book = "interior"\ncount = 30']) {
    await openJob(page, other);
    await sees(page, "“job.toml” is open.");
    await page.locator("#undo-job").click();
    await page.locator("#rows legend", { hasText: "Friday" }).waitFor();
    await checkDownloads(page, { ...job, skip: ["2027-01-18..2027-01-19"] });
  }
  await page.getByLabel("A holiday, from").fill("2027-02-01");
  await page.locator("#names").focus();
  assert.equal(await page.getByLabel("A holiday, from").inputValue(), "2027-02-01");
  assert.match(String(await download(page, "Save it all as a file")), /2027-02-01/);
});

test("a fault is said where it is, and loses nothing", async () => {
  const page = await open(TERM, PHONE);
  await page.locator("#names").fill("Ada Marsh");
  await page.getByRole("button", { name: "Remove: Week 1" }).click();
  const before = [await rowNames(page), page.url().replace(/&class=\d/, "")];
  const files = [
    ["version = 2\nhologram = true", "It was saved by a later mazepress."],
    ["hologram = true", /a setting, .hologram., that this mazepress does not know/],
    ['pupils = [{name = "Al", id = "7"}, {name = "Bo", id = "7"}]', /Two pupils have the id .7./],
    ['dates = "2027-02-30"', /2027-02-30/],
    ['[[parts]]\nitems = "capitals.csv"', /It needs the file .capitals.csv./],
    ["Name,Level\nAda,easy", "It is not a saved job"],
  ];
  for (const [text, said] of files) {
    await openJob(page, String(text));
    await page.locator("#refusal", { hasText: said }).waitFor();
  }
  assert.deepEqual([await rowNames(page), page.url().replace(/&class=\d/, "")], before);
  assert.equal(await page.locator("#names").inputValue(), "Ada Marsh");

  for (const [skip, said] of [
    ["2027-02-30", "is not a date"],
    ["2027-01-01..2072-01-01", "leave no school day"],
  ]) {
    await page.getByLabel("Holidays, which").fill(skip);
    await page.locator("#field-error", { hasText: said }).waitFor();
  }
  await page.getByLabel("Holidays, which").fill("");
  await row(page, "Week 2").getByText("More choices").click();
  await row(page, "Week 2").getByLabel("write the skill").fill("tims 7");
  await page.locator("#rows > :nth-child(2) > #field-error").waitFor();
  await checkAccessible(page);
  await press(page, "Undo");
  await checkDownloads(page, { plan: "ages-7-8", dates: "2027-01-04", pupils: ["Ada Marsh"] });
});

test("a book has the same rows, and a job file keeps what the page has no control for", async () => {
  const page = await open("");
  await page.locator("[data-idea=book] a").click();
  await page.locator("#rows img:not([hidden])").nth(2).waitFor();
  assert.equal(await row(page, "Section 1").getByLabel("Climbing to").inputValue(), "easy");
  await checkAccessible(page);

  const top =
    'seed = 1\nbook = "interior"\ntitle = "Ours"\nblurb = "One.\\nTwo."\nfair = false\noutline = "mixed"\nformat = "pdf"\n';
  await openJob(
    page,
    `${top}logo = "crest.png"\npupils = [{name = "Al", id = "a1"}]\n[[parts]]\ncount = 2\n[[parts]]\ntopic = "sea"\nbraid = 0.5\n`,
  );
  await sees(page, /It names the file “crest.png”/);
  await sees(page, "These settings are kept too: braid.");
  assert.ok(!page.url().includes("a1"));
  const parts = [{ count: 2 }, { topic: "sea", braid: 0.5 }];
  const job = { title: "Ours", blurb: "One.\nTwo.", fair: false, outline: "mixed", pupils: ["Al"], parts };
  await checkDownloads(page, { ...job, book: "interior" });
  await page.getByText("The cover", { exact: true }).click();
  await page.locator("#cover-file").setInputFiles(RING_FILE);
  await sees(page, "Make it 2518 by 3583 pixels.");
  const saved = String(await download(page, "Save it all as a file"));
  for (const line of ['id = "a1"', "fair = false", 'format = "pdf"', "cover_picture = "])
    assert.ok(saved.includes(line), line);
});
