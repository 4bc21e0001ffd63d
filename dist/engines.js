// Cuts two engines from one module. The whole engine lacks only what nothing of ours can reach. The starter, which the
// site fetches first, has only the functions that a first visit runs.
//
// A function that is left out traps, and the page then gives the work to the whole engine. Data is blanked only if no
// function that is left refers to it, even through other data. So the starter can stop, but cannot give a wrong answer.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

import { visit } from "./first-visit.js";
import { references } from "./references.js";
import { Module, Reader, leb } from "./wasm.js";

/** @import { Piece } from "./references.js" */

const OP = { trap: 0x00, end: 0x0b, storeByte: 0x3a, constant: 0x41 };
const TRAP = Buffer.of(0, OP.trap, OP.end);
/** printpdf has an interface of its own for JavaScript, which would bring in much code and fourteen fonts. */
const NOT_OURS = /^Pdf_/;
/** These run only by chance, as when two keys of a hash table collide, so no visit can be sure to meet them. */
const BY_CHANCE = /hashbrown|dlmalloc|PartialEq|Equivalent/;

const [linked, folder] = process.argv.slice(2);
const bound = readFileSync(join(folder, "engine_bg.wasm"));
const { functions, exported } = references(new Module(readFileSync(linked)));
const [ours, foreign] = [false, true].map((isForeign) =>
  exported.flatMap(({ name, piece }) => (piece && NOT_OURS.test(name) === isForeign ? piece : [])),
);

/**
 * @param {Piece[]} roots
 * @param {(name: string) => boolean} mayRun
 */
function cut(roots, mayRun) {
  const module = new Module(bound);
  // wasm-bindgen adds functions and renames a few. Those are always kept, with all that they refer to.
  const [before, after] = [functions, module.functions].map((all) => new Set(all.map(({ name }) => name)));
  const renamed = functions.filter((piece) => !after.has(piece.name) && !foreign.includes(piece));
  const kept = new Set([...roots, ...renamed]);
  for (const piece of kept)
    for (const other of piece.refers) if (!("name" in other) || mayRun(other.name)) kept.add(other);

  for (const { address, bytes } of module.segments) {
    const whole = Buffer.from(bytes);
    bytes.fill(0);
    for (const piece of kept) {
      const start = "address" in piece ? piece.address - address : -1;
      if ("size" in piece && start >= 0 && start < whole.length)
        whole.copy(bytes, start, start, start + piece.size);
    }
  }
  const names = new Set([...kept].map((piece) => "name" in piece && piece.name));
  const isKept = (/** @type {string} */ name) => names.has(name) || !before.has(name);
  return module.write(module.functions.map(({ name, body }) => (isKept(name) ? body : TRAP)));
}

let enginesMade = 0;

/**
 * Gives the memory of each engine that the visit used.
 * @param {Buffer} bytes
 */
async function visitWith(bytes) {
  const module = new WebAssembly.Module(new Uint8Array(bytes));
  /** @type {WebAssembly.Memory[]} */
  const memories = [];
  await visit(async () => {
    const engine = await import(`${pathToFileURL(join(folder, "engine.js"))}?${enginesMade++}`);
    memories.push(engine.initSync({ module }).memory);
    return engine;
  });
  return memories;
}

/** Each function sets a byte of its own as it starts. Those lie at the far end of the stack, which is never reached. */
async function namesThatRun() {
  const module = new Module(bound);
  const marked = module.functions.map(({ body }, place) => {
    const locals = new Reader(body);
    locals.list(() => [locals.number(), locals.number()]);
    const mark = Buffer.of(OP.constant, ...leb(place), OP.constant, 1, OP.storeByte, 0, 0);
    return Buffer.concat([body.subarray(0, locals.at), mark, body.subarray(locals.at)]);
  });
  const memories = await visitWith(module.write(marked));
  const marks = memories.map(({ buffer }) => new Uint8Array(buffer));
  const ran = module.functions.filter((_, place) => marks.some((all) => all[place]));
  return new Set(ran.map(({ name }) => name));
}

const ran = await namesThatRun();
const starting = functions.filter(({ name }) => ran.has(name));
writeFileSync(
  join(folder, "engine.wasm"),
  cut(ours, () => true),
);
const starter = cut(starting, (name) => ran.has(name) || BY_CHANCE.test(name));
// A trap here fails the build.
await visitWith(starter);
writeFileSync(join(folder, "starter.wasm"), starter);
