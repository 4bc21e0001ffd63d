// The class list: each pupil keeps what is theirs, and the tab keeps the class.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { queryOf } from "./edition.js";
import {
  RING_ADDRESS,
  RING_FILE,
  changeIdea,
  checkDownloads,
  download,
  file,
  paste,
  settled,
} from "./form.js";
import { PHONE, checkAccessible, open, press, sees } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

const CLASS = "?idea=class&seed=1";

/**
 * Gives each row as its name, and then its level if it has one of its own.
 * @param {Page} page
 */
async function rows(page) {
  await settled(page);
  const row = (/** @type {Element} */ own) =>
    `${own.querySelector("bdi")?.textContent} ${own.querySelector("select")?.value}`.trim();
  return Promise.all((await page.locator("#pupils li").all()).map((own) => own.evaluate(row)));
}

/**
 * Opens the page with a class. A level follows its pupil's name.
 * @param {string[]} pupils
 */
async function withClass(...pupils) {
  const [page, parts] = [await open(CLASS), pupils.map((pupil) => pupil.split(" "))];
  await paste(page, ...parts.map(([name]) => name));
  for (const [place, [, level]] of parts.entries())
    if (level) await page.locator("[data-own=preset]").nth(place).selectOption(level);
  await settled(page);
  return page;
}

/**
 * Presses keys in the box of names, from its start. After each the page has time to read the list.
 * @param {Page} page
 * @param {string[]} keys
 */
async function edit(page, ...keys) {
  await page.locator("#names").press("Control+Home");
  for (const key of keys) {
    await page.keyboard.press(key);
    await settled(page);
  }
  return rows(page);
}

test("from a pasted list to a class set, and the list again next week", async () => {
  const page = await open(CLASS);
  await page.locator(".levels").getByText("Ages 5–6").click();
  await paste(page, "Zoë", "Smith, John", "<b>محمد</b>");
  await page.getByLabel("Level for John Smith").selectOption("hard");
  const pupils = ["Zoë", { name: "John Smith", preset: "hard" }, "<b>محمد</b>"];
  await checkDownloads(page, { preset: "easy", keys_per_page: 4, pupils });
  await checkAccessible(page);
  assert.equal(String(queryOf(page.url())), "seed=1&idea=class&preset=easy&paper=a4&class=3");

  const [list, nextWeek] = [await download(page, "Save the list"), await open(CLASS)];
  await nextWeek.locator("#roster-file").setInputFiles(file("class-list.csv", String(list)));
  await sees(nextWeek, "The level is set from the list.");
  assert.ok(await nextWeek.locator("[name=preset][value=easy]").isChecked());
  await checkDownloads(nextWeek, { preset: "easy", keys_per_page: 4, pupils });
  await press(nextWeek, "New mazes");
  assert.notDeepEqual(await download(nextWeek), await download(page));
});

test("pupils of one name each keep their level when the first is renamed or deleted", async () => {
  const twins = ["Sam easy", "Sam hard", "Ada"];
  assert.deepEqual(await edit(await withClass(...twins), "End", "i", "r"), ["Samir easy", "Sam hard", "Ada"]);
  assert.deepEqual(await edit(await withClass(...twins), "Shift+ArrowDown", "Delete"), ["Sam hard", "Ada"]);
  assert.deepEqual(await edit(await withClass(...twins), ...Array(4).fill("Delete")), ["Sam hard", "Ada"]);
  const second = ["ArrowDown", "Shift+ArrowDown", "Delete"];
  assert.deepEqual(await edit(await withClass(...twins), ...second), ["Sam easy", "Ada"]);
});

test("a new class of the same size has no levels, and the old one can be brought back", async () => {
  const page = await withClass("Ada easy", "Bo hard", "Cy master");
  await paste(page, "Dee", "Eli", "Flo");
  assert.deepEqual(await rows(page), ["Dee", "Eli", "Flo"]);
  await press(page, "Bring the last list back");
  assert.deepEqual(await rows(page), ["Ada easy", "Bo hard", "Cy master"]);
});

test("a level follows a name that is spelt anew, and never passes to a new child", async () => {
  const page = await withClass("Jon easy", "Ben hard", "Zoe master", "Cy", "Dee");
  await paste(page, "John", "Ben K", "Zoë", "Cy", "Dee", "Flo");
  assert.deepEqual(await rows(page), ["John easy", "Ben K hard", "Zoë master", "Cy", "Dee", "Flo"]);
  await paste(page, "John", "Priya", "Zoë", "Cy", "Dee", "Flo");
  assert.deepEqual((await rows(page)).slice(0, 3), ["John easy", "Priya", "Zoë master"]);
  await sees(page, "What was set for Ben K has not passed");
  assert.equal((await edit(page, "Shift+End", "T", "i", "m"))[0], "Tim");
  await sees(page, /What was set for .*John has not passed/);
});

test("a level is kept when a name is added, a line is moved, or all is deleted and undone", async () => {
  const page = await withClass("Ada easy", "Bo", "Cy hard");
  assert.deepEqual(await edit(page, "A", "l", "Enter"), ["Al", "Ada easy", "Bo", "Cy hard"]);
  const moved = ["Al", "Bo", "Ada easy", "Cy hard"];
  assert.deepEqual(
    await edit(page, "ArrowDown", "Shift+ArrowDown", "Control+x", "ArrowDown", "Control+v"),
    moved,
  );
  assert.deepEqual(await edit(page, "Control+a", "Delete", "Control+z"), moved);
});

test("the tab keeps the class and the picture, says so, and Clear can be undone", async () => {
  const page = await withClass("Ada easy", "Bo");
  await page.locator("#mask-file").setInputFiles(RING_FILE);
  await sees(page, "ring.svg");
  await sees(page, "until you close it");
  const wanted = { pupils: [{ name: "Ada", preset: "easy" }, "Bo"], mask: RING_ADDRESS, keys_per_page: 4 };
  await page.reload();
  await checkDownloads(page, wanted);
  await page.getByRole("link", { name: "Today’s maze" }).click();
  await page.getByRole("link", { name: "Tomorrow" }).waitFor();
  await page.goBack();
  await checkDownloads(page, wanted);
  await press(page, "Clear");
  assert.deepEqual(await rows(page), []);
  await press(page, "Bring the last list back");
  await checkDownloads(page, wanted);

  const otherTab = await page.context().newPage();
  await otherTab.goto(page.url());
  await sees(otherTab, "These settings are for a picture of your own.");
  assert.equal(await otherTab.locator("#names").inputValue(), "");
  assert.deepEqual(await page.context().storageState(), { cookies: [], origins: [] });
});

test("the class follows the teacher to another idea, and the choices of an idea do not", async () => {
  const page = await open("?idea=class&seed=1&keys=only&word=%7Bname%7D");
  await paste(page, "Ada", "Bo");
  await changeIdea(page, "code");
  await page.getByLabel("The code at the foot").fill("4C8N-X2HB-402R-T6XG");
  await checkDownloads(page, { codes: "4C8N-X2HB-402R-T6XG", seed: null });
  await changeIdea(page, "names");
  const seed = queryOf(page.url()).get("seed");
  await checkDownloads(page, {
    seed,
    preset: "easy",
    word: "{name}",
    pupils: ["Ada", "Bo"],
    keys_per_page: 4,
  });
});

test("a list that is opened leaves the count as it was, and the page says what that comes to", async () => {
  const page = await open(`${CLASS}&count=3`);
  await page.locator("#roster-file").setInputFiles(file("class.txt", "Ada\nBo"));
  await sees(page, "That is 6 sheets in all.");
  await checkDownloads(page, { count: 3, pupils: ["Ada", "Bo"], keys_per_page: 4 });
});

test("a register opens as a table, whose columns can be picked and whose rows can be put back", async () => {
  const page = await open(CLASS, PHONE);
  const register = "Ref,Lapsi,Aikuinen\n1,Ivy Tan,May Tan\n2,Jo Reed,Al Reed\n3,Demo Student,Una Birch\n";
  await page.locator("#roster-file").setInputFiles(file("class.csv", register));
  await sees(page, "Which column has the pupils’ names?");
  await checkAccessible(page);
  await press(page, "Take the names from Lapsi");
  await sees(page, "it looks like a test student");
  assert.equal(await page.locator("#names").inputValue(), "Ivy Tan\nJo Reed");
  await checkAccessible(page);

  await page.getByLabel("Level for Jo Reed").selectOption("hard");
  await press(page, "Put back Demo Student");
  await page.getByLabel("Level for Demo Student").waitFor();
  await press(page, "Take the names from Aikuinen");
  await page.getByLabel("Level for Al Reed").waitFor();
  assert.deepEqual(await rows(page), ["May Tan", "Al Reed hard", "Una Birch"]);
  await press(page, "Take the names from Lapsi");
  await page.getByLabel("Level for Jo Reed").waitFor();
  await page.locator("#roster-file").setInputFiles(file("empty.csv", ""));
  await sees(page, "“empty.csv” was not used.");
  await paste(page, "Ivy Tan", "Jo Reed", "Demo Student", "Kit");
  assert.deepEqual(await rows(page), ["Ivy Tan", "Jo Reed hard", "Demo Student", "Kit"]);
});

test("a name with no font can be left blank, and a pupil's language is saved", async () => {
  const page = await open(`${CLASS}&keys=none`);
  await paste(page, "Ada", "Bo\u{10fffd}");
  await press(page, "Leave that Name line blank");
  await sees(page, "Page 1 of 2");
  await page.locator("#pupils li").last().getByText("Left blank").waitFor();
  await page.getByLabel("Language for Ada").selectOption("ar");
  assert.match(String(await download(page, "Save the list")), /\r\n"Ada",medium,"","","ar","","en"/);
});

test("a saved list comes back with the class's language, each pupil's own, and a blank Name line", async () => {
  const page = await open(`${CLASS}&keys=none&language=fr`);
  await paste(page, "Ada", "Bo\u{10fffd}", "Demo Student");
  await press(page, "Put back Demo Student");
  await press(page, "Leave that Name line blank");
  await page.getByLabel("Language for Ada").selectOption("uk");
  const [list, nextWeek] = [await download(page, "Save the list"), await open(`${CLASS}&keys=none`)];
  await nextWeek.locator("#roster-file").setInputFiles(file("class-list.csv", String(list)));
  await sees(nextWeek, "The language is set from the list.");
  const pupils = [{ name: "Ada", language: "uk" }, { name: "Bo\u{10fffd}", blank: true }, "Demo Student"];
  await checkDownloads(nextWeek, { language: "fr", keys: "none", pupils });
  assert.deepEqual(await download(nextWeek, "Save the list"), list);
});

test("a name that is typed over another starts afresh, unless the teacher says that it is the same pupil", async () => {
  const page = await open(CLASS);
  await paste(page, "Maria Lopez", "Bo Ek");
  await page.getByLabel("Level for Maria Lopez").selectOption("easy");
  await page.getByLabel("Language for Maria Lopez").selectOption("es");
  const keys = [...Array(3).fill("ArrowRight"), "Shift+End", "k", "Space", ..."Smith"];
  assert.deepEqual(await edit(page, ...keys), ["Mark Smith", "Bo Ek"]);
  await sees(page, "What was set for Maria Lopez has not passed");
  await checkDownloads(page, { pupils: ["Mark Smith", "Bo Ek"], keys_per_page: 4 });
  await press(page, "Mark Smith is the same pupil");
  const pupils = [{ name: "Mark Smith", preset: "easy", language: "es" }, "Bo Ek"];
  await checkDownloads(page, { pupils, keys_per_page: 4 });
});

test("after Clear, a list with the same names has none of the old choices", async () => {
  const page = await withClass("Ada easy", "Bo hard", "Cy");
  await press(page, "Clear");
  await paste(page, "Ada", "Bo", "Dee");
  assert.deepEqual(await rows(page), ["Ada", "Bo", "Dee"]);
});

test("a note is printed only when its box is ticked", async () => {
  const page = await open(CLASS);
  await paste(page, "Ada Marsh (foster care)", "Bo Ek - Oak");
  await checkDownloads(page, { pupils: ["Ada Marsh", "Bo Ek"], keys_per_page: 4 });
  await page.getByLabel("Print what is in brackets or after a dash").check();
  await checkDownloads(page, { pupils: ["Ada Marsh (foster care)", "Bo Ek - Oak"], keys_per_page: 4 });
  await checkAccessible(page);
  await page.locator("#roster-file").setInputFiles(file("class.txt", "Cy Dunn (504)\nDee Rowe"));
  await page.getByLabel("Level for Cy Dunn").waitFor();
  await checkDownloads(page, { pupils: ["Cy Dunn", "Dee Rowe"], keys_per_page: 4 });
});

test("a workbook's sheet and a text's letters can be chosen, and each row that is left out has its reason", async () => {
  const page = await open(CLASS);
  await page.locator("#roster-file").setInputFiles(fileURLToPath(new URL("classes.xlsx", import.meta.url)));
  await sees(page, "Left out: the list says that this pupil has left.");
  await sees(page, "Left out: this pupil is on an earlier row too.");
  assert.deepEqual(await rows(page), ["Ivy Tan", "Jo Reed"]);
  await checkAccessible(page);
  await page.getByLabel("Sheet of the workbook").selectOption("Oak");
  await page.getByLabel("Level for Lev Berg").waitFor();
  assert.deepEqual(await rows(page), ["Lev Berg"]);

  const buffer = Buffer.from("Zo\x91 Hart\nAma Roy", "latin1");
  await page.locator("#roster-file").setInputFiles({ ...file("mac.txt", ""), buffer });
  await page.getByLabel("The file’s letters").selectOption("macintosh");
  await page.getByLabel("Level for Zoë Hart").waitFor();
});

test("a level column that is taken back takes its level with it", async () => {
  const page = await open("?idea=class&seed=1&preset=easy");
  await page.locator("#roster-file").setInputFiles(file("class.csv", "Name,Level\nIvy Tan,6\nJo Reed,6"));
  await sees(page, "The level is set from the list.");
  await page.locator("#level-column").selectOption("none");
  await checkDownloads(page, { preset: "easy", pupils: ["Ivy Tan", "Jo Reed"], keys_per_page: 4 });
  assert.match(page.url(), /preset=easy/);
});

test("a shared address says that its class is missing, and each pupil's menus can be read", async () => {
  const page = await open("?idea=class&seed=1");
  await paste(page, "Ivy Tan", "Jo Reed");
  for (const width of [1280, 360]) {
    await page.setViewportSize({ width, height: 720 });
    const cut = await page.locator("#pupils select").evaluateAll(
      (menus) =>
        menus.filter((menu) => {
          const { width } = menu.getBoundingClientRect();
          const free = /** @type {HTMLElement} */ (menu.cloneNode(true));
          free.style.cssText = "position: absolute; width: max-content; max-width: none";
          menu.after(free);
          const isCut = free.getBoundingClientRect().width > width + 1;
          free.remove();
          return isCut;
        }).length,
    );
    assert.equal(cut, 0);
  }
  const other = await open(page.url());
  await sees(other, "This address was made with a class list of 2.");
  await paste(other, "Lev Berg");
  assert.equal(await other.getByText("This address was made").count(), 0);
});

test("a whole school's rows come as they are scrolled to, and every pupil gets a sheet", async () => {
  const page = await open(`${CLASS}&keys=none`);
  const letter = (/** @type {number} */ place) => "bcdfghjklmnprstv"[place % 16];
  await paste(
    page,
    ...Array.from({ length: 250 }, (_, place) => `Ada Ma${letter(place)}e${letter(place >> 4)}`),
  );
  await sees(page, "Page 1 of 250");
  for (const shown of [100, 200, 250]) {
    await page
      .locator("#pupils li")
      .nth(shown - 1)
      .waitFor();
    assert.equal(await page.locator("#pupils li").count(), shown);
    await page.locator("#pupils li").last().scrollIntoViewIfNeeded();
  }
});
