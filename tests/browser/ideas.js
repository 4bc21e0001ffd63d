// The gallery, and what each idea makes.

import assert from "node:assert/strict";
import { test } from "node:test";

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
  unfoldAll,
} from "./form.js";
import { sheetOf } from "./service.js";
import { PHONE, checkAccessible, checkFits, open, press, sees, touchScreen } from "./support.js";

test("the gallery shows real sheets in groups, and one tap on any idea gives a preview or asks for one thing", async () => {
  const page = await open("./", PHONE);
  const groups = await page.locator("section:has(.ideas)").all();
  assert.deepEqual(
    await Promise.all(
      groups.map(async (group) => (await group.locator("h2, b").allTextContents()).join("/")),
    ),
    [
      "Mazes for any day/Class set/Picture mazes/Name mazes/This season",
      "To practise a skill/Times tables/Maths and English, ages 6 to 14",
      "For the youngest/First mazes/Pencil control/Letters and counting",
      "Puzzles and coding/Hidden pictures/Mazes with a rule/Coding on paper",
      "A week, a term or a book/A week of morning work/Plan a half term/A book",
    ],
  );
  const isDrawn = (/** @type {HTMLImageElement} */ image) =>
    image.decode().then(() => image.naturalWidth > 500);
  await page.locator(".ideas img[src]").nth(14).waitFor();
  for (const picture of await page.locator(".ideas img").all()) assert.ok(await picture.evaluate(isDrawn));
  await checkAccessible(page);
  for (const card of await page.locator("[data-idea]").all()) {
    const idea = (await card.getAttribute("data-idea")) ?? "";
    await card.tap();
    await settled(page);
    assert.ok(
      await page.locator(["code", "solve"].includes(idea) ? "#prompt" : "#preview").isVisible(),
      idea,
    );
    assert.equal(await page.locator(".error:visible, details[open]").count(), 0, idea);
    await checkAccessible(page);
    await page.goBack();
  }
});

test("every choice fits 320 pixels in each language, and no age breaks in the middle", async () => {
  for (const locale of [
    "en-GB",
    "es-ES",
    "fr-FR",
    "de-DE",
    "pt-PT",
    "it",
    "pl",
    "uk",
    "tr",
    "ar",
    "hi",
    "zh",
  ]) {
    const page = await open("./", { ...touchScreen(320, 568), locale });
    await checkFits(page);
    for (const idea of ["letters", "curriculum", "book", "names", "class"]) {
      await page.goto(`?idea=${idea}`);
      if (idea === "names") await paste(page, "Oksana Shevchenko", "Ali Omar");
      await settled(page);
      await unfoldAll(page);
      await checkFits(page);
    }
    const broken = await page.locator(".levels b").evaluateAll((ages) => {
      const room = (/** @type {Element} */ age) => age.closest("label")?.clientWidth ?? 0;
      return ages
        .filter((age) => age.clientHeight > 24 || age.scrollWidth > room(age))
        .map((age) => age.innerHTML);
    });
    assert.deepEqual(broken, []);
    if (locale === "en-GB") await checkAccessible(page);
  }
});

test("an address that was shared from the first release opens the same settings", async () => {
  const { code } = await sheetOf("preset=hard");
  const shared = {
    "preset=easy&count=3&grid=hex&title=Hi": {
      preset: "easy",
      count: 3,
      grid: "hex",
      title: "Hi",
      keys_per_page: 4,
    },
    "outline=heart&keys=none&colour=true&paper=a5": {
      outline: "heart",
      keys: "none",
      colour: true,
      paper: "a5",
    },
    "word=Ada&style=paths&braid=0.5&language=de": { word: "Ada", style: "paths", braid: 0.5, language: "de" },
    "kind=lesson&lesson=bfs": { lesson: "bfs" },
    "kind=tile_puzzle": { tile_puzzle: "small" },
    "kind=daily&daily=2027-01-04": { daily: "2027-01-04", seed: null },
    [`kind=codes&codes=${code}&keys=only`]: { codes: code, keys: "only", seed: null },
  };
  for (const [query, options] of Object.entries(shared))
    await checkDownloads(await open(`?${query}&seed=1`), options);
});

test("an address holds its paper and its language, whatever browser opens it", async () => {
  const page = await open("?idea=class&seed=1");
  await settled(page);
  await checkDownloads(await open(page.url(), { locale: "en-US" }), { paper: "a4" });

  const german = await open("./", { locale: "de-US" });
  await german.locator("[data-idea=class] a").click();
  await sees(german, "Seite 1 von 2");
  const seed = queryOf(german.url()).get("seed");
  await checkDownloads(await open(german.url()), { seed, paper: "letter", language: "de" });
});

test("the outlines are searched and filtered, and a topic deals them out", async () => {
  const page = await open("?idea=pictures&outline=owl&seed=1");
  const shown = () => page.locator("#outlines .card:visible").allInnerTexts();
  await page.getByLabel("Find a picture").fill("Rockets");
  assert.deepEqual(await shown(), ["Rocket"]);
  await page.getByText("Rocket", { exact: true }).first().click();
  await checkDownloads(page, { outline: "rocket" });
  await page.getByLabel("Find a picture").fill("cat, rocket,");
  assert.deepEqual(await shown(), ["Cat", "Rocket"]);
  await page.getByLabel("Find a picture").fill("zebra");
  await sees(page, "No picture is called that.");
  await page.getByLabel("Find a picture").fill("");
  await page.locator("select[name=topic]").selectOption("halloween");
  const halloween = await shown();
  assert.ok(halloween.includes("Pumpkin") && !halloween.includes("Rocket"));
  await checkDownloads(page, { topic: "halloween" });
});

test("a class of three to six opens on a scene, and older children get walls", async () => {
  const page = await open("./");
  await page.locator("[data-idea=class] a").click();
  await settled(page);
  const seed = queryOf(page.url()).get("seed");
  for (const [preset, scene] of Object.entries({ starter: true, easy: true, medium: null })) {
    await page.locator(`label:has([name=preset][value=${preset}])`).click();
    await checkDownloads(page, { seed, preset, scene });
  }
});

test("a hidden picture takes an outline or a name, and a rule or a task is one choice", async () => {
  const page = await open("?idea=reveal&outline=mixed&preset=hard&seed=1");
  await checkDownloads(page, { reveal: true, preset: "hard" });
  assert.equal(await page.locator("#outlines [value=rectangle], #outlines [value=orange]").count(), 0);
  await page.locator("#outlines .card", { hasText: "Dinosaur" }).click();
  await checkDownloads(page, { reveal: true, preset: "hard", outline: "dinosaur" });
  await page.locator("#outlines .card", { hasText: "Octopus" }).click();
  await checkDownloads(page, { reveal: true, preset: "expert", outline: "octopus" });
  await page.locator("label:has([name=preset][value=tricky])").click();
  await page.locator("[name=word]").fill("Jo");
  await checkDownloads(page, { reveal: true, preset: "tricky", word: "Jo" });
  await page.locator("[name=word]").fill("Alexandria Rose");
  await page.locator("#field-error", { hasText: /too small to hide that.*(hard|expert|master)/ }).waitFor();
  for (const [idea, choice] of [
    ["rule", "shapes"],
    ["coding", "write"],
  ]) {
    await page.goto(`?idea=${idea}&seed=1`);
    await page.locator(`select[name=${idea}]`).selectOption(choice);
    await checkDownloads(page, { [idea]: choice });
  }
});

test("first mazes take a topic and a rise, and pencil control takes a stroke or the pupils' names", async () => {
  const page = await open("?idea=first&preset=starter&count=3&seed=1");
  await page.locator("select[name=topic]").selectOption("sea");
  await page.locator("select[name=rise_to]").selectOption("easy");
  const scenes = { scene: true, topic: "sea", count: 3, keys_per_page: 4 };
  await checkDownloads(page, { ...scenes, preset: "starter", rise_to: "easy" });
  await page.locator("label:has([name=preset][value=medium])").click();
  await checkDownloads(page, { ...scenes, preset: "medium" });

  await page.goto("?idea=pencil&pencil=waves&preset=starter&seed=1");
  await page.locator("select[name=pencil]").selectOption("series");
  await checkDownloads(page, { pencil: "series" });
  await paste(page, "Ada Marsh", "Zoë Okafor");
  await page.locator("#write-names").click();
  await checkDownloads(page, { write: "{name}", preset: "starter", pupils: ["Ada Marsh", "Zoë Okafor"] });
});

test("clip art is shown as it is traced, and a shape may be drawn in text", async () => {
  const page = await open("?idea=pictures&outline=owl&seed=1");
  await page.locator("#mask-file").setInputFiles(RING_FILE);
  await page.getByAltText("The shape that was traced").waitFor();
  await page.getByLabel("Everything inside its lines").check();
  await checkDownloads(page, { mask: RING_ADDRESS, trace: "filled" });
  await checkAccessible(page);
  await page.locator("#mask-file").setInputFiles(file("shape.txt", "####\n#..#\n####"));
  await sees(page, "shape.txt");
  await checkDownloads(page, { mask: ["####", "#..#", "####"] });
  await press(page, "Remove the picture");
  await checkDownloads(page, {});
});

test("a code gives its sheet again, from the picture or the class that the tab holds", async () => {
  const page = await open("?idea=pictures&outline=owl&seed=1");
  await page.locator("#mask-file").setInputFiles(RING_FILE);
  await sees(page, "ring.svg");
  await paste(page, "Ada Lee", "Bo Hill");
  await changeIdea(page, "code");
  for (const options of [{ mask: RING_ADDRESS }, { mask: RING_ADDRESS, trace: "filled" }, { word: "Bo" }]) {
    const made = await page.request.post("v1/sheets.json", { data: options });
    const [{ code }] = (await made.json()).sheets;
    await page.getByLabel("The code at the foot").fill(code.toLowerCase());
    const needs = options.word ? { pupils: ["Ada Lee", "Bo Hill"] } : options;
    await checkDownloads(page, { ...needs, codes: code, seed: null });
  }
});

test("a skill needs no typing, and questions are pasted from a spreadsheet", async () => {
  const page = await open("?idea=letters&seed=1");
  const phrases = {
    Counting: "count 1-20",
    Sums: "add 20",
    Spelling: "spell because friend",
    Letters: "letter b",
  };
  for (const [subject, skill] of Object.entries(phrases)) {
    await page.locator(".subjects").getByText(subject).click();
    await checkDownloads(page, { skill });
  }
  await page.getByText("My own questions").click();
  const rows = ["un\t1", "deux\t2", "trois\t3", "quatre\t4", "cinq, five\t5"];
  await page.locator("#pasted-items").fill([...rows, "six"].join("\n"));
  await sees(page, "Row 6: A question or its answer is missing.");
  await page.locator("#pasted-items").fill(rows.join("\n"));
  await settled(page);
  await page.reload();
  const items = rows.map((row) => row.split("\t")).map(([question, answer]) => ({ question, answer }));
  await checkDownloads(page, { items });
  await checkAccessible(page);
  await page.locator("#items-file").setInputFiles(file("french.txt", rows.join("\n")));
  await sees(page, "Row 1 was taken for the first item.");
  await checkDownloads(page, { items });
  await page.getByLabel("The columns are").selectOption("Answer, and then question");
  await checkDownloads(page, { items: items.map((own) => ({ question: own.answer, answer: own.question })) });
  await page.getByLabel("The columns are").selectOption("");
  const towns = ["France, Paris, Lyon, Nice", "Peru, Lima", "Mali, Bamako", "Cuba, Havana", "Italy, Rome"];
  await page.locator("#pasted-items").fill(towns.join("\n"));
  const cells = towns.map((row) => row.split(", "));
  await checkDownloads(page, {
    items: cells.map(([question, answer, ...wrong]) => ({ question, answer, wrong })),
  });
  await page.locator("#items-file").setInputFiles({ ...file("quiz.pdf", ""), buffer: await download(page) });
  await sees(page, "This is a PDF");

  await page.goto("?idea=tables&seed=1");
  await page.locator(".ticks").getByText("7").click();
  await checkDownloads(page, { skill: "times 2 5 7 10" });
});

test("a term's work, a logo and a bare picture each reach the service", async () => {
  const page = await open("?idea=week&seed=1&count=3&order=round&dates=2027-01-04");
  await paste(page, "Zoë Lee", "Sam Hill");
  await unfoldAll(page);
  await page.getByLabel("Just these pupils").fill("Sam");
  await page.locator("#logo-file").setInputFiles(RING_FILE);
  await sees(page, "ring.svg");
  const week = { seed: "1-2027-01-04", count: 3, order: "round", dates: "2027-01-04", keys_per_page: 4 };
  await checkDownloads(page, { ...week, pupils: ["Zoë Lee", "Sam Hill"], only: "Sam", logo: RING_ADDRESS });
  assert.ok(!page.url().includes("Sam"));
  await page.getByLabel("Just the maze").check();
  await page.getByLabel("Width in pixels").fill("640");
  assert.equal((await download(page, "Save this page as a picture")).readUInt32BE(16), 640);
  await press(page, "Clear");
  assert.doesNotMatch(await page.evaluate(() => JSON.stringify(sessionStorage)), /Sam/);
});

test("a lost sheet comes back after a visit to the other ideas, and the page says whose it makes", async () => {
  const page = await open("./");
  await page.locator("[data-idea=week] a").click();
  await paste(page, "Zoë Lee", "Sam Hill");
  const whole = await download(page);
  await changeIdea(page, "week");
  assert.deepEqual(await download(page), whole);
  await unfoldAll(page);
  await page.getByLabel("Just these pupils").fill("Sam");
  await page.reload();
  await sees(page, "Only the sheets of Sam are made.");
  assert.equal(await page.getByText("sheets in all").count(), 0);
  await press(page, "Make everyone’s sheets");
  await sees(page, "That is 10 sheets in all.");
  assert.deepEqual(await download(page), whole);
});

test("a book gives its inside and its cover, and a maze file is solved", async () => {
  const page = await open("?idea=book&title=Ours&count=20&seed=1");
  const book = { title: "Ours", count: 20, paper: "8.5x11in" };
  await checkDownloads(page, { ...book, book: "interior" });
  await page.getByText("The cover", { exact: true }).click();
  await checkDownloads(page, { ...book, book: "cover" });
  await page.goto("?idea=class&seed=1&keys=only");
  await unfoldAll(page);
  await page.locator("select[name=book]").selectOption("interior");
  await checkDownloads(page, { book: "interior" });
  await changeIdea(page, "solve");
  await page.locator("#maze-file").setInputFiles(file("maze.txt", "#####\n#S G#\n#####"));
  await sees(page, "Solved, by a route of 2 steps.");
  assert.match(String(await download(page)), /^%PDF/);
});

test("an age and a subject give cards with a real question on each, and a search finds any of them", async () => {
  const page = await open("?idea=curriculum&skill=time+quarters&seed=1");
  const shown = () => page.locator("#skill-cards .card:visible").allInnerTexts();
  await page.locator("select[name=age]").selectOption("12");
  await page.locator("select[name=subject]").selectOption("algebra");
  const cards = await shown();
  assert.ok(
    cards.includes("Two-step equations") && !cards.some((card) => /Time|fractions/.test(card)),
    String(cards),
  );
  const card = page.locator("#skill-cards .card", { hasText: "Two-step equations" });
  await card.click();
  await card.locator("img[src]").evaluate((/** @type {HTMLImageElement} */ image) => image.decode());
  await checkDownloads(page, { skill: "equations two step", preset: "hard" });

  await page.getByLabel("Find a skill").fill("bidmas");
  assert.deepEqual(await shown(), ["Order of operations"]);
  for (const [typed, count] of Object.entries({ "telling the time": 4, clock: 4, ratio: 0, algebra: 9 })) {
    await page.getByLabel("Find a skill").fill(typed);
    assert.ok((await shown()).length >= count && (count > 0 || (await shown()).length === 0), typed);
  }
  await page.getByLabel("Find a skill").fill("zebra");
  await sees(page, "No skill is called that.");
  await page.getByLabel("Find a skill").fill("spelling");
  await page.getByText("Spot the spelling").click();
  await page.getByLabel("The words to spell").fill("said would their friend because");
  await checkDownloads(page, { skill: "spellings said would their friend because", preset: "hard" });
  await page.waitForURL(/spellings=said/);
  await page.reload();
  await checkDownloads(page, { skill: "spellings said would their friend because", preset: "hard" });
});
