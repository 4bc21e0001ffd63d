// What a visitor sees before they change anything: the gallery, each idea with its first preview, and a game.

import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

/** A seed or a day can take the engine down a way of its own, so there are several of each. */
const [DAYS, SEEDS] = [24, 100];
/** The script sends this beside a form that nobody has touched. */
const UNTOUCHED = Buffer.from(
  JSON.stringify({ pupils: null, only: null, mask: null, items: null, link: null }),
);

export const LANGUAGES = readdirSync("crates/sheets/languages", { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/** @param {{answer: Function}} engine It is running. */
export function visit(engine) {
  const font = (/** @type {string} */ file) => readFileSync(join("fonts", file));
  Object.assign(globalThis, { worker: { font, panicked: console.error } });
  let [language, today, seed] = ["en", "2027-01-04", 0];

  /** @param {string} address */
  function ask(address) {
    let text = "";
    const append = (/** @type {Uint8Array} */ bytes) => (text += Buffer.from(bytes));
    const [body, accept] = address.startsWith("/page/") ? [UNTOUCHED, "*/*"] : [undefined, "text/html"];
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
    today = new Date(Date.UTC(2027, 0, 1 + day * 15)).toISOString().slice(0, 10);
    const gallery = ask("/");
    const pages = all(gallery, /href="#\/(\?idea=[^"]+)"/g).map((idea) => ask(`${idea}&seed=${seed++}`));
    pictures(gallery).forEach(ask);
    for (const picture of pages.flatMap(pictures).filter((own) => !pictured.has(own) && pictured.add(own)))
      ask(picture.startsWith("/page/") ? `${picture}&page=1` : picture);
    ask(`/play/${/data-code="([^"]+)/.exec(ask("/daily"))?.[1]}?key=no`);
  }
  for (const [, outline] of [...pictured].join().matchAll(/pictures\/outline\/([\w-]+)/g))
    ask(`/page/sheets.svg?idea=pictures&outline=${outline}&seed=${seed++}`);
  for (let more = 0; more < SEEDS; more++)
    for (const idea of ["class", "first&preset=starter", "pencil&pencil=waves&preset=starter"])
      ask(`/page/sheets.svg?idea=${idea}&seed=${seed++}`);
}
