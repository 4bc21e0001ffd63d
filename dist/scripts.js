// Bundles the page's own scripts and styles with those of the editions.

import { readFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

import { buildSync, transformSync } from "esbuild";

import { LANGUAGES } from "./first-visit.js";

const ASSETS = "crates/web/src/assets";
const SCRIPTS = "./crates/browser/scripts";
const PAGE_SCRIPTS = ["gallery.js", "maker.js", "play.js", "ask.js"];
const SERVER_ONLY = ["font.css", "docs.css"];
const NOTICES =
  /^(launch-.*|a-part-has-not-come|a-file-of-the-site-is-missing|that-needs-more-memory|mazepress-stopped)$/;

export const ICON = readFileSync(join(ASSETS, "icon.svg"));
export const ICON_ADDRESS = `data:image/svg+xml;base64,${ICON.toString("base64")}`;

/** @param {string} contents */
const bundle = (contents) =>
  buildSync({
    stdin: { contents, resolveDir: "." },
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "iife",
    banner: { js: '"use strict";' },
    write: false,
  }).outputFiles[0].text;

/** @param {string} bound This folder has the engine and its bindings. */
async function notices(bound) {
  const engine = await import(pathToFileURL(join(bound, "engine.js")).href);
  Object.assign(globalThis, { worker: { catalogue() {} } });
  engine.initSync({ module: readFileSync(join(bound, "engine.wasm")) });
  const of = (/** @type {string} */ language) =>
    Object.entries(JSON.parse(engine.script_words(language))).filter(([id]) => NOTICES.test(id));
  return Object.fromEntries(LANGUAGES.map((name) => [name, Object.fromEntries(of(name))]));
}

function styles() {
  const files = readdirSync(ASSETS).filter((file) => file.endsWith(".css") && !SERVER_ONLY.includes(file));
  const small = (/** @type {string} */ file) =>
    transformSync(readFileSync(join(ASSETS, file), "utf8"), { loader: "css", minify: true }).code;
  return Object.fromEntries(files.map((file) => [file, small(file)]));
}

/**
 * @param {string} bound
 * @param {Pick<import("../crates/browser/scripts/main.js").Edition, "isOneFile" | "packed" | "firstFonts">} edition
 */
export async function mainScript(bound, edition) {
  const bindings = JSON.stringify(resolve(bound, "engine.js"));
  const worker = bundle(
    `import * as engine from ${bindings}; import { work } from "${SCRIPTS}/worker.js"; work(engine);`,
  );
  const data = { ...edition, worker, styles: styles(), icon: ICON_ADDRESS, words: await notices(bound) };
  const scripts = PAGE_SCRIPTS.map((file) => `"${file}"() {${bundle(`import "./${ASSETS}/${file}";`)}}`);
  return bundle(
    `import { start } from "${SCRIPTS}/main.js"; start({ ...${JSON.stringify(data)}, scripts: {${scripts}} });`,
  );
}

/** @param {import("../crates/browser/scripts/service-worker.js").Release} release */
export const serviceWorker = (release) =>
  bundle(`import { serve } from "${SCRIPTS}/service-worker.js"; serve(${JSON.stringify(release)});`);

export const notFoundScript = () => bundle(`import "${SCRIPTS}/not-found.js";`);
