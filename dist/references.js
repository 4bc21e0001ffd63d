// What each function and each piece of data refers to, from the relocations that the linker was asked to keep.

import { Reader } from "./wasm.js";

/**
 * @typedef {{name: string, refers: Piece[]} | {address: number, size: number, refers: Piece[]}} Piece It is a function,
 *   or some data.
 */

const [EXPORTS, SYMBOL_TABLE] = [7, 8];
const KIND = { function: 0, data: 1, section: 3 };
const FLAG = { undefined: 0x10, named: 0x40 };
/** These are types of relocation. One has the index of a type, where the others have a symbol's. */
const [OF_A_TYPE, WITH_AN_ADDEND] = [6, [3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25]];

/**
 * @param {import("./wasm.js").Module} module
 * @param {string} section
 */
function relocations(module, section) {
  const reader = module.custom(`reloc.${section}`);
  reader.number();
  const all = reader.list(() => {
    const [type, offset, symbol] = [reader.number(), reader.number(), reader.number()];
    if (WITH_AN_ADDEND.includes(type)) reader.number();
    return { type, offset, symbol };
  });
  return all.filter(({ type }) => type !== OF_A_TYPE);
}

/** @param {import("./wasm.js").Module} module It is as the linker left it. */
export function references(module) {
  const functions = module.functions.map(({ name }) => ({ name, refers: /** @type {Piece[]} */ ([]) }));
  /** Each byte of a section has the lists of whatever it is a part of, since data may overlap. */
  const owners = { CODE: Array(module.code.length), DATA: Array(module.data.length) };
  /** @type {(section: "CODE" | "DATA", start: number, size: number, piece: Piece) => void} */
  const own = (section, start, size, piece) => {
    for (let at = start; at < start + size; at++) owners[section][at]?.push(piece);
  };
  const used = { CODE: relocations(module, "CODE"), DATA: relocations(module, "DATA") };
  for (const section of /** @type {const} */ (["CODE", "DATA"]))
    for (const { offset } of used[section]) owners[section][offset] = [];
  module.functions.forEach(({ body }, place) =>
    own("CODE", body.byteOffset - module.code.byteOffset, body.length, functions[place]),
  );

  const linking = module.custom("linking");
  linking.number();
  const table = linking.sections().find(({ id }) => id === SYMBOL_TABLE)?.bytes ?? Buffer.of(0);
  /** @type {(Piece | undefined)[]} */
  const symbols = new Reader(table).list((reader) => {
    const [kind, flags] = [reader.number(), reader.number()];
    const isDefined = !(flags & FLAG.undefined);
    if (kind !== KIND.data) {
      const index = reader.number();
      if (kind !== KIND.section && (isDefined || flags & FLAG.named)) reader.block();
      return kind === KIND.function ? functions[index - module.imported] : undefined;
    }
    reader.block();
    if (!isDefined) return undefined;
    const [segment, offset, size] = [module.segments[reader.number()], reader.number(), reader.number()];
    // Data that starts as zeros has no segment in the file.
    if (!segment) return undefined;
    const piece = { address: segment.address + offset, size, refers: [] };
    own("DATA", segment.bytes.byteOffset - module.data.byteOffset + offset, size, piece);
    return piece;
  });

  for (const section of /** @type {const} */ (["CODE", "DATA"]))
    for (const { offset, symbol } of used[section])
      for (const piece of symbols[symbol] ? owners[section][offset] : []) piece.refers.push(symbols[symbol]);

  const exported = new Reader(module.section(EXPORTS)).list((reader) => {
    const [name, kind, index] = [String(reader.block()), reader.number(), reader.number()];
    return { name, piece: kind === KIND.function ? functions[index - module.imported] : undefined };
  });
  return { functions, exported };
}
