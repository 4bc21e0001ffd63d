// What a worker is made from: its script, an engine and the fonts. The site fetches each when it is first needed.

/** @import { Edition } from "./main.js" */
/** @import { Packs } from "./packed.js" */

export const WHOLE_ENGINE = "engine.wasm";
/** This has only what a first preview needs. `dist/engines.js` says how it is made. */
const STARTER = "starter.wasm";

export class Parts {
  /** @type {Map<string, ArrayBuffer>} */
  fonts = new Map();
  /** @type {Map<string, WebAssembly.Module>} */
  engines = new Map();
  /** @type {Map<string, Promise<unknown>>} */
  asked = new Map();

  /**
   * @param {string} script
   * @param {Packs} packs
   */
  constructor(script, packs) {
    this.script = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
    this.packs = packs;
  }

  /**
   * @param {Edition} edition
   * @param {Packs} packs
   */
  static async gather({ worker, firstFonts }, packs) {
    const parts = new Parts(worker, packs);
    const engine = (await packs.isAtHand(WHOLE_ENGINE)) ? WHOLE_ENGINE : STARTER;
    await Promise.all([engine, ...firstFonts].map((name) => parts.fetch(name)));
    return parts;
  }

  get engine() {
    return /** @type {WebAssembly.Module} */ (this.engines.get(WHOLE_ENGINE) ?? this.engines.get(STARTER));
  }

  /** @param {WebAssembly.Module | null} engine */
  isStarter = (engine) => engine === this.engines.get(STARTER);

  /**
   * A part that fails to come is asked for again the next time.
   * @param {string} name
   */
  fetch(name) {
    const keep = async (/** @type {ArrayBuffer} */ bytes) =>
      void (name.endsWith(".wasm")
        ? this.engines.set(name, await WebAssembly.compile(bytes))
        : this.fonts.set(name, bytes));
    const coming = this.asked.get(name) ?? this.packs.unpack(name).then(keep);
    this.asked.set(name, coming);
    coming.catch(() => this.asked.delete(name));
    return coming;
  }
}
