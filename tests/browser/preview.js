// The preview, the buttons beside it, and what the page says when something is wrong.

import assert from "node:assert/strict";
import { test } from "node:test";

import { edition } from "./edition.js";
import {
  RING_ADDRESS,
  RING_FILE,
  checkDownloads,
  download,
  file,
  paste,
  settled,
  unfoldAll,
} from "./form.js";
import { checkIsPdfOf } from "./service.js";
import { PHONE, checkAccessible, open, press, sees, testOfTheServer } from "./support.js";

test("a set shows as thumbnails, and the way back from a key is to its own sheet", async () => {
  const page = await open("?idea=class&seed=1&count=4");
  await page.locator("[data-page='5'] img").waitFor();
  assert.equal(await page.locator("#thumbnails img:visible").count(), 5);
  await press(page, "Page 2 of 5");
  await sees(page, "Page 2 of 5");
  await press(page, "Next page");
  await sees(page, "Page 3 of 5");
  await press(page, "Show the key");
  await sees(page, "Page 5 of 5");
  await press(page, "Show the puzzle");
  await sees(page, "Page 3 of 5");
  await checkAccessible(page);
});

test("the preview is at the top of its panel", async () => {
  const page = await open("?idea=class", { viewport: { width: 768, height: 1400 } });
  await settled(page);
  const [panel, sheet] = await Promise.all(
    ["#previewer", "#preview"].map((id) => page.locator(id).boundingBox()),
  );
  assert.ok(panel && sheet && sheet.y - panel.y < 20);
});

testOfTheServer(
  "a preview and a file show when they are waiting, and the file can be cancelled",
  async () => {
    const page = await open("?idea=class");
    await settled(page);
    await page.route("**/sheets.pdf*", () => {});
    await press(page, "Download PDF");
    await press(page, "Cancel");
    await page.locator("#download:not([aria-busy]):focus").waitFor();
    assert.equal(await page.locator("#progress:visible, .error:visible").count(), 0);
    const held = new Promise((resolve) => void page.route("**/sheets.svg*", resolve, { times: 1 }));
    await press(page, "New mazes");
    await sees(page, "Drawing…");
    await /** @type {import("playwright-core").Route} */ (await held).continue();
    await page.getByText("Drawing…").waitFor({ state: "hidden" });
  },
);

testOfTheServer("names that were pasted offline are downloaded later, and the error goes", async () => {
  const page = await open("?idea=class&seed=1");
  await settled(page);
  // A server that is away gives the browser no sign of coming back, as a network does.
  await page.route("**/page/**", (route) => route.abort());
  await paste(page, "Ada", "Bo");
  await sees(page, "The server cannot be reached.");
  await page.unrouteAll();
  await checkDownloads(page, { pupils: ["Ada", "Bo"], keys_per_page: 4 });
  await sees(page, "Page 1 of 3");
  assert.equal(await page.locator(".error:visible").count(), 0);

  await page.context().setOffline(true);
  await paste(page, "Ada", "Bo", "Cy");
  await sees(page, "The server cannot be reached.");
  await page.context().setOffline(false);
  await sees(page, "Page 1 of 4");
});

test("an error stands beside the control that caused it, and goes when it is mended", async () => {
  const page = await open("?idea=class&size=0x3");
  await settled(page);
  await page.locator("label:has([name=size][aria-invalid]) + .error").waitFor();
  await checkAccessible(page);
  await page.getByLabel("Cells across and down").fill("9x9");
  await page.locator("#field-error").waitFor({ state: "detached" });

  await page.getByLabel("How many sheets").fill("999999999");
  await page.locator("label:has([name=count]) + .error", { hasText: "5000" }).waitFor();
  await page.goto("?idea=class&outline=unicorn");
  await sees(page, "The address asks for “unicorn”");
  await page.goto("?idea=class&preset=master&per_page=9");
  await settled(page);
  await page.locator("label:has([name=per_page]) + .error", { hasText: "too narrow" }).waitFor();
});

test("a wrong code leaves nothing of the sheet before it", async () => {
  const page = await open("?idea=code&codes=4C8N-X2HB-402R-T6XG");
  await sees(page, "Page 1 of 2");
  await page.getByLabel("The code at the foot").fill("4C8N-X2HB-402R-T6XX");
  await sees(page, "is mistyped");
  assert.equal(await page.locator("#pager:visible, #preview:visible").count(), 0);
});

test("a file that is refused, or dropped in the wrong place, changes nothing and is named", async () => {
  const page = await open("?idea=pictures&outline=owl&seed=1");
  const dropOn = (/** @type {string} */ place) =>
    page.locator(place).evaluate((target, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "ring.svg", { type: "image/svg+xml" }));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, String(RING_FILE.buffer));
  await dropOn("#names");
  await sees(page, "“ring.svg” was not used. It is a picture, and not a class list.");
  await checkDownloads(page, { outline: "owl" });

  await dropOn("#own-picture");
  await page.getByAltText("The shape that was traced").waitFor();
  await page.locator("#mask-file").setInputFiles(file("notes.pdf", "%PDF-1.7\n\0"));
  await sees(page, "“notes.pdf” was not used.");
  assert.equal(await page.locator("#mask-name").textContent(), "ring.svg");
  await checkDownloads(page, { mask: RING_ADDRESS });

  await unfoldAll(page);
  await page.locator("#logo-file").setInputFiles(file("badge.png", "no picture", "image/png"));
  await sees(page, "“badge.png” was not used.");
  await checkDownloads(page, { mask: RING_ADDRESS });
});

test("a booklet's download says how to print it", async () => {
  const page = await open("?idea=class&count=3&booklet=true");
  await download(page);
  await page.locator("#done", { hasText: "flipping on the short edge" }).waitFor();
});

/**
 * Presses Print, and gives the PDF that the browser is asked to print.
 * @param {import("playwright-core").Page} page
 */
async function printed(page) {
  const bytes = page.evaluate(
    () =>
      new Promise((resolve, reject) => {
        setTimeout(reject, 30_000, "nothing was printed");
        const [blobs, addressOf] = [new Map(), URL.createObjectURL];
        URL.createObjectURL = (blob) => {
          const address = addressOf(blob);
          blobs.set(address, blob);
          return address;
        };
        // This runs just before the page's own listener, once the frame has its PDF.
        const watch = (/** @type {Event} */ { target }) => {
          if (!(target instanceof HTMLIFrameElement) || !target.contentWindow) return;
          target.contentWindow.print = async () =>
            resolve([...new Uint8Array(await blobs.get(target.src).arrayBuffer())]);
        };
        document.addEventListener("load", watch, true);
      }),
  );
  await press(page, "Print");
  return Buffer.from(await bytes);
}

test("Print gives the browser the PDF, or saves it where no dialog can open", async () => {
  const page = await open("?idea=class&seed=1");
  await settled(page);
  await checkIsPdfOf(edition === "file" ? await download(page, "Print") : await printed(page), {});
  await checkIsPdfOf(await download(await open("?idea=class&seed=1", PHONE), "Print"), {});
});

testOfTheServer("with scripts off, the preview is true and the form is kept", async () => {
  const page = await open("?preset=hard&outline=cat&seed=1", { javaScriptEnabled: false });
  const linked = await page.request.get((await page.locator("noscript img").getAttribute("src")) ?? "");
  const wanted = await page.request.get("v1/sheets.svg?preset=hard&outline=cat&seed=1");
  assert.equal(await linked.text(), await wanted.text());
  assert.ok(await page.locator(".outdated").isHidden());

  await page.locator(".levels").getByText("Ages 5–6").click();
  await page.locator(".outdated").waitFor();
  await page.locator("#names").fill("Al\nBo");
  await page.getByLabel("How many sheets").fill("0");
  await press(page, "Download PDF");
  await page.locator("#field-error", { hasText: "from 1 to 5000" }).waitFor();
  assert.equal(await page.locator("#names").inputValue(), "Al\nBo");

  await page.getByLabel("How many sheets").fill("1");
  await press(page, "Update the preview");
  await page.locator("noscript svg").waitFor();
  assert.ok(await page.locator(".outdated").isHidden());
  await checkDownloads(page, { preset: "easy", outline: "cat", pupils: ["Al", "Bo"], keys_per_page: 4 });
});

testOfTheServer(
  "the API's page fits a phone, and its examples have the address that it was opened at",
  async () => {
    const page = await open("docs", PHONE);
    await unfoldAll(page);
    await checkAccessible(page);
    await sees(page, `${new URL(page.url()).origin}/v1/sheets.pdf`);
  },
);

test("thumbnails come as they are scrolled to", async () => {
  const page = await open("?idea=class&seed=1&count=30");
  await page.locator("[data-page='2'] img").waitFor();
  assert.ok(await page.locator("[data-page='38'] img").isHidden());
  await page.locator("[data-page='38']").scrollIntoViewIfNeeded();
  await page.locator("[data-page='38'] img").waitFor();
});

testOfTheServer("a busy server is asked again", async () => {
  const page = await open("?idea=class&seed=1&count=30");
  await settled(page);
  await page.route("**/sheets.svg*", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await press(page, "Next page");
  await sees(page, "Page 2 of 38");
});

test("the ticks of the tables and their phrase agree, and a picture is found by its other names", async () => {
  const page = await open("?idea=tables&seed=1");
  for (const table of ["2", "5", "10"])
    await page.locator(".ticks").getByText(table, { exact: true }).click();
  await sees(page, "Choose what they are practising.");
  for (const [phrase, ticks] of Object.entries({ "times 2-12": 11, "Times 3, 6 and 7 to 9": 5, x7: 0 })) {
    await page.locator(".phrase input").fill(phrase);
    assert.equal(await page.locator(".ticks :checked").count(), ticks);
  }
  await page.goto("?idea=pictures");
  for (const [typed, name] of Object.entries({ ladybug: "ladybird", airplanes: "aeroplane" })) {
    await page.locator("#outline-search").fill(typed);
    assert.equal(await page.locator("#outlines .card:visible input").getAttribute("value"), name);
  }
});
