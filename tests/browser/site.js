// What is particular to the static site.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { DIST, ROOT, staticHost } from "./edition.js";
import { checkDownloads, download, paste, settled, unfoldAll } from "./form.js";
import { baseURL, sheetOf } from "./service.js";
import { PHONE, checkAccessible, launchWithProfile, newPage, open, press, sees } from "./support.js";

/** @typedef {import("playwright-core").Page} Page */

/** @param {Page} page */
const untilKept = (page) => page.evaluate(() => navigator.serviceWorker.ready.then(() => null));

/**
 * Opens the site with the whole engine held back, since the page would fetch that after a pause.
 * @param {string} address
 */
async function openWithTheStarter(address, locale = "en-GB") {
  const page = await newPage(address, { locale });
  await page.route("**/engine-*", (route) => route.abort());
  await page.goto(address);
  return page;
}

/** @param {Page} page */
async function untilEachIdeaIsPictured(page) {
  for (const picture of await page.locator(".ideas img").all()) {
    await picture.scrollIntoViewIfNeeded();
    await picture.and(page.locator("[src]")).waitFor();
  }
}

test("the first preview needs at most 3 MB, a font comes with its name, and the host learns no name", async () => {
  const host = await staticHost();
  const page = await openWithTheStarter(host.address);
  await untilEachIdeaIsPictured(page);
  await untilKept(page);
  await page.locator("[data-idea=class] a").click();
  await page.locator("#preview").waitFor();
  const [bytes, before] = [host.log.reduce((sum, request) => sum + request.bytes, 0), host.log.length];
  assert.ok(bytes <= 3_000_000, String(bytes));

  await page.unrouteAll();
  await paste(page, "Quentin", "கவின்");
  await unfoldAll(page);
  await page.getByLabel("Title", { exact: true }).fill("Quentin’s day");
  await download(page);
  const fetched = host.log.slice(before).map(({ path }) => path.replace(/-\w+\.bin/, ""));
  assert.deepEqual(fetched.sort(), ["files/NotoSansTamil-Regular", "files/engine"]);
  await page.reload();
  await settled(page);
  assert.match(page.url(), /Quentin/);
  assert.ok(host.log.every(({ all }) => all.startsWith("GET ") && !all.includes("Quentin")));
});

test("the starter speaks the browser's language", async () => {
  const page = await openWithTheStarter((await staticHost()).address, "de-DE");
  await untilEachIdeaIsPictured(page);
  await page.locator("[data-idea=class] a").click();
  await page.locator("#preview").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "de");
});

/** Runs in the page, and notes each preview that it asks for. */
function notePreviews() {
  /** @type {{route: string, body: string, drawn: string}[]} */
  const previews = [];
  /** @type {any} */
  let host;
  Object.assign(window, { previews });
  Object.defineProperty(window, "mazepressHost", {
    get: () => host,
    set(own) {
      /** @type {(route: string, body: string, call: object) => Promise<Response>} */
      const post = async (route, body, call) => {
        const response = await own.post(route, body, call);
        if (route.startsWith("page/sheets.svg"))
          previews.push({ route, body, drawn: await response.clone().text() });
        return response;
      };
      host = { ...own, post };
    },
  });
}

test("each idea's first preview needs no more than the starter, which draws what the program does", async () => {
  const host = await staticHost();
  const page = await openWithTheStarter(host.address);
  await page.addInitScript(notePreviews);
  await page.reload();
  await page.locator(".gallery").waitFor();
  const cards = await page.locator("[data-idea]:not([data-idea=code], [data-idea=solve]) a").all();
  assert.ok(cards.length > 15);
  for (const card of cards) {
    const start = await card.getAttribute("href");
    await page.evaluate(() => Reflect.get(window, "previews").splice(0));
    await page.goto(`${host.address}${start}&seed=77`);
    await page.locator("#preview").waitFor();
    const { route, body, drawn } = await page.evaluate(() => Reflect.get(window, "previews")[0]);
    const headers = { "Accept-Language": "en-GB", "Content-Type": "application/json" };
    assert.equal(
      drawn,
      await (await fetch(baseURL + route, { method: "POST", headers, body })).text(),
      route,
    );
    await page.goBack();
  }
});

test("a QR code opens its game on a phone, with no key", async () => {
  const page = await open("?idea=class&seed=1&preset=easy&qr=true");
  writeFileSync("qr.pdf", await download(page));
  execFileSync("pdftoppm", ["-png", "-singlefile", "qr.pdf", "qr"]);
  const address = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "qr.png"], {
    encoding: "utf8",
  }).trim();
  const phone = await open(address, PHONE);
  await sees(phone, (await sheetOf("seed=1&preset=easy")).code);
  assert.equal(await phone.locator("#board").count(), 1);
  assert.equal(await phone.locator("#key, #show-key").count(), 0);
});

test("the addresses of a server that stood in its place still work", async () => {
  const [{ address }, { code }] = [await staticHost(), await sheetOf("seed=1")];
  const page = await open(`${address}?preset=easy&grid=hex&seed=1`);
  await checkDownloads(page, { preset: "easy", grid: "hex" });
  await page.goto(`${address}play/${code}?key=no`);
  await page.locator("#board").waitFor();
  assert.equal(page.url(), `${address}#/play/${code}?key=no`);
  await page.goto(`${address}daily?date=2027-01-09`);
  await sees(page, "9 January 2027");
});

test("the browser finds nothing against installing it", async (context) => {
  const [{ address }, profile] = [await staticHost(), await launchWithProfile(resolve("profile"))];
  context.after(() => profile.close());
  const page = await profile.newPage();
  await page.goto(address);
  await page.locator(".gallery").waitFor();
  const { installabilityErrors } = await (
    await profile.newCDPSession(page)
  ).send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors, []);
});

test("it opens offline after one visit, and has every font once it is kept", async () => {
  const host = await staticHost();
  const page = await open(`${host.address}#/?idea=class&seed=1`);
  await download(page);
  await untilKept(page);
  host.isDown = true;
  await page.reload();
  await checkDownloads(page, {});
  await paste(page, "Ada", "王芳");
  await sees(page, "a font or another part of mazepress that is not on this device yet.");
  await sees(page, "王芳: This needs");
  await press(page, "Leave that Name line blank");
  await checkDownloads(page, { pupils: ["Ada", { name: "王芳", blank: true }], keys_per_page: 4 });
  await press(page, "Clear");
  await page.getByRole("link", { name: "All ideas" }).click();
  await press(page, "Keep it on this device");
  await sees(page, "It could not be kept.");

  host.isDown = false;
  await press(page, "Keep it on this device");
  await sees(page, "It now works with no connection.");
  await checkAccessible(page);
  host.isDown = true;
  await page.goto(`${host.address}index.html#/?idea=class&seed=1`);
  await paste(page, "Ada", "王芳", "محمد");
  await checkDownloads(page, { pupils: ["Ada", "王芳", "محمد"], keys_per_page: 4 });
});

test("a site that is on a disk, or lacks a file, says so", async () => {
  cpSync(join(DIST, "site"), "part", { recursive: true, filter: (file) => !file.includes("engine-") });
  const page = await open(`${(await staticHost(resolve("part"))).address}#/?idea=class`);
  await press(page, "Download PDF");
  await sees(page, "A file of this site is missing.");
  await page.getByRole("link", { name: "All ideas" }).click();
  await press(page, "Keep it on this device");
  await page.locator("#lost", { hasText: "A file of this site is missing." }).waitFor();
  const fromADisk = await page.context().newPage();
  await fromADisk.goto(pathToFileURL("part/index.html").href);
  await sees(fromADisk, "open mazepress.html instead");
});

test("installing it keeps every font", async () => {
  const page = await open((await staticHost()).address);
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  await sees(page, "It now works with no connection.");
});

test("a new release replaces the one that was kept, offline too", async () => {
  cpSync(join(ROOT, "target/browser/bound"), "bound", { recursive: true });
  writeFileSync("bound/package.json", '{"type": "module"}');
  // This is an empty section with a name, which changes the engine's bytes and nothing else.
  appendFileSync("bound/engine.wasm", Buffer.from([0, 2, 1, 120]));
  execFileSync(process.execPath, ["dist/assemble.js", resolve("bound"), resolve("next")], { cwd: ROOT });

  const host = await staticHost();
  const page = await open(host.address);
  const release = () => page.locator("meta[name=release]").getAttribute("content");
  await press(page, "Keep it on this device");
  await sees(page, "It now works with no connection.");
  const old = await release();
  [host.folder, host.log] = [resolve("next/site"), []];
  await page.reload();
  const fresh = await release();
  assert.notEqual(fresh, old);

  const files = readdirSync("next/site/files").filter((file) => !/^words-(?!en)/.test(file));
  const wanted = [...files, `index.html?${fresh}`].sort().join();
  const kept = () =>
    page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return String(requests.map(({ url }) => url.split("/").at(-1)).sort());
    });
  for (let tries = 0; tries < 300 && (await kept()) !== wanted; tries++) await page.waitForTimeout(100);
  assert.equal(await kept(), wanted);
  assert.ok(host.log.every(({ path }) => !path.includes("Noto")));
  host.isDown = true;
  await page.reload();
  assert.equal(await release(), fresh);
  await sees(page, "It now works with no connection.");
});
