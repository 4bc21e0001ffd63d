// Times the one file in Chromium, beside the program. Each run has a new browser, so nothing is compiled or kept.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

const RUNS = 7;
/** A script in the page would wait for ever, so a browser is closed when its run has lasted this long. */
const LONGEST_RUN_MS = 120_000;
const NAMES = Array.from(
  { length: 30 },
  (_, place) =>
    `${"Ada Leo Maya Sam Zoë Omar".split(" ")[place % 6]} ${"Hill Tan Reed Okoro Marsh".split(" ")[place % 5]}`,
);
/** Each is an address, and the flags for the same job. */
const CLASSES = {
  medium: ["idea=class", []],
  hard: ["idea=class&preset=hard", ["--preset", "hard"]],
  "mixed pictures": ["idea=pictures&outline=mixed", ["--outline", "mixed"]],
  "times tables": ["idea=tables&skill=times+6+7+8", ["--skill", "times 6 7 8"]],
};
const CHANGES = [
  "preset easy",
  "title Oak",
  "count 2",
  "preset tricky",
  "preset hard",
  "grid hex",
  "style paths",
  "grid square",
  "outline cat",
];
const FILE = pathToFileURL("target/dist/mazepress.html").href;
const executablePath =
  process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();

/** @type {Map<string, number[]>} */
const times = new Map();
/** @type {(row: string, milliseconds: number) => unknown} */
const note = (row, milliseconds) => times.set(row, [...(times.get(row) ?? []), milliseconds]);
const sorted = (/** @type {string} */ row) => (times.get(row) ?? []).toSorted((one, other) => one - other);
const median = (/** @type {string} */ row) => sorted(row)[sorted(row).length >> 1];

/** @param {Page} page */
async function untilQuiet(page) {
  await page.locator("#previewer[aria-busy=false]").waitFor();
  await page.waitForTimeout(1000);
}

/** The clock starts with the navigation. */
const untilTheGalleryShows = () =>
  new Promise((resolve) => {
    const look = () => {
      const sheets = [...document.images].filter((image) => image.closest(".ideas"));
      const isDrawn = sheets.length > 0 && sheets.every((image) => image.naturalWidth > 0);
      requestAnimationFrame(isDrawn ? () => resolve(performance.now()) : look);
    };
    look();
  });

/** @param {string} change */
const untilPreviewed = (change) =>
  new Promise((resolve) => {
    const [[name, value], began] = [change.split(" "), performance.now()];
    const done = () => requestAnimationFrame(() => resolve(performance.now() - began));
    document.querySelector("#preview")?.addEventListener("load", done, { once: true });
    const field = /** @type {HTMLInputElement} */ (
      document.querySelector(`[name=${name}][value="${value}"], [name=${name}]:not([type=radio])`)
    );
    if (field.type === "radio") return field.click();
    field.value = value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });

/** The clock stops when the page hands the file to the browser. */
const untilSaved = () =>
  new Promise((resolve) => {
    const began = performance.now();
    HTMLAnchorElement.prototype.click = () => resolve(performance.now() - began);
    document.getElementById("download")?.click();
  });

const folder = mkdtempSync(join(tmpdir(), "mazepress-"));
writeFileSync(join(folder, "class.txt"), NAMES.join("\n"));
for (let run = 0; run < RUNS; run++) {
  const browser = await chromium.launch({ executablePath });
  const deadline = setTimeout(() => browser.close({ reason: "The run took too long." }), LONGEST_RUN_MS);
  const page = await browser.newPage({ locale: "en-GB" });
  await page.waitForTimeout(1000);
  await page.goto(FILE, { waitUntil: "commit" });
  note("From opening the file to the gallery, with its sheets", await page.evaluate(untilTheGalleryShows));
  await page.goto(`${FILE}#/?idea=class&seed=${run}`);
  await page.locator("#names").fill(NAMES.join("\n"));
  for (const change of CHANGES) {
    await untilQuiet(page);
    note(
      "From a changed setting to its preview, with 30 pupils",
      await page.evaluate(untilPreviewed, change),
    );
  }
  for (const [name, [query, flags]] of Object.entries(CLASSES)) {
    await page.goto(`${FILE}#/?${query}&seed=${run}`);
    await untilQuiet(page);
    note(name, await page.evaluate(untilSaved));
    await untilQuiet(page);
    const [began, job] = [
      performance.now(),
      ["make", "--roster", join(folder, "class.txt"), "--keys-per-page", "4"],
    ];
    execFileSync("target/release/mazepress", [...job, ...flags, "--seed", `${run}`, "-o", "-"], {
      stdio: "ignore",
    });
    note(`native ${name}`, performance.now() - began);
  }
  clearTimeout(deadline);
  await browser.close();
}
rmSync(folder, { recursive: true });

console.log("| Step | Median, ms | Slowest, ms |\n|---|--:|--:|");
for (const row of [...times.keys()].slice(0, 2))
  console.log(`| ${row} | ${median(row).toFixed()} | ${sorted(row).at(-1)?.toFixed()} |`);
console.log("\n| A class of 30 | Browser, ms | Program, ms | Times as long |\n|---|--:|--:|--:|");
for (const name of Object.keys(CLASSES)) {
  const [own, native] = [median(name), median(`native ${name}`)];
  console.log(`| ${name} | ${own.toFixed()} | ${native.toFixed()} | ${(own / native).toFixed(1)} |`);
}
