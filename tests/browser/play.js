// Mazes played on screen, along routes that the manifest gives.

import assert from "node:assert/strict";
import { test } from "node:test";

import { sheetOf } from "./service.js";
import { PHONE, checkAccessible, open, press, sees, testOfTheServer, touchScreen } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{x: number, y: number}} Point */

/** @param {Page} page */
const moves = async (page) => Number(await page.locator("#moves").textContent());

/**
 * Gives where some cells are on the screen.
 * @param {Page} page
 * @param {number[]} cells
 * @returns {Promise<Point[]>}
 */
const onScreen = (page, cells) =>
  page.locator("#overlay").evaluate((/** @type {SVGSVGElement} */ overlay, wanted) => {
    const maze = JSON.parse(overlay.closest("main")?.dataset.maze ?? "");
    const points = wanted.map((cell) => new DOMPoint(...maze.cells[cell].at));
    return points
      .map((at) => at.matrixTransform(overlay.getScreenCTM() ?? undefined))
      .map(({ x, y }) => ({ x, y }));
  }, cells);

/**
 * Puts fingers down, moves them together through their points, and lifts them.
 * @param {Page} page
 * @param {Point[][]} fingers
 */
async function touch(page, ...fingers) {
  const screen = await page.context().newCDPSession(page);
  for (const step of fingers[0].keys()) {
    const touchPoints = fingers.map((points, id) => ({ ...points[step], id }));
    await screen.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/**
 * @param {Point} from
 * @param {number} across
 * @param {number} down
 */
const stroke = ({ x, y }, across, down) =>
  Array.from({ length: 9 }, (_, step) => ({ x: x + (across * step) / 8, y: y + (down * step) / 8 }));

/**
 * Gives the arrow key for the first step of each glide along a route.
 * @param {import("./service.js").Sheet} sheet
 * @param {number[]} route
 */
function arrows({ cells, passages }, route) {
  const isStop = (/** @type {number} */ place) =>
    place === 0 || passages.filter((pair) => pair.includes(route[place])).length !== 2;
  return [...route.keys()]
    .slice(0, -1)
    .filter(isStop)
    .map((place) => [0, 1].map((axis) => cells[route[place + 1]][axis] - cells[route[place]][axis]))
    .map(
      ([x, y]) => `Arrow${Math.abs(x) > Math.abs(y) ? (x > 0 ? "Right" : "Left") : y > 0 ? "Down" : "Up"}`,
    );
}

test("a daily is played to par with the arrow keys, through a wrong start and a reload", async () => {
  const sheet = await sheetOf("daily=2027-01-09");
  const [page, keys] = [await open("daily?date=2027-01-09"), arrows(sheet, sheet.par_route)];
  await checkAccessible(page);
  for (const key of keys.slice(0, 3)) await page.keyboard.press(key);
  await page.reload();
  await press(page, "Undo");
  assert.equal(await moves(page), 2);
  await press(page, "Restart");
  await press(page, "Undo");
  assert.equal(await moves(page), 2);
  await press(page, "Restart");
  assert.equal(await moves(page), 0);
  for (const key of keys) await page.keyboard.press(key);
  await sees(page, `Solved in ${sheet.stats.par} moves. That is par!`);
  await press(page, "See the key");
  assert.equal(await page.locator("#key:visible, #legend:visible").count(), 2);
  await checkAccessible(page);
});

test("a finger draws the way on any grid, and drawing back rubs it out", async () => {
  for (const shape of ["grid=square", "grid=hex", "grid=triangle", "grid=circle", "weave=1", "outline=cat"]) {
    const sheet = await sheetOf(`${shape}&preset=easy&seed=1`);
    const page = await open(`play/${sheet.code}`, PHONE);
    const way = await onScreen(page, sheet.route);
    await touch(page, [...way.slice(0, 9), ...way.slice(0, 8).reverse()]);
    assert.equal(await moves(page), 0, shape);
    await touch(page, way);
    assert.match((await page.locator("#news").textContent()) ?? "", /That is par/, shape);
  }
});

test("a hand may rest on the screen before its finger draws, or while it does", async () => {
  const sheet = await sheetOf("preset=easy&seed=1");
  for (const restsAt of [0, 5]) {
    const page = await open(`play/${sheet.code}`, touchScreen(768, 950));
    const [way, screen] = [await onScreen(page, sheet.route), await page.context().newCDPSession(page)];
    const hand = { x: 40, y: 500, id: 1 };
    if (restsAt === 0) {
      await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [hand] });
      await page.waitForTimeout(400);
    }
    for (const [step, point] of way.entries()) {
      const touchPoints = [{ ...point, id: 0 }, ...(step >= restsAt ? [hand] : [])];
      const type = step === 0 || step === restsAt ? "touchStart" : "touchMove";
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await sees(page, "That is par");
  }
});

test("the zoom button hides neither the start nor the finish", async () => {
  const page = await open("play/783D-K6J6-HJ80-1RG0-0P2H", touchScreen(375, 667));
  const boxes = ["#zoom-in", "#paper .start", "#paper .finish"].map((part) =>
    page.locator(part).first().boundingBox(),
  );
  const [button, ...ends] = await Promise.all(boxes);
  for (const end of ends) assert.ok(button && end && Math.hypot(button.x - end.x, button.y - end.y) > 80);
});

test("tapping where the hints point makes par, and “Solved” and the controls are on the screen", async () => {
  const screens = [touchScreen(768, 950), touchScreen(375, 553), touchScreen(667, 375)];
  for (const [place, shape] of [
    "grid=circle&braid=0.4",
    "weave=1&braid=0.4",
    "grid=hex&outline=heart",
  ].entries()) {
    const sheet = await sheetOf(`${shape}&seed=1`);
    const page = await open(`play/${sheet.code}`, screens[place]);
    for (let move = 0; move < sheet.stats.par; move++) {
      await page.getByRole("button", { name: "Hint" }).tap();
      await page.locator(".hinted").last().tap();
    }
    await sees(page, "That is par");
    for (const part of await page.locator("#board, #news, .tools").all()) {
      const box = await part.boundingBox();
      assert.ok(box && box.y > 0 && box.y + box.height <= screens[place].viewport.height, shape);
    }
    await checkAccessible(page);
  }
});

test("a double tap is one move, and a right-click, a far tap, a scroll and a pinch are none", async () => {
  const sheet = await sheetOf("preset=hard&seed=1");
  const page = await open(`play/${sheet.code}`, touchScreen(375, 553));
  const [start, next, goal] = await onScreen(page, [...sheet.route.slice(0, 2), sheet.route.at(-1) ?? 0]);
  await page.locator("#stops circle").first().click({ button: "right" });
  await touch(page, [goal]);
  const width = () =>
    page.locator("#overlay").evaluate((/** @type {SVGSVGElement} */ own) => own.viewBox.baseVal.width);
  const whole = await width();
  await touch(
    page,
    stroke(start, next.x - start.x, next.y - start.y),
    stroke(goal, goal.x - start.x, goal.y - start.y),
  );
  assert.ok((await width()) < whole * 0.6, "a pinch zooms");
  await page.reload();
  await touch(page, stroke(goal, 0, -90));
  await page.waitForFunction(() => scrollY > 0);
  assert.equal(await moves(page), 0);

  for (const target of ["#stops circle", "#ways button"]) {
    await press(page, "Restart");
    await press(page, "Hint");
    await page.locator(target).first().dblclick();
    assert.equal(await moves(page), 1, target);
  }
});

testOfTheServer("in a circle, each way out of each cell has a name and a key of its own", async () => {
  const page = await open("play/4C8N-XYHR-4G1R-FC00-0ZZS");
  const { cells, clashes } = await page.evaluate(async (assets) => {
    const [{ Game }, { pointsOf, pointOfKey, towards }] = await Promise.all(
      ["game.js", "ways.js"].map((name) => import(assets + name)),
    );
    const game = new Game(JSON.parse(document.querySelector("main")?.dataset.maze ?? ""), []);
    const clashes = [...game.maze.cells.keys()].filter((cell) => {
      game.walk = [cell];
      /** @type {{name: string, keys: string[]}[]} */
      const points = pointsOf(game.choices);
      const isAnswered = points.every(
        ({ keys }, place) => towards(game, pointOfKey(keys[0])).cells[0] === game.choices[place].cells[0],
      );
      return !isAnswered || new Set(points.map(({ name }) => name)).size !== game.choices.length;
    });
    return { cells: game.maze.cells.length, clashes };
  }, "../assets/");
  assert.ok(cells > 100);
  assert.deepEqual(clashes, []);
});

test("one move is not called moves", async () => {
  const page = await open(`play/${(await sheetOf("size=2x1")).code}`);
  await page.locator("#ways button").click();
  await sees(page, "Solved in 1 move.");
});

test("today is the browser's own date, and tomorrow a reload gives tomorrow's", async () => {
  for (const [timezoneId, day] of Object.entries({ "Pacific/Kiritimati": 11, "Pacific/Pago_Pago": 10 })) {
    const page = await open("healthz", { timezoneId });
    await page.clock.setFixedTime("2031-03-10T12:00Z");
    await page.goto("daily");
    await sees(page, `${day} March 2031`);
    await page.waitForURL(/daily$/);
    await page.clock.setFixedTime("2031-03-11T12:00Z");
    await page.reload();
    await sees(page, `${day + 1} March 2031`);
  }
});

test("the Daily idea leads to its game, and the game to other days, none with a key if it has none", async () => {
  const page = await open("?idea=daily&daily=2027-01-09");
  await page.locator("#play-daily[href$='2027-01-09']").click();
  await sees(page, "9 January 2027");
  await page.goto("daily?key=no&date=2027-01-09");
  await page.getByRole("link", { name: "The day before" }).click();
  await sees(page, "8 January 2027");
  // The game's buttons move the calendar as they appear.
  await page.locator("#ways button").first().waitFor();
  await page.getByLabel("Another day").fill("2027-02-01");
  await press(page, "Go");
  await sees(page, "1 February 2027");
  await page.getByRole("link", { name: "Today’s maze" }).click();
  await page.getByRole("link", { name: "Tomorrow" }).click();
  await page.waitForURL(/date=/);
  assert.equal(await page.locator("#key, #show-key").count(), 0);
});

test("a word's code asks for the word, which stays out of the address", async () => {
  const page = await open(`play/${(await sheetOf("word=Ada&seed=1")).code}`, PHONE);
  await page.getByLabel("shaped like a word").fill("Bo");
  await press(page, "Play");
  await sees(page, "That is not the one.");
  await checkAccessible(page);
  await page.getByLabel("shaped like a word").fill("ada");
  await press(page, "Play");
  await page.locator("#ways button").first().tap();
  await page.reload();
  await page.locator("#moves", { hasText: "1" }).waitFor();
  await page.getByRole("link", { name: "Today’s maze" }).click();
  await page.getByRole("link", { name: "Tomorrow" }).waitFor();
  await page.goBack();
  await page.locator("#moves", { hasText: "1" }).waitFor();
  assert.doesNotMatch(page.url(), /ada/i);
  await Promise.all([page.waitForEvent("download"), press(page, "Print it")]);
});

test("a line stays with a finger that is off centre, over and under bridges, from the arrow on", async () => {
  const sheet = await sheetOf("codes=7C3B-V69E-W0M0-2RTB-GWWN");
  const page = await open(`play/${sheet.code}`, { viewport: { width: 1280, height: 720 } });
  const way = await onScreen(page, sheet.route);
  const arrow = await page.locator("#overlay").evaluate((/** @type {SVGSVGElement} */ overlay) => {
    const tail = new DOMPoint(...JSON.parse(overlay.closest("main")?.dataset.maze ?? "").arrow[1]);
    const { x, y } = tail.matrixTransform(overlay.getScreenCTM() ?? undefined);
    return { x, y };
  });
  assert.ok(Math.hypot(arrow.x - way[0].x, arrow.y - way[0].y) > 30);
  for (const [across, down] of [
    [4, 4],
    [-4, 4],
    [4, -4],
    [-4, -4],
  ]) {
    await page.mouse.move(arrow.x, arrow.y);
    await page.mouse.down();
    for (const { x, y } of way) await page.mouse.move(x + across, y + down);
    await page.mouse.up();
    assert.equal(await page.locator("#game.solved").count(), 1);
    assert.equal(
      (await page.locator("#trail").getAttribute("points"))?.split(" ").length,
      way.length * 2 - 1,
    );
    await press(page, "Restart");
  }
});

test("a sideways sheet is played as it lies", async () => {
  const sheet = await sheetOf("preset=easy&seed=1&landscape=true");
  const page = await open(`play/${sheet.code}?key=no&turned=yes`);
  for (const key of arrows(sheet, sheet.route)) await page.keyboard.press(key);
  await sees(page, "That is par!");
});

test("the daily can be printed without scrolling, and its date is its own after going back", async () => {
  for (const screen of [{ viewport: { width: 1280, height: 720 } }, PHONE]) {
    const page = await open("daily?date=2027-01-09", screen);
    const box = await page.getByRole("link", { name: "Print it" }).boundingBox();
    assert.ok(box && box.y + box.height <= screen.viewport.height);
    await page.getByLabel("Another day").fill("2027-02-01");
    await press(page, "Go");
    await page.waitForURL(/02-01/);
    await page.goBack();
    assert.equal(await page.getByLabel("Another day").inputValue(), "2027-01-09");
  }
});

testOfTheServer("a date that is picked while the page is still loading is kept", async () => {
  const page = await open("healthz");
  /** @type {Promise<import("playwright-core").Route>} */
  const held = new Promise((resolve) => void page.route("**/assets/play.js", resolve));
  await page.goto("daily?date=2027-01-09", { waitUntil: "commit" });
  await page.getByLabel("Another day").fill("2027-02-01");
  const isShown = page.evaluate(
    () => new Promise((resolve) => addEventListener("pageshow", () => resolve(true))),
  );
  await (await held).continue();
  await isShown;
  assert.equal(await page.getByLabel("Another day").inputValue(), "2027-02-01");
});

test("a game's sheet and its key are files of different names", async () => {
  const page = await open("daily?date=2027-01-09");
  const names = [];
  for (const name of ["Print it", "Print the key"]) {
    const link = page.getByRole("link", { name });
    const [saved] = await Promise.all([page.waitForEvent("download"), link.click({ modifiers: ["Alt"] })]);
    names.push(saved.suggestedFilename());
  }
  assert.notEqual(names[0], names[1]);
});
