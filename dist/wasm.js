// Reads and rewrites the few sections of a WebAssembly module that `engines.js` needs.

const [CUSTOM, IMPORTS, CODE, DATA] = [0, 2, 10, 11];
const FUNCTION_NAMES = 1;

export class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  /** Reads a LEB128 number. One that is negative comes out wrong, and none that is used here is. */
  number() {
    for (let [value, scale] = [0, 1]; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  /** Reads a length, and gives a view of that many bytes. */
  block() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /** @type {<T>(read: (reader: Reader) => T) => T[]} */
  list = (read) => Array.from({ length: this.number() }, () => read(this));

  /** Reads the rest as sections or subsections. */
  sections() {
    const all = [];
    while (this.at < this.bytes.length) all.push({ id: this.number(), bytes: this.block() });
    return all;
  }
}

/**
 * Writes a number that is not negative, in a way that suits a signed field too.
 * @param {number} value
 * @returns {number[]}
 */
export const leb = (value) => (value < 64 ? [value] : [(value & 127) | 128, ...leb(value >> 7)]);

/** @param {Buffer} bytes */
const withLength = (bytes) => Buffer.concat([Buffer.from(leb(bytes.length)), bytes]);

export class Module {
  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.header = bytes.subarray(0, 8);
    this.sections = new Reader(Buffer.from(bytes.subarray(8))).sections();
    this.code = this.section(CODE);
    this.data = this.section(DATA);
    // Rust imports only functions, which are numbered before the module's own.
    this.imported = new Reader(this.section(IMPORTS)).number();
    const named = this.custom("name").sections();
    const names = new Map(
      new Reader(named.find(({ id }) => id === FUNCTION_NAMES)?.bytes ?? Buffer.of(0)).list((reader) => [
        reader.number(),
        String(reader.block()),
      ]),
    );
    this.functions = new Reader(this.code)
      .list((reader) => reader.block())
      .map((body, place) => ({ name: names.get(this.imported + place) ?? "", body }));
    this.segments = new Reader(this.data).list((reader) => {
      const [flags, , address] = [reader.number(), reader.number(), reader.number(), reader.number()];
      if (flags !== 0) throw new Error("A data segment has no fixed address.");
      return { address, bytes: reader.block() };
    });
  }

  /** @param {number} wanted */
  section(wanted) {
    const found = this.sections.find(({ id }) => id === wanted);
    if (!found) throw new Error(`The module has no section ${wanted}.`);
    return found.bytes;
  }

  /** @param {string} name */
  custom(name) {
    const readers = this.sections.filter(({ id }) => id === CUSTOM).map(({ bytes }) => new Reader(bytes));
    const found = readers.find((reader) => String(reader.block()) === name);
    if (!found) throw new Error(`The module has no section ${name}.`);
    return found;
  }

  /**
   * Gives the module with other bodies for its functions, and with no names or notes for a linker.
   * @param {Buffer[]} bodies
   */
  write(bodies) {
    const code = Buffer.concat([Buffer.from(leb(bodies.length)), ...bodies.map(withLength)]);
    const sections = this.sections.filter(({ id }) => id !== CUSTOM);
    return Buffer.concat([
      this.header,
      ...sections.flatMap(({ id, bytes }) => [Buffer.of(id), withLength(id === CODE ? code : bytes)]),
    ]);
  }
}
