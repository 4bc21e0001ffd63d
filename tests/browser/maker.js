// The teacher's page. The PDFs that it saves are checked by the Rust test that runs this.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { PHONE, checkAccessible, open } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @param {Page} page
 * @param {string} button
 * @param {string} file
 */
async function download(page, button, file) {
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: button }).press("Enter"),
  ]);
  await saved.saveAs(file);
  return readFileSync(file);
}

/**
 * @param {Page} page
 * @param {string | RegExp} text
 */
const sees = (page, text) => page.getByText(text).first().waitFor();

test("from a pasted list to a class set, and the list again next week", async () => {
  const page = await open("?seed=7");
  await sees(page, "Page 1 of 2");
  await checkAccessible(page);
  await page.locator(".levels").getByText("Ages 5–6").click();
  await page.getByLabel("Pupils’ names").fill("Zoë\nSmith, John\n<b>محمد</b>");
  await page.getByLabel("Level for John Smith").selectOption("hard");
  await sees(page, "Page 1 of 4");
  await page.getByRole("button", { name: "Next page" }).click();
  await sees(page, "Page 2 of 4");
  await page.getByRole("button", { name: "Show the key" }).click();
  await sees(page, "Page 4 of 4");
  await checkAccessible(page);
  const pdf = await download(page, "Download PDF", "class.pdf");
  assert.equal(new URL(page.url()).search, "?preset=easy&seed=7");

  await download(page, "Save the list", "list.csv");
  const nextWeek = await open(page.url());
  await nextWeek.locator("#roster-file").setInputFiles("list.csv");
  await sees(nextWeek, "Page 1 of 4");
  assert.deepEqual(await download(nextWeek, "Download PDF", "again.pdf"), pdf);
  await nextWeek.getByRole("button", { name: "New mazes" }).click();
  assert.notDeepEqual(await download(nextWeek, "Download PDF", "new.pdf"), pdf);
});

test("a register opens as a table, whose columns can be picked and whose rows can be put back", async () => {
  const page = await open("?seed=7", PHONE);
  const register = "Ref,Lapsi,Aikuinen\n1,Ivy Tan,May Tan\n2,Jo Reed,Al Reed\n3,Demo Student,Una Birch\n";
  await page
    .locator("#roster-file")
    .setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(register) });
  await sees(page, "Which column has the pupils’ names?");
  await checkAccessible(page);
  await page.getByRole("button", { name: "Take the names from Lapsi" }).click();
  await page.getByRole("button", { name: "Take the names from Lapsi", pressed: true }).waitFor();
  await sees(page, "Row 4 seems to be a test student");
  assert.equal(await page.getByLabel("Pupils’ names").inputValue(), "Ivy Tan\nJo Reed");
  await checkAccessible(page);

  await page.getByLabel("Level for Jo Reed").selectOption("hard");
  await page.getByRole("button", { name: "Put back Demo Student" }).click();
  await page.getByLabel("Level for Demo Student").waitFor();
  await page.getByLabel("Pupils’ names").fill("Ivy Tan\nJo Reed\nDemo Student\nKit");
  await sees(page, "4 pupils.");
  assert.equal(await page.getByLabel("Level for Jo Reed").inputValue(), "hard");
});

test("an error stands beside its field, and goes when it is mended", async () => {
  const page = await open("?size=0x3");
  await page.locator("label:has([name=size][aria-invalid]) + .error").waitFor();
  await checkAccessible(page);
  await page.getByLabel("Cells across and down").fill("9x9");
  await page.locator("#field-error").waitFor({ state: "detached" });
});

test("a typed code gives its sheet again", async () => {
  const page = await open("./");
  const { sheets } = await (await page.request.get("v1/sheets.json?preset=hard")).json();
  await page.getByText("From a code").click();
  await page.getByLabel("The code at the foot").fill(sheets[0].code.toLowerCase());
  const wanted = await (await page.request.get(`v1/sheets.pdf?paper=letter&codes=${sheets[0].code}`)).body();
  assert.deepEqual(await download(page, "Download PDF", "code.pdf"), wanted);
});

test("clip art is shown as it is traced, and a topic deals out its outlines", async () => {
  const page = await open("?seed=1", { locale: "en-GB" });
  /** @param {object} options */
  const pdf = async (options) =>
    (await page.request.post("v1/sheets.pdf", { data: { seed: 1, ...options } })).body();
  const ring = Buffer.from(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><circle cx="50" cy="50" r="33" fill="none" stroke="gold" stroke-width="28"/></svg>',
  );
  await page
    .locator("#mask-file")
    .setInputFiles({ name: "ring.svg", mimeType: "image/svg+xml", buffer: ring });
  await page.getByAltText("The shape that was traced").waitFor();
  await page.getByLabel("Everything inside its lines").check();
  const mask = `data:image/svg+xml;base64,${ring.toString("base64")}`;
  assert.deepEqual(await download(page, "Download PDF", "ring.pdf"), await pdf({ mask, trace: "filled" }));
  await checkAccessible(page);

  await page.getByText("Remove the picture").click();
  await page.getByLabel("A different picture on each sheet").selectOption("christmas");
  assert.deepEqual(await download(page, "Download PDF", "topic.pdf"), await pdf({ topic: "christmas" }));
});

test("a skill needs no typing, and questions are pasted from a spreadsheet", async () => {
  const page = await open("?seed=1", { locale: "en-GB" });
  /** @param {object} options */
  const pdf = async (options) =>
    (await page.request.post("v1/sheets.pdf", { data: { seed: 1, ...options } })).body();
  await page.getByText("Skill mazes", { exact: true }).click();
  const phrases = {
    Counting: "count 1-20",
    Sums: "add 20",
    Spelling: "spell because friend",
    Letters: "letter b",
  };
  for (const [subject, skill] of Object.entries(phrases)) {
    await page.locator(".subjects").getByText(subject).click();
    assert.deepEqual(await download(page, "Download PDF", "skill.pdf"), await pdf({ skill }));
  }
  await page.locator(".subjects").getByText("Times tables").click();
  await page.locator(".ticks").getByText("7").click();
  assert.deepEqual(await download(page, "Download PDF", "skill.pdf"), await pdf({ skill: "times 2 5 7 10" }));
  await checkAccessible(page);

  await page.getByText("My own questions").click();
  const rows = ["un\t1", "deux\t2", "trois\t3", "quatre\t4", "cinq, five\t5"];
  await page.locator("#pasted-items").fill([...rows, "six"].join("\n"));
  await sees(page, "Row 6: a question has no answer.");
  await page.locator("#pasted-items").fill(rows.join("\n"));
  const items = rows.map((row) => row.split("\t")).map(([question, answer]) => ({ question, answer }));
  assert.deepEqual(await download(page, "Download PDF", "items.pdf"), await pdf({ items }));
  await checkAccessible(page);
});

test("a mask in text becomes the maze's shape", async () => {
  const page = await open("?seed=1", { locale: "en-GB" });
  await page
    .locator("#mask-file")
    .setInputFiles({ name: "shape.txt", mimeType: "text/plain", buffer: Buffer.from("####\n#..#\n####") });
  await sees(page, "Remove the picture");
  const wanted = await (
    await page.request.post("v1/sheets.pdf", { data: { seed: 1, mask: ["####", "#..#", "####"] } })
  ).body();
  assert.deepEqual(await download(page, "Download PDF", "mask.pdf"), wanted);
});

test("every kind of sheet, and the API's page, works on a phone", async () => {
  const page = await open("./", PHONE);
  for (const [kind, pages] of Object.entries({ Lesson: 3, "Daily maze": 2, "Tile puzzle": 4, Mazes: 2 })) {
    await page.locator(".tabs").getByText(kind, { exact: true }).click();
    await sees(page, `Page 1 of ${pages}`);
  }
  await page
    .locator("details")
    .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
  await checkAccessible(page);
  await checkAccessible(await open("docs", PHONE));
});

test("each language fits a phone, with a class in it", async () => {
  for (const locale of ["es-ES", "fr-FR", "de-DE", "pt-PT"]) {
    const page = await open("./", { ...PHONE, locale });
    await page.locator("#names").fill("Oksana Shevchenko\nAli Omar");
    const name = await page.locator("#pupils tbody th").first().boundingBox();
    assert.ok(name && name.width > 100 && name.height < 70, locale);
    await page
      .locator("details")
      .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
    await checkAccessible(page);
  }
});

test("with scripts off, the form downloads a PDF", async () => {
  const page = await open("./", { javaScriptEnabled: false });
  await page.getByLabel("Pupils’ names").fill("Al\nBo");
  await download(page, "Download PDF", "plain.pdf");
});

test("a term's work, a logo, a book and a bare picture each reach the service", async () => {
  const page = await open("?seed=7&count=3&order=round&dates=2027-01-04");
  await page.getByLabel("Pupils’ names").fill("Zoë Lee\nSam Hill");
  await sees(page, "Page 1 of 8");
  await page.getByText("A term’s work").click();
  await page.getByLabel("Just these pupils").fill("Sam");
  await sees(page, "Page 1 of 4");
  assert.ok(!page.url().includes("Sam"));
  await page.getByText("Look and words").click();
  const disc = '<svg xmlns="http://www.w3.org/2000/svg"><circle cx="9" cy="9" r="9" fill="#c00"/></svg>';
  const logo = { name: "logo.svg", mimeType: "image/svg+xml", buffer: Buffer.from(disc) };
  const [preview] = await Promise.all([
    page.waitForResponse((answer) => Boolean(answer.request().postData()?.includes("base64"))),
    page.getByLabel("Your logo").setInputFiles(logo),
  ]);
  assert.equal(preview.status(), 200);
  await page.getByText("A picture for a newsletter").click();
  await page.getByLabel("Just the maze").check();
  await page.getByLabel("Width in pixels").fill("640");
  await checkAccessible(page);
  const picture = await download(page, "Save this page as a picture", "bare.png");
  assert.equal(picture.readUInt32BE(16), 640);
  await sees(await open("?seed=7&count=20&book=interior"), "Page 1 of 30");
});

test("the page follows the browser, and a name with no font can be left blank", async () => {
  const page = await open("", { ...PHONE, locale: "de-AT" });
  await sees(page, "Seite 1 von 2");
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
  assert.equal(new URL(page.url()).searchParams.get("language"), "de");
  await checkAccessible(page);

  const shared = await open("?seed=7", { locale: "fr-FR" });
  assert.equal(await shared.locator("[name=language]").inputValue(), "");

  const english = await open("?seed=7&keys=none");
  await english.getByLabel("Pupils’ names").fill("Ada\nBo\u{10fffd}");
  await english.getByRole("button", { name: "Leave that Name line blank" }).click();
  await sees(english, "Page 1 of 2");
  await english.getByRole("row", { name: /^Bo/ }).getByText("Left blank").waitFor();
  await english.getByLabel("Language for Ada").selectOption("ar");
  assert.match(
    String(await download(english, "Save the list", "own.csv")),
    /Sheet language\r\n"Ada",,"","","ar"/,
  );
});
