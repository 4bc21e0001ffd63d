// The engine in a browser, which is a 32-bit machine, beside the program on this one.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT } from "./edition.js";
import { baseURL } from "./service.js";
import { open } from "./support.js";

/** @typedef {{route: string, body: string}} Request */

const pinned = (/** @type {string} */ name) => readFileSync(join(ROOT, "tests/pinned", name));

/** @param {Request[]} requests */
async function checkSame(requests) {
  const [page, differing] = [await open("./"), /** @type {string[]} */ ([])];
  for (const request of requests) {
    const [native, inBrowser] = await Promise.all([
      fetch(baseURL + request.route, { method: "POST", body: request.body }),
      page.evaluate(async ({ route, body }) => {
        const answer = await Reflect.get(window, "mazepressHost").post(route, body, {});
        return [...new Uint8Array(await crypto.subtle.digest("SHA-256", await answer.arrayBuffer()))];
      }, request),
    ]);
    const [bytes, shown] = [
      Buffer.from(await native.arrayBuffer()),
      `${request.route} ${request.body.slice(0, 300)}`,
    ];
    assert.ok(native.ok, `${shown}: ${bytes.subarray(0, 300)}`);
    if (!createHash("sha256").update(bytes).digest().equals(Buffer.from(inBrowser))) differing.push(shown);
  }
  assert.deepEqual(differing, []);
}

/** @param {string} row */
async function requestOf(row) {
  if (row.startsWith("{")) return { route: "v1/sheets.json", body: row };
  const { mask_file, items_file, ...options } = Object.fromEntries(
    row.split("&").map((pair) => pair.split(/=(.*)/)),
  );
  if (mask_file) options.mask = `data:image/png;base64,${pinned(`masks/${mask_file}`).toString("base64")}`;
  if (items_file) {
    const read = await fetch(`${baseURL}v1/items`, { method: "POST", body: pinned(items_file) });
    options.items = (await read.json()).items;
  }
  return { route: "v1/sheets.json", body: JSON.stringify(options) };
}

// The program's own tests hold its manifests to the pinned fingerprints.
test("every pinned code and day gives the program's manifest", async () => {
  const lines = ["codes.tsv", "places.tsv"].flatMap((name) => String(pinned(name)).trim().split("\n"));
  const rows = new Set(lines.filter((line) => line.includes("\t")).map((line) => line.split("\t")[0]));
  const requests = [];
  for (const row of rows) requests.push(await requestOf(row));
  assert.ok(requests.length > 500);
  await checkSame(requests);
});

const NAMES =
  "Zoë|Νίκος|Олена|محمد|נועה|आरव|สมชาย|অর্ণব|கவின்|ਹਰਪ੍ਰੀਤ|હેતલ|ሰላም|Անի|ნინო|శ్రీ|ನಂದಿನಿ|അഞ്ജലി|නිමාලි|សុខា|အောင်|王芳|佐藤直子|민준";
const PUZZLES = [
  ...["hex", "triangle", "circle"].map((grid) => ({ grid })),
  ...["cat", "rocket", "mixed"].map((outline) => ({ outline })),
  ...["wilson", "kruskal", "eller"].map((algorithm) => ({ algorithm, weave: 0.5, braid: 0.3 })),
  ...["count 1-20", "times 6 7", "spell cat dog", "equals 1/2", "letter b"].map((skill) => ({ skill })),
  ...["left-hand", "astar", "compare"].map((lesson) => ({ lesson })),
  ...["starter", "easy", "tricky"].map((preset) => ({ scene: true, preset })),
  ...["add fractions", "time quarters", "money eur", "blocks", "order of operations", "measures"].map(
    (skill) => ({ skill }),
  ),
  { skill: "spellings said would their friend because", secret: ["well done"], language: "en" },
  ...["starts with s", "dots 5", "words the and is"].map((skill) => ({ skill })),
  { pencil: "series", count: 9 },
  { reveal: true, preset: "hard", count: 3 },
  { reveal: true, word: "Zoë", preset: "expert" },
  { parts: ["jump", "arrows", "no-left", "shapes"].map((rule) => ({ rule, preset: "hard" })) },
  { parts: ["follow", "write", "debug", "repeat"].map((coding) => ({ coding, preset: "tricky" })) },
  { write: "Zoë" },
  { outline: "mixed", preset: "starter", rise_to: "medium", count: 5 },
  { word: "Zoë" },
  { secret: "well done" },
  { style: "paths", topic: "christmas" },
  { parts: [{ preset: "easy" }, { grid: "hex" }], cover: true },
  { pupils: NAMES.split("|"), keys: "none" },
  { link: "https://example.org/#" },
];
const LAYOUTS = [
  {},
  { colour: true },
  { look: "classic" },
  { count: 3, keys_per_page: 4 },
  { large_print: true },
];
const LEVELS = ["starter", "easy", "medium", "tricky", "hard", "medium", "easy"];
const LANGUAGES = ["en", "es", "fr", "de", "pt", "ar", "hi", "it", "pl", "tr", "uk", "zh", "en"];
const FORMATS = ["pdf", "pdf", "pdf", "svg", "png", "json", "zip"];

test("a seed gives the program's bytes, for each kind of puzzle in each format", async () => {
  /** @type {<T>(list: T[], place: number) => T} */
  const inTurn = (list, place) => list[place % list.length];
  const mixed = Array.from({ length: PUZZLES.length * FORMATS.length }, (_, seed) => {
    const [preset, language] = [inTurn(LEVELS, seed * 2 + Math.floor(seed / 7)), inTurn(LANGUAGES, seed)];
    const options = { seed, preset, language, ...inTurn(LAYOUTS, seed), ...inTurn(PUZZLES, seed) };
    return { route: `v1/sheets.${inTurn(FORMATS, seed)}`, body: JSON.stringify(options) };
  });
  const whole = [
    { tile_puzzle: "full" },
    { preset: "master", count: 3 },
    { pupils: ["Ada", "王芳", "محمد"], word: "{name}", preset: "easy" },
    { count: 5, dates: "2027-01-04", booklet: true, cover: true },
    ...["interior", "cover"].map((book) => ({
      book,
      count: 24,
      outline: "mixed",
      paper: "8.5x11in",
      title: "Ours",
    })),
  ].map((options) => ({ route: "v1/sheets.pdf", body: JSON.stringify({ seed: 1, ...options }) }));
  // A last bit that differs shows in few pictures, so they get more tries.
  const pictures = Array.from({ length: 60 }, (_, seed) => {
    const options = { seed, colour: true, ...inTurn([{ skill: "count 1-20" }, { outline: "mixed" }], seed) };
    return { route: "v1/sheets.png", body: JSON.stringify(options) };
  });
  await checkSame([...mixed, ...whole, ...pictures]);
});
