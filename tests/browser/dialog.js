// Chromium's own print dialog, which opens only from a real window.

import assert from "node:assert/strict";
import { test } from "node:test";

import { settled } from "./form.js";
import { launch, open, press } from "./support.js";

test("Print opens the dialog, and saves nothing", async (context) => {
  const browser = await launch({ headless: false });
  context.after(() => browser.close());
  const [page, session] = [
    await open("?idea=class&seed=1", {}, browser),
    await browser.newBrowserCDPSession(),
  ];
  const saved = /** @type {unknown[]} */ ([]);
  page.on("download", (file) => saved.push(file));
  await settled(page);
  await press(page, "Print");
  // This is the address of the pages that the dialog shows.
  const isShown = async () =>
    (await session.send("Target.getTargets")).targetInfos.some(({ url }) =>
      url.startsWith("chrome-untrusted://print/"),
    );
  for (let tries = 0; tries < 300 && !(await isShown()); tries++) await page.waitForTimeout(100);
  assert.ok(await isShown());
  assert.deepEqual(saved, []);
});
