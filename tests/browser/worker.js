// An edition's worker: a long file, Cancel, and an engine that fails.

import assert from "node:assert/strict";
import { test } from "node:test";

import { changeIdea, checkDownloads, download, paste, settled, unfoldAll } from "./form.js";
import { checkAccessible, launch, open, press, sees } from "./support.js";

const CLASS = { pupils: ["Ada", "Bo"], keys_per_page: 4 };

test("a long file shows its progress, leaves the page free, and can be cancelled", async () => {
  const page = await open("?idea=class&seed=1&preset=master&count=2000");
  const saved = /** @type {unknown[]} */ ([]);
  page.on("download", (file) => saved.push(file));
  await paste(page, "Ada", "Bo");
  await press(page, "Download PDF");
  await page.locator("#progress progress[value]").waitFor();
  await checkAccessible(page);
  await page.getByLabel("Sheets for each pupil").fill("1");
  await sees(page, "Page 1 of 3");
  const share = () =>
    page.locator("progress").evaluate((/** @type {HTMLProgressElement} */ bar) => bar.value);
  const before = await share();
  await page.waitForFunction((before) => Number(document.querySelector("progress")?.value) > before, before);

  const ended = Promise.race(
    page.workers().map((worker) => new Promise((resolve) => worker.on("close", resolve))),
  );
  await press(page, "Cancel");
  await ended;
  assert.equal(await page.locator("#progress:visible, .error:visible, button[aria-busy]").count(), 0);
  assert.deepEqual(saved, []);
  await checkDownloads(page, { ...CLASS, preset: "master" });
});

test("a file that was begun before a change says so, and the next does not", async () => {
  const page = await open("?idea=class&seed=1&preset=master&count=100");
  await settled(page);
  const saved = download(page);
  await page.locator("#progress").waitFor();
  await page.getByLabel("How many sheets").fill("1");
  await saved;
  await sees(page, "It was begun before your latest changes");
  await checkDownloads(page, { preset: "master" });
  assert.doesNotMatch(await page.locator("#done").innerText(), /begun/);
});

test("running out of memory gives a message, and keeps the class", async (context) => {
  const small = await launch({ args: ["--js-flags=--wasm-max-mem-pages=768"] });
  context.after(() => small.close());
  const page = await open("?idea=class&seed=1&paper=2000x2000mm", {}, small);
  await paste(page, "Ada", "Bo");
  await unfoldAll(page);
  await page.getByLabel("Cells across and down").fill("1000x1000");
  await sees(page, "That needs more memory than this browser gives.");
  await page.getByLabel("Cells across and down").fill("");
  await checkDownloads(page, { ...CLASS, paper: "2000x2000mm" });
});

test("a panic gives a message, and keeps the class", async () => {
  const page = await open("?idea=class&seed=1");
  await paste(page, "Ada", "Bo");
  const panics = /** @type {string[]} */ ([]);
  page.on("console", (message) => panics.push(message.text()));
  // The engine trusts its own script to give it a date.
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {any} */ task) {
      if (document.title === "broken") task.question.today = "never";
      post.call(this, task);
    };
    document.title = "broken";
  });
  await press(page, "Download PDF");
  await sees(page, "Something went wrong in mazepress. Your class is still here.");
  assert.match(panics.join(), /panicked at crates\/browser\/src/);
  await page.getByRole("link", { name: "All ideas" }).click();
  await page.getByRole("link", { name: "Go to the first page" }).waitFor();
  await page.evaluate(() => (document.title = ""));
  await page.getByRole("link", { name: "Go to the first page" }).click();
  await page.locator("[data-idea=class] a").click();
  await checkDownloads(page, CLASS);
});

test("where the browser keeps nothing, the class still follows the teacher to another idea", async () => {
  const page = await open("./");
  await page.addInitScript(() => Reflect.deleteProperty(window, "sessionStorage"));
  await page.reload();
  await page.locator("[data-idea=class] a").click();
  await paste(page, "Ada", "Bo");
  await sees(page, "a reload will lose it");
  await changeIdea(page, "tables");
  assert.equal(await page.locator("#names").inputValue(), "Ada\nBo");
});

test("a page that has been left does nothing to the next", async () => {
  const page = await open("?idea=class&seed=1");
  await settled(page);
  await unfoldAll(page);
  await page.getByLabel("Title", { exact: true }).fill("Oak");
  await changeIdea(page, "tables");
  await page.waitForTimeout(500);
  assert.match(page.url(), /idea=tables/);
  await page.goBack();
  await page.locator(".gallery").waitFor();
  await page.goForward();
  await page.getByRole("heading", { name: "Times tables" }).waitFor();
});
