// Saves Chromium's drawing of each SVG in the working folder.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { open } from "./support.js";

test("each SVG opens as a drawing", async () => {
  for (const name of readdirSync(".").filter((name) => name.endsWith(".svg"))) {
    const page = await open(pathToFileURL(name).href, { viewport: { width: 768, height: 960 } });
    assert.equal(await page.locator("parsererror").count(), 0);
    await page.screenshot({ path: name.replace(".svg", ".chromium.png") });
  }
});
