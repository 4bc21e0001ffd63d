// What a visitor sees before they change anything: the gallery, each idea with its first preview, and a game.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** A seed or a day can take the engine down a way of its own, so there are several of each. */
const [DAYS, SEEDS] = [24, 100];
/** The script sends this beside a form that nobody has touched. */
const UNTOUCHED = Buffer.from(
  JSON.stringify({ pupils: null, only: null, mask: null, items: null, link: null }),
);

/** The planner's script sends a plan as its rows, which are like these. */
const ROWS = Buffer.from(
  JSON.stringify({
    cover_picture: null,
    parts: [
      { count: 4, preset: "medium", skill: "place value" },
      { count: 3, preset: "medium", topic: "animals", weekday: "friday" },
    ],
  }),
);
const PLANNER =
  "idea=term&plan=ages-7-8&order=round&preset=medium&own_levels=shift&key_style=list&paper=a4&page=1";

const CATALOGUES = "crates/sheets/languages";
/** A first visit reads these in English whatever its language, and never reads the next ones. */
const IN_ENGLISH = /^(families|lessons|pencil|puzzles|skills|tiles)\./;
const READ_LATER = /^mistakes\./;
const SMALL_PICTURES = /^\/(pictures|page\/thumbnails)\b/;

export const LANGUAGES = readdirSync(CATALOGUES, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/**
 * Gives the catalogues that the starter has in a language: its own, a few English ones, and what names the others.
 * @param {string} language
 */
export function cataloguesFor(language) {
  const all = LANGUAGES.flatMap((tag) => readdirSync(join(CATALOGUES, tag)).map((file) => [tag, file]));
  const needed = all.filter(
    ([tag, file]) =>
      (tag === language && !READ_LATER.test(file)) ||
      (tag === "en" && IN_ENGLISH.test(file)) ||
      file === "sheets.ftl",
  );
  return Object.fromEntries(
    needed.map(([tag, file]) => [
      `${tag}/${file.split(".")[0]}`,
      readFileSync(join(CATALOGUES, tag, file), "utf8"),
    ]),
  );
}

/**
 * What runs depends on what an engine remembers. So, as in a browser, pages and pictures each have a new one.
 * @param {() => Promise<{answer: Function}>} newEngine
 */
export async function visit(newEngine) {
  const font = (/** @type {string} */ file) => readFileSync(join("fonts", file));
  let [language, today, seed, catalogues] = ["en", "2027-01-04", 0, cataloguesFor("en")];
  const catalogue = (/** @type {string} */ name) => catalogues[name];
  Object.assign(globalThis, { worker: { font, catalogue, panicked: console.error } });
  /** @type {{answer: Function}[]} */
  let engines = [];

  /** @param {string} address */
  function ask(address, sent = UNTOUCHED) {
    const engine = engines[Number(SMALL_PICTURES.test(address))];
    let text = "";
    const append = (/** @type {Uint8Array} */ bytes) => (text += Buffer.from(bytes));
    const [body, accept] = address.startsWith("/page/") ? [sent, "*/*"] : [undefined, "text/html"];
    engine.answer(address, body, accept, language, today, false, {
      append,
      begin() {},
      header() {},
      progress() {},
    });
    return text.replaceAll("&amp;", "&");
  }

  /** @type {(page: string, pattern: RegExp) => string[]} */
  const all = (page, pattern) => [...page.matchAll(pattern)].map((match) => `/${match[1]}`);
  const pictures = (/** @type {string} */ page) => all(page, /src="((?:pictures|page)\/[^"]+)"/g);

  const pictured = new Set();
  for (let day = 0; day < DAYS; day++) {
    language = `${LANGUAGES[day] ?? "en"}-${day % 2 ? "US" : "GB"}`;
    catalogues = cataloguesFor(language.split("-")[0]);
    engines = [await newEngine(), await newEngine()];
    today = new Date(Date.UTC(2027, 0, 1 + day * 15)).toISOString().slice(0, 10);
    const gallery = ask("/");
    const pages = all(gallery, /data-idea="[^"]+"><a href="#\/(\?idea=[^"]+)"/g).map((idea) =>
      ask(`${idea}&seed=${seed++}`),
    );
    for (const picture of pictures(gallery)) ask(picture);
    for (const picture of pages.flatMap(pictures).filter((own) => !pictured.has(own) && pictured.add(own)))
      ask(picture.startsWith("/page/") ? `${picture}&page=1` : picture);
    ask(`/page/sheets.svg?${PLANNER}&language=${language.split("-")[0]}&dates=${today}&seed=${seed++}`, ROWS);
    ask(`/play/${/data-code="([^"]+)/.exec(ask("/daily"))?.[1]}?key=no`);
  }
  for (const [, outline] of [...pictured].join().matchAll(/pictures\/outline\/([\w-]+)/g))
    ask(`/page/sheets.svg?idea=pictures&outline=${outline}&seed=${seed++}`);
  for (let more = 0; more < SEEDS; more++)
    for (const idea of ["class", "first&preset=starter", "pencil&pencil=waves&preset=starter"])
      ask(`/page/sheets.svg?idea=${idea}&seed=${seed++}`);
}
