// What is particular to the one file.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";

import { DIST, ROOT, staticHost } from "./edition.js";
import { checkDownloads, paste, unfoldAll } from "./form.js";
import { faults, open, sees } from "./support.js";

const whole = readFileSync(join(DIST, "mazepress.html"));

/**
 * @param {string} name
 * @param {Buffer | string} bytes
 */
function copy(name, bytes) {
  writeFileSync(name, bytes);
  return pathToFileURL(name).href;
}

test("a copy by any name works alone with the network off, in any script, and says where names stay", async () => {
  assert.ok(whole.length <= 17_000_000);
  const page = await open(copy("Labyrinthe für 3b #2 (1).html", whole), { offline: true });
  await sees(page, "Names never leave this device.");
  await page.locator("[data-idea=class] a").click();
  const pupils = ["Zoë", "محمد", "王芳", "आरव"];
  await paste(page, ...pupils);
  await sees(page, "Names never leave this device.");
  await checkDownloads(page, {
    seed: await page.locator("[name=seed]").inputValue(),
    pupils,
    keys_per_page: 4,
  });
});

test("its policy forbids every connection, from the page and from its worker", async () => {
  const [page, host] = [await open("./"), await staticHost()];
  const tryFetch = (/** @type {string} */ address) =>
    fetch(address, { mode: "no-cors" }).then(
      () => "sent",
      () => "refused",
    );
  assert.equal(await page.evaluate(tryFetch, host.address), "refused");
  assert.equal(await page.workers()[0].evaluate(tryFetch, host.address), "refused");
  await page.evaluate(async (src) => {
    const failures = ["img", "script"].map(
      (tag) =>
        new Promise((onerror) =>
          document.body.append(Object.assign(document.createElement(tag), { onerror, src })),
        ),
    );
    await Promise.all(failures);
  }, host.address);
  assert.deepEqual(host.log, []);
  assert.ok(faults.splice(0).length > 0);
});

test("it offers no QR code, no API and no installing", async () => {
  const page = await open("?idea=class&qr=true&seed=1");
  await unfoldAll(page);
  assert.equal(await page.locator("[name=qr], a:text('API')").count(), 0);
  await checkDownloads(page, {});
  await page.goto("./");
  assert.equal(await page.locator("#keep").count(), 0);
});

test("it gives the licences of what it holds, and names no folder of its builder's", async () => {
  const page = await open("./");
  const [saved] = await Promise.all([page.waitForEvent("download"), page.getByText("Licences").click()]);
  const text = readFileSync(await saved.path(), "utf8");
  for (const wanted of ["SIL OPEN FONT LICENSE", "Shutterstock", "WenQuanYi", "harfrust"])
    assert.ok(text.includes(wanted), wanted);
  const engine = gunzipSync(Buffer.from(/"engine\.wasm">([^<]+)/.exec(String(whole))?.[1] ?? "", "base64"));
  for (const folder of [ROOT, join(homedir(), ".cargo")])
    assert.ok(!engine.includes(folder) && !whole.includes(folder) && !text.includes(folder), folder);
});

test("a copy that is damaged says so", async () => {
  const page = await (await open("./")).context().newPage();
  await page.goto(copy("damaged.html", String(whole).replace('"engine.wasm">H4sI', '"engine.wasm">AAAA')));
  await sees(page, "This browser cannot run mazepress, or the file is damaged.");
  await page.goto(copy("short.html", whole.subarray(0, 5_000_000)));
  await sees(page, "If this stays");
});
